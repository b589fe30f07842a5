"""The map: a chapter's six levels on a path through its landscape, and the way to the others."""

import math
from functools import partial

from pygame import FRect

from game.i18n import Message
from game.model.challenge import Chapter, Level, chapter_of, chapters, daily
from game.model.race import medals_won
from game.routes import Navigation, Page, ToChallenge
from game.scenes.base import Scene
from game.scenes.challenge.medals import draw_medal
from game.scenes.challenge.thumbnails import Thumbnails
from game.ui.board.board import draw_puzzle
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, columns, cut_bottom, cut_right, cut_top, inset, rows
from game.ui.parts import frame
from game.ui.parts.stars import draw_star_count, draw_stars
from game.ui.services import Services

_MOST_WIDTH, _CARD_HEIGHT, _THUMB_HEIGHT, _DAILY_WIDTH, _WAVE = 1300, 156, 68, 240, 34
_DOTS_A_STEP = 22


class LevelsScene(Scene):
    name = "challenge.levels"
    keys = ("chapters",)

    def __init__(self, services: Services, navigation: Navigation) -> None:
        super().__init__(services, navigation)
        self._upcoming = services.store.records.upcoming()
        daily(services.today())  # Finding it takes a search, which is cached now, off the frame.
        self._thumbnails = Thumbnails(services.executor)
        self._show(chapter_of(self._upcoming))

    def appear(self) -> None:
        self.services.store.refresh()

    def arrange(self, canvas: Canvas) -> None:
        is_open = self.services.store.records.is_chapter_open
        veils = {chapter.id: 0.3 if is_open(chapter) else 0.6 for chapter in chapters()}
        self._thumbnails.order(canvas, _split(canvas)[0][0], veils)

    def update(self, seconds: float) -> bool:
        """Follows the player's progress, which may arrive from the store at any time."""
        upcoming, before = self.services.store.records.upcoming(), self._upcoming
        self._upcoming = upcoming
        if upcoming != before:
            self._show(chapter_of(upcoming))
        return upcoming != before

    def draw(self, ui: Ui) -> None:
        records, chapter = self.services.store.records, self.chapter
        frame.draw_header(ui, frame.back_button(ui, self.navigation), ui.tr("challenge.name"))
        corner = inset(frame.draw_corner(ui, self.services.preferences, self.navigation), GAP, 0)
        draw_star_count(
            ui, corner, f"{records.total_stars()} / {records.most_stars}", Text.HEADING, 1
        )
        thumbs, side, rest = _split(ui)
        title, rest = cut_top(rest, WIDE + GAP)
        idea, rest = cut_top(rest, LINE)
        ui.label(ui.tr(chapter.name), title, Text.FIGURE, face="bold", align=0.5)
        ui.label(
            ui.tr(self._why_locked(ui.controls.shown_hover) or chapter.idea),
            idea,
            Text.LEAD,
            align=0.5,
        )
        self._draw_path(ui, centred(rest, height=_CARD_HEIGHT).move(0, PAD))
        for other, place in zip(chapters(), thumbs, strict=True):
            self._draw_thumb(ui, place, other)
        self._draw_daily(ui, centred(side, height=BUTTON_HEIGHT + GAP))
        if chapter == chapters()[-1] and all(map(records.best, chapter.levels)):
            ending = Button(
                "ending.name", partial(self.navigation.open, Page.ENDING), "e", icon="play"
            )
            ui.row([ending], cut_bottom(rest, BUTTON_HEIGHT)[0].midright, align=1)

    def _why_locked(self, pointed: str | None) -> Message | None:
        records = self.services.store.records
        level = next((level for level in self.chapter.levels if level.id == pointed), None)
        if level and records.is_open(level):
            return None
        chapter = self.chapter if level else next((c for c in chapters() if c.id == pointed), None)
        if chapter and (missing := chapter.stars_needed - records.total_stars()) > 0:
            return Message("challenge.locked_stars", n=missing)
        return Message("challenge.locked_level") if level else None

    def _show(self, chapter: Chapter) -> None:
        self.chapter, self.scenery = chapter, chapter.id

    def _draw_path(self, ui: Ui, row: FRect) -> None:
        records, levels = self.services.store.records, self.chapter.levels
        cards = columns(row, len(levels), PAD + TIGHT)
        step = cards[1].left - cards[0].left

        def height(place: float) -> float:
            return _WAVE * math.sin(place * 1.25 + self.chapter.number)

        for dot in range(_DOTS_A_STEP * (len(levels) - 1)):
            place = dot / _DOTS_A_STEP
            ui.dot(
                (cards[0].centerx + step * place, row.centery + height(place)), 2.5, ui.theme.text
            )
        unfinished = (
            level for level in levels if records.is_open(level) and not records.best(level)
        )
        first_open = next(filter(records.is_open, levels), levels[0])
        ui.controls.default = (
            self._upcoming if self._upcoming in levels else next(unfinished, first_open)
        ).id
        for place, (level, card) in enumerate(zip(levels, cards, strict=True)):
            self._draw_card(ui, card.move(0, height(place)), level)

    def _draw_card(self, ui: Ui, card: FRect, level: Level) -> None:
        records = self.services.store.records
        enter = partial(self.navigation.open, ToChallenge(level))
        is_open = records.is_open(level)
        ui.box(card, ui.theme.card, radius=PAD)
        main, lesser = ui.tile(Control(level.id, card, enter, enabled=is_open), radius=PAD)
        words, picture = cut_bottom(inset(card, TIGHT, GAP), 2 * LINE, TIGHT)
        name, stars = rows(words, 2)
        if is_open:
            draw_puzzle(ui, picture, level.puzzle)
        else:
            ui.icon("lock", picture.center, Text.FIGURE, lesser)
        ui.label(ui.tr(level.name), name, Text.BODY, main, face="bold", align=0.5)
        draw_stars(ui, stars, records.stars(level))
        if (best := records.best(level)) and (won := medals_won(level, best.fastest.seconds)):
            draw_medal(ui, cut_right(stars, LINE + TIGHT)[0].center, won[-1].name)

    def _draw_thumb(self, ui: Ui, place: FRect, chapter: Chapter) -> None:
        records, theme = self.services.store.records, ui.theme
        is_open, show = records.is_chapter_open(chapter), partial(self._choose, chapter)
        is_hovered = ui.declare(Control(chapter.id, place, show, enabled=is_open))
        self._thumbnails.draw(ui, place, chapter.id)
        edge = (
            theme.accent if chapter == self.chapter else theme.text if is_hovered else theme.border
        )
        ui.box(place, None, edge, edge_width=3 if chapter == self.chapter else 1.3)
        name, count = rows(inset(place, TIGHT, GAP), 2)
        ui.label(ui.tr(chapter.name), name, Text.SMALL, face="bold", align=0.5)
        if is_open:
            ui.shortcut(str(chapter.number), show)
            won = f"{records.chapter_stars(chapter)} / {3 * len(chapter.levels)}"
            draw_star_count(ui, count, won, Text.TINY, 0.5)
        else:
            lock, needed = columns(centred(count, 2 * WIDE), 2)
            ui.icon("lock", lock.move(TIGHT, 0).center, Text.LEAD, theme.text)
            draw_star_count(ui, needed, str(chapter.stars_needed), Text.TINY, 0)

    def _draw_daily(self, ui: Ui, place: FRect) -> None:
        records, today = self.services.store.records, self.services.today()
        enter = partial(self.navigation.open, ToChallenge(daily(today)))
        icon = "tick" if records.best(daily(today)) else "calendar"
        ui.button(Button("levels.daily", enter, "d", icon=icon), place)
        if streak := records.streak(today):
            above = cut_top(place, LINE)[0].move(0, -LINE - TIGHT)
            ui.label(
                ui.tr("records.streak", n=streak), above, Text.SMALL, ui.theme.highlight, align=0.5
            )

    def _choose(self, chapter: Chapter) -> None:
        self.navigation.fade()
        self._show(chapter)


def _split(canvas: Canvas) -> tuple[list[FRect], FRect, FRect]:
    """Returns the places of the chapters' thumbnails, of the daily puzzle and of the rest."""
    body = frame.body(canvas, below=MARGIN)
    strip, rest = cut_bottom(centred(body, min(body.width, _MOST_WIDTH)), _THUMB_HEIGHT, PAD)
    side, thumbs = cut_right(strip, _DAILY_WIDTH, MARGIN)
    return columns(thumbs, len(chapters()), GAP), side, rest
