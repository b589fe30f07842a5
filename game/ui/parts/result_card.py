"""The result: a card that slides in beside the finished board, and stars that land one by one."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.position import Position
from game.ui.board import sparkle
from game.ui.board.effects import Effects
from game.ui.board.geometry import Layout
from game.ui.controls.inputs import Input, Key, Press
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.drawing.theme import Colour
from game.ui.parts.part import LONGEST_ANIMATION_STEP, Part

_WIDTH, _NARROWEST, _STAR = 540, 340, 84
_SLIDE_SECONDS, _STAR_SECONDS, _BURST_SECONDS = 0.3, 0.32, 0.7


class _Cue(NamedTuple):
    age: float
    sound: str


class Figure(NamedTuple):
    value: str
    caption: str
    caption_colour: Colour | None = None


def free_span(layout: Layout, position: Position) -> FRect | None:
    """Returns the part of a board's area that is clear of disks, if a card fits there."""
    area, pegs = layout.area, [layout.peg_x(peg) for peg in set(position)]
    left = cut_left(area, min(pegs) - layout.widest / 2 - area.left)[0]
    right = cut_left(area, max(pegs) + layout.widest / 2 - area.left)[1]
    span = max(left, right, key=lambda rect: rect.width)
    return span if span.width >= _NARROWEST + MARGIN else None


def make_room(area: FRect) -> tuple[FRect, FRect]:
    """Splits `area` into a span for the card and the rest, for a smaller board."""
    span, rest = cut_left(area, max(_WIDTH + WIDE, area.width / 2))
    return span, cut_left(rest, rest.width - PAD)[0]


def _fits(ui: Ui, buttons: Sequence[Button], width: float) -> bool:
    return sum(map(ui.button_width, buttons)) + GAP * (len(buttons) - 1) <= width


