"""The end of a chapter: its landscape lit, its stars, the disks that it gives and the way on."""

import math
from functools import partial

from pygame import FRect

from game.i18n import Message
from game.model import rewards
from game.model.challenge import Stars, chapters
from game.routes import Navigation, Page, ToChallenge, ToChapterEnd
from game.scenes.base import Scene
from game.scenes.challenge.showpiece import draw_showpiece
from game.ui.board import sparkle
from game.ui.controls.inputs import Input, Key, Press, is_key
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import GAP, LINE, MARGIN, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_top, inset
from game.ui.drawing.scenery import lit
from game.ui.drawing.theme import load_disk_style
from game.ui.parts import frame
from game.ui.parts.part import LONGEST_ANIMATION_STEP
from game.ui.parts.stars import draw_star_count
from game.ui.services import Services

_DISKS, _TOWER, _MOST_HEIGHT = 6, (420, 330), 720
_BUILD_SECONDS, _SPARK_SECONDS = 1.8, 1.4
_SECONDS = _BUILD_SECONDS + _SPARK_SECONDS


class ChapterEndScene(Scene):
    name = "chapter.name"

    def __init__(self, services: Services, navigation: Navigation, route: ToChapterEnd) -> None:
        super().__init__(services, navigation)
        self.chapter, self.scenery = route.chapter, lit(route.chapter.id)
        self._style = rewards.style_of(route.chapter)
        self._next = next(iter(chapters()[route.chapter.number :]), None)
        self._age = 0.0 if services.shows_effects else _SECONDS

    def appear(self) -> None:
        store = self.services.store
        if rewards.unseen_end(store.choices) == self.chapter:
            store.remember(rewards.UNSEEN_END, "")

    def update(self, seconds: float) -> bool:
        before, landed = self._age, self._landed
        self._age = min(before + min(seconds, LONGEST_ANIMATION_STEP), _SECONDS)
        if self._landed > landed:
            self.services.audio.chime(_DISKS - landed, _DISKS)
        return self._age != before

    def intercept(self, event: Input) -> bool:
        """Any key or click finishes the tower. Enter must not then leave the gift unseen."""
        if not isinstance(event, Key | Press):
            return False
        was_building, self._age = self._age < _BUILD_SECONDS, _SECONDS
        return was_building and is_key(event, "enter", "space")

    def draw(self, ui: Ui) -> None:
        chapter, records = self.chapter, self.services.store.records
        frame.draw_header(ui, frame.back_button(ui, self.navigation), "")
        page = centred(ui.area, 900, min(ui.area.height, _MOST_HEIGHT))
        title, rest = cut_top(inset(page, 0, MARGIN), WIDE + MARGIN)
        stars, rest = cut_top(rest, LINE + GAP, PAD)
        gift, rest = cut_top(rest, LINE + GAP)
        buttons, rest = cut_bottom(rest, WIDE, TIGHT)
        words, rest = cut_bottom(rest, LINE + PAD, GAP)
        ui.label(ui.tr(f"chapter.{chapter.id}_won"), title, Text.HERO, face="bold", align=0.5)
        won = f"{records.chapter_stars(chapter)} / {len(Stars()) * len(chapter.levels)}"
        draw_star_count(ui, stars, won, Text.HEADING, 0.5)
        style = Message(f"disks.{self._style}")
        ui.label(ui.tr("chapter.gift", style=style), gift, Text.HEADING, face="bold", align=0.5)
        self._draw_tower(ui, cut_bottom(centred(rest, _TOWER[0]), _TOWER[1])[0])
        line, onward = self._way_on(ui)
        plate = centred(words, ui.text_width(line, Text.BODY) + 2 * PAD, LINE + TIGHT)
        ui.box(plate, ui.theme.card, radius=LINE, alpha=215)
        ui.label(line, words, Text.BODY, align=0.5)
        ui.controls.default = onward.label
        ui.row([self._style_button(ui), onward], buttons.center, align=0.5)

    @property
    def _landed(self) -> int:
        return min(math.floor(_DISKS * self._age / _BUILD_SECONDS), _DISKS)

    def _draw_tower(self, ui: Ui, area: FRect) -> None:
        built = min(self._age / _BUILD_SECONDS, 1)
        draw_showpiece(ui, area, load_disk_style(self._style), _DISKS, built)
        share = (self._age - _BUILD_SECONDS) / _SPARK_SECONDS
        sparkle.burst(ui, inset(area, WIDE).move(0, WIDE), share, 30)

    def _style_button(self, ui: Ui) -> Button:
        store = self.services.store
        if store.disk_style == self._style:
            change = partial(self.navigation.open, Page.DISKS)
            return Button("chapter.use", change, text=ui.tr("chapter.in_use"), icon="tick")
        use = partial(store.remember, rewards.CHOICE, self._style)
        return Button("chapter.use", use, icon="tower")

    def _way_on(self, ui: Ui) -> tuple[str, Button]:
        """Returns a line about what comes next, and the main button."""
        records, replace, chapter = self.services.store.records, self.navigation.replace, self._next
        # The chapter's last run may also have won the last star, which earns the ending.
        if chapter is None or records.has_every_star:
            enter = partial(replace, Page.ENDING)
            return ui.tr("chapter.last"), Button("chapter.enter", enter, "n", lit=True, icon="play")
        if levels := list(filter(records.is_open, chapter.levels)):
            level = min(levels, key=lambda level: records.has_finished(level.id))
            go_on, label = partial(replace, ToChallenge(level)), f"chapter.to_{chapter.id}"
            line = ui.tr("chapter.next", chapter=chapter.name, idea=chapter.idea)
            return line, Button(label, go_on, "n", lit=True, icon="play")
        missing = chapter.stars_needed - records.total_stars()
        retry = partial(replace, ToChallenge(records.upcoming()))
        line = ui.tr("chapter.locked", chapter=chapter.name, n=missing)
        return line, Button("chapter.more_stars", retry, "n", lit=True, icon="play")
