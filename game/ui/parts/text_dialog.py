"""The dialog in which one line is typed."""

from collections.abc import Callable

from game.i18n import HanoiError, Message
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import GAP, LINE, MARGIN, TIGHT, Text
from game.ui.drawing.rects import centred, cut_top
from game.ui.parts.player_badge import stand_in_note
from game.ui.parts.text_field import TextField

_WIDTH, _HEIGHT, _FIELD_HEIGHT, _FIELD_RISE = 680, 290, 60, 32


class TextDialog:
    offer = "own_set.offered"  # This locale key says what Save does while nothing is typed.

    def __init__(
        self,
        title: Message,
        field: TextField,
        accept: Callable[[str], None],
        close: Callable[[], None],
        offered: str = "",
    ) -> None:
        """`accept` closes the dialog, or raises HanoiError. `offered` is used if none is typed."""
        self._title, self.field, self._accept, self._close = title, field, accept, close
        self._offered = offered
        self._submitted, self._is_waiting = "", False
        self._refusals: dict[str, Message] = {}

    def arrange(self, canvas: Canvas) -> None:
        middle = centred(canvas.area, _WIDTH - 2 * MARGIN, _FIELD_HEIGHT)
        self.field.arrange(canvas, middle.move(0, -_FIELD_RISE))

    def draw(self, ui: Ui) -> None:
        field, theme = self.field, ui.theme
        inside = ui.dialog(_WIDTH, _HEIGHT, ui.tr(self._title), "players.save")
        field.draw(ui)
        rest = cut_top(inside, field.place.bottom - inside.top, GAP)[1]
        status, rest = cut_top(rest, LINE, TIGHT)
        refusal = self._refusals.get(field.text)
        if field.has_overflowed:
            refusal = Message("players.name_too_long", most=field.limit)
        if refusal:
            ui.label(ui.tr(refusal), status, Text.SMALL, theme.bad)
        elif self._offered and not field.text:
            offer = ui.tr(self.offer, name=self._offered)
            ui.label(offer, status, Text.SMALL, theme.muted)
        note = stand_in_note(ui, field.text, field.composition)
        ui.label(note, cut_top(rest, LINE)[0], Text.SMALL, theme.highlight)
        save = Button("players.save", self._submit, "enter", not self._is_waiting, lit=True)
        cancel = Button("ui.cancel", self._close, "esc", not self._is_waiting)
        ui.dialog_buttons(inside, [save, cancel])

    def _submit(self) -> None:
        self._submitted = self.field.text
        try:
            self._accept(self._submitted or self._offered)
        except HanoiError as error:
            self._refuse(error.message)

    def _refuse(self, reason: Message) -> None:
        self._refusals, self._is_waiting = {self._submitted: reason}, False
