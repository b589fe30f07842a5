"""Builds a sound store from the last good copy and every readable row of a damaged one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from game.model.players import player_named
from game.storage import database, opening, reads, rows, schema

_SMALLEST_ROW_BYTES = 8
_LONGEST_GAP = 100_000  # One lost page hides fewer rows than this, unless it is a table's root.
_PARTS = ("", "-wal", "-shm", "-journal")  # SQLite keeps a store in files with these endings.


class MendedStore(NamedTuple):
    damaged: Path | None  # The damaged file now has this name, unless it was missing.
    results: int
    games: int


def mend(path: Path) -> MendedStore:
    """Replaces a damaged store with a sound one. The caller holds the lock.

    The new store is on the disk, as the last good copy, before the damaged one is moved. So if the
    game is killed in between, the next start finds no store and mends that from the copy.
    """
    with opening.draft(path) as (new, db):
        with database.transaction(db):
            schema.migrate(db)
            for source in (database.last_good_copy(path), path):
                with closing(_readable_part_of(source)) as readable:
                    _take_sound_rows(readable, db)
            _name_owners(db)
        (results,) = db.execute("SELECT count(*) FROM results").fetchone()
        (games,) = db.execute("SELECT count(*) FROM games WHERE ways != ''").fetchone()
        opening.keep_as_last_good(db, path)
        db.close()
        damaged = _set_aside(path)
        new.replace(path)
    return MendedStore(damaged, results, games)


def _readable_part_of(path: Path) -> sqlite3.Connection:
    """A store in memory with the rows that can be read.

    They are copied into tables of their own version, which are then upgraded as usual.
    """
    if not (path.exists() and path.stat().st_size):
        return schema.in_memory(schema.VERSION)
    with closing(database.connect_to_read(path)) as damaged:
        damaged.execute("PRAGMA writable_schema = ON")  # This tolerates a file that is cut short.
        readable = schema.in_memory(_version_of(damaged))
        readable.execute("PRAGMA ignore_check_constraints = ON")
        longest_gap = min(path.stat().st_size // _SMALLEST_ROW_BYTES, _LONGEST_GAP)
        tables = schema.tables(readable)
        for table, columns in tables.items():
            for row in _rows(damaged, table, columns, longest_gap):
                readable.execute(_insert("IGNORE", table, columns), row)
        has_lost_moves = "moves" in tables and _fails(damaged, "SELECT * FROM moves NOT INDEXED")
    schema.migrate(readable)
    if has_lost_moves:  # Versions 1 and 2 kept a row a move, so the start of a game may be left.
        readable.execute("UPDATE games SET cursor = min(cursor, (length(ways) + 1) / 3)")
    return readable


def _version_of(damaged: sqlite3.Connection) -> int:
    """The version that the tables match. The number in the header may itself be damaged."""
    with _Unreadable():
        stated, tables = database.known_version(damaged), schema.tables(damaged)
        for version in range(1, schema.VERSION + 1):
            if schema.tables_of_version(version) == tables:
                return version
        return max(stated, 1)
    return schema.VERSION


def _rows(
    db: sqlite3.Connection, table: str, columns: list[str], longest_gap: int
) -> Iterator[Any]:
    """Every row that can be reached, and some of them twice."""
    listed = ", ".join(columns)
    with _Unreadable() as scan:
        yield from db.execute(f"SELECT {listed} FROM {table} NOT INDEXED")
    if not scan.has_failed:
        return
    # A scan ends at the first bad page, so the rows beyond it are asked for one at a time.
    query = f"SELECT rowid, {listed} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    rowid = last_found = 0
    while rowid - last_found < longest_gap and rowid < 2**63:
        with _Unreadable():
            found = db.execute(query, (rowid,)).fetchone()
            if found is None:
                return
            rowid = last_found = max(rowid, found[0])
            yield found[1:]
        rowid += 1


class _Unreadable:
    """Ends a block that meets damage. A lock or a failing disk is raised, since it may pass."""

    has_failed = False

    def __enter__(self) -> "_Unreadable":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        self.has_failed = isinstance(error, Exception) and database.is_damage(error)
        return self.has_failed


def _fails(db: sqlite3.Connection, query: str) -> bool:
    with _Unreadable() as attempt:
        db.execute(query).fetchall()
    return attempt.has_failed


def _take_sound_rows(source: sqlite3.Connection, db: sqlite3.Connection) -> None:
    """A later source's row replaces an earlier one's, except a result, which never changes."""
    for table, columns in schema.tables(db).items():
        insert = _insert("IGNORE" if table == "results" else "REPLACE", table, columns)
        for row in source.execute(f"SELECT {', '.join(columns)} FROM {table}"):
            if rows.is_sound(table, dict(zip(columns, row, strict=True))):
                with suppress(sqlite3.IntegrityError):
                    db.execute(insert, row)


def _insert(on_conflict: str, table: str, columns: list[str]) -> str:
    blanks = ", ".join("?" * len(columns))
    return f"INSERT OR {on_conflict} INTO {table} ({', '.join(columns)}) VALUES ({blanks})"


def _name_owners(db: sqlite3.Connection) -> None:
    """Adds a player for any progress whose owner was lost. That player can then be renamed."""
    owners = " UNION ".join(f"SELECT player FROM {table}" for table in schema.OWNED_TABLES)
    for (owner,) in db.execute(f"{owners} EXCEPT SELECT id FROM players").fetchall():
        players = reads.players(db)
        name = next(f"#{n}" for n in count(1) if not player_named(f"#{n}", players))
        db.execute("INSERT INTO players (id, name) VALUES (?, ?)", (owner, name))


def _set_aside(path: Path) -> Path | None:
    """Renames the damaged files, and returns the store's new name.

    The store goes before its log, because without the log it might pass for a sound one.
    """
    parts = [part for part in _PARTS if database.beside(path, part).exists()]
    aside = next(
        name
        for name in opening.numbered(path, "damaged")
        if not any(database.beside(name, part).exists() for part in parts)
    )
    for part in parts:
        database.beside(path, part).rename(database.beside(aside, part))
    return aside if "" in parts else None
