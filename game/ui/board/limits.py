"""What shows a puzzle's limits: pips over short pegs, floes of thin ice, and rope bridges."""

from functools import partial
from itertools import pairwise

from pygame import FRect, Surface

from game.core.position import Position
from game.ui.board.effects import Effects
from game.ui.board.geometry import Layout
from game.ui.drawing import svg
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import BLACK, WHITE, Colour, mix

WATER, ICE = (22, 68, 122), (206, 238, 250)
_MOST_PIPS = 8
# These points run round a floe's edge, in shares of its radius.
_SHORE = ((1, 0), (0.8, 0.7), (0.35, 0.92), (-0.1, 1), (-0.7, 0.78), (-1, 0.1), (-0.82, -0.66))
_FAR_SHORE = ((-0.3, -1), (0.3, -0.9), (0.78, -0.68))
_CRACKS = (
    ((0.1, 0), (0.4, 0.3), (0.5, 0.1), (0.8, 0.7)),
    ((-0.1, 0), (-0.4, 0.4), (-0.55, 0.2), (-0.7, 0.78)),
)


def draw_pips(canvas: Canvas, layout: Layout, position: Position, effects: Effects | None) -> None:
    """Draws a pip for each disk that a short peg can hold, and fills those that are taken."""
    radius = min(layout.pitch / 6 + 1, layout.widest / 26 + 1, 6.5)
    for peg in filter(layout.is_short, range(layout.pegs)):
        room, count = layout.rules.heights[peg], position.count(peg)
        sway = effects.sway(peg) if effects else 0
        colour = canvas.theme.bad if sway else canvas.theme.text
        x, y = layout.peg_x(peg) + sway * layout.peg_width, layout.tip(peg) - 2.6 * radius
        if room > _MOST_PIPS:
            canvas.text(f"{count}/{room}", (x, y), colour=colour, face="bold", align=0.5)
            continue
        for pip in range(room):
            centre = x + (pip - (room - 1) / 2) * 2.7 * radius, y
            canvas.dot(centre, radius, colour if pip < count else None, colour)


def draw_ice(canvas: Canvas, layout: Layout, effects: Effects | None) -> None:
    """Draws open water under each thin-ice peg, with a floe sized to the largest disk it bears."""
    for peg in filter(layout.is_thin, range(layout.pegs)):
        sway = effects.sway(peg) if effects else 0
        pond = canvas.px(layout.widest), canvas.px(layout.depth * 0.92)
        floe = canvas.px(layout.disk_width(max(layout.rules.loads[peg], 1)) * 1.14), pond[1]
        x, y = layout.peg_x(peg), layout.floor
        canvas.put_centred(canvas.art(("water", pond), partial(_water, pond)), (x, y))
        sprite = canvas.art(("ice", peg, floe, bool(sway)), partial(_floe, floe, bool(sway)))
        canvas.put_centred(sprite, (x + sway * layout.peg_width, y + abs(sway) * 6))


def draw_bridges(
    canvas: Canvas, layout: Layout, effects: Effects | None, source: int | None
) -> None:
    """Draws the bridges under the stand, and dims those that do not touch `source`."""
    for number, pair in enumerate(layout.rules.bridges):
        left, right = map(layout.peg_x, pair)
        span = pair[1] - pair[0]
        # The ends are drawn in a little, so that the bridges to one peg do not meet in a knot.
        inward = layout.spacing * 0.05 / span
        swing = sum(effects.sway(peg) for peg in pair) if effects else 0
        top, sag = layout.stand.bottom - layout.lane / 5, layout.lane * (span + 0.7)
        place = canvas.pixels(
            FRect(left + inward + 12 * swing, top, right - left - 2 * inward, sag)
        )
        colour = mix(
            canvas.theme.disks[number * 3 % len(canvas.theme.disks)], canvas.theme.text, 0.3
        )
        if source is not None and source not in pair:
            colour = mix(colour, canvas.theme.sky, 0.7)
        recipe = place.size, layout.lane * canvas.scale, colour
        canvas.put(canvas.art(("bridge", pair, recipe), partial(_bridge, *recipe)), place.topleft)


def _water(size: tuple[int, int]) -> Surface:
    shape = f'rx="{size[0] / 2 - 1}" ry="{size[1] / 2 - 1}"'
    rim = f'stroke="{svg.paint(mix(WATER, ICE, 0.55))}" stroke-width="{size[1] / 24}"'
    return svg.render(size, f'<ellipse {shape} fill="{svg.paint(WATER)}" {rim}/>')


def _floe(size: tuple[int, int], is_cracking: bool) -> Surface:
    across, down = size[0] / 2 - 1, min(size[1] * 0.36, size[0] * 0.13)

    def path(points: tuple[tuple[float, float], ...], lower: float = 0) -> str:
        return "M" + "L".join(f"{x * across} {y * down + lower}" for x, y in points)

    shore, blue = (*_SHORE, *_FAR_SHORE), mix(ICE, WATER, 0.4)
    body = (
        f'<path d="{path(shore, size[1] * 0.1)}Z" fill="{svg.paint(blue)}"/>'
        f'<path d="{path(shore)}Z" fill="{svg.paint(WHITE if is_cracking else ICE)}"/>'
    )
    colour, width = (WATER, size[1] / 14) if is_cracking else (blue, size[1] / 40)
    return svg.render(size, body + svg.line("".join(map(path, _CRACKS)), colour, width))


def _bridge(size: tuple[int, int], lane: float, colour: Colour) -> Surface:
    (width, height), plank = size, lane * 0.42
    count = max(round(width / (plank * 1.7)), 4)

    def rope(t: float, lift: float) -> tuple[float, float]:
        hang = (1 - abs(2 * t - 1) ** 2.6) * (height - plank - lift)
        return plank / 2 + t * (width - plank), hang + plank / 4

    def through(lift: float) -> str:
        return "M" + "L".join(
            "{:.1f} {:.1f}".format(*rope(n / count, lift)) for n in range(count + 1)
        )

    deck = [rope(n / count, 0) for n in range(count + 1)]
    planks = "".join(
        f"M{x:.1f} {y:.1f}L{x + (to_x - x) * 0.76:.1f} {y + (to_y - y) * 0.76:.1f}"
        for (x, y), (to_x, to_y) in pairwise(deck)
    )
    body = (
        svg.line(through(plank * 1.5), colour, plank / 6)
        + svg.line(through(0), mix(colour, BLACK, 0.45), plank / 3)
        + svg.line(f"M{plank / 2} 0v{plank}M{width - plank / 2} 0v{plank}", colour, plank)
        + f'<path d="{planks}" fill="none" stroke="{svg.paint(colour)}" stroke-width="{plank}"/>'
    )
    return svg.render(size, body, (0, 0, width, height))
