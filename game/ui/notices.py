"""Messages that belong to no scene. They never take the keyboard or stop the game."""

from collections import deque

from game.i18n import Message
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import (
    FOOTER_HEIGHT,
    GAP,
    HEADER_HEIGHT,
    MARGIN,
    PAD,
    TIGHT,
    WIDE,
    Text,
)
from game.ui.drawing.rects import centred, cut_bottom, cut_right, cut_top, inset

_SIZE = 820, 84
_READING_SECONDS = 15
_FLASH_SECONDS = 1.5
_MOST_WAITING = 8
# These say how saving stands right now, so they go first, and outdate what was said before.
_URGENT = (
    "store.now_open",
    "store.now_open_for_guest",
    "store.now_saved",
    "store.now_unsaved_as_guest",
    "store.now_unsaved_result",
    "store.now_unsaved_on_closing",
)
_OUTDATED = (*_URGENT, "store.cannot_save", "store.cannot_open")


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[Message] = deque()
        self._urgent: deque[Message] = deque()
        self._shown: Message | None = None
        self._flash: Message | None = None
        self._seconds_left = self._flash_left = 0.0

    def add(self, message: Message) -> None:
        if message.key in _URGENT:
            self._urgent.append(message)
        elif len(self.waiting) < _MOST_WAITING or message.key.startswith("store."):
            self.waiting.append(message)

    def flash(self, message: Message) -> None:
        self._flash, self._flash_left = message, _FLASH_SECONDS

    def end_flash(self) -> None:
        """A flash is about one screen, and could hide the next one's buttons."""
        self._flash = None

    def dismiss(self) -> None:
        self._seconds_left = 0

    def update(self, seconds: float) -> bool:
        """Lets time pass, and returns True if what is shown has changed."""
        before = self._shown, self._flash
        self._seconds_left -= seconds
        self._flash_left -= seconds
        if self._flash_left <= 0:
            self._flash = None
        if self._shown and self._seconds_left <= 0:
            self.waiting.popleft()
            self._shown = None
        while self._urgent:
            for old in list(self.waiting):
                if old.key in _OUTDATED:
                    self.waiting.remove(old)
            self.waiting.appendleft(self._urgent.popleft())
            self._shown = None
        if self.waiting and not self._shown:
            self._shown, self._seconds_left = self.waiting[0], _READING_SECONDS
        return before != (self._shown, self._flash)

    def draw(self, ui: Ui) -> None:
        theme = ui.theme
        if self._shown:
            rect = centred(cut_top(cut_top(ui.area, HEADER_HEIGHT)[1], _SIZE[1])[0], *_SIZE)
            ui.cover(rect)
            is_hovered = ui.declare(Control("notice", rect, self.dismiss))
            ui.box(rect, theme.raised if is_hovered else theme.card, theme.highlight, edge_width=2)
            button, words = cut_right(inset(rect, PAD, TIGHT), WIDE + MARGIN, GAP)
            ui.paragraph(ui.tr(self._shown), words, valign=0.5)
            label = ui.tr("ui.next_notice" if len(self.waiting) > 1 else "ui.ok")
            ui.label(label, button, Text.BODY, theme.highlight, face="bold", align=0.5)
        if self._flash:
            text, footer = ui.tr(self._flash), cut_bottom(ui.area, FOOTER_HEIGHT)[0]
            rect = centred(footer, ui.text_width(text, Text.LEAD) + WIDE, WIDE)
            ui.cover(rect)
            ui.panel(rect)
            ui.label(text, rect, Text.LEAD, align=0.5)
