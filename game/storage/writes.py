"""Every change to the store. Each can be repeated safely, and a HanoiError refuses it for good."""

import sqlite3

from game.i18n import HanoiError
from game.model.players import FIRST_PLAYER, Player, player_named
from game.model.results import VERSUS, Entry, versus_id
from game.storage import reads, schema
from game.storage.rows import ENTRY_COLUMNS, GAME_COLUMNS, SavedGame, entry_row


class NoSuchPlayer(HanoiError):
    """Another window has removed the player."""


def add_entry(db: sqlite3.Connection, player: Player, entry: Entry) -> None:
    _require_player(db, player)
    db.execute(
        f"INSERT INTO results ({ENTRY_COLUMNS}) VALUES (?{', ?' * 8}) ON CONFLICT DO NOTHING",
        entry_row(entry),
    )


def save_game(db: sqlite3.Connection, player: Player, game: SavedGame) -> None:
    """The game with the latest move stands. A save with no new move can only advance its clock."""
    _require_player(db, player)
    db.execute("DELETE FROM games WHERE player = ? AND stamp < ?", (player.id, game.stamp))
    db.execute(
        f"INSERT INTO games (player, {GAME_COLUMNS}) VALUES (?{', ?' * 7})"
        " ON CONFLICT (player) DO UPDATE SET seconds = max(seconds, excluded.seconds),"
        " assisted = max(assisted, excluded.assisted) WHERE stamp = excluded.stamp",
        (player.id, *game),
    )


def set_choice(db: sqlite3.Connection, player: Player, name: str, value: str) -> None:
    _require_player(db, player)
    db.execute(
        "REPLACE INTO choices (player, name, value) VALUES (?, ?, ?)", (player.id, name, value)
    )


def set_turn(db: sqlite3.Connection, player: Player) -> None:
    """Makes this the player whom the next start greets."""
    _require_player(db, player)
    query = "UPDATE players SET turn = (SELECT max(turn) + 1 FROM players) WHERE id = ?"
    db.execute(query, (player.id,))


def add_player(db: sqlite3.Connection, player: Player) -> None:
    _require_free_name(db, player)
    _store_first_player(db)
    db.execute("INSERT OR IGNORE INTO players (id, name) VALUES (?, ?)", (player.id, player.name))


def add_player_unless_named(db: sqlite3.Connection, player: Player) -> None:
    if not player_named(player.name, reads.players(db)):
        add_player(db, player)


def rename_player(db: sqlite3.Connection, player: Player, name: str) -> None:
    _require_player(db, player)
    _require_free_name(db, player._replace(name=name))
    db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player.id))


def remove_player(db: sqlite3.Connection, player: Player, fresh_id: int) -> None:
    """Removes a player, their progress and the matches that others won against them.

    If nobody is left, a nameless player is added under `fresh_id`, which no other window can be
    using.
    """
    db.execute("DELETE FROM players WHERE id = ?", (player.id,))
    for table in schema.OWNED_TABLES:
        db.execute(f"DELETE FROM {table} WHERE player = ?", (player.id,))
    db.execute("DELETE FROM results WHERE mode = ? AND name = ?", (VERSUS, versus_id(player)))
    _store_first_player(db, fresh_id)


def _store_first_player(db: sqlite3.Connection, number: int = FIRST_PLAYER.id) -> None:
    query = "INSERT INTO players (id, name) SELECT ?, '' WHERE NOT EXISTS (SELECT 1 FROM players)"
    db.execute(query, (number,))


def _require_player(db: sqlite3.Connection, player: Player) -> None:
    _store_first_player(db)
    if not db.execute("SELECT 1 FROM players WHERE id = ?", (player.id,)).fetchone():
        raise NoSuchPlayer("store.no_such_player", name=player.label)


def _require_free_name(db: sqlite3.Connection, player: Player) -> None:
    if player_named(player.name, (other for other in reads.players(db) if other.id != player.id)):
        raise HanoiError("players.name_taken", name=player.name)
