"""A recorded run as a rival, and the medals that lie beyond par."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.core.position import largest_misplaced
from game.core.timeline import every_position
from game.model.attempt import Attempt
from game.model.challenge import Level
from game.model.results import Result
from game.solver import distance

# A medal allows some seconds to look and some for each move. Gold takes under five key presses a
# second.
_MEDALS = {"bronze": (3, 1.2), "silver": (2, 0.75), "gold": (1, 0.45)}


class Medal(NamedTuple):
    name: str
    seconds: float


def medals(level: Level) -> list[Medal]:
    """The level's medals, from bronze to gold."""
    return [
        Medal(name, round(look + each * level.fewest, 2)) for name, (look, each) in _MEDALS.items()
    ]


def medals_won(level: Level, seconds: float) -> list[Medal]:
    return [medal for medal in medals(level) if hundredths(seconds) <= hundredths(medal.seconds)]


def hundredths(seconds: float) -> int:
    """The hundredths that the clock shows, so that margins agree with the times beside them."""
    return int(seconds * 100 + 1e-6)


def result_of(attempt: Attempt, level_id: str, day: date) -> Result:
    played = tuple((move.source, move.target) for move in attempt.timeline().moves())
    times = tuple(attempt.times[: attempt.cursor])
    return Result(level_id, day, attempt.seconds, attempt.count, attempt.puzzle, played, times)


def move_times(result: Result) -> Sequence[float]:
    """The time of each move. A record that kept no times is taken to have an even pace."""
    count = len(result.played)
    return result.times or [result.seconds * number / count for number in range(1, count + 1)]


class Rival:
    """A recorded run to race against. Making one raises HanoiError if its moves break the rules."""

    def __init__(self, result: Result) -> None:
        puzzle, self.seconds = result.puzzle, result.seconds
        positions = list(every_position(Attempt.replayed(puzzle, result.played).timeline()))
        self._times = [0, *move_times(result)]
        self._distances = [distance(puzzle.resumed_at(position)) for position in positions]
        self.home_at: dict[int, float] = {}  # Each disk first reached its final place at this time.
        for time, position in zip(self._times, positions, strict=True):
            for disk in range(largest_misplaced(position, puzzle.goal) + 1, puzzle.disks + 1):
                self.home_at.setdefault(disk, time)

    def distance_at(self, seconds: float) -> int:
        return self._distances[bisect_right(self._times, seconds) - 1]
