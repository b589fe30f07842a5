"""Search for puzzles that make good levels.

    python -m tools.assets.find_levels heights --disks 4 --moves 8 14 --tricky
    python -m tools.assets.find_levels loads bridges --disks 5 --seed 2

It draws random starts under random limits of the named kinds, with a tower on the last peg as the
goal, and keeps those in which every kind of limit costs moves. The same arguments always give the
same puzzles. Each is printed as its line for assets/levels.yaml, with a shortest solution and:

    moves    the fewest moves, and in brackets the fewest without the limits
    tricky   every obvious opening is wrong. A move is obvious if it would be a shortest one
             without the limits, and wrong if it is not a shortest one with them
    ways     how many shortest solutions there are
    slips    how often a simulated player goes wrong, on average, if they play an obvious move
             whenever one is legal and are put right after each slip

Puzzles with few ways come first, since they tend to have one idea that can be put into words.
Of those that move the same disks in the same order, only one is shown.
"""

import argparse
import random
from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from statistics import mean
from typing import Any, NamedTuple

from game.core.notation import PEG_NAMES
from game.core.position import Move, Position
from game.core.puzzle import Puzzle
from game.core.rules import Rules
from game.i18n import HanoiError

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


class Candidate(NamedTuple):
    options: Options
    measures: Measures


def _steps(rules: Rules, position: Position) -> dict[Position, Move]:
    return {
        (*position[: move.disk - 1], move.target, *position[move.disk :]): move
        for move in rules.legal_moves(position)
    }


@cache
def _distances(rules: Rules, goal: Position) -> dict[Position, int]:
    """Searches outwards from the goal, which is sound because every move can be taken back."""
    found, queue = {goal: 0}, deque([goal])
    while queue:
        position = queue.popleft()
        for following in _steps(rules, position).keys() - found.keys():
            found[following] = found[position] + 1
            queue.append(following)
    return found


def measure(puzzle: Puzzle) -> Measures:
    """The puzzle must be solvable, and each of its moves must be one that can be taken back."""
    rules, start, goal = puzzle
    left, free = _distances(rules, goal), _distances(Rules.named(pegs=puzzle.pegs), goal)

    def nearer(position: Position, table: dict[Position, int]) -> list[Position]:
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


def _fewest(options: Options) -> int | None:
    try:
        rules, start, goal = Puzzle.of(**options)
    except HanoiError:  # The start breaks a limit.
        return None
    return _distances(rules, goal).get(start)


def every_limit_costs(options: Options) -> bool:
    kinds = options.keys() & KINDS
    return all(_fewest(options | {kind: None}) != _fewest(options) for kind in kinds)


def forbids_an_obvious_opening(options: Options) -> bool:
    rules, start, goal = Puzzle.of(**options)
    unlimited = Rules.named(pegs=rules.pegs)
    free = _distances(unlimited, goal)
    forbidden = _steps(unlimited, start).keys() - _steps(rules, start).keys()
    return any(free[step] < free[start] for step in forbidden)


def candidates(
    kinds: list[str], disks: int, pegs: int, boards: int, seed: int
) -> Iterator[Options]:
    rng = random.Random(seed)
    for _ in range(boards):
        limits = {kind: _draw_limit(rng, kind, disks, pegs) for kind in kinds}
        if "bridges" in limits and not set(PEG_NAMES[:pegs]) <= set(limits["bridges"]):
            continue  # A peg with no bridge is only scenery.
        for _ in range(_STARTS_A_BOARD):
            start = "".join(str(rng.randrange(pegs)) for _ in range(disks))
            yield {"start": start, "pegs": pegs, **limits}


def describe(options: Options, found: Measures) -> str:
    entry = ", ".join(f"{key}: {value!r}" for key, value in options.items()).replace("'", '"')
    solution = (f"{disk}{PEG_NAMES[a]}{PEG_NAMES[b]}" for disk, a, b in found.solution)
    return (
        f"{{{entry}}}  moves {found.moves} ({found.free_moves}), ways {found.ways}, "
        f"slips {found.slips:.1f}{', tricky' * found.is_tricky}\n    {' '.join(solution)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("kinds", nargs="*", metavar="|".join(KINDS))
    parser.add_argument("--disks", type=int, default=4, choices=range(2, 7))
    parser.add_argument("--pegs", type=int, default=4, choices=range(3, 6))
    parser.add_argument("--moves", type=int, nargs=2, default=(3, 25), metavar=("LEAST", "MOST"))
    parser.add_argument("--tricky", action="store_true", help="keep only tricky puzzles")
    parser.add_argument(
        "--gentle",
        action="store_true",
        help="for a first level: the limits need not cost moves, but forbid an obvious opening",
    )
    parser.add_argument("--boards", type=int, default=40, help="how many sets of limits to draw")
    parser.add_argument("--show", type=int, default=10, help="how many puzzles to print")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not set(args.kinds) <= set(KINDS):
        parser.error(f"the kinds are {', '.join(KINDS)}")
    least, most = args.moves
    limits_matter = forbids_an_obvious_opening if args.gentle else every_limit_costs
    unlike: dict[tuple[int, ...], Candidate] = {}
    for options in candidates(args.kinds, args.disks, args.pegs, args.boards, args.seed):
        moves = _fewest(options)
        if moves and least <= moves <= most and limits_matter(options):
            found = measure(Puzzle.of(**options))
            if found.is_tricky or not args.tricky:
                disks_moved = tuple(move.disk for move in found.solution)
                unlike.setdefault(disks_moved, Candidate(options, found))
    ranked = sorted(unlike.values(), key=lambda each: (each.measures.ways, -each.measures.slips))
    for options, found in ranked[: args.show]:
        print(describe(options, found))


if __name__ == "__main__":
    main()
