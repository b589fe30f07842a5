"""The dialog in which a move's number is typed, by keys or by mouse."""

from functools import partial

from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import GAP, LINE, PAD, WIDE, Text
from game.ui.drawing.rects import columns, cut_top, inset
from game.ui.parts.playback_bar import PlaybackBar

_SIZE, _FIELD_HEIGHT = (680, 350), 60
_KEYS = (*"1234567890", "backspace")


class GoToDialog:
    def __init__(self, bar: PlaybackBar) -> None:
        self._bar = bar
        self.is_open = False
        self._typed = ""

    def open(self) -> None:
        self._bar.playback.pause()
        self.is_open, self._typed = True, ""

    def draw(self, ui: Ui) -> None:
        inside = ui.dialog(*_SIZE, ui.tr("autoplay.go_title"), "autoplay.go")
        words, rest = cut_top(inside, LINE, GAP)
        limit = ui.tr("autoplay.go_range", n=self._bar.playback.steps.length)
        ui.label(limit, words, Text.BODY, ui.theme.muted, align=0.5)
        field, rest = cut_top(rest, _FIELD_HEIGHT, PAD)
        ui.box(field, ui.theme.sky, ui.theme.border)
        shown = f"{int(self._typed):,}" if self._typed else "_"
        ui.label(shown, inset(field, GAP), Text.TITLE, face="bold", align=0.5)
        for key, rect in zip(_KEYS, columns(cut_top(rest, WIDE)[0], len(_KEYS), GAP), strict=True):
            press = partial(self._press, key)
            ui.button(Button(key, press, text=key if key.isdigit() else "←"), rect)
            ui.shortcut(key, press)
        go = Button("autoplay.go", self._go, "enter", lit=True)
        ui.dialog_buttons(inside, [go, Button("ui.cancel", self._close, "esc")])

    def _press(self, key: str) -> None:
        if key.isdigit():
            self._typed = str(min(int(self._typed + key), self._bar.playback.steps.length))
        else:
            self._typed = self._typed[:-1]

    def _go(self) -> None:
        if self._typed:
            self._bar.go_to(int(self._typed))
        self._close()

    def _close(self) -> None:
        self.is_open = False
