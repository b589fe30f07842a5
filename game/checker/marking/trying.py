"""Grades one built program on any puzzle. A run is made once, however often it is judged."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.checker.judging.grade import Grade, Trial
from game.checker.judging.verdict import Report
from game.checker.options import Options
from game.checker.running.grading import StudentProgram
from game.checker.running.recipe import BASE_BYTES, Recipe, Size, sizes_for
from game.checker.running.runner import Ending, Runner

_MOST_KEPT_BYTES = 4 * BASE_BYTES


class Way(NamedTuple):
    """How a program is started and told n, with the placeholders of `--run`."""

    command: tuple[str, ...]
    input: str


class Ends(NamedTuple):
    start: str = "A"
    goal: str = "C"


class CandidateProgram(StudentProgram):
    def __init__(self, file: Path, folder: str, runner: Runner, seconds: float) -> None:
        super().__init__(file, folder, runner)
        self._seconds = seconds
        self._endings: dict[object, Ending] = {}
        self._judged: dict[object, Trial] = {}
        self._latest_output = 0  # Outputs may be very large, so these two keep only hashes.
        self._outputs: dict[tuple[Way, int], int] = {}

    def tried(self, way: Way, sizes: Sequence[int], ends: Ends) -> Grade:
        puzzles = sizes_for(Options(start=ends.start, goal=ends.goal), sizes)
        return self.grade(Recipe(way.command, (), puzzles, way.input, self._seconds))

    def printed_the_same(self, way: Way, n: int, other: int) -> bool:
        """Both sizes must have been tried, and be large enough to be read without a model."""
        return self._outputs[way, n] == self._outputs[way, other]

    def trial(self, size: Size, model: Report | None) -> Trial:
        if model:  # Another model may read the same output differently.
            return super().trial(size, model)
        key = self._recipe.run, self._recipe.input, size
        if key not in self._judged:
            self._judged[key] = super().trial(size, None)
            way = Way(self._recipe.run, self._recipe.input)
            self._outputs[way, size.puzzle.disks] = self._latest_output
        return self._judged[key]

    def execute(
        self, words: tuple[str, ...], input: str, seconds: float, most: int, presses_keys: bool
    ) -> Ending:
        key = words, input, seconds, most, presses_keys
        ending = self._endings.get(key) or super().execute(*key)
        if len(ending.output) <= _MOST_KEPT_BYTES:
            self._endings[key] = ending
        self._latest_output = hash(ending.output)
        return ending
