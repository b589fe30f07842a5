"""A listing, with the line that is running and any that are marked.

A listing that would be too small to read if shown whole is wrapped, and scrolls by itself.
"""

from collections.abc import Callable, Collection, Sequence
from itertools import takewhile
from typing import NamedTuple

from pygame import FRect

from game.lessons.listing import LANGUAGES, Annotation, Row
from game.lessons.wrapping import wrapped
from game.text import columns
from game.ui.controls.widgets import Ui
from game.ui.drawing.canvas import SMALLEST_TEXT
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.theme import Colour, mix
from game.ui.drawing.typeset import CODE_WIDTH
from game.ui.parts import frame
from game.ui.parts.more import Field, choice_field

_SIZE_TO_PITCH = 0.76
_WIDEST_PITCH = 40
_MARGINS = 52  # The heading and the foot of the panel take this much.
_GUTTER, _SIGN_SIZE = 22, 16
_WAVE = 3  # A wavy underline runs this far from a crest to a trough.


class _Sign(NamedTuple):
    icon: str
    colour: Colour


def language_field(language: str, choose: Callable[[str], object]) -> Field:
    names = {name: name for name in LANGUAGES}
    return choice_field("code", "recursion.code", names, language, choose, "l")


def height_for(listing: Sequence[Row], width: float) -> float:
    """Returns the height of a panel of this width that shows all of the listing at ease."""
    room = width - 2 * PAD - _signs_width(listing) - _numbers_width(listing)
    return _MARGINS + len(_fitted(listing, room)) * (LINE + 2)


def draw_code(
    ui: Ui, panel: FRect, listing: Sequence[Row], running: int | None, is_over: bool = False
) -> None:
    """Once the run `is_over`, the running line fades so that marks stand out."""
    inside = cut_bottom(frame.draw_panel(ui, panel, ui.tr("recursion.code")), GAP)[1]
    heading = FRect(inside.left, panel.top, inside.width, inside.top - panel.top)
    _draw_legend(ui, heading, {row.annotation for row in listing})
    inside = cut_left(inside, _signs_width(listing))[1]
    numbers = _numbers_width(listing)
    rows = _fitted(listing, inside.width - numbers)
    if inside.height / max(len(rows), 1) * _SIZE_TO_PITCH < SMALLEST_TEXT:
        room = int(inside.height * _SIZE_TO_PITCH / Text.SMALL)
        shown = _scrolled(rows, room, running, is_over)
        _draw_extent(ui, heading, shown, listing)
    else:
        shown = rows
    if not shown:
        return
    pitch = min(inside.height / len(shown), _WIDEST_PITCH)
    places = [cut_top(inside, pitch)[0].move(0, k * pitch) for k in range(len(shown))]
    size = _text_size(ui, rows, inside.width - numbers, pitch)
    placed = list(zip(shown, places, strict=True))
    for row, place in placed:
        if row.annotation and not row.is_continued:
            _draw_band(ui, row.annotation, place.unionall(_continuations(placed, place)))
    lit = [place for row, place in placed if _is_running(row, running)]
    if lit and not (is_over and any(row.line == running and row.annotation for row in shown)):
        fill = mix(ui.theme.panel, ui.theme.accent, 0.25) if is_over else ui.theme.accent
        ui.box(inset(lit[0].union(lit[-1]), -PAD / 2, 0), fill, radius=TIGHT)
    for row, place in placed:
        is_lit, (gutter, words) = place in lit, cut_left(place, numbers)
        colour = _ink(ui, row, is_lit and not is_over)
        if row.number:
            ink = colour or (ui.theme.text if is_lit else ui.theme.muted)
            at = gutter.right - GAP, gutter.centery
            ui.text(str(row.number), at, SMALLEST_TEXT, ink, face="code", align=1)
        _draw_row(ui, row, words, size, colour)


def _signs_width(listing: Sequence[Row]) -> float:
    return _GUTTER * any(row.annotation for row in listing)


def _numbers_width(listing: Sequence[Row]) -> float:
    last = _last_number(listing)
    return len(str(last)) * SMALLEST_TEXT * CODE_WIDTH + GAP if last else 0


def _last_number(rows: Sequence[Row]) -> int:
    return next((row.number for row in reversed(rows) if row.number), 0)


def _fitted(listing: Sequence[Row], width: float) -> Sequence[Row]:
    return wrapped(tuple(listing), int(width / CODE_WIDTH / Text.TINY))


