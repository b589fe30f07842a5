"""Levels and their chapters, the daily puzzle, and their times and stars."""

from datetime import date
from functools import cache, lru_cache
from itertools import count, pairwise
from math import ceil
from typing import Any, NamedTuple

from game.core.puzzle import Puzzle
from game.files import load_asset
from game.i18n import Message
from game.model.puzzle_sets import PuzzleSet, fewest_moves, puzzle_key
from game.solver import distance, textbook
from game.text import printable

DAILY_PREFIX, SET_PREFIX = "daily/", "set/"
LEVELS_A_PAGE = 6
SET_LANDSCAPE = "garden"
# The days run from Monday to Sunday.
_DAILY_KINDS: tuple[dict[str, Any], ...] = (
    {"disks": 4},
    {"disks": 6, "pegs": 4},
    {"disks": 3, "rules": "adjacent"},
    {"disks": 5},
    {"disks": 4, "rules": "cyclic"},
    {"disks": 7, "pegs": 4},
    {"disks": 5, "goal": "B"},
)
_DAILY_LANDSCAPES = ("garden", "terraces", "river", "lanterns", "river", "ice", "temple")
_DAILY_MOVES = range(12, 36)


class Stars(NamedTuple):
    finished: bool = False
    fewest: bool = False
    par: bool = False


class Level(NamedTuple):
    id: str
    number: int | None  # Only a level of the journey has a number.
    puzzle: Puzzle
    chapter: str  # Outside the journey this only names the landscape.
    has_intro: bool = False
    puzzle_set: PuzzleSet | None = None
    place: int = 0  # This is its place in `puzzle_set`, counted from 0.

    @property
    def control_id(self) -> str:
        """A set may hold one puzzle twice, and the two then share an id."""
        return f"puzzle:{self.place + 1}" if self.puzzle_set else self.id

    @property
    def is_daily(self) -> bool:
        return self.id.startswith(DAILY_PREFIX)

    @property
    def name(self) -> Message:
        if self.puzzle_set:
            return _as_typed(self.puzzle_set.puzzles[self.place].name)
        return Message(f"levels.{self.id.partition('/')[0]}")

    @property
    def idea(self) -> Message:
        """The trick. It speaks of the opening position, and would spoil a first try."""
        return Message(f"{self.name.key}_idea")

    @property
    def intro(self) -> Message | None:
        """The rule, on the first level of its kind."""
        return Message(f"{self.name.key}_intro") if self.has_intro else None

    @property
    def fewest(self) -> int:
        return _fewest(self.puzzle)

    @property
    def par_seconds(self) -> int:
        return _par_seconds(self.puzzle)

    @property
    def limit_seconds(self) -> int:
        return 3 * self.par_seconds

    def stars(self, moves: int, seconds: float) -> Stars:
        return Stars(True, moves <= self.fewest, seconds <= self.par_seconds)


class Chapter(NamedTuple):
    id: str  # The id also names the chapter's landscape.
    number: int
    levels: tuple[Level, ...]
    stars_needed: int
    puzzle_set: PuzzleSet | None = None  # A page of a set is a chapter, with the page's number.

    @property
    def name(self) -> Message:
        if self.puzzle_set:
            return _as_typed(self.puzzle_set.title)
        return Message(f"levels.chapter_{self.id}")

    @property
    def idea(self) -> Message:
        return Message(f"{self.name.key}_idea")


def _as_typed(text: str) -> Message:
    return Message("set_play.as_typed", text=text)


@cache
def _fewest(puzzle: Puzzle) -> int:
    return fewest_moves(puzzle)


@cache
def _par_seconds(puzzle: Puzzle) -> int:
    """A drag takes about a second. The rest is for thinking, and new kinds need more."""
    look, each = (5, 2) if textbook.applies_to(puzzle) else (10, 3)
    return 5 * ceil((look + each * _fewest(puzzle)) / 5)


@cache
def chapters() -> tuple[Chapter, ...]:
    book = load_asset("levels.yaml")
    numbers = {name: number for number, name in enumerate(book["puzzles"], 1)}

    def level(name: str, chapter: str) -> Level:
        puzzle = Puzzle.of(**book["puzzles"][name])
        return Level(name, numbers[name], puzzle, chapter, name in book["intros"])

    return tuple(
        Chapter(key, number, tuple(level(n, key) for n in entry["levels"]), entry["stars_needed"])
        for number, (key, entry) in enumerate(book["chapters"].items(), 1)
    )


def chapter_of(level: Level) -> Chapter:
    return next(chapter for chapter in chapters() if chapter.id == level.chapter)


@cache
def journey() -> tuple[Level, ...]:
    """Every level, in playing order."""
    return tuple(level for chapter in chapters() for level in chapter.levels)


@cache
def ladder() -> tuple[Level, ...]:
    """Every level, by its number."""
    return tuple(sorted(journey(), key=lambda level: level.number or 0))


def next_level(level: Level) -> Level | None:
    """The next level of the journey, which need not be open yet."""
    return dict(pairwise(journey())).get(level)


@lru_cache(maxsize=64)
def levels_of(puzzle_set: PuzzleSet) -> tuple[Level, ...]:
    """An id is made of the file's name and the puzzle itself.

    So results outlast a moved file, a new title and a new order, but not a changed puzzle.
    """
    prefix = f"{SET_PREFIX}{printable(puzzle_set.path.stem) if puzzle_set.path else ''}/"
    puzzles = (named.puzzle for named in puzzle_set.puzzles)
    return tuple(
        Level(prefix + puzzle_key(puzzle), None, puzzle, SET_LANDSCAPE, False, puzzle_set, place)
        for place, puzzle in enumerate(puzzles)
    )


def pages_of(puzzle_set: PuzzleSet) -> list[Chapter]:
    levels = levels_of(puzzle_set)
    return [
        Chapter(SET_LANDSCAPE, number, levels[first : first + LEVELS_A_PAGE], 0, puzzle_set)
        for number, first in enumerate(range(0, len(levels), LEVELS_A_PAGE), 1)
    ]


@cache
def daily(day: date) -> Level:
    kind = _DAILY_KINDS[day.weekday()]
    draws = (Puzzle.of(**kind, scramble=f"{day.isoformat()}#{draw}") for draw in count())
    puzzle = next(puzzle for puzzle in draws if distance(puzzle) in _DAILY_MOVES)
    return Level(DAILY_PREFIX + day.isoformat(), None, puzzle, _DAILY_LANDSCAPES[day.weekday()])
