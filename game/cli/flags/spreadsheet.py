"""Checks the place for a spreadsheet before a command does its work."""

import os
from contextlib import suppress
from pathlib import Path

from game.config.load import Config
from game.files import replacing
from game.i18n import HanoiError, os_reason


class _Tried(Exception):
    """Raising this inside `replacing` tries out a write without replacing the file."""


def require_writable(path: Path, config: Config) -> None:
    """A command calls this before its work, so that a bad path does not waste that work."""
    store = config.player_file.with_name("hanoi.db")
    if os.path.realpath(path).lower().startswith(os.path.realpath(store).lower()):
        raise HanoiError("cli.csv_is_store", file=path)
    try:
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise HanoiError("cli.csv_is_device", file=path)
        with suppress(_Tried), replacing(path):
            raise _Tried
    except OSError as error:
        raise HanoiError("cli.cannot_write", file=path, reason=os_reason(error)) from None
