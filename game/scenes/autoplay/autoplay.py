"""The scene that plays the solver's solution."""

from functools import partial

from pygame import FRect

from game.core.puzzle import Puzzle
from game.i18n import Message
from game.model.attempt import Attempt, is_playable
from game.routes import Navigation, ToAutoplay, ToPlay
from game.scenes.autoplay import viewer
from game.scenes.autoplay.viewer import TITLE_WIDTH, Viewer
from game.scenes.base import Scene
from game.solver import solve
from game.ui import wording
from game.ui.controls.widgets import Button, Ui
from game.ui.parts import frame
from game.ui.parts.arrangement import Arrangement
from game.ui.parts.caption import Caption
from game.ui.parts.playback_bar import LEAD_IN_SECONDS, PlaybackBar, above_the_bar
from game.ui.parts.result_card import ResultCard
from game.ui.services import Services


class AutoplayScene(Scene):
    name = "autoplay.name"
    keys = viewer.KEYS
    scenery = "temple"
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToAutoplay) -> None:
        super().__init__(services, navigation)
        self.puzzle, solution = route.puzzle, solve(route.puzzle)
        self._is_proved = solution.proved
        self.bar = PlaybackBar(services, navigation, solution, route.at)
        self._viewer, self._card = Viewer(self.bar, self.puzzle), ResultCard(self.bar.effects)
        self.parts = [self.bar, self._card]
        playback = self.bar.playback
        playback.loop = route.loop
        if not route.paused and (route.loop or not playback.at_end):
            playback.play(LEAD_IN_SECONDS)

    def title(self) -> list[Message]:
        return self.bar.title(self.name, self.puzzle)

    def update(self, seconds: float) -> bool:
        card, was_showing = self._card, self._card.is_showing
        has_changed = super().update(seconds)
        if not self._is_over:
            card.stop()
        elif not card.has_started:
            card.start(after=0.9)
        if card.is_showing != was_showing:
            self.navigation.fade()
        return has_changed

    def draw(self, ui: Ui) -> None:
        viewer, shows_card = self._viewer, self._card.is_showing and self._is_over
        subtitle = wording.describe(ui.tr, self.puzzle)
        if not self._is_proved:
            subtitle += f" · {ui.tr('puzzle.best_known')}"
        back = frame.back_button(ui, self.navigation)
        frame.draw_header(ui, back, ui.tr(self.name), subtitle, TITLE_WIDTH)
        arrangement = Arrangement(
            ui, above_the_bar(ui), self.puzzle, self.puzzle.goal if shows_card else None
        )
        viewer.draw_count(ui)
        viewer.draw_board(ui, arrangement)
        viewer.draw_controls(ui)
        if shows_card:
            self._draw_result(ui, arrangement)
        else:
            viewer.draw_words(ui, arrangement, Caption(viewer.move_words(ui)), viewer.remark(ui))
        viewer.draw_dialog(ui)

    def draw_slide(self, ui: Ui, body: FRect) -> None:
        """Draws the puzzle alone, so that a teacher can set it as a question."""
        frame.draw_header(ui, None, wording.describe(ui.tr, self.puzzle), width=TITLE_WIDTH)
        self._viewer.draw_board(ui, Arrangement(ui, body, self.puzzle))

    @property
    def _is_over(self) -> bool:
        return self.bar.playback.finished and not self.bar.playback.loop

    def _draw_result(self, ui: Ui, arrangement: Arrangement) -> None:
        playback = self.bar.playback
        key = "autoplay.fewest" if self._is_proved else "autoplay.best_known"
        line = ui.tr(key, n=playback.index, count=wording.short_count(playback.index))
        again = Button("autoplay.again", playback.play, "space", icon="restart")
        quiet = []
        if is_playable(self.puzzle):
            attempt = partial(self.navigation.replace, ToPlay(Attempt(self.puzzle)))
            quiet.append(Button("autoplay.try_it", attempt, "t", icon="hand"))
        self._card.draw(ui, arrangement.result, ui.tr("play.won"), line, again, quiet)
