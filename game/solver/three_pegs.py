"""Shortest solutions between any two positions on three pegs, with no search.

This holds only for the classic, adjacent and cyclic rules, without limits. With other sets of ways,
even one that only forbids C to A, a detour can be shorter than the straight route.

Disks larger than the largest misplaced one never move. That one needs every smaller disk
stacked on the third peg for each hop it makes, so its route fixes the whole solution. A route
that revisits a peg is never shortest, which leaves two: straight, or by way of the spare peg.
"""

from functools import cache

from game.core.position import Move, Position, is_tower, largest_misplaced, tower
from game.core.puzzle import Puzzle
from game.core.rules import Rules
from game.solver.plan import Plan, PlanPart, length_of


def plan(puzzle: Puzzle) -> Plan:
    return Plan(puzzle.start, _shortest(*puzzle))


def fewest(puzzle: Puzzle) -> int:
    return _total(_shortest(*puzzle))


def key_move(puzzle: Puzzle) -> Move:
    """The first move of the largest misplaced disk, which all earlier moves prepare."""
    single_moves = (part for part in _shortest(*puzzle) if isinstance(part, Move))
    return max(single_moves, key=lambda move: move.disk)


def spare_peg(one: int, other: int) -> int:
    return 3 - one - other


def _total(parts: list[PlanPart]) -> int:
    return sum(map(length_of, parts))


def _shortest(rules: Rules, start: Position, goal: Position) -> list[PlanPart]:
    disk = largest_misplaced(start, goal)
    if disk == 0:
        return []
    start, goal = start[:disk], goal[:disk]
    source, target = start[-1], goal[-1]
    if (source, target) not in rules.ways:
        return _by_spare(rules, start, goal)
    straight = _straight(rules, start, goal)
    # Two hops can beat one only when neither end is a tower: 011 to 100, for example.
    if not rules.is_classic or is_tower(start) or is_tower(goal):
        return straight
    return min(straight, _by_spare(rules, start, goal), key=_total)


def _straight(rules: Rules, start: Position, goal: Position) -> list[PlanPart]:
    disk, source, target = len(start), start[-1], goal[-1]
    aside = tower(disk - 1, spare_peg(source, target))
    return [
        *_smaller(rules, start[:-1], aside),
        Move(disk, source, target),
        *_smaller(rules, aside, goal[:-1]),
    ]


def _by_spare(rules: Rules, start: Position, goal: Position) -> list[PlanPart]:
    disk, source, target = len(start), start[-1], goal[-1]
    spare = spare_peg(source, target)
    return [
        *_smaller(rules, start[:-1], tower(disk - 1, target)),
        Move(disk, source, spare),
        _tower_plan(rules, disk - 1, target, source),
        Move(disk, spare, target),
        *_smaller(rules, tower(disk - 1, source), goal[:-1]),
    ]


def _smaller(rules: Rules, start: Position, goal: Position) -> list[PlanPart]:
    if start and is_tower(start) and is_tower(goal):
        return [_tower_plan(rules, len(start), start[0], goal[0])]
    return _shortest(rules, start, goal)


@cache
def _tower_plan(rules: Rules, disks: int, source: int, target: int) -> Plan:
    return plan(Puzzle(rules, tower(disks, source), tower(disks, target)))
