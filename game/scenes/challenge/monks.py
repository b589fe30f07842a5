"""The monks, two of whom carry the disks on silk cords from a gallery above the pegs.

Every other move is the smallest disk's, so the novice never leaves it. The elder carries all the
others, and walks to the next while the novice works.
"""

import math
from functools import partial

from pygame import Surface

from game.core.position import Move
from game.model.playback import Playback
from game.scenes.challenge.hall import drawing
from game.ui.board.geometry import Layout
from game.ui.board.motion import Path, Pose, eased
from game.ui.drawing import svg
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.shapes import Point

# The cords reach the disk, and let go of it, at these shares of a move.
HOOKED, LANDED = 0.16, 0.86
_VIEW = (-36, -100, 72, 100)  # Every monk is drawn in this box, with the floor at the origin.
_HAND_X, _HAND_Y, _SLACK, _STRIDE = 18, -34, 16, 46
_SILK, _SHOE = (255, 226, 170), (44, 20, 24)


def draw_monk(canvas: Canvas, name: str, feet: Point, size: float = 1) -> None:
    width, height = canvas.px(_VIEW[2] * size), canvas.px(_VIEW[3] * size)
    make = partial(svg.render, (width, height), drawing(name), _VIEW)
    sprite = canvas.art(("monk", name, size), make)
    canvas.put(sprite, (canvas.px(feet[0]) - width // 2, canvas.px(feet[1]) - height))


class Carriers:
    """The two on the gallery, for one frame. `progress` runs from 0 to 1 over the last move."""

    def __init__(self, layout: Layout, playback: Playback, progress: float, gallery: float) -> None:
        self._layout, self._progress, self._gallery = layout, progress, gallery
        before, self._move, after = _moves_around(playback)
        flown = min(max((progress - HOOKED) / (LANDED - HOOKED), 0), 1)
        self._pose = Path.of(layout, playback.position, self._move).at(flown)
        # Whoever is not carrying goes from the end of their last move to the start of their next.
        start, end = layout.peg_x(before.target), layout.peg_x(after.source)
        self._idle_x = start + (end - start) * eased(progress)

    @property
    def airborne(self) -> dict[int, Pose]:
        return {self._move.disk: self._pose} if self._progress < LANDED else {}

    def draw(self, canvas: Canvas) -> None:
        carrier, idle = ("novice", "elder") if self._move.disk == 1 else ("elder", "novice")
        paid_out = min(self._progress / HOOKED, (1 - self._progress) / (1 - LANDED), 1)
        reach = self._pose.y - self._layout.pitch / 2 - (self._gallery + _HAND_Y) - _SLACK
        self._draw_one(canvas, idle, self._idle_x, _SLACK)
        length = _SLACK + reach * eased(paid_out)
        self._draw_one(canvas, carrier, self._pose.x, length)

    def _draw_one(self, canvas: Canvas, name: str, x: float, length: float) -> None:
        # A whole number of strides lies between two pegs, so a monk at a peg stands still.
        strides = round(self._layout.spacing / _STRIDE)
        step = math.sin(math.pi * strides * (x - self._layout.peg_x(0)) / self._layout.spacing)
        for side in (-1, 1):
            canvas.dot((x + 7 * side, self._gallery - 3 - max(3 * side * step, 0)), 4, _SHOE)
        draw_monk(canvas, name, (x, self._gallery - 1 - 2 * abs(step)))
        silk, top = canvas.art("silk", partial(_silk, canvas)), self._gallery + _HAND_Y
        cord = silk.subsurface(0, 0, silk.width, min(canvas.px(length), silk.height))
        for hand in (x - _HAND_X, x + _HAND_X):
            canvas.put(cord, (canvas.px(hand) - silk.width // 2, canvas.px(top)))
            canvas.dot((hand, top + length), 2.4, _SILK)


def _silk(canvas: Canvas) -> Surface:
    """The longest cord, from which every other is cut."""
    silk = Surface((max(canvas.px(1.2), 1), canvas.surface.height))
    silk.fill(_SILK)
    return silk


def _moves_around(playback: Playback) -> tuple[Move, Move, Move]:
    """The move before the last one, the last, and the next."""
    moves = filter(None, playback.steps.moves(playback.index - 2))
    return next(moves), next(moves), next(moves)
