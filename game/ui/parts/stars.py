"""Stars in a row, and a count of them."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import LINE, TIGHT
from game.ui.drawing.rects import centred, columns


def draw_stars(canvas: Canvas, place: FRect, stars: Sequence[bool]) -> None:
    cells = columns(centred(place, LINE * len(stars)), len(stars))
    for is_won, cell in zip(sorted(stars, reverse=True), cells, strict=True):
        canvas.star(cell.center, LINE - 3, is_won)


def draw_star_count(canvas: Canvas, place: FRect, text: str, size: float, align: float) -> None:
    width = canvas.text_width(text, size, "bold") + size + TIGHT
    left = place.left + (place.width - width) * align
    canvas.star((left + size / 2, place.centery), size * 1.1, True)
    canvas.text(text, (left + size + TIGHT, place.centery), size, face="bold")
