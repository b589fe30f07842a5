"""A listing, with the line that is running and any that are marked."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.lessons.calls import Line, Moment
from game.lessons.listing import LANGUAGES, Annotation, Row
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, PAD, TIGHT, Text
from game.ui.drawing.rects import cut_bottom, cut_left, inset, rows
from game.ui.drawing.theme import Colour, mix
from game.ui.parts import frame
from game.ui.parts.more import Field, choice_field

_CODE_WIDTH = 0.61  # A character of code is this wide, as a share of the text size.
_GUTTER, _SIGN_SIZE = 22, 16
_WAVE = 3  # A wavy underline runs this far from a crest to a trough.


class _Sign(NamedTuple):
    icon: str
    colour: Colour


class CodeView:
    def __init__(self, language: str = LANGUAGES[0]) -> None:
        self.language = language

    def draw(
        self, ui: Ui, panel: FRect, listing: Sequence[Row], moment: Moment, is_over: bool = False
    ) -> None:
        """Draws the listing.

        Once the run `is_over`, the running line fades so that marks stand out.
        """
        inside = cut_bottom(frame.draw_panel(ui, panel, ui.tr("recursion.code")), GAP)[1]
        if any(row.annotation for row in listing):
            _draw_legend(ui, FRect(inside.left, panel.top, inside.width, inside.top - panel.top))
            inside = cut_left(inside, _GUTTER)[1]
        places = rows(inside, len(listing))
        longest = max((row.text for row in listing), key=len)
        size = min(places[0].height * 0.76, inside.width / len(longest) / _CODE_WIDTH)
        # Glyphs are whole pixels wide, so the estimate may be a little too large.
        while ui.text_width(longest, size, "code") > inside.width:
            size -= 0.5
        running = moment.stack[-1].line if moment.stack else None if moment.place else Line.START
        lit = [
            place
            for row, place in zip(listing, places, strict=True)
            if running is not None and row.line is running and row.annotation is not Annotation.FIX
        ]
        for row, place in zip(listing, places, strict=True):
            if row.annotation:
                _draw_band(ui, row.annotation, place)
        if lit and not (is_over and any(r.line is running and r.annotation for r in listing)):
            box = inset(lit[0].union(lit[-1]), -PAD / 2, 0)
            colour = mix(ui.theme.panel, ui.theme.accent, 0.25) if is_over else ui.theme.accent
            ui.box(box, colour, radius=TIGHT)
        for row, place in zip(listing, places, strict=True):
            _draw_row(ui, row, place, size, place in lit and not is_over)

    def language_field(self) -> Field:
        names = {name: name for name in LANGUAGES}
        return choice_field("code", "recursion.code", names, self.language, self._set_language, "l")

    def _set_language(self, language: str) -> None:
        self.language = language


def _sign(ui: Ui, annotation: Annotation) -> _Sign:
    if annotation is Annotation.GUILTY:
        return _Sign("cross", ui.theme.bad)
    return _Sign("tick", ui.theme.good)


def _draw_legend(ui: Ui, heading: FRect) -> None:
    x = heading.left + ui.text_width(ui.tr("recursion.code"), Text.SMALL, "bold") + PAD
    for annotation in Annotation:
        icon, colour = _sign(ui, annotation)
        ui.icon(icon, (x + _SIGN_SIZE / 2, heading.centery), _SIGN_SIZE, colour)
        x += _SIGN_SIZE + TIGHT / 2
        x += (
            ui.text(ui.tr(f"fault.{annotation.value}"), (x, heading.centery), Text.SMALL, colour)
            + PAD
        )


def _draw_band(ui: Ui, annotation: Annotation, place: FRect) -> None:
    """Draws a marked row's band, with its sign in the gutter, clear of the running line's box."""
    icon, colour = _sign(ui, annotation)
    band = inset(place.union(place.move(-_GUTTER, 0)), -PAD / 2, 0)
    edge = colour if annotation is Annotation.GUILTY else None
    ui.box(band, mix(ui.theme.panel, colour, 0.13), edge, radius=TIGHT, edge_width=1.5)
    ui.icon(icon, (band.left + _GUTTER / 2 + 1, band.centery), _SIGN_SIZE, colour)


def _draw_row(ui: Ui, row: Row, place: FRect, size: float, is_lit: bool) -> None:
    colour = (
        ui.theme.on_accent
        if is_lit
        else _sign(ui, row.annotation).colour
        if row.annotation
        else None
    )
    if not row.text:
        ui.label(ui.tr("fault.missing"), place, min(size, Text.BODY), colour, align=0.5)
        return
    ui.text(row.text, place.midleft, size, colour, face="code")
    if row.stressed and colour:
        left, right = (
            place.left + ui.text_width(row.text[:end], size, "code")
            for end in (row.stressed.start, row.stressed.stop)
        )
        y, count = place.centery + size * 0.53, round((right - left) / _WAVE)
        swing = 0.9 * (row.annotation is Annotation.GUILTY)
        wave = [(left + k * _WAVE, y + swing * (-1) ** k) for k in range(count + 1)]
        ui.lines([wave], colour, 1.3)
