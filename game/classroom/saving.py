"""Saves a set under its title where a teacher will find it, and overwrites no other file."""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_documents_path

from game.classroom.set_file import write_set
from game.files import player_folder
from game.i18n import HanoiError, os_reason
from game.model.puzzle_sets import PuzzleSet

_MOST_LETTERS = 50  # Even at four bytes each, these fit a file's name with "-results" after it.


class Saved(NamedTuple):
    path: Path
    digest: str


def sets_folder() -> Path:
    if os.environ.get("HANOI_HOME"):
        return player_folder() / "sets"
    return user_documents_path() / "Tower of Hanoi"


def file_stem(title: str) -> str:
    """A name that every system allows, and that needs no quotes in a command.

    >>> file_stem("../Week 3: 汉诺塔?"), file_stem("?"), file_stem("Con")
    ('Week-3-汉诺塔', 'puzzles', 'Con-puzzles')
    """
    stem = "-".join(re.findall(r"\w+", title[:_MOST_LETTERS]))
    is_device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", stem, re.IGNORECASE)
    return f"{stem}-puzzles" if is_device else stem or "puzzles"


def save_in(folder: Path, puzzle_set: PuzzleSet, earlier: Mapping[str, str]) -> Saved:
    """`earlier` has the digest of this set's last save under each file name.

    A file is replaced only if it is still that save, so one that was edited by hand is kept too.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path in _paths(folder, file_stem(puzzle_set.title)):
            if path.name in earlier and path.is_file() and _digest(path) == earlier[path.name]:
                write_set(path, puzzle_set)
                break
            if _write_new(path, puzzle_set):
                break
        return Saved(path, _digest(path))
    except OSError as error:
        raise HanoiError("own_set.cannot_save", folder=folder, reason=os_reason(error)) from error


def _paths(folder: Path, stem: str) -> Iterator[Path]:
    yield folder / f"{stem}.yaml"
    for number in count(2):
        yield folder / f"{stem}-{number}.yaml"


def _write_new(path: Path, puzzle_set: PuzzleSet) -> bool:
    """Returns False if the name is taken. It is claimed first, as the folder may be shared."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    try:
        write_set(path, puzzle_set)
    except BaseException:
        path.unlink()
        raise
    return True


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
