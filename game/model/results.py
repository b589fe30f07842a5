"""Finished games. Each mode has its own kind of result, and all of them are kept as entries."""

from datetime import date
from itertools import pairwise
from typing import NamedTuple

from game.core.puzzle import Puzzle, flags_of
from game.model import written
from game.model.players import Player
from game.text import has_stray_bytes, printable

PUZZLE, RUSH, VERSUS = "puzzle", "rush", "versus"  # These are the modes' names in the store.
# A level that was finished with hints is kept under a mode of its own, so that nothing that looks
# for bests, rivals or records can find it.
HELPED = "helped"
PLAY_PREFIX = "play/"


class Entry(NamedTuple):
    """A result of any mode. Only that mode's own class can read its `details`."""

    mode: str
    name: str  # This says what was played: a level's id, a seed, or a beaten player's id.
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


class Split(NamedTuple):
    """A Rush run's score as it cleared a goal, and the seconds that it had played by then."""

    seconds: float
    score: int


class RushResult(NamedTuple):
    day: date
    seed: str
    score: int
    goals: int
    combo: int
    seconds: float
    splits: tuple[Split, ...] = ()  # Version 2 of the store kept none.

    def score_at(self, seconds: float) -> float:
        """The score after so many seconds, taken to rise evenly from one split to the next.

        >>> run = RushResult(date.min, "", 300, 2, 2, 60, (Split(10, 100), Split(20, 300)))
        >>> run.score_at(5), run.score_at(15), run.score_at(99)
        (50.0, 200.0, 300)
        """
        known = Split(0, 0), *self.splits, Split(self.seconds, self.score)
        for before, after in pairwise(known):
            if before.seconds <= seconds < after.seconds:
                share = (seconds - before.seconds) / (after.seconds - before.seconds)
                return before.score + share * (after.score - before.score)
        return self.score

    def entry(self) -> Entry:
        seed = printable(self.seed) if has_stray_bytes(self.seed) else self.seed
        splits = (f"{split.seconds:.2f}:{split.score}" for split in self.splits)
        details = " ".join([str(self.goals), str(self.combo), *splits])
        return Entry(RUSH, seed, self.day, self.seconds, 0, self.score, details)

    @classmethod
    def of(cls, entry: Entry) -> "RushResult":
        """Raises ValueError if the details are garbled."""
        goals, combo, *words = entry.details.split()
        pairs = (word.split(":") for word in words)
        splits = tuple(Split(written.duration(float(time)), int(score)) for time, score in pairs)
        return cls(
            entry.day, entry.name, entry.score, int(goals), int(combo), entry.seconds, splits
        )


class VersusResult(NamedTuple):
    """A match between two players. It is kept as the winner's entry, under the loser's id."""

    day: date
    winner: Player
    loser: Player
    seconds: float

    def entry(self) -> Entry:
        return Entry(VERSUS, versus_id(self.loser), self.day, self.seconds, 0, 0, "")


def versus_id(loser: Player) -> str:
    """The `name` of the matches that this player lost. It is their id, which a rename keeps."""
    return str(loser.id)


def play_id(puzzle: Puzzle) -> str:
    """The `level` of a game finished in Play.

    >>> play_id(Puzzle.of(3))
    'play/disks 3 pegs 3 start A goal C'
    """
    return PLAY_PREFIX + flags_of(puzzle).replace("--", "")
