"""A month of daily puzzles. A solved day is a button that replays it."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.model.records import Records
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, TIGHT, Text
from game.ui.drawing.rects import centred, columns, cut_bottom, cut_left, cut_right, cut_top, rows

_MOST_WEEKS = 6


class Calendar:
    def __init__(self, today: date, replay: Callable[[date], None]) -> None:
        self._today, self._replay = today, replay
        self._month = today.replace(day=1)

    def follow(self, today: date) -> bool:
        """Returns True if the day has changed. A page that was turned back stays there."""
        before, self._today = self._today, today
        if self._month == before.replace(day=1):
            self._month = today.replace(day=1)
        return today != before

    def draw(self, ui: Ui, space: FRect, records: Records) -> None:
        month, solved, tr = self._month, records.daily_days(), ui.tr
        heading, rest = cut_top(space, BUTTON_HEIGHT, GAP)
        streak, rest = cut_bottom(rest, LINE, TIGHT)
        names, grid = cut_top(centred(rest, max(rest.width, 7 * BUTTON_HEIGHT)), LINE)
        if any(day < month for day in solved):
            earlier = Button("records.earlier", partial(self._turn, -1), "page up", icon="back")
            ui.icon_button(earlier, cut_left(heading, BUTTON_HEIGHT)[0], shows_key=False)
        if month < self._today.replace(day=1):
            later = Button("records.later", partial(self._turn, 31), "page down", icon="next")
            ui.icon_button(later, cut_right(heading, BUTTON_HEIGHT)[0], shows_key=False)
        name = tr("records.months").split()[month.month - 1]
        title = tr("records.month", month=name, year=month.year)
        ui.label(title, heading, Text.LEAD, face="bold", align=0.5)
        for weekday, place in zip(tr("records.weekdays").split(), columns(names, 7), strict=True):
            ui.label(weekday, place, Text.TINY, ui.theme.muted, align=0.5)
        cells = [cell for week in rows(grid, _MOST_WEEKS) for cell in columns(week, 7)]
        for number in range(calendar.monthrange(month.year, month.month)[1]):
            day, cell = month + timedelta(number), cells[month.weekday() + number]
            self._draw_day(ui, cell, day, day in solved)
        if days := records.streak(self._today):
            words = tr("records.streak", n=days)
            ui.label(words, streak, Text.BODY, ui.theme.highlight, face="bold", align=0.5)

    def _draw_day(self, ui: Ui, cell: FRect, day: date, is_solved: bool) -> None:
        place = centred(cell, *[min(cell.size) - TIGHT] * 2)
        ink = ui.theme.text if day == self._today else ui.theme.muted
        if is_solved:
            control = Control(day.isoformat(), place, partial(self._replay, day), reach=cell)
            ink = ui.tile(control, lit=True).main
        elif day == self._today:
            ui.dot(place.center, place.width / 2, None, ui.theme.muted)
        ui.label(
            str(day.day), place, Text.SMALL, ink, face="bold" if is_solved else "text", align=0.5
        )

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)
