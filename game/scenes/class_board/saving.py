"""Saves a file in the folder that is wished for, or else in the player's, and says where."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.i18n import HanoiError, Message, refusal_in
from game.ui.services import Services


def save(
    services: Services,
    name: str,
    folder: Path | None,
    write: Callable[[Path], object],
    then: Callable[[Path | None], object],
) -> None:
    """Calls `write` in a job. `then` gets the file, or None if it could not be written."""
    home = services.preferences.file.parent

    def work() -> Path:
        if folder:
            with suppress(HanoiError):
                write(folder / name)
                return folder / name
        write(home / name)
        return home / name

    def succeed(path: Path) -> None:
        services.notices.add(Message("class_board.saved", path=path.absolute()))
        then(path)

    def fail(error: Exception) -> None:
        services.notices.add(refusal_in(error))
        then(None)

    services.executor.submit(work, succeed, fail)
