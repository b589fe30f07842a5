"""The header and the footer that most screens share, and the heading of a panel."""

from functools import partial

from pygame import FRect

from game.i18n import LANGUAGES
from game.routes import Navigation, Page
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import (
    BUTTON_HEIGHT,
    FOOTER_HEIGHT,
    GAP,
    HEADER_HEIGHT,
    LINE,
    MARGIN,
    PAD,
    Text,
)
from game.ui.drawing.rects import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows

_HEADING_HEIGHT = 42


def header(canvas: Canvas) -> FRect:
    return inset(cut_top(canvas.area, HEADER_HEIGHT)[0], MARGIN, 0)


def footer(canvas: Canvas) -> FRect:
    return inset(cut_bottom(canvas.area, FOOTER_HEIGHT)[0], MARGIN, 0)


def body(canvas: Canvas, below: float = FOOTER_HEIGHT) -> FRect:
    """Returns the space under the header, leaving `below` free at the bottom."""
    return inset(cut_bottom(cut_top(canvas.area, HEADER_HEIGHT)[1], below)[1], MARGIN, 0)


def back_button(ui: Ui, navigation: Navigation, label: str = "") -> Button:
    text = ui.tr(label or navigation.back_label)
    return Button("back", navigation.back, "esc", text=text, icon="back")


def help_button(navigation: Navigation) -> Button:
    return Button("ui.help", navigation.show_help, "f1", icon="help")


def language_button(ui: Ui, navigation: Navigation) -> Button:
    choose = partial(navigation.open, Page.LANGUAGES)
    return Button("language.name", choose, text=LANGUAGES[ui.tr.language].name, icon="globe")


def draw_corner(ui: Ui, navigation: Navigation) -> FRect:
    """Draws the help button in the header, and returns the strip to its left."""
    place, rest = cut_right(centred(header(ui), height=BUTTON_HEIGHT), BUTTON_HEIGHT, GAP)
    ui.icon_button(help_button(navigation), place)
    return rest


def draw_header(
    ui: Ui, back: Button | None, title: str, subtitle: str = "", width: float = 240
) -> None:
    space = header(ui)
    if back:
        place, space = cut_left(space, BUTTON_HEIGHT, PAD)
        ui.icon_button(back, centred(place, height=BUTTON_HEIGHT), shows_key=False)
    lines = rows(centred(cut_left(space, width)[0], height=2 * LINE), 2 if subtitle else 1)
    ui.label(title, lines[0], Text.LEAD, face="bold")
    ui.label(subtitle, lines[-1], Text.SMALL, ui.theme.muted)


def draw_panel(ui: Ui, panel: FRect, heading: str, note: str = "") -> FRect:
    """Returns the space under the heading."""
    ui.panel(panel)
    top, rest = cut_top(inset(panel, PAD, 0), _HEADING_HEIGHT)
    ui.label(heading, top, Text.SMALL, ui.theme.muted, face="bold")
    ui.label(note, top, Text.SMALL, ui.theme.muted, align=1)
    return rest
