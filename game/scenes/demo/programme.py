"""What the demo solves: fresh puzzles of several kinds, none of which gives away a level."""

from collections.abc import Sequence
from datetime import date
from itertools import count
from random import Random
from typing import NamedTuple

from game.core.position import Position
from game.core.puzzle import Puzzle
from game.core.timeline import Timeline
from game.model.challenge import daily, ladder
from game.solver import solve

_BRIDGES = "A-B,B-C,C-D,A-C", "A-B,B-C,B-D", "A-B,B-C,C-D,A-D"


class Act(NamedTuple):
    scenery: str
    puzzle: Puzzle
    solution: Timeline


def _picture(random: Random) -> Puzzle:
    return Puzzle.of(start="A", goal=(*(random.randrange(3) for _ in range(4)), 2))


def _mixed(random: Random) -> Puzzle:
    return Puzzle.of(6, scramble=random.random().hex())


def _bridges(random: Random) -> Puzzle:
    return Puzzle.of(4, pegs=4, bridges=random.choice(_BRIDGES), scramble=random.random().hex())


def _more_pegs(random: Random) -> Puzzle:
    return Puzzle.of(random.randint(7, 10), pegs=random.randint(4, 5))


def _ice(random: Random) -> Puzzle:
    loads = 6, random.randint(2, 3), random.randint(4, 5), 6
    return Puzzle.of(6, pegs=4, loads=loads, scramble=random.random().hex())


def _short_pegs(random: Random) -> Puzzle:
    heights = 6, random.randint(1, 2), random.randint(3, 4), 6
    return Puzzle.of(6, pegs=4, heights=heights, scramble=random.random().hex())


def _tower(_: Random) -> Puzzle:
    return Puzzle.of(8)  # Each smaller tower is a level.


_KINDS = (
    ("garden", _mixed),
    ("river", _bridges),
    ("lanterns", _picture),
    ("ice", _ice),
    ("temple", _more_pegs),
    ("terraces", _short_pegs),
    ("ice", _tower),
)
_FEWEST_MOVES = 12  # A shorter solution is over before anyone has looked up.


def act(number: int, seed: float, today: date) -> Act:
    """The kinds take turns. This searches, so it is called off the frame."""
    scenery, make = _KINDS[number % len(_KINDS)]
    secrets = [level.puzzle for level in (*ladder(), daily(today))]
    puzzles = (make(Random(f"{seed}/{draw}")) for draw in count())
    acts = (Act(scenery, puzzle, solve(puzzle)) for puzzle in puzzles)
    return next(
        each for each in acts if each.solution.length >= _FEWEST_MOVES and not spoils(each, secrets)
    )


def spoils(shown: Act, secrets: Sequence[Puzzle]) -> bool:
    """Whether a solution passes through the start of a secret, however the pegs are named."""
    puzzle, solution = shown.puzzle, shown.solution
    shapes = {_shape(each.start, each.goal) for each in secrets if each.pegs == puzzle.pegs}
    return any(
        _shape(solution.position_at(k), puzzle.goal) in shapes for k in range(solution.length)
    )


def _shape(start: Position, goal: Position) -> bytes:
    """Renames the pegs in the order in which they first appear.

    >>> _shape((0, 0), (2, 2)) == _shape((1, 1), (0, 0))
    True
    """
    order = list(dict.fromkeys(start + goal))
    # Python would keep thousands of spare tuples of each length, which come to megabytes.
    return bytes(order.index(peg) for peg in start + goal)
