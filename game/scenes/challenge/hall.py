"""The temple's hall and its doors. They take many frames to draw, so a job draws them."""

from functools import cache, partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.background import Executor, Job, stop_if_cancelled
from game.files import ASSETS
from game.ui.board.motion import eased
from game.ui.drawing import svg
from game.ui.drawing.canvas import MIN_HEIGHT, MIN_WIDTH, Canvas
from game.ui.drawing.rects import centred
from game.ui.drawing.scenery import strips


def stage(canvas: Canvas) -> FRect:
    """The middle of the hall, which every window shows. The art is measured from its corner."""
    return centred(canvas.area, MIN_WIDTH, MIN_HEIGHT)


@cache
def drawing(name: str) -> str:
    markup = (ASSETS / "temple" / f"{name}.svg").read_text("utf-8")
    return markup.partition(">")[2].rpartition("</svg>")[0]


class _Pictures(NamedTuple):
    """Each is in strips, since converting a whole picture would hold up a frame."""

    hall: list[Surface]
    left_door: list[Surface]
    right_door: list[Surface]


class Hall:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._size: tuple[int, int] | None = None
        self._job: Job | None = None
        self._pictures: _Pictures | None = None

    @property
    def is_ready(self) -> bool:
        return self._pictures is not None

    def order(self, canvas: Canvas) -> None:
        if canvas.surface.size != self._size:
            if self._job:
                self._job.cancel()
            self._size, self._pictures = canvas.surface.size, None
            work = partial(_paint, self._size, canvas.scale, stage(canvas))
            self._job = self._executor.submit(work, partial(setattr, self, "_pictures"))

    def draw(self, canvas: Canvas) -> None:
        if self._pictures:
            _put(canvas, self._pictures.hall, 0)

    def draw_doors(self, canvas: Canvas, opened: float) -> None:
        """The doors slide apart as `opened` runs from 0 to 1."""
        if self._pictures and opened < 1:
            half = self._pictures.left_door[0].width
            gap = round(half * eased(opened))
            _put(canvas, self._pictures.left_door, -gap)
            _put(canvas, self._pictures.right_door, half + gap)


def _put(canvas: Canvas, picture: list[Surface], left: int) -> None:
    for strip, place in zip(picture, strips(canvas.surface), strict=True):
        canvas.put(strip, (left, place.top))


def _paint(size: tuple[int, int], scale: float, middle: FRect) -> _Pictures:
    def picture(name: str, width: int, left: float) -> list[Surface]:
        stop_if_cancelled()
        view = left, -middle.top, width / scale, size[1] / scale
        whole, opaque = svg.load((width, size[1]), drawing(name), view), Surface((1, 1), 0, 32)
        return [whole.subsurface(strip).convert(opaque) for strip in strips(whole)]

    half = (size[0] + 1) // 2
    door = picture("door", half, -half / scale)
    mirrored = [pygame.transform.flip(strip, True, False) for strip in door]
    return _Pictures(picture("hall", size[0], -middle.left), door, mirrored)
