"""In a puzzle with bridges each peg stands on an island, and walkways of planks join them."""

import math
from functools import partial
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from game.ui.board.effects import Effects
from game.ui.board.geometry import Layout
from game.ui.board.limits import ICE, WATER
from game.ui.board.walkways import Walkway
from game.ui.drawing import svg
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import BLACK, WHITE, mix

_STONE, _PLANK, _BEAM = (146, 156, 170), (222, 170, 106), (88, 52, 30)
_PIECE = 160  # A long walkway would take a frame to draw, so it is cut into pieces this wide.
_CURVE_STEPS = 48
_DIMMED = 0.4


def island_size(canvas: Canvas, layout: Layout) -> tuple[int, int]:
    """The size of an island's top, in pixels."""
    return canvas.px(layout.widest * 1.16), canvas.px(layout.depth * 1.3)


def draw_islands(
    canvas: Canvas, layout: Layout, effects: Effects | None, source: int | None
) -> None:
    """Draws the islands and their walkways, and dims the walkways that do not touch `source`."""
    size = island_size(canvas, layout)
    pool = canvas.art(("pool", size), partial(_pool, size))
    island = canvas.art(("island", size), partial(_island, size, layout.peg_width * canvas.scale))
    centres = [(layout.peg_x(peg), layout.floor) for peg in range(layout.pegs)]
    for centre in centres:
        canvas.put_centred(pool, centre)
    for walkway in layout.walkways:
        swing = canvas.px(12 * sum(map(effects.sway, walkway.pair))) if effects else 0
        opacity = 1 if source is None or source in walkway.pair else _DIMMED
        recipe = layout, walkway, swing, opacity
        canvas.group(("bridge", *recipe), partial(_draw_walkway, canvas, *recipe))
    for centre in centres:
        canvas.put_centred(island, centre)


def _draw_walkway(
    canvas: Canvas, layout: Layout, walkway: Walkway, swing: int, opacity: float
) -> None:
    route = _route(layout, walkway)
    # Those behind are further off, and so narrower.
    width = layout.lane * (1.1 if walkway.lane == 0 else 0.8 if walkway.lane > 0 else 0.62)
    xs, ys = zip(*route, strict=True)
    bounds = FRect(xs[0], min(ys), xs[-1] - xs[0], max(ys) - min(ys))
    place = canvas.pixels(bounds.inflate(1.5 * width, 1.5 * width))

    def make(left: int) -> Surface:
        size = min(_PIECE, place.right - left), place.height
        view = tuple(side / canvas.scale for side in (left, place.top, *size))
        return svg.render(size, _planks(route, width), view)

    for left in range(place.left, place.right, _PIECE):
        piece = canvas.art(("bridge", walkway, layout, left), partial(make, left))
        canvas.put(piece, (left + swing, place.top), opacity)


def _route(layout: Layout, walkway: Walkway) -> list[Point]:
    """Returns the middle line of a walkway. Both of its ends are hidden under islands."""
    (low, high), lane = walkway
    # Outer lanes start nearer to the peg, so that those from one island do not meet.
    inward = layout.widest * min(0.62 - 0.17 * abs(lane), 0.48)
    left, right = layout.peg_x(low) + inward, layout.peg_x(high) - inward
    if lane == 0:
        return [(left, layout.floor), (right, layout.floor)]
    if lane > 0:
        reach = layout.depth / 2 + layout.front_height + layout.lane * (lane - 0.3)
    else:
        reach = -layout.depth * 0.65 + layout.lane * lane * 0.85
    angles = (math.pi * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    return [
        (left + (right - left) * (1 - math.cos(a)) / 2, layout.floor + reach * math.sin(a) ** 0.7)
        for a in angles
    ]


def _planks(route: list[Point], width: float) -> str:
    middle = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in route)
    gaps, along, pitch = "", 0.0, max(width * 0.62, 4)
    for start, end in pairwise(map(Vector2, route)):
        length = start.distance_to(end)
        across = (end - start).rotate(90) * (width * 0.4 / length)
        while along < length:
            x, y = start.lerp(end, along / length) - across
            gaps += f"M{x:.1f} {y:.1f}l{2 * across.x:.1f} {2 * across.y:.1f}"
            along += pitch
        along -= length
    shadow = f'fill="none" opacity=".25" transform="translate(0 {width / 4})"'
    return (
        svg.line(middle, BLACK, width, shadow)
        + svg.line(middle, _BEAM, width)
        + svg.line(middle, _PLANK, width * 0.78)
        + svg.line(gaps, _BEAM, width / 11)
    )


def _pool(size: tuple[int, int]) -> Surface:
    """The water round an island, so that it is one in any landscape."""
    width, height = size
    shape = f'cy="{height * 0.2}" rx="{width * 0.57}" ry="{height * 0.7}"'
    water = f'fill="{svg.paint(mix(WATER, ICE, 0.2))}" fill-opacity=".6"'
    ripple = f'stroke="{svg.paint(ICE)}" stroke-opacity=".35" stroke-width="{height / 36}"'
    return svg.render((round(width * 1.2), height * 2), f"<ellipse {shape} {water} {ripple}/>")


def _island(size: tuple[int, int], hole: float) -> Surface:
    across, down, thick = size[0] / 2 - 1, size[1] / 2, size[1] * 0.22
    lights = {0.0: mix(_STONE, BLACK, 0.16), 1: mix(_STONE, WHITE, 0.2)}
    side = f"M{-across} 0v{thick}A{across} {down} 0 0 0 {across} {thick}V0Z"
    edge = f"M{-across} 0A{across} {down} 0 0 0 {across} 0"
    body = (
        svg.gradient("top", lights, (0, -down, 0, down))
        + f'<path d="{side}" fill="{svg.paint(mix(_STONE, BLACK, 0.46))}"/>'
        + f'<ellipse rx="{across}" ry="{down}" fill="url(#top)"/>'
        + svg.line(edge, mix(_STONE, WHITE, 0.45), down / 22)
        + f'<ellipse rx="{hole}" ry="{hole * 0.3}" opacity=".6"/>'
    )
    return svg.render((size[0], 2 * math.ceil(down + thick + 1)), body)
