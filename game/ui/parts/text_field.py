"""One line of text, typed in any language. It grows and shrinks at its end."""

import unicodedata
from contextlib import suppress

import pygame
from pygame import FRect

from game.text import printable
from game.ui.controls.inputs import ARROWS, Composing, Input, Key, Typed
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, PAD, Text
from game.ui.drawing.rects import cut_bottom, cut_left, inset

# Any other key may be on its way to becoming a character.
_KEYS_LEFT_TO_THE_GAME = ("enter", "esc", "tab", "shift+tab", "f2", "f11", *ARROWS)
_STROKE = 2


class TextField:
    def __init__(self, text: str, limit: int) -> None:
        self.text, self.limit = text, limit
        self.composition = ""  # An input method holds this, and has not yet made it text.
        self.has_overflowed = False
        self.place = FRect()  # The field's owner sets this in `arrange`.

    def take(self, event: Input) -> bool:
        """Returns True if the event was typing, which nothing else may then act on."""
        match event:
            case Typed(text):
                self.composition = ""
                self._add(text)
            case Composing(text):
                self.composition = printable(text)
            case Key() if self.composition:
                pass  # Enter, Esc and Backspace belong to the input method while it composes.
            case Key("backspace"):
                self.text, self.has_overflowed = self.text[:-1], False
            case Key("paste"):
                with suppress(pygame.error, UnicodeDecodeError):  # The clipboard may hold no text.
                    self._add(" ".join(pygame.scrap.get_text().split()))
            case Key(name):
                return name not in _KEYS_LEFT_TO_THE_GAME
            case _:
                return False
        return True

    def draw(self, ui: Ui) -> None:
        ui.box(self.place, ui.theme.sky, ui.theme.highlight, edge_width=_STROKE)
        rest = inset(self.place, PAD, GAP)
        whole = ui.text_width(self.text + self.composition, Text.HEADING)
        size = Text.HEADING * min(1, (rest.width - PAD) / max(whole, 1))
        rest = cut_left(rest, ui.label(self.text, rest, size))[1]
        if self.composition:
            width = ui.label(self.composition, rest, size, ui.theme.highlight)
            pending, rest = cut_left(rest, width)
            ui.box(cut_bottom(pending, _STROKE)[0], ui.theme.highlight, radius=0)
        ui.box(cut_left(rest, _STROKE)[0].move(_STROKE, 0), ui.theme.text, radius=0)

    def _add(self, more: str) -> None:
        """Appends text. An accent joins its letter first, so that the two count as one."""
        text = unicodedata.normalize("NFC", self.text + printable(more)).lstrip()
        self.text, self.has_overflowed = text[: self.limit], len(text) > self.limit
