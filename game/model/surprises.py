"""Finds a puzzle of a chosen difficulty whose obvious opening is wrong."""

from random import Random
from typing import NamedTuple

from game.core.puzzle import Puzzle
from game.model.puzzle_search import KINDS, candidates, every_limit_costs, fewest_moves, measure

_PEGS = 4  # Three pegs leave so little choice that few limited puzzles can be solved.
# Each kind of limit gets this many tries in a row, or bridges would win nearly every time.
_BOARDS = 20


class Difficulty(NamedTuple):
    name: str
    disks: int
    least_moves: int
    most_moves: int


DIFFICULTIES = (
    Difficulty("easy", disks=4, least_moves=5, most_moves=9),
    Difficulty("medium", disks=5, least_moves=10, most_moves=15),
    Difficulty("hard", disks=5, least_moves=16, most_moves=28),
)


def surprise(difficulty: Difficulty, seed: int) -> Puzzle:
    """Draws limits and starts until one suits, so it belongs in a job."""
    rng = Random(seed)
    while True:
        kinds = [rng.choice(KINDS)]
        for options in candidates(kinds, difficulty.disks, _PEGS, _BOARDS, rng.getrandbits(32)):
            moves = fewest_moves(options) or 0
            if difficulty.least_moves <= moves <= difficulty.most_moves:
                puzzle = Puzzle.of(**options)
                if every_limit_costs(options) and measure(puzzle).is_tricky:
                    return puzzle
