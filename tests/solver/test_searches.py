"""The five searches and their heuristics, held to the brute force and to a plain rewrite."""

import subprocess
import sys
from itertools import count, product
from random import Random

import pytest

from game.core.notation import state_number, state_text
from game.core.rules import Rules
from game.solver import HanoiError, Puzzle, solve, trace
from game.solver.heuristics import heuristic_for
from game.solver.methods import expansions
from game.solver.names import HEURISTICS, INFORMED, SEARCHES, SHORTEST
from game.solver.outcome import outcome
from tests.brute_force import distances_from, keeps_to, successors, walk

RUNS = [(m, h) for m in SEARCHES for h in (HEURISTICS if m in INFORMED else HEURISTICS[:1])]
KINDS = [
    (3, 4, "classic", {}),
    (3, 3, "adjacent", {}),
    (3, 3, "cyclic", {}),
    (4, 3, "classic", {}),
    (5, 2, "classic", {}),
    (6, 2, "classic", {}),
    (3, 3, "classic", {"heights": [3, 1, 3]}),
    (4, 3, "classic", {"bridges": [(0, 1), (1, 2), (1, 3)]}),
    (4, 3, "classic", {"loads": [3, 1, 2, 3], "heights": [3, 3, 1, 2]}),
    (4, 3, "classic", {"bridges": [(0, 1), (2, 3)]}),
]


def states_of(pegs, disks, limits):
    return [p for p in product(range(pegs), repeat=disks) if keeps_to(p, **limits)]


def seeded_puzzles():
    for seed, (pegs, disks, rules, limits) in enumerate(KINDS):
        chance, states = Random(seed), states_of(pegs, disks, limits)
        for start, goal in [(states[0],) * 2, *(chance.sample(states, 2) for _ in range(6))]:
            puzzle = Puzzle(Rules.named(rules, pegs).limited(**limits), start, goal)
            yield puzzle, rules, limits, distances_from(start, pegs, rules, **limits).get(goal)


PUZZLES = list(seeded_puzzles())


def plain_guess(name, puzzle, rules, limits):
    def guess(position):
        wrong = [disk for disk, peg in enumerate(position) if peg != puzzle.goal[disk]]
        if name == "zero":
            return 0
        if name == "exact":
            return distances_from(position, puzzle.pegs, rules, **limits)[puzzle.goal]
        if name == "misplaced" or not wrong:
            return len(wrong)
        needed = position[wrong[-1]], puzzle.goal[wrong[-1]]
        blocking = [d for d in range(wrong[-1]) if d not in wrong and position[d] in needed]
        return len(wrong) + 2 * len(blocking)

    return guess


def plain_rows(puzzle, method, guess, rules, limits):
    """Two lists and no heap, as in a lecture: children join the back or the front."""
    for depth in count() if method == "ids" else [None]:
        waiting, closed, best = [puzzle.start], [], {puzzle.start: (None, 0, guess(puzzle.start))}
        while waiting:
            state = waiting.pop(0)
            closed.append(state)
            parent, g, h = best[state]
            is_last = state == puzzle.goal or g == depth
            moves = [] if is_last else sorted(successors(state, puzzle.pegs, rules, **limits))
            reopens = method in ("ids", "astar")
            new = [s for _, s in moves if s not in best or (reopens and g + 1 < best[s][1])]
            best |= {s: (state, g + 1, guess(s)) for s in new}
            waiting, closed = ([s for s in old if s not in new] for old in (waiting, closed))
            waiting = new + waiting if method in ("dfs", "ids") else waiting + new
            if method in INFORMED:
                keys = {s: best[s][2] + best[s][1] * (method == "astar") for s in waiting}
                waiting.sort(key=keys.get)
            lists = (tuple(map(state_text, each)) for each in (waiting, closed))
            yield state_text(state), parent and state_text(parent), g, h, g + h, *lists
            if state == puzzle.goal:
                return


@pytest.mark.parametrize(("method", "heuristic"), RUNS)
def test_every_path_is_legal_and_shortest_where_promised(method, heuristic):
    assert sum(fewest is None for *_, fewest in PUZZLES) > 3
    for puzzle, rules, limits, fewest in PUZZLES:
        if fewest is None:
            for search in (solve, trace):
                with pytest.raises(HanoiError, match="cannot be reached"):
                    search(puzzle, method, heuristic=heuristic)
            continue
        solution = solve(puzzle, method, heuristic=heuristic)
        positions = walk(puzzle.start, solution.moves(), puzzle.pegs, rules, **limits)
        assert (positions[-1], len(positions) - 1) == (puzzle.goal, solution.length)
        assert solution.proved == (method in SHORTEST or fewest == 0)
        assert solution.length == fewest or not solution.proved


