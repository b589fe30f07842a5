"""The bronze, silver and gold medals for a level's time."""

import math

from pygame import FRect, Surface

from game.model.challenge import Level
from game.model.race import medals, medals_won
from game.ui.controls.widgets import Ui
from game.ui.drawing import svg
from game.ui.drawing.measures import GAP, PAD, Text
from game.ui.drawing.rects import centred, columns, cut_bottom, cut_top
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import BLACK, WHITE, Colour, mix

_GRID = (0, 0, 48, 48)
_ROW_WIDTH = 252
_METALS = {"bronze": (217, 143, 92), "silver": (196, 206, 222), "gold": (246, 190, 79)}
_SILKS = {"bronze": (52, 160, 118), "silver": (74, 128, 226), "gold": (226, 72, 84)}
# The medals differ without colour. Each has one more strap than the last, and its own face.
_MIDDLE, _LEFT, _RIGHT = "M19 1H29V22H19Z", "M7 1H17L28 20L19 23Z", "M41 1H31L20 20L29 23Z"
_STRAPS = {"bronze": [_MIDDLE], "silver": [_LEFT, _RIGHT], "gold": [_LEFT, _RIGHT, _MIDDLE]}


def _circle(radius: float) -> str:
    arc = f"A{radius} {radius} 0 1 0"
    return f"M{24 - radius} 32{arc} {24 + radius} 32{arc} {24 - radius} 32Z"


def _star(points: int, outer: float, inner: float) -> str:
    corners = [(math.pi * n / points, inner if n % 2 else outer) for n in range(2 * points)]
    places = (f"{24 + r * math.sin(turn):.2f} {32 - r * math.cos(turn):.2f}" for turn, r in corners)
    return "M" + "L".join(places) + "Z"


_RIMS = {"bronze": _circle(13), "silver": _circle(14), "gold": _star(14, 15.2, 13.2)}
_FACES = {"bronze": _circle(6.5), "silver": _star(4, 9.5, 4), "gold": _star(5, 9.5, 4.2)}


def _picture(size: int, name: str, blank: tuple[Colour, Colour] | None) -> Surface:
    """`blank` is the paper and the ink for the outline of a medal that is still to be won."""

    def shape(path: str, fill: Colour) -> str:
        paper, ink = blank or (fill, mix(fill, BLACK, 0.4))
        return svg.line(path, ink, 1.2, f'fill="{svg.paint(paper)}"')

    straps = "".join(shape(strap, _SILKS[name]) for strap in _STRAPS[name])
    metal = _METALS[name]
    disc = shape(_RIMS[name], metal) + shape(_FACES[name], mix(metal, WHITE, 0.5))
    return svg.render((size, size), straps + disc, _GRID)


def draw_medal(ui: Ui, centre: Point, name: str, is_won: bool = True, size: float = 30) -> None:
    recipe = ui.px(size), name, None if is_won else (ui.theme.card, ui.theme.muted)
    ui.put_centred(ui.art(("medal", *recipe), lambda: _picture(*recipe)), centre)


def draw_medals(ui: Ui, row: FRect, level: Level, seconds: float) -> None:
    """Draws the three medals. One that is won has its name, and any other the time that wins it."""
    every, won = medals(level), medals_won(level, seconds)
    places = columns(centred(cut_top(row, GAP)[1], _ROW_WIDTH), len(every))
    for medal, place in zip(every, places, strict=True):
        words, picture = cut_bottom(place, PAD, 3)
        draw_medal(ui, picture.center, medal.name, medal in won, picture.height)
        if medal in won:
            ui.label(ui.tr(f"race.{medal.name}"), words, Text.SMALL, face="bold", align=0.5)
        else:
            time = ui.tr("race.seconds", seconds=medal.seconds)
            ui.label(time, words, Text.SMALL, ui.theme.muted, align=0.5)
