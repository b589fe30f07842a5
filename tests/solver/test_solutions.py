import inspect
import json
import random
from functools import cache
from itertools import combinations, islice, product
from pathlib import Path

import pytest

from game import solver
from game.core.position import after, tower
from game.core.rules import Rules
from game.core.state_space import most_searchable_disks
from game.solver import HanoiError, Puzzle, distance, moves, search, solve
from game.solver.distances import Distances
from tests.brute_force import distances_from, walk

KNOWN = json.loads((Path(__file__).parents[1] / "data/known-values.json").read_text("utf-8"))
THREE_PEG_RULES = ["classic", "adjacent", "cyclic"]


def series(name):
    return [(n, term) for n, term in enumerate(KNOWN[name]["terms"], KNOWN[name]["first"]) if n]


def assert_shortest(puzzle, fewest, methods=("auto", "bfs")):
    assert distance(puzzle) == fewest
    solutions = [solve(puzzle, method) for method in methods]
    assert {solution.length for solution in solutions} == {fewest}
    for way in {tuple(solution.moves()) for solution in solutions}:
        positions = walk(puzzle.start, way, puzzle.pegs, puzzle.rules.name)
        assert (positions[-1], len(way)) == (puzzle.goal, fewest)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "pegs", "most"),
    [
        *((r, 3, 4) for r in THREE_PEG_RULES),
        ("classic", 4, 3),
        ("classic", 5, 2),
        ("classic", 6, 2),
    ],
)
def test_every_pair_of_small_states(rules, pegs, most, monkeypatch):
    """Thousands of searches share their tables, and the solver keeps those of its last goal."""
    monkeypatch.setattr(search, "Neighbours", cache(search.Neighbours))
    named = Rules.named(rules, pegs)
    for disks in range(1, most + 1):
        states = list(product(range(pegs), repeat=disks))
        fewest = {start: distances_from(start, pegs, rules) for start in states}
        for goal, start in product(states, repeat=2):
            assert_shortest(Puzzle(named, start, goal), fewest[start][goal])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "pegs", "disks"),
    [
        *((r, 3, 8) for r in THREE_PEG_RULES),
        ("classic", 4, 7),
        ("classic", 5, 6),
        ("classic", 6, 5),
    ],
)
def test_random_larger_pairs(rules, pegs, disks):
    rng = random.Random(f"{rules}{pegs}")
    for _ in range(2):
        start = tuple(rng.randrange(pegs) for _ in range(disks))
        for goal, fewest in rng.sample(list(distances_from(start, pegs, rules).items()), 6):
            assert_shortest(Puzzle(Rules.named(rules, pegs), start, goal), fewest)


@pytest.mark.parametrize("disks", range(1, 7))
def test_textbook_recursion_between_every_pair_of_towers(disks):
    for source, target in product(range(3), repeat=2):
        start, goal = tower(disks, source), tower(disks, target)
        puzzle = Puzzle(Rules.named(), start, goal)
        assert_shortest(puzzle, distances_from(start)[goal], ["recursive"])


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("A007664", {"pegs": 4}),
        ("A007665", {"pegs": 5}),
        ("A182058", {"pegs": 6}),
        ("A005665", {"rules": "cyclic", "goal": "B"}),
        ("A005666", {"rules": "cyclic"}),
        ("A024023", {"rules": "adjacent"}),
    ],
)
def test_published_tower_lengths(name, options):
    for disks, term in series(name):
        puzzle = Puzzle.of(disks, **options)
        assert solve(puzzle).length == distance(puzzle) == term
        if puzzle.states < 100_000:
            assert solve(puzzle, "bfs").length == term


def sum_to_tower(disks):
    rules = Rules.named()
    return sum(
        distance(Puzzle(rules, start, tower(disks, 0))) for start in product(range(3), repeat=disks)
    )


def test_published_sums_of_distances_to_a_tower():
    for disks, term in series("A060589")[:9]:
        assert sum_to_tower(disks) == term


@pytest.mark.slow
def test_published_sums_over_all_pairs():
    rules = Rules.named()
    for disks, term in series("A290004")[:5]:
        pairs = combinations(product(range(3), repeat=disks), 2)
        assert sum(distance(Puzzle(rules, *pair)) for pair in pairs) == term


