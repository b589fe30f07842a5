"""Levels, the daily puzzle, and their times and stars."""

from datetime import date
from functools import cache
from itertools import count
from math import ceil
from typing import Any, NamedTuple

from game.core.puzzle import Puzzle
from game.files import load_asset
from game.i18n import Message
from game.solver import distance, textbook

DAILY_PREFIX = "daily/"
# Monday to Sunday.
_DAILY_KINDS: tuple[dict[str, Any], ...] = (
    {"disks": 4},
    {"disks": 6, "pegs": 4},
    {"disks": 3, "rules": "adjacent"},
    {"disks": 5},
    {"disks": 4, "rules": "cyclic"},
    {"disks": 7, "pegs": 4},
    {"disks": 5, "goal": "B"},
)
_DAILY_MOVES = range(12, 36)


class Stars(NamedTuple):
    finished: bool = False
    fewest: bool = False
    par: bool = False


class Level(NamedTuple):
    id: str
    number: int | None  # None for a daily puzzle
    puzzle: Puzzle

    @property
    def name(self) -> Message:
        return Message(f"levels.{self.id.partition('/')[0]}")

    @property
    def idea(self) -> Message:
        return Message(f"{self.name.key}_idea")

    @property
    def fewest(self) -> int:
        return distance(self.puzzle)

    @property
    def par_seconds(self) -> int:
        """A drag takes about a second. The rest is for thinking, and new kinds need more."""
        look, each = (5, 2) if textbook.applies_to(self.puzzle) else (10, 3)
        return 5 * ceil((look + each * self.fewest) / 5)

    @property
    def limit_seconds(self) -> int:
        return 3 * self.par_seconds

    def stars(self, moves: int, seconds: float) -> Stars:
        return Stars(True, moves <= self.fewest, seconds <= self.par_seconds)


@cache
def ladder() -> tuple[Level, ...]:
    entries = load_asset("levels.yaml").items()
    return tuple(
        Level(name, number, Puzzle.of(**options))
        for number, (name, options) in enumerate(entries, 1)
    )


def next_level(level: Level) -> Level | None:
    return ladder()[level.number] if level.number and level.number < len(ladder()) else None


@cache
def daily(day: date) -> Level:
    kind = _DAILY_KINDS[day.weekday()]
    draws = (Puzzle.of(**kind, scramble=f"{day.isoformat()}#{draw}") for draw in count())
    puzzle = next(puzzle for puzzle in draws if distance(puzzle) in _DAILY_MOVES)
    return Level(DAILY_PREFIX + day.isoformat(), None, puzzle)
