"""A dialog that names each file that the board left out, and why."""

from collections.abc import Sequence
from pathlib import Path

from pygame import FRect

from game.i18n import Message
from game.scenes.class_board.pager import Pager
from game.text import printable
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, LINE, PAD, Text
from game.ui.drawing.rects import cut_bottom, cut_left, cut_top, rows

_WIDTH, _AROUND, _ENTRY_HEIGHT, _PAGE, _PAGER_WIDTH = 920, 160, 72, 6, 230


class SkippedFiles:
    def __init__(self) -> None:
        self._is_open = False
        self._pager = Pager(
            "class_board.files", ("page up", "page down"), ("up", "down"), room=_PAGE
        )

    def toggle(self) -> None:
        self._is_open = not self._is_open

    def arrange(self, skipped: Sequence[Message]) -> None:
        self._pager.count = len(skipped)
        self._is_open &= bool(skipped)

    def draw(self, ui: Ui, skipped: Sequence[Message]) -> None:
        if not self._is_open:
            return
        count, title = min(len(skipped), _PAGE), ui.tr("class_board.skipped", n=len(skipped))
        inside = ui.dialog(_WIDTH, _AROUND + count * _ENTRY_HEIGHT, title, "ui.close")
        buttons, entries = cut_bottom(inside, BUTTON_HEIGHT, PAD)
        for number, place in zip(self._pager.shown, rows(entries, count), strict=False):
            _draw_entry(ui, place, skipped[number])
        if self._pager.is_needed:
            self._pager.draw(ui, cut_left(buttons, _PAGER_WIDTH)[0])
        ui.dialog_buttons(inside, [Button("ui.close", self.toggle, "esc", lit=True)])


def _draw_entry(ui: Ui, place: FRect, skipped: Message) -> None:
    name, cause = cut_top(place, LINE)
    ui.label(printable(Path(str(skipped.values["file"])).name), name, face="bold")
    ui.paragraph(ui.tr.format("{}", skipped.values["cause"]), cause, Text.SMALL, ui.theme.muted)
