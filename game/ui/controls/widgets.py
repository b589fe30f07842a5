"""The few widgets we need. Each call both draws one and declares it to `Controls`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect, Surface

from game.i18n import Translator
from game.ui.controls import pad
from game.ui.controls.focus import Action, Control, Controls, Device
from game.ui.drawing import typeset
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, TIGHT, Text
from game.ui.drawing.rects import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.shapes import Point
from game.ui.drawing.sprite_cache import Drawing
from game.ui.drawing.theme import BLACK, WHITE, Colour, Theme, mix

_KEY_LABELS = {"left": "←", "right": "→", "-": "−"}
_ICON, _BADGE, _TITLE_HEIGHT = 21, 18, 56
_Option = TypeVar("_Option")


class Button(NamedTuple):
    label: str  # The label is a locale key, and also serves as the control's id.
    action: Action
    key: str = ""
    enabled: bool = True
    lit: bool = False
    text: str = ""  # If set, this is shown in place of the label, for words that change.
    icon: str = ""


class Inks(NamedTuple):
    """The colours for the text on a tile."""

    main: Colour
    lesser: Colour


class _Tip(NamedTuple):
    text: str
    icon: FRect


class Ui(Canvas):
    def __init__(self, surface: Surface, theme: Theme, tr: Translator) -> None:
        super().__init__(surface, theme, tr.language)
        self.tr = tr
        self.controls = Controls()
        self.has_dialog = self._had_dialog = False
        self._tip: _Tip | None = None

    def remade(self, surface: Surface, theme: Theme) -> "Ui":
        """Returns a Ui for a new size or theme, which keeps the focus but none of the sprites."""
        typeset.forget_sizes()
        ui = Ui(surface, theme, self.tr)
        ui.controls = self.controls
        return ui

    def begin(self, drawing: Drawing = Drawing.WHOLE) -> None:
        super().begin(drawing)
        self.language = self.tr.language
        self.controls.begin()
        self._had_dialog, self.has_dialog, self._tip = self.has_dialog, False, None

    def finish(self) -> None:
        """Draws what goes on top of everything: the name of the icon that is pointed at."""
        if self._had_dialog and not self.has_dialog:
            # A dialog has closed. Its focus must not pass to a button of the same name behind it.
            self.controls.choose(None)
        focused = self.controls.all.get(self.controls.focus or "")
        if self.device == "pad" and focused and self.controls.must_be_entered(focused):
            words = "ui.pad_leave" if self.controls.entered == focused.id else "ui.pad_enter"
            self._tip = _Tip(self.tr(words), FRect(focused.rect.midbottom, (0, 0)))
        if self._tip:
            text, icon = self._tip
            tip = centred(icon, self.text_width(text, Text.SMALL, "bold") + MARGIN, LINE + TIGHT)
            tip.y += (icon.height + 2) * (1 if icon.centery < self.area.centery else -1)
            tip = tip.clamp(inset(self.area, TIGHT))
            self.cover(tip)
            self.box(tip, self.theme.text, radius=GAP)
            self.label(text, tip, Text.SMALL, self.theme.sky, face="bold", align=0.5)

    def declare(self, control: Control, radius: float = 12, is_lit: bool = False) -> bool:
        """Adds a control, rings it if it has the focus, and returns True if it is pointed at.

        A lit control needs no ring to show that Enter presses it.
        """
        controls = self.controls
        controls.all[control.id] = control
        if controls.shown_focus == control.id and (controls.chosen or not is_lit):
            ring = control.rect.inflate(9, 9)
            self.box(ring, None, self.theme.text, radius=radius + 4, edge_width=2)
        return control.enabled and controls.shown_hover == control.id

    def tile(self, control: Control, lit: bool = False, radius: float | None = None) -> Inks:
        """Draws and declares a pressable surface, and returns the colours for text on it."""
        theme, radius = self.theme, radius or control.rect.height / 2
        is_hovered = self.declare(control, radius, lit)
        if not control.enabled:
            faint = mix(theme.card, theme.muted, 0.78)
            self.box(
                control.rect,
                theme.card,
                mix(theme.card, theme.border, 0.5),
                radius=radius,
                alpha=215,
            )
            return Inks(faint, faint)
        fill, edge = (theme.accent, None) if lit else (theme.card, theme.border)
        if is_hovered:
            fill, edge = (mix(fill, WHITE, 0.25), None) if lit else (theme.raised, theme.muted)
            if self.controls.pressed == control.id:
                fill = mix(fill, BLACK, 0.18)
        self.box(control.rect, fill, edge, radius=radius, alpha=255 if lit else 215)
        return Inks(theme.on_accent, theme.on_accent) if lit else Inks(theme.text, theme.muted)

    @property
    def device(self) -> Device:
        return self.controls.device

    @property
    def shows_keys(self) -> bool:
        """Keys are named only while the keyboard is in use."""
        return self.device == "keyboard"

    def key_label(self, key: str) -> str:
        if not self.shows_keys:
            return ""
        if key in ("space", "end"):  # Keyboards label these in their own language.
            return self.tr(f"ui.{key}")
        return _KEY_LABELS.get(key, key.capitalize())

    def caption(self, key: str) -> str:
        """Names a shortcut on the device in use: a key, a pad's button, or nothing."""
        return pad.CAPTIONS.get(key, "") if self.device == "pad" else self.key_label(key)

    @property
    def is_pad_on_board(self) -> bool:
        return self.device == "pad" and self.controls.shown_focus is None

    def shortcut(self, key: str, action: Action) -> None:
        self.controls.shortcuts[key] = action

    def button_width(self, button: Button) -> float:
        width = self.text_width(button.text or self.tr(button.label), Text.BODY, "bold") + 2 * PAD
        if key := self.caption(button.key):
            width += self.text_width(key, Text.TINY) + GAP
        return width + (_ICON + TIGHT) * bool(button.icon) + 2

    def button(self, button: Button, rect: FRect) -> None:
        """Draws a pill-shaped button with its icon, name and key."""
        main, lesser = self._button_tile(button, rect)
        text, key = button.text or self.tr(button.label), self.caption(button.key)
        if not (key or button.icon):
            self.label(text, inset(rect, TIGHT, 0), Text.BODY, main, face="bold", align=0.5)
            return
        rest = inset(centred(rect, min(self.button_width(button), rect.width)), PAD, 0)
        if button.icon:
            icon, rest = cut_left(rest, _ICON, TIGHT)
            self.icon(button.icon, icon.center, _ICON, main)
        if key:
            rest = cut_right(rest, self.label(key, rest, Text.TINY, lesser, align=1), TIGHT)[1]
        self.label(text, rest, Text.BODY, main, face="bold")

    def icon_button(self, button: Button, rect: FRect, shows_key: bool = True) -> None:
        """Draws a round button, which shows its name when it is pointed at or has the focus."""
        controls, key = self.controls, self.caption(button.key)
        self.icon(button.icon, rect.center, _ICON, self._button_tile(button, rect).main)
        if key and shows_key:
            width = max(self.text_width(key, Text.TINY, "bold") + TIGHT + 2, _BADGE)
            badge = FRect(0, 0, width, _BADGE).move_to(bottomright=rect.move(4, 4).bottomright)
            self.box(badge, self.theme.raised, radius=TIGHT)
            self.label(key, badge, Text.TINY, face="bold", align=0.5)
        if (
            button.label == controls.shown_hover
            or button.label == controls.shown_focus == controls.chosen
        ):
            name = button.text or self.tr(button.label)
            self._tip = _Tip(name if shows_key or not key else f"{name} · {key}", rect)

    def row(self, buttons: Sequence[Button], at: Point, align: float = 0) -> FRect:
        """Draws buttons side by side, level with `at`, and returns the space that they took."""
        return self._line_up(buttons, list(map(self.button_width, buttons)), at, align, self.button)

    def icons(self, buttons: Sequence[Button], at: Point, align: float = 0) -> FRect:
        """Draws round buttons side by side, as `row` does with pill-shaped ones."""
        return self._line_up(buttons, [BUTTON_HEIGHT] * len(buttons), at, align, self.icon_button)

    def choice(
        self,
        name: str,
        rect: FRect,
        options: Mapping[_Option, str],
        value: _Option,
        choose: Callable[[_Option], object],
        enabled: bool = True,
        key: str = "",
    ) -> None:
        values, (key_place, strip) = (
            list(options),
            cut_right(rect, (LINE + 2) * bool(self.caption(key))),
        )
        now, cells = values.index(value), columns(strip, len(options))

        def select(index: int) -> None:
            if 0 <= index < len(values) and values[index] != value:
                choose(values[index])

        control = Control(
            name,
            rect,
            press=lambda: select((now + 1) % len(values)),
            point=lambda at: select(
                min(int((at[0] - rect.left) // cells[0].width), len(cells) - 1)
            ),
            adjust=lambda step: select(now + step),
            enabled=enabled,
        )
        lesser = self.tile(control).lesser
        if key and control.press:
            self.shortcut(key, control.press)
            self.label(self.caption(key), key_place, Text.TINY, lesser, align=0.2)
        for index, (label, cell) in enumerate(zip(options.values(), cells, strict=True)):
            colour = lesser
            if index == now:
                fill = self.theme.accent if enabled else self.theme.raised
                self.box(inset(cell, 4), fill, radius=cell.height)
                colour = self.theme.on_accent if enabled else self.theme.muted
            self.label(label, inset(cell, TIGHT), Text.SMALL, colour, face="bold", align=0.5)

    def slider(
        self,
        name: str,
        rect: FRect,
        share: float,
        slide: Callable[[float], object],
        adjust: Callable[[int], object],
        reach: FRect | None = None,
    ) -> FRect:
        """Draws a slider at `share`, which runs from 0 to 1, and returns its track."""
        track = centred(inset(rect, GAP, 0), height=TIGHT)

        def point(at: Point) -> None:
            slide(min(max((at[0] - track.left) / track.width, 0), 1))

        is_hovered = self.declare(Control(name, rect, point=point, adjust=adjust, reach=reach))
        self.box(track, self.theme.border, radius=TIGHT)
        self.box_part(track, self.theme.accent, share)
        is_pressed = self.controls.pressed == name
        fill = self.theme.highlight if is_pressed else self.theme.text
        knob = track.left + track.width * share, track.centery
        self.dot(knob, GAP + (1 if is_hovered or is_pressed else -1), fill)
        return track

    def stepper(
        self,
        name: str,
        rect: FRect,
        text: str,
        value: int,
        most: int,
        choose: Callable[[int], object],
    ) -> None:
        fewer, rest = cut_left(rect, rect.height)
        more, middle = cut_right(rest, rect.height)
        for step, icon, place in ((-1, "minus", fewer), (1, "plus", more)):
            press = partial(choose, value + step)
            control = Control(f"{name}{step:+}", place, press, enabled=1 <= value + step <= most)
            self.icon(icon, place.center, _ICON - 3, self.tile(control).main)
        self.label(text, inset(middle, 4), Text.LEAD, face="bold", align=0.5)

    def card(self, rect: FRect) -> None:
        self.cover(rect)
        self.box(rect, self.theme.card, self.theme.border, radius=MARGIN, edge_width=1)

    def dialog(
        self, width: float, height: float, title: str, default: str, dim: int = 170
    ) -> FRect:
        """Draws a dialog that blocks earlier controls, and returns the space under its title."""
        self.controls.clear()
        self.controls.default, self.has_dialog, self._tip = default, True, None
        self.cover(self.area)
        self.box(self.area.inflate(2, 2), self.theme.sky, radius=0, alpha=dim)
        rect = centred(self.area, width, height)
        self.card(rect)
        heading, rest = cut_top(inset(rect, MARGIN, PAD), _TITLE_HEIGHT, TIGHT)
        self.label(title, heading, Text.TITLE, face="bold", align=0.5)
        return cut_bottom(rest, TIGHT)[1]

    def dialog_buttons(self, inside: FRect, buttons: Sequence[Button]) -> None:
        self.row(buttons, cut_bottom(inside, BUTTON_HEIGHT)[0].center, align=0.5)

    def _button_tile(self, button: Button, rect: FRect) -> Inks:
        if button.key and button.enabled:
            self.shortcut(button.key, button.action)
        control = Control(button.label, rect, button.action, enabled=button.enabled)
        return self.tile(control, button.lit)

    def _line_up(
        self,
        buttons: Sequence[Button],
        widths: Sequence[float],
        at: Point,
        align: float,
        draw: Callable[[Button, FRect], None],
    ) -> FRect:
        total = sum(widths) + GAP * (len(widths) - 1)
        whole = rest = FRect(at[0] - total * align, at[1] - BUTTON_HEIGHT / 2, total, BUTTON_HEIGHT)
        for button, width in zip(buttons, widths, strict=True):
            place, rest = cut_left(rest, width, GAP)
            draw(button, place)
        return whole
