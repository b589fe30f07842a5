"""Writes a file that the user asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from game.files import replacing
from game.i18n import HanoiError, os_reason


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """Writes the file whole, or leaves it as it was and raises a HanoiError that says why."""
    try:
        with replacing(path) as stream:
            yield stream
    except OSError as error:
        raise HanoiError("cli.cannot_write", file=path, reason=os_reason(error)) from error
