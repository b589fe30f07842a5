"""Smooth-edged boxes; pygame's own are jagged."""

import math

import pygame
from pygame import Surface

from game.ui.drawing import svg
from game.ui.drawing.theme import Colour, mix

Point = tuple[float, float]


def clear(width: int, height: int, colour: Colour) -> Surface:
    """Transparent, but tinted, or edges blended into it would turn dark."""
    surface = Surface((max(width, 1), max(height, 1)), pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def rounded(
    size: tuple[int, int],
    radius: int,
    fill: Colour | None,
    edge: Colour | None = None,
    edge_width: float = 0,
    alpha: int = 255,
) -> Surface:
    """Only the corners are drawn; the straight stretches between them are repeated."""
    width, height = max(size[0], 1), max(size[1], 1)
    if fill and not (radius or edge):
        plain = Surface((width, height), pygame.SRCALPHA)
        plain.fill((*fill, alpha))
        return plain
    radius = min(radius, (width + 1) // 2, (height + 1) // 2)
    span = 2 * max(radius, math.ceil(edge_width)) + 3
    small = min(width, span), min(height, span)
    line = edge_width if edge else 0
    box = f'x="{line / 2}" y="{line / 2}" width="{small[0] - line}" height="{small[1] - line}"'
    paint = f'fill="{svg.paint(fill) if fill else "none"}" fill-opacity="{alpha / 255}"'
    paint += f' stroke="{svg.paint(edge)}" stroke-width="{line}"' if edge else ""
    corner = max(min(radius, small[0] / 2, small[1] / 2) - line / 2, 0)
    tile = svg.render(small, f'<rect {box} rx="{corner}" {paint}/>', (0, 0, *small))
    return _stretched(tile, width, height)


def _stretched(tile: Surface, width: int, height: int) -> Surface:
    if tile.size == (width, height):
        return tile

    def cuts(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half, extra = have // 2, want - have
        rest = have - half - 1
        return [(0, half, 0, half), (half, 1, half, extra + 1), (half + 1, rest, want - rest, rest)]

    surface = Surface((width, height), pygame.SRCALPHA)
    for x, across, to_x, to_across in cuts(tile.width, width):
        for y, down, to_y, to_down in cuts(tile.height, height):
            if across and down:
                place = surface.subsurface(to_x, to_y, to_across, to_down)
                pygame.transform.scale(tile.subsurface(x, y, across, down), place.size, place)
    return surface


def gradient(size: tuple[int, int], top: Colour, bottom: Colour) -> Surface:
    # The two colours are fewer steps apart than there are bands.
    surface, bands = Surface(size, 0, 32), 64
    for band in range(bands):
        y = surface.height * band // bands
        surface.fill(
            mix(top, bottom, band / bands), (0, y, surface.width, surface.height // bands + 1)
        )
    return surface
