"""The pictures of a ring, its outline, a peg and the stand. Sizes are in pixels."""

import math
from typing import NamedTuple

from pygame import Surface

from game.ui.board import materials
from game.ui.drawing import svg
from game.ui.drawing.theme import BLACK, WHITE, Colour, DiskStyle, mix

_SHADE = (40, 16, 56)  # Shadows are purple, like the dusk.
_LEAST_PATTERNED_HEIGHT = 14
STAND_PIECE = 320


class Ring(NamedTuple):
    radius: int
    height: int
    rim: float  # The rim is half the depth of the top face, and 0 for a flat disk.
    hole: float

    @property
    def size(self) -> tuple[int, int]:
        """With room for the bulge and the shadow."""
        if not self.rim:
            return 2 * self.radius, self.height
        spare = self.height // 5 + 2
        return 2 * (self.radius + spare), 2 * round(self.height / 2 + self.rim * 1.1 + spare / 2)

    def side(self) -> str:
        r, y, bulge = self.radius, self.height / 2, self.radius + self.height * 0.17
        arc = f"A{r} {self.rim} 0 0 1"
        return f"M{-r} {-y}{arc} {r} {-y}Q{bulge} 0 {r} {y}{arc} {-r} {y}Q{-bulge} 0 {-r} {-y}Z"

    def front(self) -> str:
        """The part of `side` that no disk above can hide."""
        return self.side().replace("0 0 1", "0 0 0", 1)

    def dashes(self, period: float) -> str:
        """`side` as a dashed line. SDL's own dashes leave spurs at corners."""
        r, y, bulge = self.radius, self.height / 2, self.height * 0.085

        def face(t: float) -> tuple[float, float]:
            return r * t, y + self.rim * math.sqrt(1 - t * t)

        def flank(t: float) -> tuple[float, float]:
            return r + bulge * (1 - t * t), y * t

        ends = []
        for curve, length in ((face, 2 * r), (flank, 2 * y)):
            count = max(round(length / period), 1)
            for dash in range(count):
                ends.append([curve(2 * (dash + share) / count - 1) for share in (0.24, 0.76)])
        return "".join(
            f"M{side * x1:.1f} {side * y1:.1f}L{side * x2:.1f} {side * y2:.1f}"
            for (x1, y1), (x2, y2) in ends
            for side in (1, -1)
        )

    def front_arc(self, y: float, wider: float = 0) -> str:
        r = self.radius + wider
        return f"M{-r} {y}A{r} {self.rim} 0 0 0 {r} {y}"

    def bar(self, paint: str) -> str:
        """A flat disk, with a hairline under it to tell it from the next."""
        r, height = self.radius, self.height - (self.height > 3) * 0.7
        box = f'x="{-r}" y="{-self.height / 2}" width="{2 * r}" height="{height}"'
        return f'<rect {box} rx="{height / 2.5}" {paint}/>'


def disk(
    ring: Ring, colour: Colour, band: Colour | None = None, style: DiskStyle | None = None
) -> Surface:
    r, top = ring.radius, -ring.height / 2
    lights = {
        0: mix(colour, _SHADE, 0.3),
        0.26: mix(colour, WHITE, 0.16),
        0.55: colour,
        1: mix(colour, _SHADE, 0.46),
    }
    body = svg.gradient("side", materials.lights(style, colour) if style else lights, (-r, 0, r, 0))
    if not ring.rim:
        body += ring.bar('fill="url(#side)"')
        if band:
            body += svg.line(f"M{-r * 0.9} 0H{r * 0.9}", band, max(ring.height / 4, 1))
        return svg.render(ring.size, body)
    fine = max(ring.height / 32, 0.8)
    face = svg.paint(materials.face(style, colour) if style else mix(colour, WHITE, 0.36))
    body += (
        f'<ellipse cy="{-top * 1.14}" rx="{r + ring.height * 0.16}" ry="{ring.rim * 1.08}" '
        f'fill="#0c0620" opacity=".26"/><path d="{ring.side()}" fill="url(#side)"/>'
        f'<ellipse cy="{top}" rx="{r}" ry="{ring.rim}" fill="{face}"/>'
        f'<ellipse cy="{top}" rx="{ring.hole}" ry="{min(ring.hole * 0.3, ring.rim * 0.7)}" '
        f'fill="{svg.paint(mix(colour, _SHADE, 0.78))}"/>'
    ) + svg.line(ring.front_arc(top), WHITE, fine, 'fill="none" opacity=".55"')
    if style:
        # The edge keeps a pale material clear of a pale sky, and a dark one of the night.
        body += svg.line(ring.side(), style.trim, fine, 'fill="none" opacity=".5"')
        if ring.height >= _LEAST_PATTERNED_HEIGHT:
            body += materials.pattern(style, materials.RingSide(r, ring.height, ring.rim))
    if band:
        arc, width = ring.front_arc(-top * 0.72, ring.height * 0.02), max(ring.height / 13, 1.3)
        # The band has a dark edge, so that it shows on a pale disk too.
        body += svg.line(arc, _SHADE, width + 2 * fine, 'fill="none" opacity=".3"')
        body += svg.line(arc, band, width)
    return svg.render(ring.size, body)


