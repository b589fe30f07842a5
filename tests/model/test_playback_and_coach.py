import random
from datetime import date, timedelta
from itertools import accumulate, product

import pytest

from game.core.notation import state_text
from game.core.position import after, is_tower
from game.core.timeline import MoveList
from game.model.challenge import daily, ladder
from game.model.coach import Review, find_wasted, hint
from game.model.playback import Playback
from game.solver import Puzzle, moves, solve
from tests.brute_force import distances_from, successors

VARIANTS = [(3, "classic"), (3, "adjacent"), (3, "cyclic"), (4, "classic")]


def playing(disks, speed_ms, at=0):
    playback = Playback(solve(Puzzle.of(disks)), speed_ms, at)
    playback.play()
    return playback


@pytest.mark.parametrize("rate", [7, 30, 60, 144])
@pytest.mark.parametrize("speed_ms", [1000, 90, 2.5, 0.001])
def test_speed_is_true_at_any_frame_rate_and_any_index(speed_ms, rate):
    playback = playing(64, speed_ms, at=2**63)
    for _ in range(3 * rate):
        playback.advance(1 / rate)
    assert playback.index - 2**63 - 1 + playback.progress == pytest.approx(3000 / speed_ms)


def test_speed_0_is_a_move_a_frame_and_a_tiny_speed_just_ends():
    playback = playing(5, 0)
    for _ in range(9):
        playback.advance(0.5)
    assert playback.index == 9
    playback = playing(64, 5e-324)
    playback.advance(0.016)
    assert playback.finished


def test_looping_rests_at_the_end_and_starts_again():
    playback = playing(2, 100)
    playback.loop = True
    seen = []
    for _ in range(300):
        playback.advance(0.01)
        seen += [playback.index] * (seen[-1:] != [playback.index])
    assert seen == [1, 2, 3, 0, 1, 2, 3]


@pytest.mark.parametrize(("pegs", "rules"), VARIANTS)
def test_every_hint_is_on_a_shortest_path(pegs, rules):
    distances = {p: distances_from(p, pegs, rules) for p in product(range(pegs), repeat=4)}
    for goal in ("C", "0121"):
        puzzle = Puzzle.of(4, pegs=pegs, rules=rules, goal=goal)
        for position in distances.keys() - {puzzle.goal}:
            advice = hint(puzzle.resumed_at(position))
            following = dict(successors(position, pegs, rules))[advice.move]
            left = [distances[p][puzzle.goal] for p in (position, following)]
            assert left[1] == left[0] - 1
            assert position[advice.key_disk :] == puzzle.goal[advice.key_disk :]
            assert f"reach {'ABCD'[puzzle.goal[advice.key_disk - 1]]}" in str(advice.idea)


@pytest.mark.parametrize(("pegs", "rules"), VARIANTS)
def test_wasted_moves_are_those_that_get_no_closer(pegs, rules):
    rng, puzzle = random.Random(rules), Puzzle.of(3, pegs=pegs, rules=rules)
    positions, played = [puzzle.start], []
    for _ in range(60):
        played.append(rng.choice(list(puzzle.rules.legal_moves(positions[-1]))))
        positions.append(after(positions[-1], played[-1]))
    left = [distances_from(position, pegs, rules)[puzzle.goal] for position in positions]
    wasted = [k for k in range(60) if left[k + 1] != left[k] - 1]
    timeline = MoveList(puzzle.start, played)
    assert Review(puzzle, timeline).wasted == find_wasted(puzzle, timeline, 60) == wasted
    assert find_wasted(puzzle, timeline, 1) == wasted[:1]


def test_the_ladder_has_each_kind_of_level_and_allows_time_for_it():
    puzzles = [level.puzzle for level in ladder()]
    assert puzzles[0] == Puzzle.of(3)
    assert {Puzzle.of(disks) for disks in range(3, 8)} <= set(puzzles)
    assert {(p.pegs, p.rules.name) for p in puzzles} >= set(VARIANTS)
    assert not all(is_tower(p.start) for p in puzzles)
    twice = next(level.puzzle for level in ladder() if level.id == "twice")
    assert [move.disk for move in moves(twice)].count(twice.disks) == 2
    assert all(level.par_seconds >= 2 * level.fewest + 5 for level in ladder())


def test_the_daily_puzzle_is_fixed_by_its_date():
    assert state_text(daily(date(2027, 1, 1)).puzzle.start) == "1221"
    days = [daily(date(2027, 1, 1) + timedelta(n)) for n in range(70)]
    assert all(12 <= level.fewest <= 35 for level in days)
    assert len({level.puzzle for level in days}) > 50


def test_a_step_flies_its_move_and_a_step_back_flies_it_home():
    playback, solution = Playback(solve(Puzzle.of(3)), 100), list(moves(3))
    positions = list(accumulate(solution, after, initial=(0, 0, 0)))
    for k, move in enumerate(solution):
        playback.step()
        assert (playback.flight, playback.position) == (move, positions[k + 1])
        assert not playback.is_undoing
    playback.step()
    assert playback.index == 7
    for k, (disk, source, target) in reversed(list(enumerate(solution))):
        playback.step_back()
        assert (playback.flight, playback.position) == ((disk, target, source), positions[k])
        assert playback.is_undoing
    assert (playback.advance(1), playback.flight) == ((1, 2, 0), None)


@pytest.mark.parametrize(
    ("options", "idea"),
    [
        ({"start": "011"}, "Disk 3 has to reach C, and its way is clear"),
        ({"disks": 2}, "Disk 2 has to reach C, so disk 1 must first go to B"),
        ({"disks": 3, "goal": "B"}, "Disk 3 has to reach B, so disks 1–2 must first gather on C"),
        (
            {"disks": 3, "rules": "adjacent"},
            "Disk 3 has to reach C by way of B, so disks 1–2 must first gather on C",
        ),
        ({"disks": 3, "pegs": 4}, "Disk 3 has to reach D, so disks 1–2 must first be off A and D"),
    ],
)
def test_a_hint_names_the_right_disks_and_pegs(options, idea):
    assert str(hint(Puzzle.of(**options)).idea) == idea
