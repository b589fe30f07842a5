"""The figures above a board: moves at the right, and the clock in the middle."""

from pygame import FRect

from game.ui import wording
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Colour
from game.ui.parts import frame

_CLOCK_WIDTH = 150
_FUSE_HEIGHT = 9


def right_of_the_clock(ui: Ui) -> FRect:
    header = frame.header(ui)
    space = cut_left(header, (header.width + _CLOCK_WIDTH) / 2)[1]
    return inset(space, 0, GAP)


def draw_moves(ui: Ui, count: int, fewest: int | None) -> None:
    label, row = cut_top(right_of_the_clock(ui), PAD)
    ui.label(ui.tr("play.moves"), label, Text.TINY, ui.theme.muted, align=1)
    if fewest is not None:
        text, place = f"/ {wording.short_count(fewest)}", cut_right(row, row.width * 0.8)[0]
        width = ui.label(text, place.move(0, 3), Text.LEAD, ui.theme.muted, align=1)
        row = cut_right(row, width, TIGHT)[1]
    ui.label(f"{count:,}", row, Text.TITLE + 4, face="bold", align=1)


def draw_clock(ui: Ui, text: str, size: float = Text.FIGURE, colour: Colour | None = None) -> float:
    """Draws the clock, and returns the x of its right edge."""
    place = centred(frame.header(ui), _CLOCK_WIDTH + LINE).move(0, TIGHT)
    return place.centerx + ui.label(text, place, size, colour, face="bold", align=0.5) / 2


def draw_fuse(ui: Ui, burnt: float, is_late: bool) -> FRect:
    """Draws the time limit as a fuse along the top edge, and returns the whole fuse's place."""
    fuse = cut_top(ui.area, _FUSE_HEIGHT)[0]
    ui.box(fuse, ui.theme.border, radius=0)
    ui.box(fuse.move(fuse.width * burnt, 0), ui.theme.bad if is_late else ui.theme.accent)
    if 0 < burnt < 1:
        ui.spark((fuse.width * burnt, fuse.centery + 2), Text.TITLE, ui.theme.shine)
    return fuse


def draw_fuse_mark(ui: Ui, fuse: FRect, share: float, text: str, is_ahead: bool) -> None:
    """Draws a star that is lost when the fuse burns down to it."""
    x = fuse.width * share
    ui.box(FRect(x - 1, 0, 2, PAD), ui.theme.text, radius=0)
    ui.star((x, LINE), Text.HEADING, is_won=is_ahead)
    words = FRect(0, LINE + PAD, WIDE + LINE, PAD).move_to(centerx=x)
    ui.label(text, words, Text.TINY, ui.theme.highlight if is_ahead else ui.theme.muted, align=0.5)
