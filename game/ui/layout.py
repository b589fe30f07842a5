"""Where a board's pegs and disks go. Geometry only."""

import math
from functools import lru_cache

from pygame import FRect

from game.core.position import Position
from game.ui.shapes import Point

_THICKEST_DISK = 46


class Layout:
    """`carried` is the tallest pile that must pass over the pegs; `footer` is room for labels."""

    def __init__(
        self, area: FRect, disks: int, pegs: int, scale: float, carried: int, footer: float
    ) -> None:
        self.area, self.disks, self.pegs = area, disks, pegs
        self.column = area.width / pegs
        self.base_height = min(18, area.height / 16)
        floor = area.bottom - footer - self.base_height
        self.floor = round(floor * scale) / scale
        room = floor - area.top
        pitch = min(room / (disks + 0.8 + carried * 1.5), self.column / 5.5, _THICKEST_DISK)
        # Whole pixels, or a tall stack shows uneven gaps.
        self.pitch = math.floor(pitch * scale) / scale if pitch * scale >= 2 else pitch
        self.thickness = self.pitch - (max(round(pitch * scale / 22), 1) / scale) * (
            pitch * scale > 5
        )
        above = (carried + 0.5) * self.pitch
        tall = min(room - above, max(self.pitch * (disks + 1.5), room * 0.62))
        self.peg_top = self.floor - max(
            self.pitch * (disks + 0.6), min(tall, self.column * 1.1 + disks * self.pitch / 2)
        )
        self.peg_width = min(12, self.column / 16)
        # Heights of a disk's centre: just clear of the pegs, and where it travels.
        self.clear_y = self.peg_top - self.pitch / 2 - 1
        spare = self.clear_y - (carried - 0.5) * self.pitch - area.top
        self.cruise_y = self.clear_y - min(max(spare, 1), 34)

    def peg_x(self, peg: int) -> float:
        return self.area.left + (peg + 0.5) * self.column

    def peg_at(self, x: float) -> int:
        return min(max(int((x - self.area.left) // self.column), 0), self.pegs - 1)

    def disk_width(self, disk: int) -> float:
        widest = self.column * 0.88
        narrowest = max(widest * max(0.42 - 0.03 * self.disks, 0.14), self.pitch * 1.5)
        share = (disk - 1) / (self.disks - 1) if self.disks > 1 else 0.5
        return narrowest + (widest - narrowest) * share

    def level(self, peg: int, below: int) -> Point:
        """The centre of a disk with `below` disks under it."""
        return self.peg_x(peg), self.floor - below * self.pitch - self.thickness / 2

    def slot(self, position: Position, disk: int, peg: int | None = None) -> Point:
        """Where a disk rests on its own peg, or would rest on another."""
        peg = position[disk - 1] if peg is None else peg
        return self.level(peg, position[disk:].count(peg))

    def disk_rect(self, disk: int, centre: Point) -> FRect:
        return FRect(0, 0, self.disk_width(disk), self.thickness).move_to(center=centre)


def layout_for(
    area: FRect, disks: int, pegs: int, scale: float, carried: int = 1, footer: float = 40
) -> Layout:
    """The same object for the same arguments, so that a change of layout is easy to notice."""
    return _layout(tuple(area), disks, pegs, scale, carried, footer)


@lru_cache(maxsize=16)
def _layout(
    area: tuple[float, ...], disks: int, pegs: int, scale: float, carried: int, footer: float
) -> Layout:
    return Layout(FRect(area), disks, pegs, scale, carried, footer)
