"""“Count”: H(n) built up from H(1) a row at a time, so that a class can guess the next."""

from pygame import FRect

from game.core.puzzle import Puzzle
from game.routes import Navigation, ToAutoplay
from game.ui import wording
from game.ui.controls.focus import Action
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, PAD, WIDE, Text
from game.ui.drawing.rects import columns, cut_bottom, cut_left, cut_top, inset

_SIZE = 1000, 520
_FEWEST_ROWS = 5  # With fewer, there would be no pattern to find.
_LEGEND_DISKS = 64


class Count:
    def __init__(self, disks: int, navigation: Navigation, close: Action) -> None:
        self._rows, self._navigation, self._close = max(disks, _FEWEST_ROWS), navigation, close
        self._answers = 1  # One is shown for each row, and then one more for the formula.

    @property
    def _shows_formula(self) -> bool:
        return self._answers > self._rows

    def draw(self, ui: Ui) -> None:
        inside = ui.dialog(*_SIZE, ui.tr("recursion.count_title"), "ui.close", dim=225)
        body = inset(cut_bottom(inside, BUTTON_HEIGHT, GAP)[1], GAP, 0)
        table, words = columns(body, 2, WIDE)
        self._draw_table(ui, table)
        self._draw_words(ui, words)
        watch = Button("recursion.watch", self._watch, "a", lit=True)
        reveal = Button("recursion.reveal", self._reveal, "right", lit=True)
        close = Button("ui.close", self._close, "esc")
        ui.dialog_buttons(inside, [watch if self._shows_formula else reveal, close])
        # No button has the focus, so that the keys that step through the lesson step here too.
        ui.controls.default = None
        for key, action in {
            "a": self._watch,
            "c": self._close,
            "enter": self._close if self._shows_formula else self._reveal,
            "space": self._close if self._shows_formula else self._reveal,
            "page down": self._reveal,
            "page up": self._hide,
            "left": self._hide,
        }.items():
            ui.shortcut(key, action)

    def _draw_table(self, ui: Ui, rest: FRect) -> None:
        theme, pitch = ui.theme, min(rest.height / (self._rows + 1), WIDE)
        for n in range(1, min(self._answers, self._rows) + 1):
            row, rest = cut_top(rest, pitch)
            sums, power = cut_left(row, row.width * 0.72)
            text = f"H({n}) = 2·{2 ** (n - 1) - 1} + 1 = {2**n - 1}" if n > 1 else "H(1) = 1"
            ui.label(text, sums, Text.LEAD, face="code")
            if self._shows_formula:
                closed_form = f"= 2{wording.raised(n)} − 1"
                ui.label(closed_form, power, Text.LEAD, theme.highlight, face="code")
        if not self._shows_formula:
            asked = self._answers + 1 if self._answers < self._rows else "n"
            row = cut_top(rest, pitch)[0]
            ui.label(f"H({asked}) = ?", row, Text.LEAD, theme.highlight, face="code")

    def _draw_words(self, ui: Ui, rect: FRect) -> None:
        idea, rest = cut_top(cut_top(rect, GAP)[1], 2 * WIDE)
        ui.paragraph(ui.tr("recursion.count_idea"), idea, Text.LEAD)
        line, rest = cut_top(rest, WIDE, PAD)
        formula = "H(n) = 2·H(n−1) + 1" + " = 2ⁿ − 1" * self._shows_formula
        ui.label(formula, line, Text.TITLE, ui.theme.highlight, face="bold")
        if self._shows_formula:
            moves = 2**_LEGEND_DISKS - 1
            legend = ui.tr("recursion.legend", moves=moves, time=wording.duration(ui.tr, moves))
            ui.paragraph(legend, rest, Text.LEAD)

    def _reveal(self) -> None:
        self._answers = min(self._answers + 1, self._rows + 1)

    def _hide(self) -> None:
        self._answers = max(self._answers - 1, 1)

    def _watch(self) -> None:
        self._navigation.open(ToAutoplay(Puzzle.of(_LEGEND_DISKS)))
