"""Plays a timeline at a speed. A move is committed first; `progress` then follows its flight."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Protocol

from game.core.position import Move, Position
from game.model.speeds import next_speed, pace_ms

_LONGEST_STEP_MS = 500  # A single step answers promptly, however slow playback is.
_LOOP_REST_SECONDS = 1.5
_LONGEST_TIMED_FLIGHT_SECONDS = 0.45  # The rest of a recorded move's time was spent thinking.


class Steps(Protocol):
    """A `Timeline`, or a lesson's script, in which some steps move no disk."""

    length: int

    def position_at(self, k: int) -> Position: ...

    def moves(self, k: int = 0) -> Iterator[Move | None]: ...


class Playback:
    def __init__(self, steps: Steps, speed_ms: float, at: int = 0) -> None:
        self.steps = steps
        self._speed_ms = speed_ms
        # If there are times, each move lands at its own, and the speed is not used.
        self.times: Sequence[float] = ()
        self.playing = False
        self.loop = False
        self._rest = 0.0
        self.seek(at)

    @property
    def speed_ms(self) -> float:
        return self._speed_ms

    @speed_ms.setter
    def speed_ms(self, speed_ms: float) -> None:
        self._speed_ms, self.times = speed_ms, ()

    def seek(self, index: int) -> None:
        # The clock runs along `times`. After a seek, it is worked out again from the index.
        self._clock: float | None = None
        # The index is an integer and the fraction is kept apart, because a float index would stop
        # moving near 2**48.
        self.index = max(0, min(index, self.steps.length))
        self.progress = 1.0
        self.position = self.steps.position_at(self.index)
        self._upcoming = self.steps.moves(max(self.index - 1, 0))
        self.last_move = next(self._upcoming) if self.index else None
        self._moving = self.last_move
        self.is_undoing = False  # This is true if the flight is a step back.

    @property
    def flight(self) -> Move | None:
        """The move that is in the air; `position` already includes it."""
        return self._moving if self.progress < 1 else None

    @property
    def at_end(self) -> bool:
        return self.index == self.steps.length

    @property
    def finished(self) -> bool:
        return self.at_end and self.progress >= 1

    @property
    def busy(self) -> bool:
        return self.playing or self.progress < 1

    @property
    def pace_ms(self) -> float:
        return pace_ms(self.speed_ms)

    def play(self, after_seconds: float = 0) -> None:
        if self.finished:
            self.seek(0)
        self.playing = self.steps.length > 0
        self._rest = after_seconds

    def pause(self) -> None:
        self.playing, self._clock = False, None

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        else:
            self.play()

    def step(self) -> None:
        self.pause()
        if not self.at_end:
            self._commit_next()
            self.progress = 0.0

    def step_back(self) -> None:
        self.pause()
        if self.index:
            undone = self.last_move
            self.seek(self.index - 1)
            self._moving = undone.undone() if undone else None
            self.is_undoing = True
            self.progress = 0.0

    def change_speed(self, faster: bool) -> None:
        self.speed_ms = next_speed(self.speed_ms, faster)

    def advance(self, seconds: float, one_move_at_most: bool = False) -> Move | None:
        """Lets time pass. Returns a move that landed meanwhile, so that its sound can play."""
        airborne = self.flight
        if not self.playing:
            step_ms = min(self.pace_ms, _LONGEST_STEP_MS)
            self.progress = min(1.0, self.progress + seconds * 1000 / step_ms)
            return airborne if self.progress >= 1 else None
        if self._rest > 0:
            self._rest, seconds = self._rest - seconds, seconds - self._rest
            if seconds <= 0:
                return None
        if self.finished:
            self.playing = self.loop
            if self.loop:
                self.seek(0)
                self._rest = _LOOP_REST_SECONDS / 3
            return None
        if self.times:
            return self._keep_time(seconds)
        moves = seconds * 1000 / self.speed_ms if self.speed_ms else 1
        due = self.progress + (min(moves, 1) if one_move_at_most else moves)
        if due < 1:
            self.progress = due
            return None
        self._run(due)
        return airborne

    def _keep_time(self, seconds: float) -> Move | None:
        times, airborne = self.times, self.flight
        if self._clock is None:
            self._clock = times[self.index - 1] if self.index else 0
        clock = self._clock + seconds
        landed = bisect_right(times, clock)
        has_landed = landed >= self.index
        self.seek(landed)
        if not self.at_end:
            flight = min(
                times[landed] - (times[landed - 1] if landed else 0), _LONGEST_TIMED_FLIGHT_SECONDS
            )
            if (progress := 1 - (times[landed] - clock) / flight) > 0:
                self._commit_next()
                self.progress = progress
        self._clock, self.playing = clock, not self.finished
        return airborne if has_landed else None

    def _run(self, due: float) -> None:
        """`due` counts moves from the start of the one in flight."""
        # The cap keeps the count finite at a tiny `speed_ms`.
        whole, fraction = divmod(min(due, 1e40), 1)
        begun = int(whole) - (fraction == 0)
        if begun > self.steps.length - self.index:
            self.seek(self.steps.length)
        else:
            if begun == 1:
                self._commit_next()
            elif begun:
                self.seek(self.index + begun)
            self.progress = fraction or 1.0
        if self.finished:
            self.playing = self.loop
            self._rest = _LOOP_REST_SECONDS

    def _commit_next(self) -> None:
        self.index += 1
        self.is_undoing = False
        self.last_move = self._moving = next(self._upcoming)
        # The position is asked for, because a lesson's step may move several disks or none.
        self.position = self.steps.position_at(self.index)
