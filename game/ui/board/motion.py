"""How a disk travels. Moved by keys or playback, it goes sideways only above the pegs."""

import math
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.core.position import Move, Position
from game.ui.board.geometry import Layout
from game.ui.drawing.shapes import Point

_CURVE_STEPS = 8
_GRAVITY = 12_000  # Gravity is in layout units a second squared.
_THROW_SPEED = 3600
_SETTLE_SECONDS = 0.09


class Pose(NamedTuple):
    x: float
    y: float
    tilt: float = 0  # The tilt is in degrees, clockwise.
    is_free: bool = False  # A free disk is in front of the board, not threaded on a peg.

    @property
    def centre(self) -> Point:
        return self.x, self.y


class Leg(NamedTuple):
    """A stretch of a flight, as a function of its progress from 0 to 1."""

    seconds: float
    at: Callable[[float], Pose]


class Path:
    """The lift, slide and drop: from a place on a peg or above them, to a place on a peg."""

    def __init__(self, layout: Layout, start: Point, end: Point) -> None:
        self._route = [start, *_waypoints(layout, start, end)]
        self.points = [*self._route, end]
        self._distances = [0.0, *accumulate(math.dist(*leg) for leg in pairwise(self._route))]
        travel, drop = self._distances[-1], math.dist(*self.points[-2:])
        self.length = travel + drop
        self._travel_share = travel**0.5 / (travel**0.5 + 0.7 * drop**0.5 or 1)

    @classmethod
    def of(cls, layout: Layout, position: Position, move: Move) -> "Path":
        """`position` may be the one before the move or after it."""
        start, end = (layout.slot(position, move.disk, peg) for peg in (move.source, move.target))
        return cls(layout, start, end)

    def at(self, progress: float) -> Pose:
        """Returns the pose at `progress`. The disk eases to the peg's tip, and then falls."""
        if progress >= self._travel_share:
            fallen = (progress - self._travel_share) / (1 - self._travel_share or 1)
            return Pose(*_between(self.points[-2], self.points[-1], _falling(fallen)))
        t = progress / self._travel_share
        distance = self._distances[-1] * (0.15 * t + 0.85 * eased(t))
        leg = min(bisect_right(self._distances, distance), len(self._route) - 1)
        before, after = self._distances[leg - 1 : leg + 1]
        share = (distance - before) / (after - before or 1)
        return Pose(*_between(self._route[leg - 1], self._route[leg], share))


def flight(layout: Layout, start: Pose, end: Point) -> list[Leg]:
    """Plans a flight to a place on a peg. A free disk first goes to the peg's tip."""
    if not start.is_free:
        path = Path(layout, start.centre, end)
        return [Leg(0.12 + path.length / _THROW_SPEED, path.at)]
    if abs(start.x - end[0]) < layout.widest / 5 and abs(start.y - end[1]) < 1.3 * layout.pitch:
        # The disk was let go almost in its place, so it only settles.
        return [Leg(_SETTLE_SECONDS, partial(_settling, start, end))]
    tip = layout.over_tip(layout.peg_at(end[0]))
    corner = (start.x + 3 * tip[0]) / 4, min(start.y, tip[1] + layout.cruise_y - layout.clear_y)

    def to_the_tip(t: float) -> Pose:
        return Pose(*_on_curve(start.centre, corner, tip, t * (2 - t)), start.tilt * (1 - t), True)

    def fall(t: float) -> Pose:
        return Pose(*_between(tip, end, _falling(t)))

    seconds = min(0.04 + math.dist(start.centre, tip) / _THROW_SPEED, 0.2)
    return [Leg(seconds, to_the_tip), Leg(_fall_seconds(end[1] - tip[1]), fall)]


def rebound(layout: Layout, struck: Point, home: Point) -> list[Leg]:
    """Plans a refused disk's flight back up the peg from where it was stopped, and then home."""
    top = struck[0], layout.cruise_y

    def rise(t: float) -> Pose:
        return Pose(*_between(top, struck, _falling(1 - t)))

    return [Leg(_fall_seconds(struck[1] - top[1]), rise), *flight(layout, Pose(*top), home)]


def eased(share: float) -> float:
    """Runs from 0 to 1 as `share` does, but starts and stops gently."""
    return share * share * (3 - 2 * share)


def _settling(start: Pose, end: Point, t: float) -> Pose:
    return Pose(*_between(start.centre, end, _falling(t)), start.tilt * (1 - t), is_free=True)


def _falling(t: float) -> float:
    return t * (0.25 + 0.75 * t)


def _fall_seconds(height: float) -> float:
    return math.sqrt(2 * max(height, 1) / _GRAVITY)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _waypoints(layout: Layout, start: Point, end: Point) -> list[Point]:
    (x, y), to_x = start, end[0]
    if x == to_x:
        return []
    gate = to_x, layout.clear_y
    if y <= layout.clear_y:
        return _curve(start, (to_x, min(y, layout.cruise_y)), gate)
    top = layout.cruise_y
    turn = math.copysign(min(abs(to_x - x) / 2, max(2 * (layout.clear_y - top), 24)), to_x - x)
    return [
        *_curve((x, layout.clear_y), (x, top), (x + turn, top)),
        *_curve((to_x - turn, top), (to_x, top), gate),
    ]


def _on_curve(start: Point, corner: Point, end: Point, t: float) -> Point:
    return _between(_between(start, corner, t), _between(corner, end, t), t)


def _curve(start: Point, corner: Point, end: Point) -> list[Point]:
    return [_on_curve(start, corner, end, step / _CURVE_STEPS) for step in range(_CURVE_STEPS + 1)]
