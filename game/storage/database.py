"""Connections to hanoi.db, the lock that windows share, the check, and what SQLite's errors mean.

A connection lasts for one piece of work, so between two of them the file can be replaced.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from game.storage import schema

LOCK_PATIENCE_SECONDS = 0.7  # Another window's commit takes far less.
# This is how SQLite says that it cannot have the shared memory that a write-ahead log needs.
_NO_SHARED_MEMORY = (
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PROTOCOL,
)
_WITHOUT_LOCKS = "win32-none" if os.name == "nt" else "unix-none"
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# These kinds of damage have no code of their own.
_DAMAGE_WORDS = ("Could not decode", "unsupported file format", "no such table", "no such column")


class Damaged(Exception):
    """The store is corrupt or lost, or holds a row that makes no sense."""


class TooNew(Exception):
    """A later version of the game wrote the store."""


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_locked(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    return (
        isinstance(error, Damaged | UnicodeDecodeError)
        or _code(error) in _DAMAGE_CODES
        or str(error).startswith(_DAMAGE_WORDS)
    )


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def last_good_copy(path: Path) -> Path:
    return beside(path, ".last-good")


def connect(path: PurePath, options: str) -> sqlite3.Connection:
    # For a network share `Path.as_uri` would name a host, which SQLite refuses.
    address = f"file:%{os.fsencode(path).hex('%')}?{options}"
    return sqlite3.connect(address, timeout=LOCK_PATIENCE_SECONDS, isolation_level=None, uri=True)


@contextmanager
def lock(path: Path) -> Iterator[None]:
    """Keeps other windows from changing the store or its copies.

    It is SQLite's own lock on an empty file, so it works wherever the store does, and the system
    frees it if the game is killed.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    name = beside(path, ".lock")
    if name.exists() and name.stat().st_size:  # SQLite would refuse to lock a spoilt file.
        os.truncate(name, 0)
    with closing(connect(name, "mode=rwc")) as db:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def exists(path: Path) -> bool:
    """Whether anything was ever stored. Raises Damaged if the store has vanished or is empty."""
    if not path.exists():
        if last_good_copy(path).exists():
            raise Damaged
        return False
    # We never leave an empty file, and SQLite would take one for a new store.
    if not path.stat().st_size:
        raise Damaged
    return True


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """The store at one instant, in today's version. The file stays as it is."""
    if not exists(path):
        with closing(schema.in_memory(schema.VERSION)) as empty:
            yield empty
        return
    refuse_newer(path)
    with closing(connect_to_read(path)) as db:
        db.execute("BEGIN")
        if known_version(db) == schema.VERSION:
            yield db
            return
        with upgraded_copy(db) as copy:
            yield copy


@contextmanager
def upgraded_copy(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """An older store in today's version, in memory."""
    check(db)
    with closing(schema.in_memory(0)) as copy:
        db.backup(copy)
        migrate(copy)
        yield copy


def connect_to_read(path: Path) -> sqlite3.Connection:
    """A read connection that works in a read-only folder too.

    It can also read the write-ahead log of versions 1 and 2.
    """
    db = connect(path, "mode=ro")
    try:
        db.execute("PRAGMA schema_version")
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_damage(error):
            return db  # Mending reads what it can through this connection.
        db.close()
        if not isinstance(error, sqlite3.Error) or _code(error) not in _NO_SHARED_MEMORY:
            raise
        if error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK:
            return connect(path, "mode=rw")  # This rolls back the commit that a kill cut short.
        log = beside(path, "-wal")
        if not (log.exists() and log.stat().st_size):
            return connect(path, "mode=ro&immutable=1")
        db = connect(path, f"mode=ro&vfs={_WITHOUT_LOCKS}")
        db.execute("PRAGMA locking_mode = EXCLUSIVE")  # The log is then read into private memory.
    return db


@contextmanager
def connected_to_write(path: Path, mode: str = "rw") -> Iterator[sqlite3.Connection]:
    """A connection on which each commit survives a power cut."""
    with closing(connect(path, f"mode={mode}")) as db:
        # Leaving a write-ahead log needs this mode wherever there is no shared memory.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        db.execute("PRAGMA journal_mode = DELETE")  # Only this journal works on a network share.
        db.execute("PRAGMA locking_mode = NORMAL")
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA fullfsync = ON")  # Otherwise macOS leaves it in the drive's cache.
        yield db


def known_version(db: sqlite3.Connection) -> int:
    version = schema.version_of(db)
    if version > schema.VERSION:
        raise TooNew
    return version


def refuse_newer(path: Path) -> None:
    """Raises TooNew if a later version wrote the store.

    The file is opened as immutable, because an ordinary connection could leave files beside it.
    """
    with suppress(sqlite3.Error), closing(connect(path, "mode=ro&immutable=1")) as db:
        known_version(db)


def check(db: sqlite3.Connection) -> None:
    """Reads every page, and compares each index with its table."""
    version = known_version(db)
    if version < 1 or db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged
    found = schema.tables(db).items()
    if not all(table in found for table in schema.tables_of_version(version).items()):
        raise Damaged


def migrate(db: sqlite3.Connection) -> None:
    try:
        schema.migrate(db)
    except sqlite3.IntegrityError as error:  # An old row holds what no version ever wrote.
        raise Damaged from error
