"""Where a board's stand, pegs and disks go. Nothing is drawn here."""

import math
from copy import copy
from functools import cached_property, lru_cache

from pygame import FRect

from game.core.position import Position, is_tower
from game.core.puzzle import Puzzle
from game.core.rules import Rules
from game.ui.board import walkways
from game.ui.drawing.shapes import Point

_WIDEST_SHARE = 0.84  # The widest disk takes this share of the space between two pegs.
_ISLAND_SHARE = 0.66  # On islands it takes less, so that the walkways between them show.
_SQUASH = 0.105  # A ring seen a little from above is this deep for its width.
_MOST_ROUND_DISKS = 16
_LABEL_HEIGHT, _LANE_HEIGHT = 30, 28
_TALLEST_FRAME = 170


class Layout:
    def __init__(
        self,
        box: tuple[float, ...],
        rules: Rules,
        disks: int,
        scale: float,
        carried: int = 1,
        is_labelled: bool = True,
        tallest: int = 0,
        hung: int = 0,
    ) -> None:
        """`carried` is the tallest pile that must pass over the pegs.

        A picture of one position gives its `tallest` stack, and gets thicker disks.
        `hung` is the tallest stack of a goal that hangs above the pegs, or 0 if none does.
        """
        self.area = area = FRect(box)
        self.rules, self.disks, self.pegs, self.is_labelled = rules, disks, rules.pegs, is_labelled
        self.column = area.width / self.pegs
        self.front_height = _LABEL_HEIGHT if is_labelled else min(area.height / 18, 14)
        # In front of the pegs run the cyclic way back and the walkways, each in a lane.
        self.walkways = walkways.plan(tuple(rules.bridges))
        self.lane = min(_LANE_HEIGHT, area.height / 14, self.column / 7)
        lanes = max([0, *(walkway.lane + 0.2 for walkway in self.walkways)])
        below = self.front_height + self.lane * (0.75 if rules.name == "cyclic" else lanes)
        # The goal takes the top of the area, and disks fly under it.
        self.hung, share = hung, 0.3 if is_labelled else 0.42
        hanging = min(area.height * share, self.column * 0.9, _TALLEST_FRAME) if hung else 0
        self.goal_strip = FRect(area.topleft, (area.width, hanging))
        self._fit_widths(area.height - below - hanging / 2)
        self.depth = min(self.widest * _SQUASH + self.widest / 22, area.height / 7)
        self.floor = round((area.bottom - below - self.depth / 2) * scale) / scale
        self._scale, room = scale, self.floor - area.top - hanging * 1.04
        self._fit_heights(room, tallest or disks, carried, scale)
        # On a low board the goal comes down to just above the disks' flight.
        highest = self.cruise_y - self.pitch * carried if carried else self.peg_top
        self.goal_strip.top = max(area.top, highest - hanging * 1.15)

    def _fit_widths(self, height: float) -> None:
        share = _ISLAND_SHARE if self.walkways else _WIDEST_SHARE
        self.widest = min(self.column * share, height * (0.9 if self.is_labelled else 1.2))
        # In a wide window the pegs close up, as far as each one's disks stay in its own column.
        reach = (self.pegs / 2 - 1) * self.column + self.widest / 2
        self.spacing = max(self.widest / share, reach / ((self.pegs - 1) / 2))
        self.peg_width = min(max(self.widest / 17, 3), 16)

    def _fit_heights(self, room: float, stack: int, carried: int, scale: float) -> None:
        slimness = 3.8 if room > self.area.width * 0.7 else 5.6 if carried else 4.2
        thickest = min(max(room / 9, 24), self.widest / slimness)
        pixels = scale * min(room / (stack + 1.1 + carried * 1.8), thickest)
        # A disk is a whole number of pixels thick, or a tall stack would show uneven gaps.
        self.pitch = (math.floor(pixels) if pixels >= 2 else pixels) / scale
        self.is_flat = stack > _MOST_ROUND_DISKS or pixels < 6
        self.squash = 0 if self.is_flat else min(_SQUASH, 0.84 * self.pitch / self.widest)
        rim = self.widest / 2 * self.squash
        headroom = (carried + 0.1) * self.pitch + 2 * rim + 1 if carried else 0
        graceful = min(room * 0.6, self.widest * 0.9 + stack * self.pitch)
        peg_height = min(max(self.pitch * (stack + 1.4), graceful), room - headroom)
        self.peg_top = self.floor - max(peg_height, self.pitch * (stack + 0.6))
        # A disk's centre just clears the pegs at `clear_y`, and travels sideways at `cruise_y`.
        self.clear_y = self.peg_top - self.pitch / 2 - rim - 0.5
        spare = self.clear_y - (carried - 0.5) * self.pitch - rim - (self.floor - room)
        self.cruise_y = self.clear_y - min(max(spare, 0.5), 30)

    @property
    def stand(self) -> FRect:
        """The rectangle that holds the stand's top and its front."""
        width = self.spacing * (self.pegs - 1) + self.widest * 1.13
        top = self.floor - self.depth / 2
        return FRect(self.area.centerx - width / 2, top, width, self.depth + self.front_height)

    @cached_property
    def miniature(self) -> "Layout":
        """The layout of the small pegs and disks in the goal's frames."""
        small, frame = copy(self), self.frame(0)
        small.widest = frame.width * 0.8
        small.peg_width = max(small.widest / 22, 1.5)
        small.floor = round((frame.bottom - frame.height * 0.12) * self._scale) / self._scale
        small._fit_heights(frame.height * 0.82, self.hung, 0, self._scale)
        small.peg_top = min(small.peg_top, frame.top + frame.height * 0.12)
        return small

    def frame(self, peg: int) -> FRect:
        """Returns the place of a peg's share of a hung goal."""
        strip = self.goal_strip
        width = min(self.spacing * 0.86, strip.height * 1.4)
        return FRect(self.peg_x(peg) - width / 2, strip.top, width, strip.height)

    def is_short(self, peg: int) -> bool:
        return bool(self.rules.heights) and self.rules.heights[peg] < self.disks

    def is_thin(self, peg: int) -> bool:
        return bool(self.rules.loads) and self.rules.loads[peg] < self.disks

    def tip(self, peg: int) -> float:
        if self.is_short(peg):
            return max(self.floor - (self.rules.heights[peg] + 0.6) * self.pitch, self.peg_top)
        return self.peg_top

    def over_tip(self, peg: int) -> Point:
        """Returns the centre of a disk that is just clear of a peg."""
        return self.peg_x(peg), self.clear_y + self.tip(peg) - self.peg_top

    def peg_x(self, peg: int) -> float:
        return self.area.centerx + (peg - (self.pegs - 1) / 2) * self.spacing

    def peg_at(self, x: float) -> int:
        return min(max(int((x - self.area.left) // self.column), 0), self.pegs - 1)

    def disk_width(self, disk: int) -> float:
        widest = self.widest * min(0.6 + 0.1 * self.disks, 1)
        narrowest = max(
            self.widest * max(0.4 - 0.02 * self.disks, 0.2), min(self.pitch * 1.5, widest / 2)
        )
        share = (disk - 1) / (self.disks - 1) if self.disks > 1 else 0.5
        return narrowest + (widest - narrowest) * share

    def level(self, peg: int, below: int) -> Point:
        """Returns the centre of a disk with `below` disks under it."""
        return self.peg_x(peg), self.floor - (below + 0.5) * self.pitch

    def slot(self, position: Position, disk: int, peg: int | None = None) -> Point:
        """Returns where a disk rests on its own peg, or would rest on another."""
        peg = position[disk - 1] if peg is None else peg
        return self.level(peg, position[disk:].count(peg))

    def disk_rect(self, disk: int, centre: Point) -> FRect:
        """Returns the rectangle of a disk's side, without the ellipses above and below."""
        return FRect(0, 0, self.disk_width(disk), self.pitch).move_to(center=centre)


# The same arguments give the same object, so that `is` can detect a change of layout.
layout_for = lru_cache(maxsize=32)(Layout)


def fit_board(
    area: FRect,
    puzzle: Puzzle,
    scale: float,
    carried: int = 1,
    is_labelled: bool = True,
    always_hung: bool = False,
) -> Layout:
    """A goal that is not a tower gets room above the pegs.

    With `always_hung` every goal does, and the layout does not depend on the goal.
    """
    hung = puzzle.disks if always_hung else _hung_stack(puzzle.goal)
    return layout_for(tuple(area), puzzle.rules, puzzle.disks, scale, carried, is_labelled, 0, hung)


def fit_picture(
    area: FRect, rules: Rules, scale: float, position: Position, goal: Position | None = None
) -> Layout:
    disks, hung = len(position), _hung_stack(goal) if goal else 0
    outlined = disks if goal and not hung else 0
    tallest = max(tallest_stack(position), outlined, *(h + 1 for h in rules.heights if h < disks))
    return layout_for(tuple(area), rules, disks, scale, 0, False, tallest, hung)


def _hung_stack(goal: Position) -> int:
    return 0 if is_tower(goal) else tallest_stack(goal)


def tallest_stack(position: Position) -> int:
    return max(map(position.count, set(position)))
