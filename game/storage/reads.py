"""What is asked of the store. Only the present player's results are read in full."""

import sqlite3
from typing import NamedTuple

from game.model.attempt import Attempt
from game.model.challenge import DAILY_PREFIX, SET_PREFIX, ladder
from game.model.players import FIRST_PLAYER, Player, player_named, with_colours
from game.model.records import TOP_SCORES, Records
from game.model.results import HELPED, PUZZLE, VERSUS, Entry
from game.storage import rows
from game.storage.rows import ENTRY_COLUMNS, GAME_COLUMNS, SavedGame

Wanted = int | str  # A player is asked for by id or by name.
LAST_PLAYER = ""  # This asks for whoever played last.

_EACH_PLAYERS_BEST = (
    "SELECT (SELECT rowid FROM results WHERE player = players.id AND mode = :mode"
    " AND name = :name ORDER BY {order}, stamp LIMIT 1) FROM players"
)
_BESTS = (
    f"SELECT {ENTRY_COLUMNS} FROM results WHERE rowid IN"
    f" ({_EACH_PLAYERS_BEST.format(order='seconds, moves')}"
    f" UNION {_EACH_PLAYERS_BEST.format(order='moves, seconds')})"
)
_ALL_OF_MODE = (
    f"SELECT {ENTRY_COLUMNS} FROM results WHERE player IN (SELECT id FROM players) AND mode = ?"
)
# Only today's daily puzzle can still change hands, and it is the latest of whoever has solved it.
_LATEST_DAILIES = (
    "SELECT DISTINCT (SELECT max(name) FROM results WHERE player = players.id AND mode = :mode"
    " AND name BETWEEN :prefix AND :prefix || '9999') FROM players"
)
_SET_LEVELS = (
    "SELECT DISTINCT name FROM results WHERE player IN (SELECT id FROM players) AND mode = ?"
    f" AND name GLOB '{SET_PREFIX}*'"
)
_TOP_SCORES = (
    f"SELECT {ENTRY_COLUMNS} FROM results WHERE mode = ? AND score > 0"
    f" ORDER BY score DESC, stamp LIMIT {TOP_SCORES}"
)


class PlayerProgress(NamedTuple):
    player: Player
    records: Records
    choices: dict[str, str]
    saved: SavedGame
    game: Attempt | None


class StoreSnapshot(NamedTuple):
    revision: object
    players: list[Player]
    # These hold each player's fastest and shortest run of every level, and their wins in Versus.
    bests: dict[int, Records]
    top_scores: set[Entry]
    progress: PlayerProgress | None  # This is None if the store does not hold the wanted player.


def snapshot(db: sqlite3.Connection, wanted: Wanted) -> StoreSnapshot:
    everyone = players(db)
    player = _find(db, wanted, everyone)
    with rows.distrusting():
        bests = {each.id: Records() for each in everyone}
        for entry in _best_entries(db):
            bests.setdefault(entry.player, Records()).add(entry)
        for each in bests.values():
            each.total_stars()  # This fills the cache of stars here, so that no frame has to.
        modes = db.execute("SELECT DISTINCT mode FROM results WHERE score > 0").fetchall()
        top = {rows.entry_from(row) for mode in modes for row in db.execute(_TOP_SCORES, mode)}
        return StoreSnapshot(revision(db), everyone, bests, top, player and _progress(db, player))


def revision(db: sqlite3.Connection) -> object:
    """A value that changes when a result or a player does."""
    return db.execute("SELECT max(rowid) FROM results").fetchone(), players(db)


def players(db: sqlite3.Connection) -> list[Player]:
    """The players, oldest first. A store that has none yet belongs to the first player."""
    found = db.execute("SELECT id, name FROM players ORDER BY id")
    with rows.distrusting():
        return with_colours(rows.player_from(*row) for row in found) or [FIRST_PLAYER]


def records(db: sqlite3.Connection, player: Player) -> Records:
    query = f"SELECT migrated, {ENTRY_COLUMNS} FROM results WHERE player = ? ORDER BY rowid"
    found = Records()
    with rows.distrusting():
        for is_migrated, *row in db.execute(query, (player.id,)):
            entry = rows.entry_from(row)
            found.add(entry)
            if is_migrated:
                found.inherit(entry.name)
    return found


def _best_entries(db: sqlite3.Connection) -> list[Entry]:
    """What everyone's stars, the Versus tallies and this computer's records follow from."""
    dailies = db.execute(_LATEST_DAILIES, {"mode": PUZZLE, "prefix": DAILY_PREFIX}).fetchall()
    found = [row for mode in (HELPED, VERSUS) for row in db.execute(_ALL_OF_MODE, (mode,))]
    others = dailies + db.execute(_SET_LEVELS, (PUZZLE,)).fetchall()
    for name in [level.id for level in ladder()] + [name for (name,) in others if name]:
        found += db.execute(_BESTS, {"mode": PUZZLE, "name": name})
    return [rows.entry_from(row) for row in found]


def _find(db: sqlite3.Connection, wanted: Wanted, everyone: list[Player]) -> Player | None:
    if wanted == LAST_PLAYER:
        last = db.execute("SELECT id FROM players ORDER BY turn DESC, id LIMIT 1").fetchone()
        wanted = last[0] if last else FIRST_PLAYER.id
    if isinstance(wanted, str):
        return player_named(wanted, everyone)
    return next((player for player in everyone if player.id == wanted), None)


def _progress(db: sqlite3.Connection, player: Player) -> PlayerProgress:
    found = db.execute("SELECT name, value FROM choices WHERE player = ?", (player.id,))
    choices = dict(rows.choice_from(*row) for row in found)
    game = db.execute(f"SELECT {GAME_COLUMNS} FROM games WHERE player = ?", (player.id,)).fetchone()
    saved = SavedGame(*game or ())
    return PlayerProgress(player, records(db, player), choices, saved, saved.attempt())