@pytest.mark.parametrize("pegs", [4, 5, 6])
def test_search_confirms_frame_stewart_wherever_it_is_called_proved(pegs):
    most = most_searchable_disks(pegs)
    for disks in range(1, most + 1):
        puzzle = Puzzle.of(disks, pegs=pegs)
        assert solve(puzzle).proved
        assert solve(puzzle).length == Distances(puzzle.rules, puzzle.goal)[puzzle.start]
    assert solve(Puzzle.of(most + 1, pegs=pegs)).proved == (pegs == 4)


@pytest.mark.parametrize("pegs", [4, 5, 6])
def test_frame_stewart_is_legal_at_64_disks(pegs):
    puzzle = Puzzle.of(64, pegs=pegs, start="C", goal="A")
    assert walk(puzzle.start, solve(puzzle).moves(), pegs)[-1] == puzzle.goal


def test_the_largest_of_64_disks_moves_twice_when_that_is_shorter():
    solution = solve(Puzzle.of(start="0" + "1" * 63, goal="1" + "0" * 63))
    assert solution.length == 2**63 + 1
    assert next(solution.moves()) == (64, 0, 2)
    assert list(solution.moves(2**63)) == [(64, 2, 1)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("puzzle", "method"),
    [
        (Puzzle.of(14), "auto"),
        (Puzzle.of(10), "recursive"),
        (Puzzle.of(7, rules="adjacent"), "bfs"),
        (Puzzle.of(14, scramble=1, goal="01201201201201"), "auto"),
        (Puzzle.of(9, rules="adjacent", scramble=2), "auto"),
        (Puzzle.of(10, rules="cyclic", scramble=3), "auto"),
        (Puzzle.of(55, pegs=4), "auto"),
        (Puzzle.of(6, pegs=5, scramble=4), "auto"),
    ],
)
def test_seeking_agrees_with_iterating(puzzle, method):
    solution = solve(puzzle, method)
    everything = list(solution.moves())
    positions = walk(puzzle.start, everything, puzzle.pegs, puzzle.rules.name)
    assert [solution.position_at(k) for k in range(len(positions))] == positions
    rng = random.Random(0)
    for k in [0, solution.length, *(rng.randrange(solution.length) for _ in range(40))]:
        assert list(solution.moves(k)) == everything[k:]


@pytest.mark.parametrize("rules", THREE_PEG_RULES)
def test_seeking_anywhere_among_64_disks(rules):
    rng = random.Random(rules)
    puzzle = Puzzle.of(scramble=rules, rules=rules, goal="".join(rng.choices("012", k=64)))
    solution = solve(puzzle)
    assert solution.position_at(solution.length) == puzzle.goal
    for k in (rng.randrange(solution.length) for _ in range(30)):
        position = solution.position_at(k)
        assert distance(puzzle.resumed_at(position)) == solution.length - k
        assert walk(position, islice(solution.moves(k), 9), 3, rules)[-1] == (
            solution.position_at(k + 9)
        )


def test_moves_is_a_generator_of_named_moves():
    generator = moves(64)
    assert inspect.isgenerator(generator)
    first = next(generator)
    assert after(tower(64, 0), first)[0] == first.target == 1


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: solve(Puzzle.of(14), "bfs"), "2,000,000"),
        (lambda: solve(Puzzle.of(11, pegs=4, scramble=1)), "2,000,000"),
        (lambda: solve(Puzzle.of(3, pegs=4), "recursive"), "textbook"),
        (lambda: solve(Puzzle.of(3), "magic"), "magic"),
        (lambda: solve(Puzzle.of(3)).position_at(8), "no move 8"),
        (lambda: solve(Puzzle.of(3)).moves(-1), "no move -1"),
    ],
)
def test_refusals_name_the_cause(attempt, cause):
    with pytest.raises(HanoiError, match=cause):
        attempt()


def test_the_public_names():
    assert solver.__all__ == [
        "HanoiError",
        "Move",
        "Puzzle",
        "Solution",
        "Step",
        "distance",
        "moves",
        "solve",
        "trace",
    ]
