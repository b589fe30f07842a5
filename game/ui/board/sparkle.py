"""Glows and sparks. Each is a function of an effect's age alone."""

import math
from functools import cache, partial
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.core.position import Position
from game.ui.board.effects import FINISH_SECONDS, SPARKLE_SECONDS, Effects
from game.ui.board.geometry import Layout
from game.ui.drawing import icons
from game.ui.drawing.canvas import Canvas


def draw_glows(canvas: Canvas, layout: Layout, position: Position, effects: Effects) -> None:
    if effects.finished is not None:
        for pile in _piles(layout, position):
            _glow(
                canvas, pile.inflate(layout.widest * 0.7, 5 * layout.pitch), effects.finished / 0.5
            )
        return
    for disk, age in effects.sparkles.items():
        strength = math.sin(math.pi * (age / SPARKLE_SECONDS) ** 0.5)
        draw_disk_glow(canvas, layout, position, disk, strength)


def draw_disk_glow(
    canvas: Canvas, layout: Layout, position: Position, disk: int, strength: float = 1
) -> None:
    rect = layout.disk_rect(disk, layout.slot(position, disk))
    _glow(canvas, rect.inflate(rect.width * 0.7, rect.width * 0.45), strength)


def draw_sparks(canvas: Canvas, layout: Layout, position: Position, effects: Effects) -> None:
    for disk, age in effects.sparkles.items():
        rect = layout.disk_rect(disk, layout.slot(position, disk))
        burst(canvas, rect, age / SPARKLE_SECONDS, 5 + 13 * disk // layout.disks)
    if effects.finished is not None:
        piles = _piles(layout, position)
        for pile in piles:
            for delay in (0.2, 0.55):
                share = (effects.finished - delay) / (FINISH_SECONDS - 0.55)
                burst(canvas, pile, share, round(36 * (1 - delay)) // len(piles))


def burst(canvas: Canvas, around: FRect, share: float, count: int) -> None:
    """Sparks fly out from a rectangle's edge and shrink, as `share` runs from 0 to 1."""
    if 0 < share < 1:
        # A step draws again after each input, and the sparks have not moved in between.
        key = "burst", *around, share, count
        canvas.group(key, partial(_draw_burst, canvas, around, share, count))


def _draw_burst(canvas: Canvas, around: FRect, share: float, count: int) -> None:
    colours = canvas.theme.shine, canvas.theme.accent
    for number, (angle, speed, size) in enumerate(_sparks(count)):
        reach = speed * (1 - (1 - share) ** 3)
        x = around.centerx + math.cos(angle) * (around.width * 0.42 + reach)
        y = around.centery - math.sin(angle) * (around.height * 0.45 + reach) + 14 * share**2
        canvas.spark((x, y), size * min(share * 9, 1) * (1 - share**2), colours[number % 2])


class _Spark(NamedTuple):
    angle: float
    speed: float
    size: float


@cache
def _sparks(count: int) -> list[_Spark]:
    """The sparks fan out upwards and to the sides."""
    random = Random(count)
    angles = (-0.3 + (math.pi + 0.6) * (n + random.random()) / count for n in range(count))
    return [_Spark(angle, random.uniform(20, 75), random.uniform(10, 24)) for angle in angles]


def _piles(layout: Layout, position: Position) -> list[FRect]:
    piles: dict[int, FRect] = {}
    for disk in range(len(position), 0, -1):
        if (peg := position[disk - 1]) not in piles:
            base = layout.disk_rect(disk, layout.level(peg, 0))
            piles[peg] = base.union(base.move(0, -(position.count(peg) - 1) * layout.pitch))
    return list(piles.values())


def _glow(canvas: Canvas, rect: FRect, strength: float) -> None:
    place = canvas.pixels(rect)
    recipe = place.size, canvas.theme.shine
    sprite = canvas.art(("glow", recipe), partial(icons.glow, *recipe))
    canvas.put(sprite, place.topleft, strength)
