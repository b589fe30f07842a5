"""Rush's stages and goals. They follow from the seed alone, whatever the player does."""

from collections import deque
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import count, permutations, product
from math import inf
from typing import NamedTuple, TypeVar

from game.core.notation import state_number
from game.core.position import Position, largest_misplaced, stack, tower
from game.core.puzzle import Puzzle, seeded_number
from game.core.rules import Rules
from game.core.state_space import depths_from

T = TypeVar("T")


class Stage(NamedTuple):
    number: int
    scenery: str
    rules: Rules
    disks: int
    # The stage brings in "disk", "peg", "short_pegs", "thin_ice", "bridges" or "mixed". The first
    # stage has "".
    news: str


class Goal(NamedTuple):
    number: int
    stage: Stage
    puzzle: Puzzle
    fewest: int


class _Outline(NamedTuple):
    """A stage before the seed and the position have said which peg gets which limit."""

    news: str
    scenery: str
    disks: int
    pegs: int
    # Each goal should take this many moves. The last stage repeats its last length for ever.
    lengths: tuple[int, ...]
    heights: tuple[int, ...] = ()
    loads: tuple[int, ...] = ()
    bridges: str = ""


# Each stage opens with shorter goals, so that what it brings can be learnt.
# Some order of these heights or loads fits any position, and leaves every other within reach.
_OUTLINES = (
    _Outline("", "garden", 3, 3, (2, 3, 3, 3, 4, 4)),
    _Outline("disk", "garden", 4, 3, (4, 5, 5, 6, 6, 7)),
    _Outline("peg", "lanterns", 4, 4, (4, 5, 5, 6, 6)),
    _Outline("disk", "lanterns", 5, 4, (5, 5, 6, 6, 7)),
    _Outline("short_pegs", "terraces", 5, 4, (5, 5, 6, 6, 7, 7, 8), heights=(5, 5, 2, 2)),
    _Outline("thin_ice", "ice", 5, 4, (5, 6, 6, 7, 7, 7, 8, 8, 8), loads=(5, 5, 4, 2)),
    _Outline("bridges", "river", 5, 4, (5, 6, 7, 7, 8, 8, 8, 9, 9), bridges="A-B,B-C,C-D"),
    _Outline(
        "mixed", "temple", 5, 4, (6, 7, 8, 9), heights=(5, 5, 5, 1), bridges="A-B,B-C,C-D,A-D"
    ),
)
_REMEMBERED = 150  # Positions are finite, so one may be a goal again after this many others.
# A goal's length may stray by this many moves in order to move a disk one size larger.
_MOVES_A_DISK = 2


def daily_seed(day: date) -> str:
    return day.isoformat()


class Trail:
    """Goals that each start where the last one ended, and do not lead back the way that it came."""

    def __init__(self, start: Position, remembered: int) -> None:
        self.position = start
        self._recent = deque([start], maxlen=remembered)
        self._way_back: set[Position] = set()
        self._numbers = count()

    def add_disk(self) -> None:
        """The new disk lies under the largest."""
        peg = self.position[-1]
        self._way_back = {(*passed, peg) for passed in self._way_back}
        self.position = (*self.position, peg)

    def next_goal(self, stage: Stage, length: int, seed: str) -> Goal:
        number, barred = next(self._numbers), self._way_back.union(self._recent)
        disk = stage.disks if number % 2 else stage.disks - 1
        ends = best_ends(stage.rules, self.position, length, disk, barred)
        puzzle = Puzzle(stage.rules, self.position, pick(ends, f"{seed}/goal/{number}"))
        goal = Goal(number, stage, puzzle, moves_to_go(puzzle, self.position))
        self.position, self._way_back = puzzle.goal, on_shortest_ways(goal)
        self._recent.append(self.position)
        return goal


def goals(seed: str) -> Iterator[Goal]:
    """Yields goals without end."""
    start = tower(_OUTLINES[0].disks, pick(range(_OUTLINES[0].pegs), f"{seed}/start"))
    trail = Trail(start, _REMEMBERED)
    for stage_number, outline in enumerate(_OUTLINES):
        if outline.disks > len(trail.position):
            trail.add_disk()
        rules = pick(_fitting_rules(outline, trail.position), f"{seed}/stage/{stage_number}")
        stage = Stage(stage_number, outline.scenery, rules, outline.disks, outline.news)
        for length in _lengths(outline):
            yield trail.next_goal(stage, length, seed)


def moves_to_go(puzzle: Puzzle, position: Position) -> int:
    """Every way in Rush runs in both directions, so one search from the goal tells all."""
    return depths_from(puzzle.rules, puzzle.goal)[state_number(position, puzzle.pegs)]


def pick(choices: Sequence[T], seed: str) -> T:
    return choices[seeded_number(f"rush/{seed}") % len(choices)]


def _lengths(outline: _Outline) -> Iterator[int]:
    yield from outline.lengths
    while outline is _OUTLINES[-1]:
        yield outline.lengths[-1]


def _fitting_rules(outline: _Outline, position: Position) -> list[Rules]:
    """Each way to deal the outline's limits to the pegs that leaves the position legal."""
    rules = Rules.named(pegs=outline.pegs).limited(bridges=outline.bridges or None)
    stacks = [stack(position, peg) for peg in range(outline.pegs)]
    return [
        rules._replace(heights=heights, loads=loads)
        for heights in _orders(outline.heights, [len(disks) for disks in stacks])
        for loads in _orders(outline.loads, [max(disks, default=0) for disks in stacks])
    ]


def _orders(limits: tuple[int, ...], needs: list[int]) -> list[tuple[int, ...]]:
    return [
        order
        for order in sorted(set(permutations(limits)))
        if all(need <= limit for need, limit in zip(needs, order, strict=False))
    ]


@cache
def _positions(disks: int, pegs: int) -> list[Position]:
    """Every position, in the order of the state numbers."""
    return [digits[::-1] for digits in product(range(pegs), repeat=disks)]


def on_shortest_ways(goal: Goal) -> set[Position]:
    rules, start, end = goal.puzzle
    positions = _positions(len(start), rules.pegs)
    rows = zip(positions, depths_from(rules, start), depths_from(rules, end), strict=True)
    return {position for position, gone, left in rows if gone + left == goal.fewest}


def best_ends(
    rules: Rules, start: Position, length: int, disk: int, barred: set[Position]
) -> list[Position]:
    """The positions that come nearest to taking `length` moves and moving `disk` or a larger."""
    least, best = inf, []
    positions = _positions(len(start), rules.pegs)
    for end, depth in zip(positions, depths_from(rules, start), strict=True):
        miss = abs(depth - length)
        if miss > least or depth < 2 or end in barred:
            continue
        miss += _MOVES_A_DISK * max(0, disk - largest_misplaced(start, end))
        if miss < least:
            least, best = miss, [end]
        elif miss == least:
            best.append(end)
    return best
