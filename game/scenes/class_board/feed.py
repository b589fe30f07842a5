"""Keeps a class's table up to date, by reading the hand-ins in a job now and then."""

import os
from pathlib import Path

from game.background import Executor, Job
from game.classroom.set_file import results_folder
from game.classroom.table import ClassReader, ClassTable
from game.model.puzzle_sets import PuzzleSet
from game.ui.parts.part import Part

_READ_EVERY_SECONDS = 1.5


class Feed(Part):
    def __init__(self, executor: Executor, puzzle_set: PuzzleSet, paths: tuple[Path, ...]) -> None:
        """Reads once, so it belongs in a scene's constructor, which runs off the frame."""
        self._executor, self._paths = executor, paths
        self._folder = results_folder(puzzle_set.path) if puzzle_set.path and not paths else None
        self._reader = ClassReader(puzzle_set, paths)
        self.table = self._reader.read()
        self._news: ClassTable | None = None
        self._job: Job | None = None
        self._seconds_left = _READ_EVERY_SECONDS

    @property
    def main_place(self) -> Path | None:
        return self._folder or next(iter(self._paths), None)

    def add(self, path: Path) -> None:
        if path not in self._paths:
            self._paths += (path,)
        self._seconds_left = 0

    def update(self, seconds: float) -> bool:
        if self._job and not self._job.wait(0):
            return False
        if self._news:
            self.table, self._news = self._news, None
            return True
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self._seconds_left = _READ_EVERY_SECONDS
            self._job = self._executor.submit(self._read)
        return False

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _read(self) -> None:
        """Leaves the table for `update`, since a job that delivers a result causes a redraw."""
        # The folder is made with the first hand-in. Path.exists could raise.
        shared = [self._folder] if self._folder and os.path.exists(self._folder) else []  # noqa: PTH110
        self._reader.paths = (*shared, *self._paths)
        table = self._reader.read()
        if table.rows != self.table.rows or _reasons(table) != _reasons(self.table):
            self._news = table


def _reasons(table: ClassTable) -> list[str]:
    return list(map(str, table.skipped))
