"""Tower to tower on four to six pegs.

Park the top disks on a spare peg, move the rest without that peg, then bring the parked disks
on top. Proved shortest on four pegs (Bousch, 2014).
"""

from functools import cache, lru_cache

from game.core.position import Move, tower
from game.core.puzzle import Puzzle
from game.solver.plan import Part, Plan


def plan(puzzle: Puzzle) -> Plan:
    source, target = puzzle.start[0], puzzle.goal[0]
    if source == target:
        return Plan(puzzle.start, [])
    spares = frozenset(range(puzzle.pegs)) - {source, target}
    return Plan(puzzle.start, [_transfer(0, puzzle.disks, source, target, spares)])


@cache
def _best_split(disks: int, spares: int) -> tuple[int, int]:
    """The length of the transfer, and how many disks to park for it."""
    if disks == 1:
        return 1, 0
    if spares == 1:
        return 2**disks - 1, disks - 1
    return min(
        (2 * _best_split(parked, spares)[0] + _best_split(disks - parked, spares - 1)[0], parked)
        for parked in range(1, disks)
    )


@lru_cache(maxsize=4096)
def _transfer(smaller: int, disks: int, source: int, target: int, spares: frozenset[int]) -> Part:
    if disks == 1:
        return Move(smaller + 1, source, target)
    _, parked = _best_split(disks, len(spares))
    park = min(spares)
    others = spares - {park}
    parts = [
        _transfer(smaller, parked, source, park, others | {target}),
        _transfer(smaller + parked, disks - parked, source, target, others),
        _transfer(smaller, parked, park, target, others | {source}),
    ]
    return Plan(tower(disks, source), parts, smaller)
