"""How the board answers a landing, a refusal and a finish: sounds, and values that it draws.

No effect changes the game, and none holds up input.
"""

import math
from collections.abc import Callable

from game.core.position import Position, is_home
from game.ui.audio import Audio

SPARKLE_SECONDS, FINISH_SECONDS = 0.8, 2.0
_GIVE_SECONDS, _WOBBLE_SECONDS, _STIR_SECONDS = 0.26, 0.55, 0.1
_RIPPLE_DELAY, _RIPPLE_CLIMB, _RIPPLE_HOP = 0.12, 0.45, 0.36
_RIPPLE_END = _RIPPLE_DELAY + _RIPPLE_CLIMB + _RIPPLE_HOP


class Effects:
    """Each dictionary holds the age, in seconds, of an effect that is under way."""

    def __init__(self, audio: Audio, is_on: Callable[[], bool]) -> None:
        self.audio, self.is_on = audio, is_on
        self.sparkles: dict[int, float] = {}  # The keys are disks.
        self._gives: dict[int, float] = {}  # The keys are pegs.
        self._wobbles: dict[int, float] = {}  # The keys are disks.
        self._shakes: dict[int, float] = {}  # The keys are pegs.
        # A disk stirs while it is pointed at: its age here grows, and shrinks again afterwards.
        self._stirs: dict[int, float] = {}
        self.pointed_at: int | None = None
        # This age stops at FINISH_SECONDS, so that the glow stays.
        self.finished: float | None = None

    def land(self, disk: int, position: Position, goal: Position | None = None) -> None:
        """Answers a landing. A `goal` is given only for a real move, which may earn a sparkle."""
        self.audio.land(disk, len(position))
        has_arrived = goal is not None and is_home(position, goal, disk)
        if position == goal:
            self.audio.play("win")
        elif has_arrived:
            self.audio.chime(disk, len(position))
        if self.is_on():
            self._gives[position[disk - 1]] = 0
            if has_arrived:
                self.sparkles[disk] = 0
            self.finished = 0 if position == goal else None

    def refuse(self, disk: int | None = None, peg: int | None = None) -> None:
        """Answers a refused move by shaking the disk, or else the peg, that was in the way."""
        self.audio.play("refuse")
        if self.is_on() and disk:
            self._wobbles[disk] = 0
        elif self.is_on() and peg is not None:
            self._shakes[peg] = 0

    def point_out(self, disk: int) -> None:
        if self.is_on():
            self.sparkles[disk] = 0

    def skip(self) -> None:
        for ages in (self.sparkles, self._gives, self._wobbles, self._shakes):
            ages.clear()
        self.finished = None if self.finished is None else FINISH_SECONDS

    def update(self, seconds: float) -> bool:
        """Ages every effect, and returns True if anything moved."""
        has_moved = self._stir(seconds)
        for ages, life in (
            (self.sparkles, SPARKLE_SECONDS),
            (self._gives, _GIVE_SECONDS),
            (self._wobbles, _WOBBLE_SECONDS),
            (self._shakes, _WOBBLE_SECONDS),
        ):
            for key in list(ages):
                ages[key], has_moved = ages[key] + seconds, True
                if ages[key] >= life:
                    del ages[key]
        if self.finished is not None and self.finished < FINISH_SECONDS:
            self.finished, has_moved = min(self.finished + seconds, FINISH_SECONDS), True
        return has_moved

    def disturbs(self, peg: int) -> bool:
        """Returns False only if `gap`, `tilt` and `sway` are zero for the peg and all its disks."""
        is_rippling = self.finished is not None and self.finished < _RIPPLE_END
        is_touched = peg in self._gives or peg in self._shakes
        return is_rippling or is_touched or bool(self._stirs or self._wobbles)

    def gap(self, disk: int, peg: int, below: int, pile: int) -> float:
        """Returns the gap under a disk, in disk heights.

        It is negative while a stack is squashed.
        """
        gap = 0.0
        if peg in self._gives:
            share = self._gives[peg] / _GIVE_SECONDS
            gap -= 0.1 * math.sin(math.tau * share) * (1 - share)
        if self.finished is not None:
            share = (self.finished - _RIPPLE_DELAY - _RIPPLE_CLIMB * below / pile) / _RIPPLE_HOP
            gap += 0.3 * math.sin(math.pi * share) if 0 < share < 1 else 0
        return gap * min(4 / pile, 1) + 0.16 * self._stirs.get(disk, 0) / _STIR_SECONDS

    def tilt(self, disk: int) -> float:
        stir = -2 * self._stirs.get(disk, 0) / _STIR_SECONDS
        return stir + 9 * _swing(self._wobbles[disk]) if disk in self._wobbles else stir

    def sway(self, peg: int) -> float:
        """Returns how far a shaken peg is from its place, in peg widths."""
        return 0.5 * _swing(self._shakes[peg]) if peg in self._shakes else 0

    def _stir(self, seconds: float) -> bool:
        before = self._stirs
        self._stirs = {disk: age - seconds for disk, age in before.items() if age > seconds}
        if self.pointed_at and self.is_on():
            age = before.get(self.pointed_at, 0) + seconds
            self._stirs[self.pointed_at] = min(age, _STIR_SECONDS)
        return self._stirs != before


def _swing(age: float) -> float:
    share = age / _WOBBLE_SECONDS
    return math.sin(3 * math.tau * share) * math.pow(1 - share, 1.5)
