"""Everyone's results in brief, for `hanoi records`. It only ever reads."""

import sqlite3
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.i18n import HanoiError
from game.model.challenge import DAILY_PREFIX, SET_LANDSCAPE, SET_PREFIX, Level, daily, ladder
from game.model.players import Player, player_named
from game.model.records import Records, by_time, readable
from game.model.results import HELPED, PLAY_PREFIX, RUSH, Result
from game.storage import database, reads


class Standing(NamedTuple):
    """A player's best on one level, or in Rush.

    `seconds` and `day` belong to the fastest run, or to the highest score in Rush. `moves` belongs
    to the shortest run. A level that was finished only with help has neither seconds nor moves.
    """

    player: Player
    level: str
    stars: int | None
    seconds: float | None
    moves: int | None
    score: int | None
    day: date


def summary(path: Path, name: str = "") -> list[Standing]:
    """A line for each player and level played; with a name, for that player alone."""
    try:
        with database.reading(path) as db:
            database.check(db)
            players = reads.players(db)
            if name:
                players = [_named(name, players)]
            return [line for each in players for line in _lines(each, reads.records(db, each))]
    except database.TooNew:
        raise HanoiError("store.read_too_new", file=path) from None
    except (database.Damaged, sqlite3.Error, OSError, UnicodeDecodeError) as error:
        if database.is_damage(error):
            raise HanoiError("store.read_damaged", file=path) from None
        key = "store.read_locked" if database.is_locked(error) else "store.read_failed"
        raise HanoiError(key, file=path, reason=error) from None


def _named(name: str, players: list[Player]) -> Player:
    if player := player_named(name, players):
        return player
    raise HanoiError("players.name_unknown", name=name)


def _lines(player: Player, records: Records) -> Iterator[Standing]:
    """Yields the levels by number, then the daily puzzles by date, the sets, and then Rush."""
    levels = {level.id: level for level in ladder() if records.has_finished(level.id)}
    for level_id in levels | dict.fromkeys(records.finished_ids()):
        if not level_id.startswith(PLAY_PREFIX):
            level = levels.get(level_id) or _of_a_set(level_id, records) or _daily(level_id)
            runs = records.entries(level_id)
            stars = sum(records.stars(level)) if level else None
            if runs:
                fastest, fewest = min(runs, key=by_time), min(run.moves for run in runs)
                yield Standing(player, level_id, stars, fastest.seconds, fewest, None, fastest.day)
            else:
                day = min(run.day for run in records.entries(level_id, HELPED))
                yield Standing(player, level_id, stars, None, None, None, day)
    if rush := records.best_rush:
        yield Standing(player, RUSH, None, rush.seconds, None, rush.score, rush.day)


def _of_a_set(level_id: str, records: Records) -> Level | None:
    """The set may be gone, but each run holds its puzzle."""
    if level_id.startswith(SET_PREFIX):
        runs = records.entries(level_id) | records.entries(level_id, HELPED)
        for _, result in readable(runs, Result.of):
            return Level(level_id, None, result.puzzle, SET_LANDSCAPE)
    return None


def _daily(level_id: str) -> Level | None:
    try:
        return daily(date.fromisoformat(level_id.removeprefix(DAILY_PREFIX)))
    except ValueError:  # It is a level that this version does not have.
        return None
