"""A lesson's "More": one button in the header, and a dialog with all that is seldom needed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.ui.controls.focus import Action
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, MARGIN, PAD, Text
from game.ui.drawing.rects import centred, columns, cut_left, cut_right, cut_top
from game.ui.parts import frame
from game.ui.parts.playback_bar import PlaybackBar

_WIDTH, _LABEL_WIDTH = 600, 190
_ROW = BUTTON_HEIGHT + GAP
_FRAME_HEIGHT = 176  # The title, the Close button and the margins take this much.
_Option = TypeVar("_Option")


class Field(NamedTuple):
    """A row of the dialog. Its keys work while the dialog is shut, too."""

    label: str  # This is a locale key.
    draw: Callable[[Ui, FRect], None]
    keys: Mapping[str, Action]


def choice_field(
    name: str,
    label: str,
    options: Mapping[_Option, str],
    value: _Option,
    choose: Callable[[_Option], object],
    key: str,
) -> Field:
    def draw(ui: Ui, rect: FRect) -> None:
        ui.choice(name, rect, options, value, choose, key=key)

    values = list(options)
    following = values[(values.index(value) + 1) % len(values)]
    return Field(label, draw, {key: partial(choose, following)})


def more_place(ui: Ui) -> tuple[FRect, FRect]:
    """Returns the button's place at the right of the header, and the strip to its left."""
    width = ui.button_width(Button("learn.more", lambda: None, icon="sliders"))
    return cut_right(centred(frame.header(ui), height=BUTTON_HEIGHT), width, PAD)


class More:
    def __init__(self, bar: PlaybackBar) -> None:
        """It takes over what the playback bar would fold away, so that a lesson has one "More"."""
        self._bar, bar.has_fold = bar, False
        self.is_open = False

    def draw(self, ui: Ui, fields: Sequence[Field], buttons: Sequence[Button]) -> None:
        """Call it last. A field leaves the dialog open, and a button closes it."""
        ui.button(Button("learn.more", self._toggle, icon="sliders"), more_place(ui)[0])
        if self.is_open:
            self._draw_dialog(ui, fields, [*buttons, *self._bar.spare_buttons()])
        else:
            for button in buttons:
                if button.enabled:
                    ui.shortcut(button.key, button.action)
        for field in fields:
            for key, action in field.keys.items():
                ui.shortcut(key, action)

    def _draw_dialog(self, ui: Ui, fields: Sequence[Field], buttons: Sequence[Button]) -> None:
        pairs = [buttons[first : first + 2] for first in range(0, len(buttons), 2)]
        height = _FRAME_HEIGHT + (len(fields) + len(pairs)) * _ROW
        inside = rest = ui.dialog(_WIDTH, height, ui.tr("learn.more"), "ui.close")
        for field in fields:
            row, rest = cut_top(rest, BUTTON_HEIGHT, GAP)
            words, place = cut_left(row, _LABEL_WIDTH, GAP)
            ui.label(ui.tr(field.label), words, Text.BODY, ui.theme.muted)
            field.draw(ui, place)
        rest = cut_top(rest, MARGIN - GAP)[1]
        for pair in pairs:
            row, rest = cut_top(rest, BUTTON_HEIGHT, GAP)
            for button, place in zip(pair, columns(row, len(pair), GAP), strict=True):
                ui.button(button._replace(action=partial(self._close_and, button.action)), place)
        ui.dialog_buttons(inside, [Button("ui.close", self._toggle, "esc")])

    def _toggle(self) -> None:
        self.is_open = not self.is_open

    def _close_and(self, action: Action) -> None:
        self.is_open = False
        action()
