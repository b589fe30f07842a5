"""The chapters' landscapes in small. Each takes longer than a frame, so a job draws them."""

from collections.abc import Mapping
from functools import partial

import pygame
from pygame import FRect, Surface

from game.background import Executor, Job, stop_if_cancelled
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.scenery import landscape
from game.ui.drawing.theme import WHITE, Theme

_RADIUS = 12


class Thumbnails:
    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._order: object = None
        self._job: Job | None = None
        self._pictures: dict[str, Surface] = {}

    def order(self, canvas: Canvas, place: FRect, veils: Mapping[str, float]) -> None:
        """Asks for these landscapes at the size of `place`, each under its own veil."""
        order = canvas.pixels(place).size, canvas.px(_RADIUS), canvas.theme, veils
        if order != self._order:
            if self._job:
                self._job.cancel()
            self._order, self._pictures = order, {}
            self._job = self._executor.submit(partial(_draw_all, *order), self._pictures.update)

    def draw(self, canvas: Canvas, place: FRect, name: str) -> None:
        if picture := self._pictures.get(name):
            canvas.put(picture, canvas.pixels(place).topleft)
        else:
            canvas.box(place, canvas.theme.card, radius=_RADIUS)


def _draw_all(
    size: tuple[int, int], radius: int, theme: Theme, veils: Mapping[str, float]
) -> dict[str, Surface]:
    pictures = {}
    for name, veil in veils.items():
        stop_if_cancelled()
        pictures[name] = shapes.rounded(size, radius, WHITE)
        picture = landscape(name, size, theme, veil)
        pictures[name].blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return pictures
