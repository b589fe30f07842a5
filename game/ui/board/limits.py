"""What shows a puzzle's limits: pips over short pegs, and floes of thin ice."""

from functools import partial

from pygame import Surface

from game.core.position import Position
from game.ui.board.effects import Effects
from game.ui.board.geometry import Layout
from game.ui.drawing import svg
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import WHITE, mix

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
