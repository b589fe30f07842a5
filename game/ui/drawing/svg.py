"""Art as SVG, drawn once at the size it is shown. SDL's reader has no text, filters or clipping."""

import io
from collections.abc import Iterable, Mapping, Sequence

import pygame
from pygame import Surface

from game.ui.drawing.theme import Colour


def load(size: tuple[int, int], body: str, view: tuple[float, ...] | None = None) -> Surface:
    """The origin is the middle and a unit is a pixel, unless `view` gives another view box."""
    width, height = max(size[0], 1), max(size[1], 1)
    box = " ".join(map(str, view or (-width / 2, -height / 2, width, height)))
    markup = f'<svg width="{width}" height="{height}" viewBox="{box}">{body}</svg>'
    return pygame.image.load(io.BytesIO(markup.encode()), "art.svg")


def render(size: tuple[int, int], body: str, view: tuple[float, ...] | None = None) -> Surface:
    """`load`, in the window's order of channels, in which blending is several times faster."""
    return load(size, body, view).convert(Surface((1, 1), pygame.SRCALPHA))


def paint(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def gradient(name: str, stops: Mapping[float, Colour], line: tuple[float, ...]) -> str:
    """`line` is x1, y1, x2 and y2."""
    ends = 'x1="{}" y1="{}" x2="{}" y2="{}"'.format(*line)
    marks = "".join(f'<stop offset="{at}" stop-color="{paint(c)}"/>' for at, c in stops.items())
    opening = f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {ends}>'
    return f"{opening}{marks}</linearGradient>"


def line(path: str, colour: Colour, width: float, more: str = 'fill="none"') -> str:
    stroke = f'stroke="{paint(colour)}" stroke-width="{width}"'
    return f'<path d="{path}" {stroke} stroke-linecap="round" stroke-linejoin="round" {more}/>'


def arrows(
    paths: Sequence[Sequence[tuple[float, float]]], colour: Colour, width: float, head: float
) -> str:
    """Lines through points, each ending in an arrowhead if `head` gives it a size."""

    def through(points: Iterable[Iterable[float]]) -> str:
        return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)

    shafts, heads = "", ""
    for *points, end in paths:
        tip = pygame.Vector2(end)
        if head and (back := points[-1] - tip):
            back.scale_to_length(head)
            heads += through([tip, tip + back.rotate(26), tip + back.rotate(-26)]) + "Z"
            # The shaft stops short, so that it does not blunt the tip.
            tip.move_towards_ip(points[-1], head * 0.7)
        shafts += through([*points, tip])
    return line(shafts, colour, width) + f'<path d="{heads}" fill="{paint(colour)}"/>' * bool(heads)
