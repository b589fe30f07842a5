"""Getting the store ready for a write: creating it, upgrading it, and keeping copies of it.

The caller holds the lock. A new file is built under a draft's name, and gets its own only once
it is whole and on the disk, so a kill at any point leaves the old state or the new one.
"""

import filecmp
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from game.storage import database, schema


@contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection to a store of today's version."""
    if not database.exists(path):
        with draft(path) as (new, db):
            with database.transaction(db):
                schema.migrate(db)
            db.close()
            new.replace(path)
    with closing(database.connect_to_read(path)) as db:
        version = database.known_version(db)
        if version < schema.VERSION:
            database.check(db)
    with database.connected_to_write(path) as db:
        if version < schema.VERSION:
            _keep_older_version(db, path, version)
            with database.transaction(db):
                database.migrate(db)
        yield db


def keep_as_last_good(db: sqlite3.Connection, path: Path) -> None:
    """`db` must have passed its check."""
    with _copy_of(db, path) as copy:
        copy.replace(database.last_good_copy(path))


def numbered(path: Path, label: str) -> Iterator[Path]:
    return (database.beside(path, f".{label}-{number}") for number in count(1))


@contextmanager
def draft(path: Path, label: str = "new") -> Iterator[tuple[Path, sqlite3.Connection]]:
    """An empty file beside the store. It is deleted unless the block closes and renames it."""
    name = database.beside(path, f".draft-{label}")
    _delete(name)  # A kill may have left one.
    try:
        with database.connected_to_write(name, "rwc") as db:
            if path.exists():
                shutil.copymode(path, name)
            yield name, db
    finally:
        _delete(name)


@contextmanager
def _copy_of(db: sqlite3.Connection, path: Path) -> Iterator[Path]:
    with draft(path, "copy") as (name, copy):
        db.backup(copy)
        copy.close()
        yield name


def _keep_older_version(db: sqlite3.Connection, path: Path, version: int) -> None:
    """An upgrade that is tried again finds its own copy, so copies do not pile up."""
    with _copy_of(db, path) as copy:
        for name in numbered(path, f"version-{version}-copy"):
            if not name.exists() or filecmp.cmp(name, copy, shallow=False):
                copy.replace(name)
                return


def _delete(name: Path) -> None:
    for part in (database.beside(name, "-journal"), name):
        if part.exists():  # In a read-only folder, even deleting nothing is an error.
            part.unlink()
