"""The public API accepts a value of any type, or refuses it with a HanoiError."""

import pytest

from game.solver import HanoiError, Puzzle, distance, moves, solve, trace

VALUES = [
    *(None, True, False, -1, 0, 1, 3, 99, 3.0, 2.5, float("nan"), float("inf"), 1j, object()),
    *("", "3", "A", "012", b"012", range(3), range(0), {0, 1}, {0: 1}, Puzzle(3, "A", "C")),
    *([], [0, 1, 2], [0.5], [None], [-1], [10], ["A", "B"], [[0, 1]], [[[0], 1]], (0, 1)),
]
KEYWORDS = ["disks", "pegs", "rules", "start", "goal", "scramble", "heights", "loads", "bridges"]
CALLS = {
    **{key: lambda v, key=key: solve(Puzzle.of(**{"disks": 3, key: v})) for key in KEYWORDS},
    "solve": solve,
    "moves": moves,
    "distance": distance,
    "trace": lambda v: list(trace(v, "bfs")),
    "method": lambda v: solve(2, v),
    "traced method": lambda v: trace(2, v),
    "heuristic": lambda v: solve(2, "astar", heuristic=v),
    "traced heuristic": lambda v: trace(2, "astar", heuristic=v),
    "progress": lambda v: solve(2, "bfs", progress=v),
    "position_at": lambda v: [solve(3, m).position_at(v) for m in ("auto", "bfs", "recursive")],
    "moves from": lambda v: [list(solve(3, m).moves(v)) for m in ("auto", "bfs", "recursive")],
}


@pytest.mark.parametrize("name", CALLS)
def test_no_value_gives_a_raw_error(name):
    refusals = []
    for value in VALUES:
        try:
            CALLS[name](value)
        except HanoiError as error:
            refusals.append(str(error))
    assert all(refusals)
    assert bool(refusals) == (name != "scramble")  # Anything can be a seed.


def test_the_natural_spellings_are_accepted():
    assert Puzzle.of(3, start=2, goal=1) == Puzzle.of(3, start="C", goal="B")
    assert Puzzle.of(start=[0, 1, 2]) == Puzzle.of(start=range(3)) == Puzzle.of(start="210")
    assert (distance(3), distance(6 / 2), len(list(trace(3, "bfs")))) == (7, 7, 25)
    assert solve(3).position_at(8 / 2) == (1, 1, 2)
    assert solve(3).position_at(7 / 2) == (1, 1, 0)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"disks": "3"}, "disks cannot be '3'"),
        ({"disks": 2.5}, "disks cannot be 2.5"),
        ({"disks": 3, "goal": 3}, "goal must be a whole number from 0 to 2"),
        ({"disks": 3, "goal": -1}, "goal must be"),
        ({"start": (0, 10)}, r"start\[1\] must be"),
        ({"disks": 3, "heights": 3}, "heights cannot be 3"),
    ],
)
def test_a_refusal_names_the_argument(arguments, cause):
    with pytest.raises(HanoiError, match=cause):
        Puzzle.of(**arguments)
