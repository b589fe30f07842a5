"""One line of text, typed in any language, with a caret and a selection."""

import unicodedata
from contextlib import suppress

import pygame
from pygame import FRect

from game.text import JOINERS, printable
from game.ui.controls.inputs import Composing, Input, Key, Motion, Press, Release, Typed
from game.ui.controls.widgets import Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import GAP, PAD, Text
from game.ui.drawing.rects import cut_bottom, inset

# Any other key may be on its way to becoming a character.
_KEYS_LEFT_TO_THE_GAME = ("enter", "esc", "tab", "shift+tab", "f2", "f11", "up", "down")
_STROKE = 2


class TextField:
    """The selection lies between `anchor` and `caret`, which count characters."""

    def __init__(self, text: str, limit: int) -> None:
        self.text, self.limit = text, limit
        self.anchor = self.caret = len(text)
        self.composition = ""  # An input method holds this, and has not yet made it text.
        self.has_overflowed = False
        self.place = FRect()
        self._size: float = Text.HEADING
        self._edges: list[float] = []  # This is the x of each place where the caret can stand.
        self._is_dragging = False

    def arrange(self, canvas: Canvas, place: FRect) -> None:
        self.place, shown = place, self._shown
        whole = canvas.text_width(shown, Text.HEADING)
        self._size = Text.HEADING * min(1, (place.width - 3 * PAD) / max(whole, 1))
        widths = (canvas.text_width(shown[:end], self._size) for end in range(len(shown) + 1))
        self._edges = [place.left + PAD + width for width in widths]

    def take(self, event: Input) -> bool:
        """Returns True if the event was meant for the field, so that nothing else acts on it."""
        match event:
            case Typed(text):
                self.composition = ""
                self._insert(text)
            case Composing(text):
                self.composition = printable(text)
            case Key() if self.composition:
                pass  # Enter, Esc and Backspace belong to the input method while it composes.
            case Key(name, sign) if name not in _KEYS_LEFT_TO_THE_GAME:
                self._edit(name, is_selecting=sign == f"shift+{name}")
            case Press(at) if self.place.collidepoint(at) and not self.composition:
                self.anchor = self.caret = self._nearest(at[0])
                self._is_dragging = True
            case Motion(at) | Release(at) if self._is_dragging:
                self.caret, self._is_dragging = self._nearest(at[0]), isinstance(event, Motion)
            case _:
                return False
        return True

    def draw(self, ui: Ui) -> None:
        theme, line, (first, last) = ui.theme, inset(self.place, PAD, GAP), self._selection

        def span(start: int, end: int) -> FRect:
            return line.move_to(
                left=self._edges[start], width=self._edges[end] - self._edges[start]
            )

        ui.box(self.place, theme.sky, theme.highlight, edge_width=_STROKE)
        end = self.caret + len(self.composition)
        if self.composition:
            ui.box(cut_bottom(span(self.caret, end), _STROKE)[0], theme.highlight, radius=0)
        elif first < last:
            ui.box(span(first, last), theme.raised, theme.highlight, radius=_STROKE)
        ui.text(self._shown, line.midleft, self._size)
        ui.box(span(end, end).move_to(width=_STROKE), theme.text, radius=0)

    @property
    def _shown(self) -> str:
        return self.text[: self.caret] + self.composition + self.text[self.caret :]

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def _nearest(self, x: float) -> int:
        nearest = min(range(len(self._edges)), key=lambda place: abs(self._edges[place] - x))
        return min(nearest, len(self.text))

    def _edit(self, key: str, is_selecting: bool) -> None:
        (first, last), length = self._selection, len(self.text)
        before, after = max(self.caret - 1, 0), min(self.caret + 1, length)
        if first < last and not is_selecting:  # An arrow goes to that end of the selection.
            before, after = first, last
        match key:
            case "left" | "right" | "home" | "end":
                self.caret = {"left": before, "right": after, "home": 0, "end": length}[key]
                self.anchor = self.anchor if is_selecting else self.caret
            case "backspace" | "delete":
                if first == last:
                    self.anchor = before if key == "backspace" else after
                self._insert("")
            case "select all":
                self.anchor, self.caret = 0, length
            case "copy" | "cut" if first < last:
                with suppress(pygame.error):  # Without a clipboard nothing is cut either.
                    pygame.scrap.put_text(self.text[first:last])
                    if key == "cut":
                        self._insert("")
            case "paste":
                with suppress(pygame.error, UnicodeDecodeError):  # The clipboard may hold no text.
                    self._insert(" ".join(pygame.scrap.get_text().split()))

    def _insert(self, typed: str) -> None:
        """Replaces the selection. An accent joins its letter, so that the two count as one."""
        first, last = self._selection
        # A joiner is kept even at the end, since its second letter has yet to be typed.
        typed = "".join(c if c in JOINERS else printable(c) for c in typed)
        head, tail = unicodedata.normalize("NFC", self.text[:first] + typed), self.text[last:]
        head = head.lstrip()
        room = self.limit - len(tail)
        self.text, self.has_overflowed = head[:room] + tail, len(head) > room
        self.anchor = self.caret = len(head[:room])
