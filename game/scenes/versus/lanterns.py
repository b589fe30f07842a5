"""The score: a string of lanterns for each side, which light from the outside inwards."""

from functools import partial

from pygame import FRect, Surface

from game.ui.board import sparkle
from game.ui.drawing import svg
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import WHITE, Colour, Theme, mix

LIGHTING_SECONDS = 0.7
_KNOT_Y, _END_Y, _SAG = 30, 24, 20
_LONGEST_STRING, _STRING_SHARE = 380, 0.3
_CAP = (246, 190, 79)
_VIEW = -45, -45, 90, 90  # The paper is 42 across in this view, and the glow takes the rest.


def string_length(canvas: Canvas) -> float:
    return min(canvas.area.width * _STRING_SHARE, _LONGEST_STRING)


def draw_string(canvas: Canvas, side: int, count: int, lit: int, colour: Colour) -> None:
    path = [_on_string(canvas, side, step / 16) for step in range(17)]
    canvas.lines([path], canvas.theme.peg, 2.2)
    for number in range(count):
        draw_lantern(canvas, side, count, number, colour if number < lit else None)


def draw_lantern(canvas: Canvas, side: int, count: int, number: int, colour: Colour | None) -> None:
    """A lantern with no colour is unlit: a dim outline, with no flame and no glow."""
    place = _place(canvas, side, count, number)
    recipe = canvas.px(place.width * 90 / 42), colour
    sprite = canvas.art(("lantern", *recipe), partial(_lantern, *recipe, canvas.theme))
    canvas.put_centred(sprite, place.center)


def draw_lighting(canvas: Canvas, side: int, count: int, number: int, age: float) -> None:
    sparkle.burst(canvas, _place(canvas, side, count, number), age / LIGHTING_SECONDS, 9)


def _on_string(canvas: Canvas, side: int, share: float) -> Point:
    """`share` runs from the string's outer end to the knot in the middle of the window."""
    reach = string_length(canvas) * (1 - share) * (1 if side else -1)
    y = _END_Y + (_KNOT_Y - _END_Y) * share + _SAG * 4 * share * (1 - share)
    return canvas.area.centerx + reach, y


def _place(canvas: Canvas, side: int, count: int, number: int) -> FRect:
    x, y = _on_string(canvas, side, (number + 0.6) / (count + 0.4))
    width = string_length(canvas) / (count + 0.4) * 0.82
    return FRect(0, 0, width, width).move_to(center=(x, y + width * 0.58))


def _lantern(pixels: int, colour: Colour | None, theme: Theme) -> Surface:
    paper = colour or mix(theme.card, theme.border, 0.35)
    middle = mix(paper, WHITE, 0.4 if colour else 0.06)
    cap = _CAP if colour else theme.border
    edge = mix(paper, theme.on_disk, 0.45) if colour else mix(theme.border, theme.muted, 0.4)
    shine = svg.paint(theme.shine)
    glow = (
        '<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="44">'
        f'<stop offset="0.3" stop-color="{shine}" stop-opacity="0.6"/>'
        f'<stop offset="0.65" stop-color="{shine}" stop-opacity="0.16"/>'
        f'<stop offset="1" stop-color="{shine}" stop-opacity="0"/>'
        '</radialGradient><circle r="44" fill="url(#glow)"/>'
    )
    body = (
        f'<rect x="-8" y="-24" width="16" height="48" rx="3" fill="{svg.paint(cap)}"/>'
        f'<ellipse rx="21" ry="19" fill="{svg.paint(paper)}" stroke="{svg.paint(edge)}"/>'
        f'<ellipse rx="11" ry="18.5" fill="{svg.paint(middle)}"/>'
    )
    flame = '<path d="M0 -10C9 1 6 9 0 9C-6 9 -9 1 0 -10Z" fill="#fffbe6"/>'
    tassel = svg.line("M0 24V32M-3 24L-4 31M3 24L4 31", cap, 1.6)
    return svg.render((pixels, pixels), glow + body + flame + tassel if colour else body, _VIEW)
