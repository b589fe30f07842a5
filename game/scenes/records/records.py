"""This computer's bests, each a button that replays it; the daily puzzles; Rush's top ten."""

from datetime import date
from functools import partial

from pygame import FRect

from game.classroom import shelf
from game.i18n import HanoiError, Message
from game.model.attempt import Attempt
from game.model.challenge import LEVELS_A_PAGE, Level, chapters, daily, pages_of
from game.model.players import Player
from game.model.race import move_times
from game.model.results import RUSH, Result
from game.routes import Navigation, ToReview
from game.scenes.base import Scene
from game.scenes.records.calendar import Calendar
from game.ui import wording
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, TIGHT, Text
from game.ui.drawing.rects import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    rows,
)
from game.ui.parts import frame
from game.ui.parts.pager import draw_pager
from game.ui.parts.player_badge import draw_player, stand_in_note
from game.ui.parts.rush_table import draw_rush_table
from game.ui.parts.stars import draw_stars
from game.ui.services import Services

_MOST_SIZE, _SIDE_WIDTH, _RECORDS_WIDTH = (1200, 580), 324, 522
_TABS_WIDTH, _OWN_WIDTH, _RECORD_HEIGHT, _SEAM = 500, 68, 38, 2
_NARROW_RECORD = 200


class RecordsScene(Scene):
    name = "records.name"
    keys = ("puzzle_pages",)
    scenery = "temple"

    def __init__(self, services: Services, navigation: Navigation) -> None:
        super().__init__(services, navigation)
        self._chapter = chapters()[0]
        sets = shelf.kept_sets(shelf.kept_texts(dict(services.store.choices)))
        self._pages = [page for each in sets for page in pages_of(each)]
        self._shows_rush = False
        self._calendar = Calendar(services.today(), self._replay_day)

    def appear(self) -> None:
        self.services.store.refresh()

    def update(self, seconds: float) -> bool:
        return self._calendar.follow(self.services.today())

    def draw(self, ui: Ui) -> None:
        body = frame.body(ui, below=MARGIN)
        back = frame.back_button(ui, self.navigation)
        frame.draw_header(ui, back, ui.tr(self.name), self._subtitle(ui), width=700)
        frame.draw_corner(ui, self.navigation)
        side, levels = cut_right(centred(body, *map(min, body.size, _MOST_SIZE)), _SIDE_WIDTH, PAD)
        ui.card(levels)
        self._draw_levels(ui, inset(levels, MARGIN, PAD))
        ui.card(side)
        self._draw_side(ui, inset(side, PAD))

    def _subtitle(self, ui: Ui) -> str:
        store = self.services.store
        has_any = store.records.daily_days() or any(map(store.stars_of, store.players))
        has_any = has_any or any(map(store.records.chapter_stars, self._pages))
        note = stand_in_note(ui, *(player.name for player in store.players))
        return note or ("" if has_any else ui.tr("records.none"))

    def _draw_levels(self, ui: Ui, space: FRect) -> None:
        tabs, rest = cut_top(space, BUTTON_HEIGHT, GAP)
        headings, rest = cut_top(rest, LINE)
        name, tabs = cut_left(tabs, tabs.width - _TABS_WIDTH)
        ui.label(ui.tr(self._chapter.name), name, Text.HEADING, face="bold")
        numbers = {chapter: str(chapter.number) for chapter in chapters()}
        pages, tab = self._pages, self._chapter
        if pages:  # All the sets share one tab, and a pager leads through them.
            numbers[pages[0]] = ui.tr("set_play.tab")
            tab = pages[0] if tab.puzzle_set else tab
        ui.controls.default = "chapter"
        show = partial(setattr, self, "_chapter")
        ui.choice("chapter", tabs, numbers, tab, show)
        if self._chapter.puzzle_set and len(pages) > 1:
            pager, rest = cut_bottom(rest, BUTTON_HEIGHT, TIGHT)
            page, keys = pages.index(self._chapter), ("[", "]")  # The calendar has the page keys.
            draw_pager(ui, pager, page, len(pages), lambda n: show(pages[n]), keys)
        levels = self._chapter.levels
        if any(self.services.store.bests_of_all(level.id) for level in levels):
            places = columns(cut_right(headings, _RECORDS_WIDTH)[0], 2, GAP)
            for heading, place in zip(("records.time", "records.moves"), places, strict=True):
                ui.label(ui.tr(heading), inset(place, GAP, 0), Text.TINY, ui.theme.muted)
        for level, row in zip(levels, rows(rest, LEVELS_A_PAGE, TIGHT), strict=False):
            self._draw_row(ui, row, level)

    def _draw_side(self, ui: Ui, space: FRect) -> None:
        store, (tabs, rest) = self.services.store, cut_top(space, BUTTON_HEIGHT, GAP)
        names = {False: ui.tr("levels.daily"), True: ui.tr("records.rush")}
        show = partial(setattr, self, "_shows_rush")
        ui.choice("side", tabs, names, self._shows_rush, show, key="t")
        if self._shows_rush:
            draw_rush_table(ui, rest, store.top_scores(RUSH), store.player)
        else:
            self._calendar.draw(ui, rest, store.records)

    def _draw_row(self, ui: Ui, row: FRect, level: Level) -> None:
        store, (cells, rest) = self.services.store, cut_right(row, _RECORDS_WIDTH, GAP)
        own, bests = store.records.best(level), store.bests_of_all(level.id)
        name = centred(rest, height=2 * LINE)
        if own:
            name, stars = rows(name, 2)
            draw_stars(ui, cut_left(stars, 3 * LINE)[0], store.records.stars(level))
        ui.label(ui.tr(level.name), name, Text.BODY, None if own else ui.theme.muted, face="bold")
        if not bests:
            return
        # A replay would give away a level that the player has yet to reach.
        is_open = store.records.is_open(level)
        for column, cell in enumerate(columns(cells, 2, GAP)):
            holder, result = bests[column]
            is_beaten = own and holder != store.player
            strip, place = cut_right(cell, _OWN_WIDTH, _SEAM) if is_beaten else (cell, cell)
            replay = partial(self._replay, level, result)
            control = Control(f"{level.control_id}:{column}", place, replay, enabled=is_open)
            is_alone = [*store.players] == [store.player]
            named = None if is_alone else holder
            _draw_record(ui, control, named, _figure(result, column), result.day)
            if own and is_beaten:
                replay = partial(self._replay, level, own[column])
                control = Control(f"{level.control_id}:{column}:own", strip, replay)
                _draw_own_best(ui, control, _figure(own[column], column))

    def _replay_day(self, day: date) -> None:
        if best := self.services.store.records.best(daily(day)):
            self._replay(daily(day), best.fastest)
        else:
            self.services.notices.flash(Message("records.helped"))

    def _replay(self, level: Level, result: Result) -> None:
        try:
            attempt = Attempt.replayed(result.puzzle, result.played)
        except HanoiError as error:
            self.services.notices.add(Message("records.broken", reason=error.message))
        else:
            unseen, times = result.moves - attempt.cursor, move_times(result)
            self.navigation.open(
                ToReview(result.puzzle, attempt.timeline(), level.name, (), unseen, times)
            )