def outline(ring: Ring, colour: Colour, edge: Colour, width: float, is_dashed: bool) -> Surface:
    fill = f'fill="{svg.paint(colour)}" fill-opacity="{0.2 if ring.rim else 0.28}"'
    if not ring.rim:
        return svg.render(ring.size, ring.bar(fill if is_dashed else f'fill="{svg.paint(edge)}"'))
    border = ring.dashes(width * 6) if is_dashed else ring.front()
    return svg.render(
        ring.size,
        f'<path d="{ring.side() if is_dashed else border}" {fill}/>'
        + svg.line(border, edge, width),
    )


def peg(size: tuple[int, int], colour: Colour) -> Surface:
    """Round at the tip, and curved at the foot as it meets a face seen from above."""
    r, y = size[0] / 2, size[1] / 2
    lights = {
        0: mix(colour, BLACK, 0.36),
        0.3: mix(colour, WHITE, 0.5),
        0.55: colour,
        1: mix(colour, BLACK, 0.5),
    }
    foot = y - r * 0.3
    shape = f"M{-r} {r - y}A{r} {r} 0 0 1 {r} {r - y}V{foot}A{r} {r * 0.3} 0 0 1 {-r} {foot}Z"
    body = svg.gradient("g", lights, (-r, 0, r, 0)) + f'<path d="{shape}" fill="url(#g)"/>'
    return svg.render(size, body)


def stand(
    size: tuple[int, int], depth: int, holes: tuple[int, ...], hole: float, wood: Colour, left: int
) -> Surface:
    """The piece of a plank that starts at `left`. A whole one would take a frame to draw.

    Its top is `depth` deep, with a hole at each x, and the rest is its front.
    """
    (width, height), slant = size, depth * 0.55
    corner = min((height - depth) / 4, 8)
    top = svg.gradient(
        "top", {0: mix(wood, BLACK, 0.34), 1: mix(wood, WHITE, 0.04)}, (0, 0, 0, depth)
    )
    shades = {0.0: mix(wood, BLACK, 0.42), 1: mix(wood, BLACK, 0.66)}
    grain = "".join(
        f"M{width * x} {depth * y}q{width * run / 2} {depth * 0.07} {width * run} 0"
        for x, y, run in ((0.05, 0.72, 0.2), (0.22, 0.26, 0.25), (0.4, 0.8, 0.3), (0.62, 0.36, 0.3))
    )
    body = (
        f"{top}{svg.gradient('front', shades, (0, depth, 0, height))}"
        f'<path d="M{slant} 0H{width - slant}L{width} {depth}H0Z" fill="url(#top)"/>'
        f'<path d="M0 {depth}H{width}V{height - corner}q0 {corner} {-corner} {corner}'
        f'H{corner}q{-corner} 0 {-corner} {-corner}Z" fill="url(#front)"/>'
        + svg.line(grain, BLACK, depth / 36, 'fill="none" opacity=".12"')
        + svg.line(f"M1 {depth}H{width - 1}", mix(wood, WHITE, 0.35), max(depth / 36, 1))
        + "".join(
            f'<ellipse cx="{x}" cy="{depth / 2}" rx="{hole}" ry="{hole * 0.3}" opacity=".6"/>'
            for x in holes
        )
    )
    piece = min(STAND_PIECE, width - left), height
    return svg.render(piece, body, (left, 0, *piece))
