"""The end of the journey: a disk for each chapter, and a place in the sky for each star won."""

from functools import partial

from pygame import FRect

from game.core.position import tower
from game.core.puzzle import MAX_DISKS, Puzzle
from game.model.challenge import chapters, journey
from game.routes import Navigation, ToAutoplay
from game.scenes.base import Scene
from game.ui.board import sparkle
from game.ui.board.board import Board
from game.ui.board.effects import Effects
from game.ui.board.geometry import fit_board
from game.ui.board.motion import Pose
from game.ui.controls.inputs import Input, Key, Press
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import LINE, MARGIN, WIDE, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_top
from game.ui.parts import frame
from game.ui.parts.part import LONGEST_ANIMATION_STEP
from game.ui.parts.result_card import ResultCard, make_room
from game.ui.services import Services

_CHAPTER_SECONDS, _FALL_SECONDS, _FIREWORKS_SECONDS = 1.7, 0.6, 4
_STAR, _BOARD_HEIGHT = 19, 280


class EndingScene(Scene):
    name = "ending.name"

    def __init__(self, services: Services, navigation: Navigation) -> None:
        super().__init__(services, navigation)
        self._stars = [
            is_won for level in journey() for is_won in services.store.records.stars(level)
        ]
        self._tower = Puzzle.of(len(chapters()), start="B", goal="B")
        self._effects = Effects(services.audio, lambda: services.shows_effects)
        self._card = ResultCard(self._effects)
        self.parts = [self._card]
        self._length = _CHAPTER_SECONDS * len(chapters())
        self._age = 0.0 if services.shows_effects else self._length
        self._landed = 0
        self.scenery = chapters()[0].id

    def update(self, seconds: float) -> bool:
        step, before = min(seconds, LONGEST_ANIMATION_STEP), self._age
        has_fireworks = all(self._stars) and self.services.shows_effects
        self._age = min(self._age + step, self._length + _FIREWORKS_SECONDS * has_fireworks)
        self.scenery, disks = chapters()[self._chapter].id, self._tower.disks
        if self._landed < (
            due := min(int((self._age - _FALL_SECONDS) // _CHAPTER_SECONDS) + 1, disks)
        ):
            self._landed = due
            built = (*tower(disks - due, 0), *tower(due, 1))
            self._effects.land(disks + 1 - due, built, self._tower.goal)
        if self._age >= self._length and not self._card.has_started:
            self._card.start(is_best=all(self._stars), after=0)
        changes = super().update(seconds), self._effects.update(step)
        return any(changes) or self._age != before

    def intercept(self, event: Input) -> bool:
        if self._age < self._length and isinstance(event, Key | Press) and event != Key("esc"):
            self._age = self._length
            return True
        return super().intercept(event)

    def draw(self, ui: Ui) -> None:
        frame.draw_header(ui, frame.back_button(ui, self.navigation), ui.tr(self.name))
        body = frame.body(ui, below=ui.area.height * 0.13)
        span, right = make_room(body)
        area, sky = cut_bottom(right, _BOARD_HEIGHT)
        self._draw_sky(ui, sky)
        self._draw_tower(ui, area)
        if self._card.has_started:
            self._draw_card(ui, span)
        else:
            chapter, (name, rest) = chapters()[self._chapter], cut_top(cut_top(span, WIDE)[1], WIDE)
            ui.label(ui.tr(chapter.name), name, Text.FIGURE, face="bold", align=0.5)
            ui.label(ui.tr(chapter.idea), cut_top(rest, WIDE)[0], Text.LEAD, align=0.5)

    @property
    def _chapter(self) -> int:
        return min(int(self._age / _CHAPTER_SECONDS), len(chapters()) - 1)

    def _draw_tower(self, ui: Ui, area: FRect) -> None:
        layout, goal = fit_board(area, self._tower, ui.scale, is_labelled=False), self._tower.goal
        board, falling = Board(ui, layout, goal, self._effects), len(goal) - self._landed
        waiting = dict.fromkeys(range(1, falling + 1), Pose(0, -ui.area.height, is_free=True))
        share = self._age % _CHAPTER_SECONDS / _FALL_SECONDS
        if falling and share < 1:
            x, y = layout.slot(goal, falling)
            waiting[falling] = Pose(x, -WIDE + (y + WIDE) * share**2)
        board.draw(goal, waiting)

    def _draw_sky(self, ui: Ui, sky: FRect) -> None:
        """The stars stand in rows of 3, 6, 9 and so on, a tower that lights from its foot."""
        count = len(self._stars)
        rows = next(n for n in range(count) if 3 * n * (n + 1) // 2 >= count)
        places = [
            (
                sky.centerx + (n - (3 * row - 1) / 2) * _STAR,
                sky.top - WIDE + row * _STAR,
            )
            for row in range(rows, 0, -1)
            for n in range(3 * row)
        ]
        shown = round(count * min(self._age / self._length, 1))
        for place, is_won in zip(places, self._stars[:shown], strict=False):
            ui.star(place, _STAR - (2 if is_won else 7), is_won)
        for burst in range(7):
            around = centred(sky, LINE, LINE).move(
                (burst * 3 % 7 - 3) * WIDE * 1.5, burst % 3 * MARGIN - WIDE
            )
            sparkle.burst(ui, around, self._age - self._length - burst * 0.45, 14)

    def _draw_card(self, ui: Ui, span: FRect) -> None:
        kind, legend = "perfect" if all(self._stars) else "done", ToAutoplay(Puzzle.of(MAX_DISKS))
        watch = Button("recursion.watch", partial(self.navigation.replace, legend), "a", icon="eye")
        title, words = ui.tr(f"ending.{kind}"), ui.tr(f"ending.{kind}_words")
        self._card.draw(ui, span, title, words, watch)
