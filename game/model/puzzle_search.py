"""The search for puzzles with an idea in them, for "Surprise me" and for making levels.

A move is obvious if it would be a shortest one without the limits. A puzzle is tricky if no obvious
opening is a shortest one with them.
"""

import random
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from statistics import mean
from typing import Any, NamedTuple

from game.background import stop_if_cancelled
from game.core.notation import PEG_NAMES
from game.core.position import Move, Position, after
from game.core.puzzle import Puzzle
from game.core.rules import Rules
from game.i18n import HanoiError
from game.solver.distances import Distances, distances_to

KINDS = ("heights", "loads", "bridges")
_STARTS_A_BOARD = 40

Options = dict[str, Any]


class Measures(NamedTuple):
    moves: int
    free_moves: int
    is_tricky: bool
    ways: int
    slips: float
    solution: tuple[Move, ...]


def _steps(rules: Rules, position: Position) -> dict[Position, Move]:
    return {after(position, move): move for move in rules.legal_moves(position)}


def measure(puzzle: Puzzle) -> Measures:
    """The puzzle must be solvable, and each of its moves must be one that can be taken back."""
    rules, start, goal = puzzle
    left, free = distances_to(rules, goal), distances_to(Rules.named(pegs=puzzle.pegs), goal)

    def nearer(position: Position, table: Distances) -> list[Position]:
        return [step for step in _steps(rules, position) if table[step] < table[position]]

    @cache
    def ways(position: Position) -> int:
        return 1 if position == goal else sum(map(ways, nearer(position, left)))

    @cache
    def slips(position: Position) -> float:
        if position == goal:
            return 0
        right = nearer(position, left)
        after_a_slip = 1 + mean(map(slips, right))
        tried = nearer(position, free) or _steps(rules, position)
        return mean(slips(step) if step in right else after_a_slip for step in tried)

    solution, position = [], start
    while position != goal:
        following = nearer(position, left)[0]
        solution.append(_steps(rules, position)[following])
        position = following
    obvious = set(nearer(start, free))  # A puzzle that forbids all of these fools nobody.
    is_tricky = bool(obvious) and obvious.isdisjoint(nearer(start, left))
    return Measures(left[start], free[start], is_tricky, ways(start), slips(start), (*solution,))


def _draw_limit(rng: random.Random, kind: str, disks: int, pegs: int) -> str:
    if kind == "bridges":
        pairs = list(combinations(PEG_NAMES[:pegs], 2))
        chosen = rng.sample(pairs, rng.randint(pegs - 1, min(pegs, len(pairs) - 1)))
        return ",".join("-".join(pair) for pair in sorted(chosen))
    limits = [rng.randint(1, disks) for _ in range(pegs - 1)]
    return ",".join(map(str, [*limits, disks]))


def fewest_moves(options: Options) -> int | None:
    try:
        rules, start, goal = Puzzle.of(**options)
    except HanoiError:  # The start breaks a limit.
        return None
    table = distances_to(rules, goal)
    if start not in table:
        return None
    return table[start]


def every_limit_costs(options: Options) -> bool:
    kinds = options.keys() & KINDS
    return all(fewest_moves(options | {kind: None}) != fewest_moves(options) for kind in kinds)


def forbids_an_obvious_opening(options: Options) -> bool:
    rules, start, goal = Puzzle.of(**options)
    unlimited = Rules.named(pegs=rules.pegs)
    free = distances_to(unlimited, goal)
    forbidden = _steps(unlimited, start).keys() - _steps(rules, start).keys()
    return any(free[step] < free[start] for step in forbidden)


def candidates(
    kinds: list[str], disks: int, pegs: int, boards: int, seed: int
) -> Iterator[Options]:
    rng = random.Random(seed)
    for _ in range(boards):
        stop_if_cancelled()
        limits = {kind: _draw_limit(rng, kind, disks, pegs) for kind in kinds}
        if "bridges" in limits and not set(PEG_NAMES[:pegs]) <= set(limits["bridges"]):
            continue  # A peg with no bridge is only scenery.
        for _ in range(_STARTS_A_BOARD):
            start = "".join(str(rng.randrange(pegs)) for _ in range(disks))
            yield {"start": start, "pegs": pegs, **limits}
