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
from typing import NamedTuple

from game.core.notation import PEG_NAMES
from game.core.puzzle import Puzzle
from game.model.puzzle_search import (
    KINDS,
    Measures,
    Options,
    candidates,
    every_limit_costs,
    fewest_moves,
    forbids_an_obvious_opening,
    measure,
)


class Candidate(NamedTuple):
    options: Options
    measures: Measures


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
        moves = fewest_moves(options)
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
