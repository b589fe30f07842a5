"""The map: a chapter's six levels on a path through its landscape, and the way to the others."""

import math
from functools import partial

from pygame import FRect

from game.i18n import Message
from game.model import rewards
from game.model.challenge import (
    LEVELS_A_PAGE,
    SET_LANDSCAPE,
    Chapter,
    Level,
    chapter_of,
    chapters,
    daily,
    levels_of,
    pages_of,
)
from game.model.puzzle_sets import PuzzleSet
from game.model.race import medals_won
from game.routes import Navigation, Page, ToChallenge, ToChapterEnd, ToClassBoard
from game.scenes.base import Scene
from game.scenes.challenge.map_sets import MapSets, OpenedSet
from game.scenes.challenge.medals import draw_medal
from game.scenes.challenge.pupil import Pupil
from game.scenes.challenge.thumbnails import Thumbnails
from game.ui.board.board import draw_puzzle
from game.ui.controls.focus import Control
from game.ui.controls.inputs import Input, Key, Press
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, columns, cut_bottom, cut_right, cut_top, inset, rows
from game.ui.drawing.scenery import lit
from game.ui.parts import frame
from game.ui.parts.pager import draw_pager
from game.ui.parts.stars import draw_star_count, draw_stars
from game.ui.parts.text_field import TextField
from game.ui.services import Services

_MOST_WIDTH, _CARD_HEIGHT, _THUMB_HEIGHT, _DAILY_WIDTH, _WAVE = 1300, 156, 68, 240, 34
_DOTS_A_STEP, _STONE, _NARROW_DAILY = 22, 56, 180
_LOCKED_VEIL, _OPEN_VEIL = 0.6, 0.3  # A thumbnail lies under these, so that its name stands out.