@pytest.mark.slow
@pytest.mark.parametrize(("method", "heuristic"), RUNS)
def test_the_trace_and_the_costs_match_a_plain_search(method, heuristic):
    for puzzle, rules, limits, fewest in PUZZLES:
        if fewest is not None:
            guess = plain_guess(heuristic, puzzle, rules, limits)
            guess = guess if method in INFORMED else lambda _: 0
            rows = list(plain_rows(puzzle, method, guess, rules, limits))
            steps = list(trace(puzzle, method, heuristic=heuristic))
            assert steps == [(number, *row) for number, row in enumerate(rows, 1)]
            peak = max(1, *(len(row[5]) for row in rows))
            assert outcome(puzzle, method, heuristic)[1:] == (len(rows), peak)


@pytest.mark.parametrize(("pegs", "disks", "rules", "limits"), KINDS)
def test_no_heuristic_overestimates_on_any_pair(pegs, disks, rules, limits):
    states = states_of(pegs, disks, limits)
    fewest = {start: distances_from(start, pegs, rules, **limits) for start in states}
    for goal, name in product(states, HEURISTICS):
        guess = heuristic_for(name, Puzzle(Rules.named(rules, pegs).limited(**limits), goal, goal))
        slack = {
            fewest[s][goal] - guess(state_number(s, pegs)) for s in states if goal in fewest[s]
        }
        assert (max(slack) if name == "exact" else 0, min(slack)) == (0, 0)


@pytest.mark.parametrize(
    ("disks", "counts"), [(3, [25, 18, 12, 8, 25]), (5, [233, 178, 158, 32, 233])]
)
def test_the_documented_counts(disks, counts):
    runs = [("bfs", "misplaced"), *(("astar", name) for name in HEURISTICS)]
    assert [solve(Puzzle.of(disks), m, heuristic=h).expanded for m, h in runs] == counts


def test_a_star_with_largest_reopens_a_closed_state():
    puzzle = Puzzle.of(pegs=4, start="22000", goal="31100")
    steps, state = list(trace(puzzle, "astar", heuristic="largest")), "32000"
    first, again = (step for step in steps if step.state == state)
    before = steps[again.step - 2]
    assert again.g < first.g
    assert (state in first.closed, state in before.closed, before.open[0]) == (True, False, state)
    assert steps[-1].g == distances_from(puzzle.start, puzzle.pegs)[puzzle.goal]


@pytest.mark.parametrize(
    ("search", "method", "most"),
    [
        *((expansions, method, (10, 8, 7, 6)) for method in ("bfs", "dfs", "greedy", "astar")),
        (expansions, "ids", (6, 5, 4, 4)),
        (trace, "astar", (7, 5, 4, 4)),
        (trace, "ids", (5, 4, 3, 3)),
    ],
)
def test_a_limit_is_refused_by_the_call_itself(search, method, most):
    for pegs, disks in enumerate(most, 3):
        assert len(list(search(Puzzle.of(disks, pegs=pegs, goal="A"), method))) == 1
        for too_many in (disks + 1, 64):
            with pytest.raises(HanoiError, match=f"{disks} disks on {pegs} pegs, not {too_many}"):
                search(Puzzle.of(too_many, pegs=pegs), method)


def test_unknown_names_are_refused():
    with pytest.raises(HanoiError, match="not a search"):
        trace(Puzzle.of(3), "auto")
    for search, method in product((solve, trace), SEARCHES):
        with pytest.raises(HanoiError, match="no heuristic “near”"):
            search(Puzzle.of(3), method, heuristic="near")


def test_progress_rises_though_states_are_expanded_again():
    reports = []
    solve(Puzzle.of(5), "ids", progress=lambda done, most: reports.append(done / most))
    assert (len(set(reports)) > 3, sorted(reports), reports[-1] <= 1) == (True, reports, True)


def test_the_searches_load_only_when_one_runs():
    script = "import sys, game.cli.window; sys.exit('game.solver.methods' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
