"""Finished games. Each mode has its own kind of result, and all of them are kept as entries."""

from datetime import date
from typing import NamedTuple

from game.core.puzzle import Puzzle, flags_of
from game.model import written
from game.text import has_stray_bytes, printable

PUZZLE, RUSH = "puzzle", "rush"  # These are the modes' names in the store.
PLAY_PREFIX = "play/"


class Entry(NamedTuple):
    """A result of any mode. Only that mode's own class can read its `details`."""

    mode: str
    name: str  # This says what was played: a level's id, or a seed.
    day: date
    seconds: float
    moves: int
    score: int  # An entry with a score competes for its mode's top ten.
    details: str
    player: int = 0
    stamp: int = 0  # This tells a run from its equals, and a later run has a greater one.


class Result(NamedTuple):
    """A solved level, daily puzzle or game in Play."""

    level: str
    day: date
    seconds: float
    moves: int  # Undos count too.
    puzzle: Puzzle
    played: tuple[written.Way, ...]  # These are the moves that were not undone.
    # Each of `played` was made at this time. Version 1 of the store kept no times.
    times: tuple[float, ...] = ()

    def entry(self) -> Entry:
        details = (
            written.puzzle_text(self.puzzle),
            written.ways_text(self.played),
            written.times_text(self.times),
        )
        return Entry(PUZZLE, self.level, self.day, self.seconds, self.moves, 0, "\n".join(details))

    @classmethod
    def of(cls, entry: Entry) -> "Result":
        """Raises ValueError if the details are garbled.

        Only a replay checks the moves' legality.
        """
        text, ways, clocks = entry.details.split("\n")
        puzzle = written.read_puzzle(text)
        played, times = written.read_ways(ways, puzzle), written.read_times(clocks)
        if len(times) != len(played):
            times = ()
        return cls(entry.name, entry.day, entry.seconds, entry.moves, puzzle, played, times)


class RushResult(NamedTuple):
    day: date
    seed: str
    score: int
    goals: int
    combo: int
    seconds: float

    def entry(self) -> Entry:
        seed = printable(self.seed) if has_stray_bytes(self.seed) else self.seed
        details = f"{self.goals} {self.combo}"
        return Entry(RUSH, seed, self.day, self.seconds, 0, self.score, details)

    @classmethod
    def of(cls, entry: Entry) -> "RushResult":
        """Raises ValueError if the details are garbled."""
        goals, combo = map(int, entry.details.split())
        return cls(entry.day, entry.name, entry.score, goals, combo, entry.seconds)


def play_id(puzzle: Puzzle) -> str:
    """The `level` of a game finished in Play.

    >>> play_id(Puzzle.of(3))
    'play/disks 3 pegs 3 start A goal C'
    """
    return PLAY_PREFIX + flags_of(puzzle).replace("--", "")