class ResultCard(Part):
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        # The age is negative while the card waits, and 0 as it starts to slide in.
        self._age: float | None = None
        self._stars: Sequence[bool] = ()
        self._cues: list[_Cue] = []

    @property
    def has_started(self) -> bool:
        return self._age is not None

    @property
    def is_showing(self) -> bool:
        return self._age is not None and self._age >= 0

    def start(self, stars: Sequence[bool] = (), is_best: bool = False, after: float = 1.15) -> None:
        """By default it waits for the last disk to land and the tower to ripple."""
        self._age, self._stars = -(after if self._effects.is_on() else min(after, 0.4)), stars
        won = [place for place, is_won in enumerate(stars) if is_won]
        self._cues = [_Cue(self._lands_at(place), f"star-{n}") for n, place in enumerate(won)]
        self._cues += [_Cue(self._lands_at(len(stars)), "best")] * is_best

    def stop(self) -> None:
        self._age = None

    def update(self, seconds: float) -> bool:
        if self._age is None or self._age >= self._end:
            return False
        self._age += seconds if self._age < 0 else min(seconds, LONGEST_ANIMATION_STEP)
        while self._cues and self._cues[0].age <= self._age:
            self._effects.audio.play(self._cues.pop(0).sound)
        return self.is_showing

    def intercept(self, event: Input) -> bool:
        """Lets any key or click skip the animation.

        One that would press a button that the player has not yet seen goes no further.
        """
        if self._age is None or self._age >= self._end or not isinstance(event, Key | Press):
            return False
        was_unseen, self._age = self._age < _SLIDE_SECONDS, self._end
        self._effects.skip()
        for cue in self._cues[-1:]:
            self._effects.audio.play(cue.sound)
        return was_unseen and (isinstance(event, Press) or event.name in ("enter", "space"))

    def draw(
        self,
        ui: Ui,
        span: FRect,
        title: str,
        figures: Sequence[Figure],
        note: str,
        buttons: Sequence[Button],
        draw_row: Callable[[Ui, FRect], None] | None = None,
    ) -> None:
        """The first button is the one that Enter presses. `draw_row` goes under the figures."""
        if self._age is None or self._age < 0:
            for button in filter(lambda button: button.enabled, buttons):
                ui.shortcut(button.key, button.action)
            return
        width = min(span.width - MARGIN, _WIDTH)
        lines = 2 if width == _WIDTH else 3
        # Where there is room, the buttons that do not fit one row keep their names on a second.
        is_wrapped = width == _WIDTH and not _fits(ui, buttons, width - 2 * MARGIN)
        buttons, more = (buttons[:2], buttons[2:]) if is_wrapped else (buttons, ())
        stars_height = (_STAR + TIGHT) * bool(self._stars)
        figures_height = (2 * LINE + MARGIN) * bool(figures)
        row_height = (LINE + PAD) * bool(draw_row)
        contents = stars_height + figures_height + row_height
        height = contents + (lines * LINE + GAP) * bool(note) + WIDE + BUTTON_HEIGHT + 3 * PAD
        card = (
            centred(span, width, height + (BUTTON_HEIGHT + GAP) * is_wrapped)
            .move(0, -MARGIN)
            .clamp(ui.area)
        )
        if self._effects.is_on():
            away = ui.area.right - card.left if card.centerx > ui.area.centerx else -card.right
            card.x += away * max(1 - self._age / _SLIDE_SECONDS, 0) ** 3
        ui.card(card)
        heading, rest = cut_top(inset(card, MARGIN, PAD), WIDE, TIGHT)
        second, rest = cut_bottom(
            cut_bottom(rest, TIGHT)[1], BUTTON_HEIGHT * is_wrapped, GAP * is_wrapped
        )
        row, rest = cut_bottom(rest, BUTTON_HEIGHT, TIGHT)
        stars, rest = cut_top(rest, stars_height)
        values, rest = cut_top(rest, figures_height)
        extra, rest = cut_top(rest, row_height)
        if draw_row:
            draw_row(ui, extra.move(0, -TIGHT))
        ui.label(title, heading, Text.TITLE, face="bold", align=0.5)
        self._draw_stars(ui, stars, self._age)
        for figure, column in zip(figures, columns(values, len(figures) or 1, GAP), strict=False):
            value, caption = cut_top(column, LINE + GAP)
            size = Text.HEADING if self._stars else Text.TITLE
            ui.label(figure.value, value, size, face="bold", align=0.5)
            colour = figure.caption_colour or ui.theme.muted
            ui.label(figure.caption, cut_top(caption, LINE)[0], Text.SMALL, colour, align=0.5)
        ui.paragraph(note, rest, Text.BODY, ui.theme.highlight, align=0.5, valign=0.5)
        self._draw_buttons(ui, row, buttons)
        ui.row(more, second.center, align=0.5)

    @property
    def _end(self) -> float:
        return self._lands_at(len(self._stars)) + _BURST_SECONDS

    def _lands_at(self, place: int) -> float:
        return _SLIDE_SECONDS + _STAR_SECONDS * (place + 0.6)

    def _draw_stars(self, ui: Ui, row: FRect, age: float) -> None:
        for place, is_won in enumerate(self._stars):
            centre = columns(row, len(self._stars), GAP)[place].center
            since = age - self._lands_at(place) if self._effects.is_on() else math.inf
            falling = max(-since / (_STAR_SECONDS * 0.6), 0)
            if not is_won or falling:
                ui.star(centre, _STAR, is_won=False)
            if is_won and falling < 1:
                ui.star(centre, _STAR * (1 + round(falling**0.5, 1) * 0.8), is_won=True)
                sparkle.burst(
                    ui, FRect(centre, (0, 0)).inflate(WIDE, WIDE), since / _BURST_SECONDS, 9
                )

    def _draw_buttons(self, ui: Ui, row: FRect, buttons: Sequence[Button]) -> None:
        ui.controls.default = buttons[0].label
        buttons = [buttons[0]._replace(lit=True), *buttons[1:]]
        if _fits(ui, buttons, row.width):
            ui.row(buttons, row.center, align=0.5)
            return
        others = (BUTTON_HEIGHT + GAP) * (len(buttons) - 1)
        width = min(ui.button_width(buttons[0]) + others, row.width)
        first, rest = cut_left(centred(row, width), width - others, GAP)
        ui.button(buttons[0], first)
        ui.icons(buttons[1:], rest.midleft)
