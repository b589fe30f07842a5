"""Measures the reading of a class's hand-ins."""

from collections.abc import Iterator
from pathlib import Path

from game.classroom.hand_in import HandedRun, HandIn, write_hand_in
from game.classroom.set_file import read_set
from game.classroom.table import ClassReader
from game.files import ASSETS
from game.model.puzzle_sets import PuzzleSet
from game.solver import moves
from tools.bench.measure import best_times
from tools.bench.table import Row, within


def hand_ins(scratch: Path) -> Iterator[Row]:
    """It is timed in this process, since a command's start-up would hide the growth."""
    small, large = _set_with(60, scratch), _set_with(600, scratch)
    watching = ClassReader(large)
    if len(watching.read().rows) != 600:
        raise RuntimeError(watching.read().skipped)
    few, many, again = best_times(
        lambda: ClassReader(small).read(),
        lambda: ClassReader(large).read(),
        watching.read,
        rounds=9,
    )
    yield within("Replaying and ranking 600 hand-ins; 60", many, few, 12)
    yield within("Reading the 600 again, unchanged; the first time", again, many, None)


def _set_with(pupils: int, scratch: Path) -> PuzzleSet:
    puzzle_set = read_set(ASSETS / "sets/example.yaml")._replace(path=scratch / f"{pupils}.yaml")
    runs = tuple(
        HandedRun(puzzle, tuple((move.source, move.target) for move in moves(puzzle)), 30, False)
        for _, puzzle in puzzle_set.puzzles
    )
    for number in range(pupils):
        write_hand_in(puzzle_set, HandIn(f"Pupil {number}", str(number), runs), scratch)
    return puzzle_set
