"""The number of disks, in a lesson's header."""

from collections.abc import Callable

from pygame import FRect

from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP
from game.ui.drawing.rects import centred, cut_right
from game.ui.parts import frame

_WIDTH = 176


def draw_disk_counter(ui: Ui, disks: int, most: int, choose: Callable[[int], None]) -> FRect:
    """Draws the counter at the right of the header, and returns the strip to its left."""
    rect, rest = cut_right(centred(frame.header(ui), height=BUTTON_HEIGHT), _WIDTH, 2 * GAP)
    ui.stepper("disks", rect, ui.tr("puzzle.disks", n=disks), disks, most, choose)
    ui.shortcut("[", lambda: choose(max(disks - 1, 1)))
    ui.shortcut("]", lambda: choose(min(disks + 1, most)))
    return rest
