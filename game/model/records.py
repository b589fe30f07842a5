"""One player's entries, and the bests, stars, open levels and streak that follow from them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple, TypeVar

from game.model.challenge import (
    DAILY_PREFIX,
    Chapter,
    Level,
    Stars,
    chapter_of,
    journey,
    ladder,
)
from game.model.results import HELPED, PUZZLE, RUSH, Entry, Result, RushResult

_Result = TypeVar("_Result")
TOP_SCORES = 10
_OPEN_AT_A_TIME = 2
_FIRST_LADDER = 18  # This many levels came before there were chapters.


def by_time(entry: Entry) -> tuple[float, ...]:
    """In each of these orders the best comes first, and the earlier of two equals."""
    return entry.seconds, entry.moves, entry.stamp


def by_moves(entry: Entry) -> tuple[float, ...]:
    return entry.moves, entry.seconds, entry.stamp


def by_score(entry: Entry) -> tuple[float, ...]:
    return -entry.score, entry.stamp


def readable(
    entries: Iterable[Entry], read: Callable[[Entry], _Result]
) -> Iterator[tuple[Entry, _Result]]:
    """Each entry with its result. One whose details are garbled is passed over."""
    for entry in entries:
        try:
            result = read(entry)
        except ValueError:
            continue
        yield entry, result


class Best(NamedTuple):
    fastest: Result
    shortest: Result


class Records:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.best_rush: RushResult | None = None
        # The entries are filed by mode and then by name.
        self._entries: dict[str, dict[str, set[Entry]]] = defaultdict(dict)
        self._inherited: set[str] = set()
        # These are cached, because the map asks for every level's in every frame.
        self._best: dict[str, Best | None] = {}
        self._stars: dict[str, Stars] = {}
        self._total_stars: int | None = None
        self._daily_days: set[date] = set()
        for entry in entries:
            self.add(entry)

    def add(self, entry: Entry) -> None:
        """Adding an entry again changes nothing."""
        self._entries[entry.mode].setdefault(entry.name, set()).add(entry)
        self._best.pop(entry.name, None)
        self._stars.pop(entry.name, None)
        self._total_stars = None
        if entry.mode in (PUZZLE, HELPED) and entry.name.startswith(DAILY_PREFIX):
            with suppress(ValueError):  # A damaged store may hold any id.
                self._daily_days.add(date.fromisoformat(entry.name.removeprefix(DAILY_PREFIX)))
        if entry.mode == RUSH and not (self.best_rush and self.best_rush.score >= entry.score):
            with suppress(ValueError):
                self.best_rush = RushResult.of(entry)

    def inherit(self, level_id: str) -> None:
        """Opens the next level by number, as winning this one did before there were chapters."""
        for level, following in pairwise(ladder()[:_FIRST_LADDER]):
            if level.id == level_id:
                self._inherited.add(following.id)

    def entries(self, name: str, mode: str = PUZZLE) -> set[Entry]:
        return self._entries[mode].get(name, set())

    def has_finished(self, level_id: str) -> bool:
        """A level that was finished only with help counts too, though it has no best."""
        return level_id in self._entries[PUZZLE] or level_id in self._entries[HELPED]

    def finished_ids(self) -> list[str]:
        return sorted(self._entries[PUZZLE] | self._entries[HELPED])

    def has_finished_chapter(self, chapter: Chapter) -> bool:
        return all(self.has_finished(level.id) for level in chapter.levels)

    def best(self, level: Level) -> Best | None:
        return self.best_of(level.id)

    def best_of(self, level_id: str) -> Best | None:
        if level_id not in self._best:
            bests = best_runs(self.entries(level_id))
            self._best[level_id] = Best(*(result for _, result in bests)) if bests else None
        return self._best[level_id]

    def last_times(self, level_id: str, n: int) -> list[float]:
        """The seconds of the last `n` finished runs, oldest first."""
        runs = sorted(self.entries(level_id), key=lambda entry: entry.stamp)
        return [run.seconds for run in runs[-n:]]

    def stars(self, level: Level) -> Stars:
        """A star stays once won, so the three need not come from one run."""
        if not self.has_finished(level.id):
            return Stars()
        if level.id not in self._stars:
            runs = self.entries(level.id)
            bests = [min(runs, key=order) for order in (by_time, by_moves)] if runs else []
            won = [level.stars(run.moves, run.seconds) for run in bests]
            won.append(Stars(finished=True))
            self._stars[level.id] = Stars(*map(any, zip(*won, strict=True)))
        return self._stars[level.id]

    def chapter_stars(self, chapter: Chapter) -> int:
        return sum(sum(self.stars(level)) for level in chapter.levels)

    @property
    def most_stars(self) -> int:
        return len(Stars()) * len(ladder())

    @property
    def has_every_star(self) -> bool:
        return self.total_stars() == self.most_stars

    def total_stars(self) -> int:
        if self._total_stars is None:
            self._total_stars = sum(sum(self.stars(level)) for level in ladder())
        return self._total_stars

    def is_open(self, level: Level) -> bool:
        if level.number is None or self._is_kept_open(level):
            return True
        chapter = chapter_of(level)
        unfinished = [other for other in chapter.levels if not self.has_finished(other.id)]
        return level in unfinished[:_OPEN_AT_A_TIME] and self._has_stars_for(chapter)

    def is_chapter_open(self, chapter: Chapter) -> bool:
        """A level that was won or inherited shows its chapter, but only stars open the others."""
        return self._has_stars_for(chapter) or any(map(self._is_kept_open, chapter.levels))

    def _is_kept_open(self, level: Level) -> bool:
        return self.has_finished(level.id) or level.id in self._inherited

    def _has_stars_for(self, chapter: Chapter) -> bool:
        return self.total_stars() >= chapter.stars_needed

    def upcoming(self) -> Level:
        """The first open level that is unfinished, or else the first that lacks a star."""
        return min(
            filter(self.is_open, journey()),
            key=lambda level: (self.stars(level).finished, all(self.stars(level))),
        )

    def first_unfinished(self, levels: Iterable[Level]) -> Level | None:
        return next((level for level in levels if not self.has_finished(level.id)), None)

    def daily_days(self) -> set[date]:
        """The dates whose daily puzzle is solved."""
        return self._daily_days

    def streak(self, today: date) -> int:
        """The number of daily puzzles solved in a row. Today's may still be to come."""

        def solved(days_ago: int) -> bool:
            return self.has_finished(DAILY_PREFIX + (today - timedelta(days_ago)).isoformat())

        first = last = 0 if solved(0) else 1
        while solved(last):
            last += 1
        return last - first


def best_runs(entries: set[Entry]) -> list[tuple[Entry, Result]]:
    """The fastest and then the shortest of the runs that can be read, or nothing."""
    orders = (readable(sorted(entries, key=order), Result.of) for order in (by_time, by_moves))
    return [best for runs in orders if (best := next(runs, None))]
