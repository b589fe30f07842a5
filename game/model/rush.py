"""One run of Rush: its clock, score and multiplier. docs/rush.md explains the numbers."""

from copy import copy
from threading import Lock
from typing import NamedTuple

from game.core.position import Move, after
from game.model.results import RushResult, Split
from game.model.rush_goals import Goal, goals, moves_to_go


class MoveEffect(NamedTuple):
    """What one move brought about."""

    is_wasted: bool = False
    cleared: Goal | None = None
    points: int = 0
    bonus_seconds: float = 0.0
    is_new_stage: bool = False


class RushRun:
    START_SECONDS = 45.0
    MAX_MULTIPLIER = 5
    POINTS_A_MOVE = 10
    SECONDS_A_MOVE = 2.0
    # Each goal pays this share of the last one's rate. The sum is finite, so every run ends.
    FADE = 0.94
    GOALS_A_HEAT, MAX_HEAT = 5, 4

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self._goals = goals(seed)
        self.goal = next(self._goals)
        self._upcoming: Goal | None = None
        self._searching = Lock()  # A job may be finding the next goal when a move needs it.
        self.position = self.goal.puzzle.start
        self.to_go = self.goal.fewest
        self.is_clean = True
        self.seconds_left = self.most_seconds = self.START_SECONDS
        self.seconds_played = 0.0
        self.score = 0
        self.combo = 0  # This counts the clean goals since the last wasted move.
        self.longest_combo = 0
        self.splits: tuple[Split, ...] = ()
        self.clock_started = False
        self.holds_clock = False  # The clock waits while a new stage is introduced.

    @property
    def upcoming(self) -> Goal:
        """The goal after this one. Finding it takes a search, which is made only when asked for."""
        with self._searching:
            self._upcoming = self._upcoming or next(self._goals)
            return self._upcoming

    @property
    def multiplier(self) -> int:
        return min(1 + self.combo, self.MAX_MULTIPLIER)

    @property
    def heat(self) -> int:
        """How grand the combo looks and sounds. It grows on after the multiplier has stopped."""
        return min(self.combo // self.GOALS_A_HEAT, self.MAX_HEAT)

    @property
    def cleared(self) -> int:
        return len(self.splits)

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0

    def lead_over(self, best: RushResult) -> int:
        """The points by which the last goal left this run ahead of `best` at the same time."""
        seconds = self.splits[-1].seconds if self.splits else 0
        # Every score is a multiple of ten, so a finer figure would only be an estimate's noise.
        return self.score - int(round(best.score_at(seconds), -1))

    def foresee(self) -> tuple["RushRun", MoveEffect]:
        """Returns a copy that has cleared this goal with no more waste, and what that brought.

        The copy is only to be looked at, since it shares the goals that are still to come.
        """
        future = copy(self)
        future._upcoming = self.upcoming
        return future, future._clear()

    def release_clock(self) -> None:
        self.holds_clock = False

    def tick(self, seconds: float) -> None:
        if self.clock_started and not self.holds_clock:
            spent = min(seconds, self.seconds_left)
            self.seconds_left -= spent
            self.seconds_played += spent

    def move(self, source: int, target: int) -> MoveEffect:
        """The move must be legal. Once the run is over, it does nothing."""
        if self.over:
            return MoveEffect()
        if fault := self.goal.puzzle.rules.why_illegal(self.position, source, target):
            raise ValueError(f"illegal move from peg {source} to peg {target}: {fault.value}")
        self.clock_started, self.holds_clock = True, False
        self.position = after(self.position, Move(self.position.index(source) + 1, source, target))
        before, self.to_go = self.to_go, moves_to_go(self.goal.puzzle, self.position)
        if self.to_go >= before:
            self.is_clean, self.combo = False, 0
            return MoveEffect(is_wasted=True)
        return MoveEffect() if self.to_go else self._clear()

    def _clear(self) -> MoveEffect:
        done = self.goal
        points = self.POINTS_A_MOVE * done.fewest * self.multiplier
        bonus = self.SECONDS_A_MOVE * done.fewest * self.FADE**done.number
        if self.is_clean:
            self.combo += 1
            self.longest_combo = max(self.longest_combo, self.combo)
        else:
            bonus /= 2
        self.score += points
        self.seconds_left += bonus
        self.most_seconds = max(self.most_seconds, self.seconds_left)
        self.splits += (Split(self.seconds_played, self.score),)
        self.goal, self._upcoming = self.upcoming, None
        self.position, self.to_go, self.is_clean = self.goal.puzzle.start, self.goal.fewest, True
        self.holds_clock = self.goal.stage != done.stage
        return MoveEffect(False, done, points, bonus, is_new_stage=self.holds_clock)
