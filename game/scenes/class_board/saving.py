"""Saves a file beside its set, or else in the player's folder, and says where."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.i18n import HanoiError, Message
from game.model.puzzle_sets import PuzzleSet
from game.ui.services import Services


def save(
    services: Services,
    puzzle_set: PuzzleSet,
    ending: str,
    write: Callable[[Path], object],
    then: Callable[[Path | None], object],
) -> None:
    """Calls `write` in a job, with the name of the set's file and `ending` in place of its suffix.

    `then` gets the file, or None if it could not be written.
    """
    source, home = puzzle_set.path, services.preferences.file.parent
    name = (source.stem if source else "puzzles") + ending

    def work() -> Path:
        if source:
            with suppress(HanoiError):
                write(source.with_name(name))
                return source.with_name(name)
        write(home / name)
        return home / name

    def succeed(path: Path) -> None:
        services.notices.add(Message("class_board.saved", path=path.absolute()))
        then(path)

    def fail(error: Exception) -> None:
        if not isinstance(error, HanoiError):
            raise error
        services.notices.add(error.message)
        then(None)

    services.executor.submit(work, succeed, fail)
