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
from game.ui.drawing.measures import GAP, LINE, MARGIN, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_left, cut_top, inset
from game.ui.parts.part import LONGEST_ANIMATION_STEP, Part

_WIDTH, _NARROWEST = 480, 340
_STAR, _MIDDLE_STAR, _EMBLEM_HEIGHT = 88, 108, 86
_MAIN_WIDTH, _BUTTON = 200, 52
_SLIDE_SECONDS, _STAR_SECONDS, _BURST_SECONDS = 0.3, 0.32, 0.7


class _Cue(NamedTuple):
    age: float
    sound: str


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
        self._age = -(after if self._effects.is_on() else min(after, 0.4))
        self._stars = sorted(stars, reverse=True)  # Stars fill from the left, whichever were won.
        won = [place for place, is_won in enumerate(self._stars) if is_won]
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
        heading: str,
        line: str,
        main: Button,
        quiet: Sequence[Button] = (),
        draw_emblem: Callable[[Ui, FRect], None] | None = None,
    ) -> None:
        """Draws the stars, a heading, one line and the buttons, in the middle of `span`.

        Enter presses `main`. Up to two `quiet` buttons are drawn round, one on each side of it.
        `draw_emblem` fills a row between the line and the buttons, as the medals do.
        """
        if self._age is None or self._age < 0:
            for button in filter(lambda button: button.enabled, (main, *quiet)):
                ui.shortcut(button.key, button.action)
            return
        width = min(span.width - MARGIN, _WIDTH)
        room = width - 3 * MARGIN  # This allows for the space that wrapping wastes.
        lines = sum(math.ceil(ui.text_width(part, Text.LEAD) / room) for part in line.split("\n"))
        stars_height = _MIDDLE_STAR * bool(self._stars)
        line_height = min(lines, 3) * (LINE + TIGHT)
        emblem_height = _EMBLEM_HEIGHT * bool(draw_emblem)
        height = stars_height + WIDE + line_height + emblem_height + PAD + _BUTTON + 2 * MARGIN
        card = centred(span, width, height).move(0, -MARGIN).clamp(ui.area)
        if self._effects.is_on():
            away = ui.area.right - card.left if card.centerx > ui.area.centerx else -card.right
            card.x += away * max(1 - self._age / _SLIDE_SECONDS, 0) ** 3
        ui.card(card)
        stars, rest = cut_top(inset(card, MARGIN), stars_height)
        title, rest = cut_top(rest, WIDE)
        words, rest = cut_top(rest, line_height)
        row, emblem = cut_bottom(rest, _BUTTON, PAD)
        self._draw_stars(ui, stars.move(0, -TIGHT), self._age)
        ui.label(heading, title, Text.TITLE + 2, face="bold", align=0.5)
        ui.paragraph(line, words, Text.LEAD, ui.theme.muted, align=0.5, valign=0.5)
        if draw_emblem:
            draw_emblem(ui, emblem)
        _draw_buttons(ui, row, main, quiet)

    @property
    def _end(self) -> float:
        return self._lands_at(len(self._stars)) + _BURST_SECONDS

    def _lands_at(self, place: int) -> float:
        return _SLIDE_SECONDS + _STAR_SECONDS * (place + 0.6)

    def _draw_stars(self, ui: Ui, row: FRect, age: float) -> None:
        for place, is_won in enumerate(self._stars):
            offset = place - (len(self._stars) - 1) / 2
            size = _STAR if offset else _MIDDLE_STAR
            centre = row.centerx + offset * (_STAR + PAD), row.bottom - size / 2
            since = age - self._lands_at(place) if self._effects.is_on() else math.inf
            falling = max(-since / (_STAR_SECONDS * 0.6), 0)
            if not is_won or falling:
                ui.star(centre, size, is_won=False)
            if is_won and falling < 1:
                ui.star(centre, size * (1 + round(falling**0.5, 1) * 0.6), is_won=True)
                sparkle.burst(
                    ui, FRect(centre, (0, 0)).inflate(WIDE, WIDE), since / _BURST_SECONDS, 9
                )


def _draw_buttons(ui: Ui, row: FRect, main: Button, quiet: Sequence[Button]) -> None:
    ui.controls.default = main.label
    side = _BUTTON + GAP
    width = min(max(ui.button_width(main), _MAIN_WIDTH), row.width - side * len(quiet))
    rest = centred(row, width + side * len(quiet))
    if len(quiet) == 2:
        place, rest = cut_left(rest, _BUTTON, GAP)
        ui.icon_button(quiet[0], place)
    place, rest = cut_left(rest, width, GAP)
    ui.button(main._replace(lit=True), place)
    if quiet:
        ui.icon_button(quiet[-1], rest)