class LevelsScene(Scene):
    name = "challenge.levels"
    keys = ("chapters", "pages")

    def __init__(
        self, services: Services, navigation: Navigation, opened: OpenedSet | None = None
    ) -> None:
        super().__init__(services, navigation)
        self._upcoming = services.store.records.upcoming()
        self._today = services.today()
        daily(self._today)  # Finding it takes a search, which is cached now, off the frame.
        self._thumbnails = Thumbnails(services.executor)
        self._asked: str | None = None  # This is the locked level or chapter that was pressed.
        self._entering: Level | None = None  # This opens once the player has given a name.
        self._pupil, self._opened = Pupil(services), opened
        self._sets = MapSets(services, self._pupil)
        self.parts = [*filter(None, [opened]), self._sets, self._pupil]
        self._show(self._page_to_play(opened.puzzle_set) if opened else chapter_of(self._upcoming))

    def appear(self) -> None:
        self.services.store.refresh()
        if self._opened:
            self._opened.keep()
        self._sets.read_again()

    def text_field(self) -> TextField | None:
        return self._pupil.field

    def arrange(self, canvas: Canvas) -> None:
        is_open = self.services.store.records.is_chapter_open
        veils = {self._landscape(c): _OPEN_VEIL if is_open(c) else _LOCKED_VEIL for c in chapters()}
        if self._set_on_thumb:
            veils[SET_LANDSCAPE] = _OPEN_VEIL
        self._thumbnails.order(canvas, self._split(canvas)[0][0], veils)
        super().arrange(canvas)

    def update(self, seconds: float) -> bool:
        """Follows the date, and the player's progress, which may arrive at any time."""
        super().update(seconds)
        if chapter := rewards.unseen_end(self.services.store.choices):
            self.navigation.open(ToChapterEnd(chapter))
        before = self._upcoming, self._today, self.scenery, self.chapter
        upcoming, today = self.services.store.records.upcoming(), self.services.today()
        if today != self._today:
            self.services.executor.submit(partial(daily, today))
        if self._entering and not self._pupil.field:
            self._enter(self._entering)
        if puzzle_set := self.chapter.puzzle_set:
            self._follow_file(puzzle_set)
        else:
            self._show(self.chapter if upcoming == self._upcoming else chapter_of(upcoming))
        self._upcoming, self._today = upcoming, today
        return before != (upcoming, today, self.scenery, self.chapter)

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Key | Press):
            self._asked = None
        return False

    def draw(self, ui: Ui) -> None:
        records, chapter = self.services.store.records, self.chapter
        frame.draw_header(ui, frame.back_button(ui, self.navigation), ui.tr("challenge.name"))
        strip = frame.draw_corner(ui, self.navigation)
        if not chapter.puzzle_set:  # A set's stars are its own, and win no disks.
            self._draw_winnings(ui, strip)
        thumbs, side, rest = self._split(ui)
        title, rest = cut_top(rest, WIDE + GAP)
        idea, rest = cut_top(rest, LINE)
        ui.label(ui.tr(chapter.name), title, Text.FIGURE, face="bold", align=0.5)
        ui.label(ui.tr(self._line_under_title()), idea, Text.LEAD, align=0.5)
        self._draw_path(ui, centred(rest, height=_CARD_HEIGHT).move(0, PAD))
        for other, place in zip(chapters(), thumbs, strict=False):
            self._draw_thumb(ui, place, other)
        if puzzle_set := self._set_on_thumb:
            self._draw_set_thumb(ui, thumbs[-1], puzzle_set)
        if chapter.puzzle_set:
            self._draw_set_buttons(ui, cut_bottom(rest, BUTTON_HEIGHT)[0], chapter.puzzle_set)
        self._draw_daily(ui, centred(side, height=BUTTON_HEIGHT + GAP))
        if chapter == chapters()[-1] and records.has_finished_chapter(chapter):
            ending = Button(
                "ending.name", partial(self.navigation.open, Page.ENDING), "e", icon="play"
            )
            ui.row([ending], cut_bottom(rest, BUTTON_HEIGHT)[0].midright, align=1)
        self._draw_reason(ui)
        self._pupil.draw(ui)

    @property
    def _set_on_thumb(self) -> PuzzleSet | None:
        """All the sets share one thumbnail, which shows the first that has a puzzle to solve."""
        records, sets = self.services.store.records, self._sets.sets
        unfinished = (each for each in sets if records.first_unfinished(levels_of(each)))
        return self.chapter.puzzle_set or next(unfinished, sets[0] if sets else None)

    def _page_to_play(self, puzzle_set: PuzzleSet) -> Chapter:
        level = self.services.store.records.first_unfinished(levels_of(puzzle_set))
        return pages_of(puzzle_set)[level.place // LEVELS_A_PAGE if level else 0]

    def _follow_file(self, shown: PuzzleSet) -> None:
        """Stays on the same page of the set as it now is, which may have fewer."""
        pages = pages_of(next((s for s in self._sets.sets if s.path == shown.path), shown))
        self._show(pages[min(self.chapter.number, len(pages)) - 1])

    def _line_under_title(self) -> Message:
        if not self.chapter.puzzle_set:
            return self.chapter.idea
        records, levels = self.services.store.records, levels_of(self.chapter.puzzle_set)
        solved = sum(records.has_finished(level.id) for level in levels)
        return Message("set_play.solved", n=solved, total=len(levels))

    def _draw_winnings(self, ui: Ui, strip: FRect) -> None:
        records = self.services.store.records
        disks, stars = cut_right(strip, BUTTON_HEIGHT, MARGIN)
        choose = partial(self.navigation.open, Page.DISKS)
        ui.icon_button(Button("disks.name", choose, icon="tower"), disks)
        count = f"{records.total_stars()} / {records.most_stars}"
        draw_star_count(ui, stars, count, Text.HEADING, 1)

    def _draw_set_buttons(self, ui: Ui, row: FRect, puzzle_set: PuzzleSet) -> None:
        buttons = [Button("set_play.take_off", partial(self._take_off, puzzle_set))]
        sets = self._sets.sets
        if len(sets) > 1 and puzzle_set in sets:
            following = sets[(sets.index(puzzle_set) + 1) % len(sets)]
            show = partial(self._choose_set, following)
            buttons.append(Button("set_play.other", show, icon="next"))
        ui.row(buttons, row.midleft)
        pages = pages_of(puzzle_set)
        draw_pager(ui, row, self.chapter.number - 1, len(pages), lambda n: self._choose(pages[n]))
        see = partial(self.navigation.open, ToClassBoard(puzzle_set))
        ui.row([Button("class_board.name", see, icon="trophy")], row.midright, align=1)

    def _choose_set(self, puzzle_set: PuzzleSet) -> None:
        self._choose(self._page_to_play(puzzle_set))

    def _take_off(self, puzzle_set: PuzzleSet) -> None:
        self._sets.take_off(puzzle_set)
        self._choose(chapter_of(self._upcoming))

    def _draw_reason(self, ui: Ui) -> None:
        """Says what opens a lock, just above the one that is pointed at or was pressed."""
        for name in (ui.controls.shown_hover, self._asked):
            if name in ui.controls.all and (reason := self._why_locked(name)):
                text, lock = ui.tr(reason), ui.controls.all[name].rect
                note = FRect(0, 0, ui.text_width(text, Text.BODY) + 2 * PAD, LINE + PAD)
                note.midbottom = lock.centerx, lock.top - PAD
                note.clamp_ip(inset(ui.area, GAP))
                for rise, radius in ((TIGHT, 2), (PAD - TIGHT, 4)):
                    ui.dot((lock.centerx, lock.top - rise), radius, ui.theme.accent)
                ui.box(note, ui.theme.card, ui.theme.accent, edge_width=2)
                ui.label(text, note, Text.BODY, align=0.5)
                return

    def _why_locked(self, name: str) -> Message | None:
        records = self.services.store.records
        locked = {c.id: c for c in chapters() if not records.is_chapter_open(c)}
        locked |= {lv.id: self.chapter for lv in self.chapter.levels if not records.is_open(lv)}
        if name not in locked:
            return None
        if (missing := locked[name].stars_needed - records.total_stars()) > 0:
            return Message("challenge.locked_stars", n=missing)
        return Message("challenge.locked_level")

    def _ask(self, name: str) -> None:
        self._asked = name

    def _landscape(self, chapter: Chapter) -> str:
        is_finished = self.services.store.records.has_finished_chapter(chapter)
        return lit(chapter.id) if is_finished else chapter.id

    def _show(self, chapter: Chapter) -> None:
        self.chapter, self.scenery = chapter, self._landscape(chapter)

    def _draw_path(self, ui: Ui, row: FRect) -> None:
        records, levels = self.services.store.records, self.chapter.levels
        cards = columns(row, LEVELS_A_PAGE, PAD + TIGHT)
        step = cards[1].left - cards[0].left
        shift = step * (LEVELS_A_PAGE - len(levels)) / 2  # A short page stands in the middle.
        cards = [card.move(shift, 0) for card in cards[: len(levels)]]

        def height(place: float) -> float:
            return _WAVE * math.sin(place * 1.25 + self.chapter.number)

        for dot in range(_DOTS_A_STEP * (len(levels) - 1)):
            place = dot / _DOTS_A_STEP
            ui.dot(
                (cards[0].centerx + step * place, row.centery + height(place)), 2.5, ui.theme.text
            )
        unfinished = (
            level for level in filter(records.is_open, levels) if not records.has_finished(level.id)
        )
        first_open = next(filter(records.is_open, levels), levels[0])
        ui.controls.default = (
            self._upcoming if self._upcoming in levels else next(unfinished, first_open)
        ).control_id
        for place, (level, card) in enumerate(zip(levels, cards, strict=True)):
            draw = self._draw_card if records.is_open(level) else self._draw_stone
            draw(ui, card.move(0, height(place)), level)

    def _draw_stone(self, ui: Ui, card: FRect, level: Level) -> None:
        """A locked level is only a stepping stone on the path."""
        stone = centred(card, _STONE, _STONE)
        ui.box(stone, ui.theme.card, radius=_STONE / 2)
        inks = ui.tile(Control(level.id, stone, partial(self._ask, level.id)))
        ui.icon("lock", stone.center, Text.HEADING, inks.lesser)

    def _draw_card(self, ui: Ui, card: FRect, level: Level) -> None:
        records = self.services.store.records
        enter = partial(self._enter, level)
        ui.box(card, ui.theme.card, radius=PAD)
        ink = ui.tile(Control(level.control_id, card, enter), radius=PAD).main
        words, picture = cut_bottom(inset(card, TIGHT, GAP), 2 * LINE, TIGHT)
        name, stars = rows(words, 2)
        draw_puzzle(ui, picture, level.puzzle)
        ui.label(ui.tr(level.name), name, Text.BODY, ink, face="bold", align=0.5)
        draw_stars(ui, stars, records.stars(level))
        best = records.best(level) if all(records.stars(level)) else None
        if best and (won := medals_won(level, best.fastest.seconds)):
            draw_medal(ui, cut_right(stars, LINE + TIGHT)[0].center, won[-1].name)

    def _draw_thumb(self, ui: Ui, place: FRect, chapter: Chapter) -> None:
        records, theme = self.services.store.records, ui.theme
        is_open, show = records.is_chapter_open(chapter), partial(self._choose, chapter)
        press = show if is_open else partial(self._ask, chapter.id)
        control = Control(chapter.id, place, press)
        count = self._draw_thumb_face(ui, control, chapter, self._landscape(chapter))
        if not is_open:
            ui.icon("lock", count.center, Text.LEAD, theme.text)
            return
        ui.shortcut(str(chapter.number), show)
        self._draw_thumb_stars(ui, count, chapter)

    def _draw_set_thumb(self, ui: Ui, place: FRect, puzzle_set: PuzzleSet) -> None:
        page = self.chapter if self.chapter.puzzle_set else pages_of(puzzle_set)[0]
        control = Control("sets", place, partial(self._choose_set, puzzle_set))
        count = self._draw_thumb_face(ui, control, page, SET_LANDSCAPE)
        ui.shortcut(str(len(chapters()) + 1), partial(self._choose_set, puzzle_set))
        self._draw_thumb_stars(ui, count, page._replace(levels=levels_of(puzzle_set)))

    def _draw_thumb_face(self, ui: Ui, control: Control, chapter: Chapter, landscape: str) -> FRect:
        """Returns the space under the chapter's name."""
        place, theme, is_shown = control.rect, ui.theme, chapter == self.chapter
        is_hovered = ui.declare(control)
        self._thumbnails.draw(ui, place, landscape)
        edge = theme.accent if is_shown else theme.text if is_hovered else theme.border
        ui.box(place, None, edge, edge_width=3 if is_shown else 1.3)
        name, count = rows(inset(place, TIGHT, GAP), 2)
        ui.label(ui.tr(chapter.name), name, Text.SMALL, face="bold", align=0.5)
        return count

    def _draw_thumb_stars(self, ui: Ui, count: FRect, chapter: Chapter) -> None:
        records = self.services.store.records
        if records.has_finished_chapter(chapter):
            tick, count = cut_right(count, LINE)
            ui.icon("tick", tick.center, Text.BODY, ui.theme.text)
        if won := records.chapter_stars(chapter):
            draw_star_count(ui, count, f"{won} / {3 * len(chapter.levels)}", Text.TINY, 0.5)

    def _draw_daily(self, ui: Ui, place: FRect) -> None:
        records, today = self.services.store.records, self._today
        icon = "tick" if today in records.daily_days() else "calendar"
        ui.button(Button("levels.daily", self._open_daily, "d", icon=icon), place)
        if streak := records.streak(today):
            above = cut_top(place, LINE)[0].move(0, -LINE - TIGHT)
            ui.label(
                ui.tr("records.streak", n=streak), above, Text.SMALL, ui.theme.highlight, align=0.5
            )

    def _enter(self, level: Level) -> None:
        if level.puzzle_set and self._pupil.ask_for_name(level.puzzle_set):
            self._entering = level
        else:
            self._entering = None
            self.navigation.open(ToChallenge(level))

    def _open_daily(self) -> None:
        self.navigation.open(ToChallenge(daily(self.services.today())))

    def _choose(self, chapter: Chapter) -> None:
        self.navigation.fade()
        self._show(chapter)

    def _split(self, canvas: Canvas) -> tuple[list[FRect], FRect, FRect]:
        """Returns the places of the chapters' thumbnails, of the daily puzzle and of the rest."""
        body = frame.body(canvas, below=MARGIN)
        strip, rest = cut_bottom(centred(body, min(body.width, _MOST_WIDTH)), _THUMB_HEIGHT, PAD)
        has_sets = self._set_on_thumb is not None
        side, thumbs = cut_right(strip, _NARROW_DAILY if has_sets else _DAILY_WIDTH, MARGIN)
        return columns(thumbs, len(chapters()) + has_sets, GAP), side, rest
