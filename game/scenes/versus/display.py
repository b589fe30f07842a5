"""The words around the two boards: names, invitations and news."""

from collections.abc import Sequence

from pygame import FRect

from game.model.players import GUEST, Player
from game.model.versus import Side
from game.scenes.versus import lanterns
from game.scenes.versus.seat import Seat
from game.ui.controls.focus import Action, Control
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.drawing.theme import Colour
from game.ui.parts import frame
from game.ui.parts.caption import Caption
from game.ui.parts.player_badge import player_colour

_TEAL, _PINK = (69, 207, 196), (234, 95, 166)
_UNDER_THE_LANTERNS = 108
_CARD_WIDTH, _CARD_HEIGHT = 420, 190


def colours(left: Player | None, right: Player | None) -> tuple[Colour, Colour]:
    """A guest's grey would not look lit, so guests and the computer borrow a colour."""
    own = [player_colour(p) if p and p != GUEST else None for p in (left, right)]
    first = own[0] or (_PINK if own[1] == _TEAL else _TEAL)
    return first, own[1] or (_TEAL if first == _PINK else _PINK)


def draw_name(
    ui: Ui, side: Side, name: str, colour: Colour, head_start: int, choose: Action | None
) -> None:
    """Draws a name in its corner, as a button if there is something to `choose`."""
    cut_outer, cut_inner = (cut_right, cut_left) if side else (cut_left, cut_right)
    room = ui.area.width / 2 - lanterns.string_length(ui) - GAP - TIGHT
    corner = cut_outer(
        centred(inset(frame.header(ui), GAP - MARGIN, 0), height=BUTTON_HEIGHT), room
    )[0]
    width = ui.text_width(name, Text.HEADING, "bold") + 2 * LINE + 3 * GAP + 2 * TIGHT
    place = cut_outer(corner, min(width, room))[0]
    dot, rest = cut_outer(inset(place, GAP, 0), LINE, GAP)
    if choose:
        ui.tile(Control(f"versus.who{side}", place, choose))
        arrow, rest = cut_inner(rest, PAD, TIGHT)
        ui.icon("down", arrow.center, PAD, ui.theme.muted)
    ui.dot(dot.center, LINE / 2, colour)
    ui.label(name, rest, Text.HEADING, face="bold", align=side)
    if head_start:
        words = ui.tr("versus.head_start", n=head_start)
        below = corner.move_to(top=corner.bottom + TIGHT, height=LINE + 4)
        pill = cut_outer(below, min(ui.text_width(words, Text.SMALL, "bold") + MARGIN, room))[0]
        ui.box(pill, ui.theme.accent, radius=LINE)
        ui.label(words, inset(pill, GAP, 0), Text.SMALL, ui.theme.on_accent, face="bold", align=0.5)


def draw_divider(ui: Ui) -> None:
    height = frame.footer(ui).top - _UNDER_THE_LANTERNS
    line = FRect(ui.area.centerx - 1, _UNDER_THE_LANTERNS, 2, height)
    ui.box(line, ui.theme.muted, radius=0, alpha=120)


def draw_words(ui: Ui, seat: Seat, caption: Caption) -> None:
    """Draws a side's news under its board. The reason for a refused move replaces `caption`."""
    place = inset(frame.footer(ui).clip(seat.territory), WIDE, 0)
    place.centerx = seat.territory.centerx
    refusal = seat.refusal
    text, colour = Caption(ui.tr(refusal), ui.theme.bad) if refusal else caption
    if text:
        size = Text.LEAD if refusal else Text.HEADING
        width = min(ui.text_width(text, size, "bold") + WIDE, place.width)
        pill = centred(place, width, BUTTON_HEIGHT)
        ui.box(pill, ui.theme.card, colour or ui.theme.border, radius=LINE)
        ui.label(text, inset(pill, PAD, 0), size, colour, face="bold", align=0.5)


def draw_pause_button(ui: Ui, pause: Button) -> None:
    """It has no caption, which would come and go as two players take turns to be the last heard."""
    ui.icon_button(pause, centred(frame.footer(ui), BUTTON_HEIGHT, BUTTON_HEIGHT), shows_key=False)


def draw_footnote(ui: Ui, words: str) -> None:
    place = inset(frame.footer(ui), BUTTON_HEIGHT + PAD, TIGHT)
    ui.paragraph(words, place, Text.LEAD, align=0.5, valign=0.5)


def above_the_pegs(ui: Ui, seat: Seat) -> FRect:
    """Returns a strip across the window, between the lanterns and the pegs."""
    bottom = seat.area.arrangement.layout.peg_top + 2 * MARGIN
    return FRect(0, _UNDER_THE_LANTERNS, ui.area.width, bottom - _UNDER_THE_LANTERNS)


def draw_invitation(ui: Ui, seat: Seat, paces: Sequence[Button]) -> None:
    space = above_the_pegs(ui, seat).clip(seat.territory).move(0, -MARGIN)
    card = centred(space, _CARD_WIDTH, _CARD_HEIGHT)
    ui.card(card)
    inside = inset(card, MARGIN, PAD)
    if paces:
        row, rest = cut_bottom(inside, BUTTON_HEIGHT + TIGHT, TIGHT)
        words, inside = cut_bottom(rest, LINE, GAP)
        lead = ui.tr("versus.computer_pace" if seat.pace else "versus.or_computer")
        ui.label(lead, words, Text.BODY, ui.theme.muted, align=0.5)
        ui.row(paces, row.center, align=0.5)
    if seat.has_joined:
        ui.label(ui.tr("versus.ready"), inside, Text.FIGURE, ui.theme.good, face="bold", align=0.5)
        return
    heading, how = cut_top(centred(inside, height=BUTTON_HEIGHT + LINE), BUTTON_HEIGHT)
    ui.label(ui.tr("versus.join"), heading, Text.TITLE, face="bold", align=0.5)
    first, second, third = seat.letters
    keys = ui.tr("versus.join_keys", first=first, second=second, third=third)
    advice = ui.tr("versus.join_pad") if ui.device == "pad" else keys
    ui.label(advice, how, Text.BODY, ui.theme.muted, align=0.5)
