"""Where the disk in the hand is drawn, and the one that has just left it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.ui.board.geometry import Layout
from game.ui.board.motion import Leg, Pose
from game.ui.drawing.shapes import Point

_LIFT_SPEED = 4400
_FOLLOW_RATE, _TILT_RATE = 55, 16
_MOST_TILT, _SPEED_A_DEGREE = 13, 110
_HURRY = 5


class Hop(NamedTuple):
    """A leg of a flight, and what happens at its end."""

    leg: Leg
    then: Callable[[], None] | None = None


def ending_in(legs: list[Leg], then: Callable[[], None]) -> list[Hop]:
    return [*map(Hop, legs[:-1]), Hop(legs[-1], then)]


class Carrier:
    """One disk flies at a time, so two never meet in the air."""

    def __init__(self) -> None:
        self.held = Pose(0, 0)
        self.flying: int | None = None
        self._hops: list[Hop] = []
        self._age = 0.0

    def pose_of(self, disk: int) -> Pose | None:
        if disk != self.flying:
            return None
        leg = self._hops[0].leg
        return leg.at(self._age / leg.seconds)

    def launch(self, disk: int, hops: list[Hop]) -> None:
        self.finish()
        self.flying, self._hops = disk, hops

    def finish(self) -> None:
        self.fly(math.inf)

    def fly(self, seconds: float, hurries: bool = False) -> None:
        self._age += seconds * (_HURRY if hurries else 1)
        while self._hops and self._age >= self._hops[0].leg.seconds:
            leg, then = self._hops.pop(0)
            self._age -= leg.seconds
            if then:
                then()
        if not self._hops:
            self.flying, self._age = None, 0

    def follow(
        self, layout: Layout, target: Point, seconds: float, is_free: bool, tilts: bool
    ) -> bool:
        """Slips the held disk off its peg, then keeps it at `target`. Returns True if it moved."""
        x, y, tilt, was_free = self.held
        clear = layout.over_tip(layout.peg_at(x))[1] if is_free else layout.clear_y
        if y > clear and not was_free:
            self.held = Pose(x, max(y - _LIFT_SPEED * seconds, clear))
            return True
        share = 1 - math.exp(-_FOLLOW_RATE * seconds)
        step = (target[0] - x) * share
        lean = step / seconds / _SPEED_A_DEGREE if seconds and tilts and is_free else 0
        lean = min(max(lean, -_MOST_TILT), _MOST_TILT)
        tilt += (lean - tilt) * (1 - math.exp(-_TILT_RATE * seconds))
        y += (target[1] - y) * share
        self.held = Pose(x + step, y, tilt, is_free or y > layout.clear_y)
        return math.dist((x, y), target) > 0.2 or abs(tilt) > 0.3
