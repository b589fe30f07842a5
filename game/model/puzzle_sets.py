"""A set is a teacher's or a player's own puzzles, each with a name."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.core.puzzle import Puzzle
from game.model.written import puzzle_text
from game.solver import distance

MOST_PUZZLES = 60
MOST_NAME_LENGTH = 60  # This holds for a set's title too.


class NamedPuzzle(NamedTuple):
    name: str
    puzzle: Puzzle


class PuzzleSet(NamedTuple):
    title: str
    puzzles: tuple[NamedPuzzle, ...]
    path: Path | None = None


def puzzle_key(puzzle: Puzzle) -> str:
    """Identifies the puzzle itself, whatever its name or place. Stored results rely on it.

    >>> puzzle_key(Puzzle.of(start="012", goal="C"))
    'classic 3 012 222'
    """
    return puzzle_text(puzzle)


@lru_cache(maxsize=4 * MOST_PUZZLES)
def fewest_moves(puzzle: Puzzle) -> int:
    """The solver remembers only a few searches, and a set may need one for each puzzle."""
    return distance(puzzle)