def _text_size(ui: Ui, rows: Sequence[Row], width: float, pitch: float) -> float:
    longest = max((row.text for row in rows), key=len)
    size = min(pitch * _SIZE_TO_PITCH, width / max(columns(longest), 1) / CODE_WIDTH)
    # Glyphs are whole pixels wide, so the estimate may be a little too large.
    while size > SMALLEST_TEXT and ui.text_width(longest, size, "code") > width:
        size -= 0.5
    return size


def _is_running(row: Row, running: int | None) -> bool:
    return running is not None and row.line == running and row.annotation is not Annotation.FIX


def _scrolled(rows: Sequence[Row], room: int, running: int | None, is_over: bool) -> Sequence[Row]:
    """The rows in view. They hold still at the function's head for as long as they can."""
    lit = [k for k, row in enumerate(rows) if _is_running(row, running)]
    marked = [k for k, row in enumerate(rows) if row.annotation]
    head = next((k for k, row in enumerate(rows) if row.is_head), 0)
    wanted = (marked if is_over and marked else lit) or [head]
    if head <= wanted[0] and wanted[-1] < head + room:
        first = head
    else:
        first = min((wanted[0] + wanted[-1] - room) // 2 + 1, wanted[0])
    first = max(min(first, len(rows) - room), 0)
    return rows[first : first + room]


def _continuations(placed: Sequence[tuple[Row, FRect]], place: FRect) -> list[FRect]:
    below = (pair for pair in placed if pair[1].top > place.top)
    return [place for _, place in takewhile(lambda pair: pair[0].is_continued, below)]


def _sign(ui: Ui, annotation: Annotation) -> _Sign:
    if annotation is Annotation.GUILTY:
        return _Sign("cross", ui.theme.bad)
    return _Sign("tick", ui.theme.good)


def _ink(ui: Ui, row: Row, is_lit: bool) -> Colour | None:
    if is_lit:
        return ui.theme.on_accent
    return _sign(ui, row.annotation).colour if row.annotation else None


def _draw_legend(ui: Ui, heading: FRect, used: Collection[Annotation | None]) -> None:
    x = heading.left + ui.text_width(ui.tr("recursion.code"), Text.SMALL, "bold") + PAD
    for annotation in (annotation for annotation in Annotation if annotation in used):
        icon, colour = _sign(ui, annotation)
        ui.icon(icon, (x + _SIGN_SIZE / 2, heading.centery), _SIGN_SIZE, colour)
        x += _SIGN_SIZE + TIGHT / 2
        words = ui.tr(f"fault.{annotation.value}")
        x += ui.text(words, (x, heading.centery), Text.SMALL, colour) + PAD


def _draw_extent(ui: Ui, heading: FRect, shown: Sequence[Row], listing: Sequence[Row]) -> None:
    if numbers := [row.number for row in shown if row.number]:
        extent = f"{numbers[0]}–{numbers[-1]} / {_last_number(listing)}"
        ui.label(extent, heading, Text.SMALL, ui.theme.muted, align=1)


def _draw_band(ui: Ui, annotation: Annotation, place: FRect) -> None:
    """Draws a marked row's band, with its sign in the gutter, clear of the running line's box."""
    icon, colour = _sign(ui, annotation)
    band = inset(place.union(place.move(-_GUTTER, 0)), -PAD / 2, 0)
    edge = colour if annotation is Annotation.GUILTY else None
    ui.box(band, mix(ui.theme.panel, colour, 0.13), edge, radius=TIGHT, edge_width=1.5)
    ui.icon(icon, (band.left + _GUTTER / 2 + 1, band.centery), _SIGN_SIZE, colour)


def _draw_row(ui: Ui, row: Row, place: FRect, size: float, colour: Colour | None) -> None:
    if row.gap:
        ui.label(ui.tr(row.gap), place, min(size, Text.BODY), colour, align=0.5)
        return
    ui.text(row.text, place.midleft, size, colour, face="code", width=place.width + PAD / 2)
    if row.stressed and colour:
        left, right = (
            place.left + ui.text_width(row.text[:end], size, "code")
            for end in (row.stressed.start, row.stressed.stop)
        )
        y, count = place.centery + size * 0.53, round((right - left) / _WAVE)
        swing = 0.9 * (row.annotation is Annotation.GUILTY)
        wave = [(left + k * _WAVE, y + swing * (-1) ** k) for k in range(count + 1)]
        ui.lines([wave], colour, 1.3)
