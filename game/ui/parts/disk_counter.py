"""The number of disks, as a row of a lesson's "More"."""

from collections.abc import Callable

from pygame import FRect

from game.ui.controls.widgets import Ui
from game.ui.parts.more import Field


def disks_field(disks: int, most: int, choose: Callable[[int], None]) -> Field:
    def draw(ui: Ui, rect: FRect) -> None:
        ui.stepper("disks", rect, ui.tr("puzzle.disks", n=disks), disks, most, choose)

    keys = {"[": lambda: choose(max(disks - 1, 1)), "]": lambda: choose(min(disks + 1, most))}
    return Field("learn.disks", draw, keys)
