"""Tower to tower on four to six pegs.

Park the top disks on a spare peg, move the rest without that peg, then bring the parked disks
on top. Proved shortest on four pegs (Bousch, 2014).
"""

from functools import cache, lru_cache
from typing import NamedTuple

from game.core.position import Move, tower
from game.core.puzzle import Puzzle
from game.solver.plan import Plan, PlanPart


def plan(puzzle: Puzzle) -> Plan:
    source, target = puzzle.start[0], puzzle.goal[0]
    if source == target:
        return Plan(puzzle.start, [])
    spares = frozenset(range(puzzle.pegs)) - {source, target}
    return Plan(puzzle.start, [_transfer(0, puzzle.disks, source, target, spares)])


class _Split(NamedTuple):
    """How many moves a transfer takes when it parks that many disks."""

    length: int
    parked: int


@cache
def _best_split(disks: int, spares: int) -> _Split:
    if disks == 1:
        return _Split(1, 0)
    if spares == 1:
        return _Split(2**disks - 1, disks - 1)
    length, parked = min(
        (2 * _best_split(top, spares).length + _best_split(disks - top, spares - 1).length, top)
        for top in range(1, disks)
    )
    return _Split(length, parked)


@lru_cache(maxsize=4096)
def _transfer(
    smaller: int, disks: int, source: int, target: int, spares: frozenset[int]
) -> PlanPart:
    if disks == 1:
        return Move(smaller + 1, source, target)
    parked = _best_split(disks, len(spares)).parked
    park = min(spares)
    others = spares - {park}
    parts = [
        _transfer(smaller, parked, source, park, others | {target}),
        _transfer(smaller + parked, disks - parked, source, target, others),
        _transfer(smaller, parked, park, target, others | {source}),
    ]
    return Plan(tower(disks, source), parts, smaller)
