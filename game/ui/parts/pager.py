"""The buttons that turn a page, with the page's number between them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, Text
from game.ui.drawing.rects import centred, cut_left, cut_right, inset

WIDTH = 170


def draw_pager(
    ui: Ui,
    place: FRect,
    page: int,
    pages: int,
    turn_to: Callable[[int], object],
    keys: tuple[str, str] = ("page up", "page down"),
) -> None:
    """`page` is counted from 0. A single page needs no pager, and gets none."""
    if pages < 2:
        return
    place, has_later = centred(place, WIDTH, BUTTON_HEIGHT), page + 1 < pages
    back, on = partial(turn_to, page - 1), partial(turn_to, page + 1)
    earlier = Button("players.earlier", back, keys[0], page > 0, icon="back")
    later = Button("players.later", on, keys[1], has_later, icon="next")
    ui.icon_button(earlier, cut_left(place, BUTTON_HEIGHT)[0], shows_key=False)
    ui.icon_button(later, cut_right(place, BUTTON_HEIGHT)[0], shows_key=False)
    ui.label(f"{page + 1} / {pages}", inset(place, BUTTON_HEIGHT, 0), Text.BODY, align=0.5)
