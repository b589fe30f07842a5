"""The tables, as the steps that lead from an empty file to today's version."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import cache

# Step N turns version N - 1 into version N. A released step is never edited: add another.
STEPS: list[Sequence[str]] = [
    (
        # This has one row. `revision` changes with each move, so a window can tell if another has
        # moved.
        "CREATE TABLE game (id INTEGER PRIMARY KEY CHECK (id = 1), revision TEXT NOT NULL,"
        " puzzle TEXT NOT NULL, cursor INTEGER NOT NULL, seconds REAL NOT NULL,"
        " assisted INTEGER NOT NULL)",
        "CREATE TABLE moves (number INTEGER PRIMARY KEY, way TEXT NOT NULL)",
        # Rows are only ever added, so no window can overwrite another's record.
        "CREATE TABLE results (id INTEGER PRIMARY KEY, level TEXT NOT NULL, day TEXT NOT NULL,"
        " seconds REAL NOT NULL, moves INTEGER NOT NULL, puzzle TEXT NOT NULL, ways TEXT NOT NULL)",
        "CREATE TABLE choices (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        # `id` is not the rowid, since windows choose it without asking each other.
        # The player with the greatest `turn` is the one whom the next start greets.
        "CREATE TABLE players (id INTEGER NOT NULL UNIQUE, name TEXT NOT NULL,"
        " turn INTEGER NOT NULL DEFAULT 0)",
        "INSERT INTO players (id, name) SELECT 1, '' WHERE EXISTS (SELECT 1 FROM game)"
        " OR EXISTS (SELECT 1 FROM results) OR EXISTS (SELECT 1 FROM choices)",
        "ALTER TABLE moves RENAME TO old",
        "CREATE TABLE moves (player INTEGER NOT NULL, number INTEGER NOT NULL, way TEXT NOT NULL,"
        " clock REAL NOT NULL, UNIQUE (player, number))",
        # Version 1 kept no clock for a move, so the game's time is shared out evenly.
        "INSERT INTO moves SELECT 1, number, way, coalesce((SELECT seconds FROM game)"
        " * ((number + 1.0) / (SELECT count(*) FROM old)), 0) FROM old",
        "DROP TABLE old",
        "ALTER TABLE game RENAME TO old",
        "CREATE TABLE game (player INTEGER NOT NULL UNIQUE, revision TEXT NOT NULL,"
        " puzzle TEXT NOT NULL, cursor INTEGER NOT NULL, seconds REAL NOT NULL,"
        " assisted INTEGER NOT NULL)",
        "INSERT INTO game SELECT 1, revision, puzzle, cursor, seconds, assisted FROM old",
        "DROP TABLE old",
        "ALTER TABLE choices RENAME TO old",
        "CREATE TABLE choices (player INTEGER NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL,"
        " UNIQUE (player, name))",
        "INSERT INTO choices SELECT 1, name, value FROM old WHERE name IS NOT NULL",
        "DROP TABLE old",
        "ALTER TABLE results RENAME TO old",
        # An `id` is never used twice, so a window can ask for what is new. `stamp` tells a run
        # from its equals, even after a rescue. `migrated` marks the results of version 1.
        "CREATE TABLE results (id INTEGER PRIMARY KEY AUTOINCREMENT, player INTEGER NOT NULL,"
        " stamp INTEGER NOT NULL, migrated INTEGER NOT NULL DEFAULT 0, level TEXT NOT NULL,"
        " day TEXT NOT NULL, seconds REAL NOT NULL, moves INTEGER NOT NULL, puzzle TEXT NOT NULL,"
        " ways TEXT NOT NULL, times TEXT NOT NULL)",
        "INSERT INTO results"
        " SELECT id, 1, id, 1, level, day, seconds, moves, puzzle, ways, '' FROM old",
        "DROP TABLE old",
        "CREATE INDEX results_of ON results (player, level, moves, seconds, stamp, migrated)",
        "CREATE INDEX fastest ON results (level, seconds, moves)",
        "CREATE INDEX shortest ON results (level, moves, seconds)",
        "CREATE TABLE rushes (id INTEGER PRIMARY KEY, player INTEGER NOT NULL,"
        " stamp INTEGER NOT NULL, day TEXT NOT NULL, seed TEXT NOT NULL, score INTEGER NOT NULL,"
        " goals INTEGER NOT NULL, combo INTEGER NOT NULL, seconds REAL NOT NULL)",
        "CREATE INDEX rushes_of ON rushes (player, score DESC)",
        "CREATE INDEX highest ON rushes (score DESC)",
    ),
    (
        # The end of a long row lies in a page of its own, and SQLite's check would not see that
        # page zeroed. So each table with long rows forbids zero bytes in its last column.
        # Of two saves of one player's game, the one with the greater `stamp` stands.
        "CREATE TABLE games (player INTEGER NOT NULL UNIQUE, stamp INTEGER NOT NULL,"
        " puzzle TEXT NOT NULL, cursor INTEGER NOT NULL, seconds REAL NOT NULL,"
        " assisted INTEGER NOT NULL, ways TEXT NOT NULL,"
        " times TEXT NOT NULL CHECK (instr(CAST(times AS BLOB), x'00') = 0))",
        # A history is taken up to the first move that is missing.
        "CREATE TEMP VIEW history AS SELECT * FROM (SELECT player, number, way, clock,"
        " row_number() OVER (PARTITION BY player ORDER BY number) AS place FROM moves)"
        " WHERE place = number + 1 ORDER BY player, number",
        "INSERT INTO games SELECT player, 1, puzzle, cursor, seconds, assisted, ways, times"
        " FROM game JOIN (SELECT player, group_concat(way, ' ') AS ways,"
        " group_concat(quote(clock), ' ') AS times FROM history GROUP BY player) USING (player)",
        "DROP VIEW history",
        "DROP TABLE game",
        "DROP TABLE moves",
        "ALTER TABLE results RENAME TO old",
        # The unique key stops a result from being stored twice, and finds a player's bests.
        "CREATE TABLE results (player INTEGER NOT NULL, stamp INTEGER NOT NULL,"
        " migrated INTEGER NOT NULL DEFAULT 0, mode TEXT NOT NULL, name TEXT NOT NULL,"
        " day TEXT NOT NULL, seconds REAL NOT NULL, moves INTEGER NOT NULL, score INTEGER NOT NULL,"
        " details TEXT NOT NULL CHECK (instr(CAST(details AS BLOB), x'00') = 0),"
        " UNIQUE (player, mode, name, moves, seconds, stamp))",
        "INSERT INTO results SELECT player, stamp, migrated, 'puzzle', level, day, seconds, moves,"
        " 0, puzzle || char(10) || ways || char(10) || times FROM old"
        " WHERE 1 ORDER BY id ON CONFLICT DO NOTHING",
        "INSERT INTO results SELECT player, stamp, 0, 'rush', seed, day, seconds, 0,"
        " score, goals || ' ' || combo FROM rushes WHERE 1 ORDER BY id ON CONFLICT DO NOTHING",
        "DROP TABLE old",
        "DROP TABLE rushes",
        "CREATE INDEX highest ON results (mode, score DESC, stamp) WHERE score > 0",
    ),
]
VERSION = len(STEPS)
OWNED_TABLES = ("games", "choices", "results")  # Each of their rows has a `player`.


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def migrate(db: sqlite3.Connection, to: int | None = None) -> None:
    """Takes the steps that are missing, within the caller's transaction."""
    done = version_of(db)
    for version, step in enumerate(STEPS[done:to], done + 1):
        for statement in step:
            db.execute(statement)
        db.execute(f"PRAGMA user_version = {version}")


def in_memory(version: int) -> sqlite3.Connection:
    """An empty store of that version."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    migrate(db, version)
    return db


def tables(db: sqlite3.Connection) -> dict[str, list[str]]:
    """Each table's name, with the names of its columns."""
    found: dict[str, list[str]] = {}
    for table, column in db.execute(
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND t.name != 'sqlite_sequence'"
    ):
        found.setdefault(table, []).append(column)
    return found


@cache
def tables_of_version(version: int) -> dict[str, list[str]]:
    with closing(in_memory(version)) as db:
        return tables(db)
