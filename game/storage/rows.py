"""The rows of each table as values. A column may hold anything, so nothing read is trusted."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from typing import Any, NamedTuple, TypeVar

from game.model import written
from game.model.attempt import Attempt, require_playable
from game.model.players import MAX_NAME_LENGTH, Player
from game.model.results import Entry
from game.storage.database import Damaged
from game.text import shorten

_Kind = TypeVar("_Kind")


class SavedGame(NamedTuple):
    """A player's game in Play. One with no moves marks a game that has ended."""

    stamp: int = 0  # Each move gives the game a greater stamp.
    puzzle: str = ""
    cursor: int = 0
    seconds: float = 0.0
    assisted: bool = False
    ways: str = ""
    times: str = ""

    def updated(self, attempt: Attempt, kept: int, stamp: int) -> "SavedGame":
        """The text of the first `kept` moves is reused, so a long game costs no more to save."""
        # A stored move is two letters, and a space stands between moves.
        dropped = (len(self.ways) + 1) // 3 - kept

        def joined(old: str, new: str) -> str:
            return " ".join(filter(None, [old.rsplit(" ", dropped)[0] if kept else "", new]))

        ways = written.ways_text((move.source, move.target) for move in attempt.history[kept:])
        return SavedGame(
            stamp,
            written.puzzle_text(attempt.puzzle),
            attempt.cursor,
            attempt.seconds,
            attempt.assisted,
            joined(self.ways, ways),
            joined(self.times, written.times_text(attempt.times[kept:])),
        )

    def attempt(self) -> Attempt | None:
        """Replays the game through the rules."""
        _of_kind(int, self.stamp)
        if not self.ways:
            return None
        puzzle = written.read_puzzle(self.puzzle)
        require_playable(puzzle)
        attempt = Attempt.replayed(puzzle, written.read_ways(self.ways, puzzle))
        attempt.times, moves = list(written.read_times(self.times)), len(attempt.history)
        if len(attempt.times) != moves or self.cursor not in range(moves + 1):
            raise ValueError(self.cursor)
        while attempt.cursor > self.cursor:
            attempt.undo()
        attempt.seconds, attempt.assisted = written.duration(self.seconds), bool(self.assisted)
        attempt.clock_started = False  # It waits for the returning player's first pick-up.
        attempt.unsaved_from, attempt.has_unsaved_move = moves, False
        return attempt


GAME_COLUMNS = ", ".join(SavedGame._fields)
ENTRY_COLUMNS = ", ".join(Entry._fields)


def entry_row(entry: Entry) -> tuple[object, ...]:
    return tuple(value.isoformat() if isinstance(value, date) else value for value in entry)


def entry_from(row: Any) -> Entry:
    mode, name, day, seconds, moves, score, details, player, stamp = row
    return Entry(
        _of_kind(str, mode),
        _of_kind(str, name),
        date.fromisoformat(day),
        written.duration(seconds),
        _of_kind(int, moves),
        _of_kind(int, score),
        _of_kind(str, details),
        _of_kind(int, player),
        _of_kind(int, stamp),
    )


def player_from(number: object, name: object) -> Player:
    return Player(_of_kind(int, number), shorten(_of_kind(str, name), MAX_NAME_LENGTH))


def choice_from(name: object, value: object) -> tuple[str, str]:
    return _of_kind(str, name), _of_kind(str, value)


@contextmanager
def distrusting() -> Iterator[None]:
    """Turns the errors that a senseless row causes into Damaged."""
    try:
        yield
    except (ValueError, TypeError, AttributeError) as error:
        raise Damaged from error


def is_sound(table: str, row: Mapping[str, Any]) -> bool:
    """Whether the game could read this row. Mending keeps no other, or it would mend for ever."""
    try:
        with distrusting():
            _of_kind(int, row["id" if table == "players" else "player"])
            match table:
                case "players":
                    player_from(row["id"], row["name"])
                case "choices":
                    choice_from(row["name"], row["value"])
                case "games":
                    SavedGame(*(row[column] for column in SavedGame._fields)).attempt()
                case "results":
                    entry_from([row[column] for column in Entry._fields])
    except Damaged:
        return False
    return True


def _of_kind(kind: type[_Kind], value: object) -> _Kind:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
