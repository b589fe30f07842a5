"""A board's disks leaping, all at once, from wherever they were to a new position."""

import math
from collections.abc import Mapping

from game.core.position import Position
from game.ui.board.geometry import Layout
from game.ui.board.motion import Pose, eased

_LEAP_SECONDS, _STAGGER_SECONDS, _FALL = 0.42, 0.04, 0.3


class Leap:
    def __init__(self, starts: Mapping[int, Pose], position: Position) -> None:
        """`starts` has the disks that must move."""
        self._starts, self._position, self._age = starts, position, 0.0

    @classmethod
    def between(
        cls, layout: Layout, old: Position, new: Position, airborne: Mapping[int, Pose]
    ) -> "Leap":
        resting = {disk: Pose(*layout.slot(old, disk)) for disk in range(1, len(old) + 1)}
        starts = {**resting, **airborne}
        return cls({d: at for d, at in starts.items() if at.centre != layout.slot(new, d)}, new)

    def update(self, seconds: float) -> bool:
        """Returns False once every disk has landed."""
        self._age += seconds
        return self._age < _LEAP_SECONDS + _STAGGER_SECONDS * len(self._starts)

    def poses(self, layout: Layout) -> dict[int, Pose]:
        """The largest disk comes first, so that it lands first and is drawn under the others."""
        poses = {}
        for turn, disk in enumerate(sorted(self._starts, reverse=True)):
            share = self._age / (_LEAP_SECONDS + _STAGGER_SECONDS * turn)
            if share < 1:
                poses[disk] = self._pose(layout, disk, share)
        return poses

    def _pose(self, layout: Layout, disk: int, share: float) -> Pose:
        start, (x, y) = self._starts[disk], layout.slot(self._position, disk)
        top = layout.clear_y - (layout.floor - y - layout.pitch / 2) * 0.6
        if share > 1 - _FALL:
            fallen = (share - 1 + _FALL) / _FALL
            return Pose(x, top + (y - top) * fallen * fallen)
        risen = share / (1 - _FALL)
        across = eased(risen)
        up = math.sin(risen * math.pi / 2) ** 0.6
        return Pose(start.x + (x - start.x) * across, start.y + (top - start.y) * up, is_free=True)