def _figure(result: Result, column: int) -> str:
    return str(result.moves) if column else wording.exact_clock(result.seconds)


def _draw_record(ui: Ui, control: Control, holder: Player | None, figure: str, day: date) -> None:
    main, lesser = ui.tile(control, radius=GAP)
    figures = centred(inset(control.rect, GAP, 0), height=_RECORD_HEIGHT)
    if holder:
        figures, name = rows(figures, 2)
    if control.rect.width > _NARROW_RECORD:  # Beside the player's own best there is no room.
        icon, figures = cut_right(figures, PAD, TIGHT)
        ui.icon("play" if control.enabled else "lock", icon.center, PAD, lesser)
    ui.label(figure, figures, Text.BODY, main, face="bold")
    ui.label(str(day), figures, Text.TINY, lesser, align=1)
    if holder:
        draw_player(ui, name, holder, Text.TINY, main)


def _draw_own_best(ui: Ui, control: Control, figure: str) -> None:
    main, lesser = ui.tile(control, radius=GAP)
    figures, name = rows(centred(control.rect, height=_RECORD_HEIGHT), 2)
    ui.label(figure, figures, Text.SMALL, main, face="bold", align=0.5)
    ui.label(ui.tr("records.yours"), name, Text.TINY, lesser, align=0.5)
