"""Notices that a file has been saved."""

from collections.abc import Callable
from pathlib import Path

from game.ui.parts.part import Part

_LOOK_EVERY_SECONDS = 0.2


class SaveWatcher(Part):
    """An editor may empty the file first, or rename a new one over it. So a save counts only once
    the file is there and has stayed the same between two looks.
    """

    def __init__(self, path: Path, on_save: Callable[[], None]) -> None:
        self._path, self._on_save = path, on_save
        self._reported = self._seen = self._stamp()
        self._since_look = 0.0

    def forget(self) -> None:
        """The file as it is now counts as a new save."""
        self._reported = None

    def update(self, seconds: float) -> bool:
        self._since_look += seconds
        if self._since_look < _LOOK_EVERY_SECONDS:
            return False
        before, self._seen, self._since_look = self._seen, self._stamp(), 0
        if self._seen != before or self._seen in (None, self._reported):
            return False
        self._reported = self._seen
        self._on_save()
        return True

    def _stamp(self) -> tuple[int, int, int] | None:
        try:
            status = self._path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino
