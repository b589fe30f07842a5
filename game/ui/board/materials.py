"""What makes a disk look like jade, bamboo, lacquer, porcelain, ice or gold, as SVG.

Each pattern is wrapped round the side of a ring, and leaves the middle clear for the number.
"""

import math
from collections.abc import Callable, Iterable
from random import Random

from game.ui.drawing import svg
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import BLACK, WHITE, Colour, DiskStyle, mix


class RingSide:
    """The side of a ring, unrolled. Both measures are in disk heights.

    `along` runs from the middle of the front to either edge, and `down` from 0 to 1.
    """

    def __init__(self, radius: float, height: float, rim: float) -> None:
        self.radius, self.height, self.rim = radius, height, rim
        self.reach = math.pi / 2 * radius / height

    def path(self, points: Iterable[Point]) -> str:
        return "M" + "L".join("{:.1f} {:.1f}".format(*self._at(*point)) for point in points)

    def line(self, points: Iterable[Point], colour: Colour, width: float, alpha: float = 1) -> str:
        more = f'fill="none" opacity="{alpha}"'
        return svg.line(self.path(points), colour, max(width * self.height, 0.7), more)

    def patch(self, points: Iterable[Point], colour: Colour, alpha: float = 1) -> str:
        return f'<path d="{self.path(points)}Z" fill="{svg.paint(colour)}" opacity="{alpha}"/>'

    def level(self, down: float, start: float = -1, end: float = 1) -> list[Point]:
        """A line round the ring, between two shares of the way to an edge."""
        return [(self.reach * (start + (end - start) * n / 20), down) for n in range(21)]

    def places(self, step: float, first: float = 1) -> list[float]:
        """Evenly spaced places on both sides of the number."""
        count = max(math.ceil((self.reach * 0.92 - first) / step), 0)
        return [sign * (first + n * step) for n in range(count) for sign in (-1, 1)]

    def _at(self, along: float, down: float) -> Point:
        angle = math.pi / 2 * max(min(along / self.reach, 1), -1)
        bulge = self.height * 0.34 * down * (1 - down)
        x = (self.radius + bulge) * math.sin(angle)
        return x, self.height * (down - 0.5) + self.rim * math.cos(angle)


def lights(style: DiskStyle, colour: Colour) -> dict[float, Colour]:
    """The shades from left to right. A material darkens towards a tone of its own."""
    if style.name == "gold":
        dark, bright = mix(colour, style.trim, 0.8), mix(colour, WHITE, 0.72)
        return {
            0: dark,
            0.1: colour,
            0.24: bright,
            0.38: colour,
            0.6: colour,
            0.76: mix(colour, dark, 0.75),
            0.89: mix(colour, bright, 0.4),
            1: dark,
        }
    shade = BLACK if style.name == "lacquer" else style.trim
    return {
        0: mix(colour, shade, 0.42),
        0.24: mix(colour, WHITE, 0.14),
        0.42: colour,
        0.62: colour,
        1: mix(colour, shade, 0.55),
    }


def face(style: DiskStyle, colour: Colour) -> Colour:
    if style.name == "lacquer":
        return mix(colour, BLACK, 0.55)
    return mix(colour, WHITE, 0.75 if style.name == "ice" else 0.4)


def pattern(style: DiskStyle, side: RingSide) -> str:
    return _PATTERNS[style.name](side, style.trim)


def _gloss(side: RingSide, alpha: float) -> str:
    start = -max(0.3, 0.7 / side.reach)
    return side.line(side.level(0.17, -0.72, start), WHITE, 0.075, alpha)


def _arc(along: float, down: float, radius: float, turns: float = 0.5) -> list[Point]:
    angles = (math.tau * turns * n / 10 for n in range(11))
    return [(along + radius * math.cos(a), down - radius * math.sin(a)) for a in angles]


def _jade(side: RingSide, trim: Colour) -> str:
    """Milky clouds and dark veins drift through the stone."""
    random, body = Random(round(side.reach * 4)), ""
    for sign in (-1, 1):
        for colour, width, alpha in ((WHITE, 0.3, 0.17), (trim, 0.2, 0.13), (WHITE, 0.12, 0.2)):
            phase, pace = random.uniform(0, math.tau), random.uniform(0.8, 1.7)
            vein = [
                (sign * along, 0.5 + 0.3 * math.sin(phase + along * pace))
                for along, _ in side.level(0, 0.65 / side.reach, 0.7)
            ]
            body += side.line(vein, colour, width, alpha) + side.line(vein, colour, 0.025, 0.3)
    return body + _gloss(side, 0.75)


def _bamboo(side: RingSide, trim: Colour) -> str:
    """Upright canes, each with a joint, are bound by a cord."""
    body = ""
    for number, along in enumerate(side.places(0.5, first=0.5)):
        beyond, joint = along + math.copysign(0.5, along), (0.42, 0.62, 0.5)[number // 2 % 3]
        middle = (along + beyond) / 2 - 0.08
        body += side.line([(middle, 0.1), (middle, 0.9)], WHITE, 0.11, 0.26)
        body += side.line([(along, 0.03), (along, 0.5), (along, 0.97)], trim, 0.045, 0.6)
        body += side.line([(along, joint), (beyond, joint)], trim, 0.05, 0.55)
        body += side.line([(along, joint - 0.06), (beyond, joint - 0.06)], WHITE, 0.035, 0.5)
    return body + side.line(side.level(0.07), trim, 0.08, 0.75)


def _lacquer(side: RingSide, trim: Colour) -> str:
    """Golden clouds curl under a golden lip."""
    body = side.line(side.level(0.02), trim, 0.07) + side.line(side.level(0.98), trim, 0.03)
    for along in side.places(1.15):
        sign = math.copysign(1, along)
        curl = [
            (
                along + sign * (0.03 + n * 0.0095) * math.sin(n * math.tau / 12),
                0.48 - (0.03 + n * 0.0095) * math.cos(n * math.tau / 12),
            )
            for n in range(19)
        ]
        tail = [(along - sign * 0.15, 0.68), (along - sign * 0.3, 0.62), (along - sign * 0.45, 0.5)]
        body += side.line(curl + tail, trim, 0.045)
    return body + _gloss(side, 0.45)


def _porcelain(side: RingSide, trim: Colour) -> str:
    """Cobalt waves roll under a cobalt lip."""
    body = side.line(side.level(0.04), trim, 0.09) + side.line(side.level(0.98), trim, 0.035)
    for along in side.places(0.96, first=0.95):
        body += side.patch(_arc(along, 0.78, 0.46), trim, 0.16)
        body += side.patch(_arc(along, 0.78, 0.15), trim)
        body += "".join(side.line(_arc(along, 0.78, size), trim, 0.05) for size in (0.3, 0.46))
    return body + _gloss(side, 0.9)


def _ice(side: RingSide, trim: Colour) -> str:
    """Facets catch the light, and icicles hang from a frosted lip."""
    random, body = Random(round(side.reach * 4)), ""
    for along in side.places(0.8, first=0.95):
        peak = along + random.uniform(-0.3, 0.3)
        facet = [(along - 0.4, 1), (peak, 0), (along + 0.4, 1)]
        body += side.patch(facet, random.choice((WHITE, trim)), random.uniform(0.14, 0.36))
        body += side.line(facet, WHITE, 0.02, 0.6)
    for along in side.places(0.3, first=0.6):
        icicle = [(along - 0.11, 0.04), (along, random.uniform(0.2, 0.55)), (along + 0.11, 0.04)]
        body += side.patch(icicle, WHITE, 0.92)
    return body + side.line(side.level(0.04), WHITE, 0.1)


def _gold(side: RingSide, trim: Colour) -> str:
    """Rubies are set between two raised edges."""
    body = ""
    for down in (0.1, 0.93):
        body += side.line(side.level(down), trim, 0.035, 0.55)
        body += side.line(side.level(down - 0.04), WHITE, 0.03, 0.6)
    for along in side.places(1):
        top, left, foot = (along, 0.28), (along - 0.19, 0.5), (along, 0.72)
        gem = [top, left, foot, (along + 0.19, 0.5), top]
        body += side.patch(gem, (196, 24, 58)) + side.patch([top, left, (along, 0.5)], WHITE, 0.5)
        body += side.line(gem, trim, 0.035)
        body += side.patch(_arc(along + math.copysign(0.5, along), 0.5, 0.06, 1), trim, 0.6)
    return body


_PATTERNS: dict[str, Callable[[RingSide, Colour], str]] = {
    "jade": _jade,
    "bamboo": _bamboo,
    "lacquer": _lacquer,
    "porcelain": _porcelain,
    "ice": _ice,
    "gold": _gold,
}
