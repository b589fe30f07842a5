"""A level against the clock and your own best: no hints, and an undo costs a move."""

from contextlib import suppress
from math import ceil

from game.core.puzzle import Puzzle
from game.i18n import HanoiError, Message
from game.model.attempt import Attempt
from game.model.race import Rival
from game.routes import Navigation, ToChallenge, ToReview
from game.scenes.base import Scene
from game.scenes.challenge.level_result import LevelResult
from game.scenes.challenge.race_track import RaceTrack
from game.solver import distance
from game.ui import wording
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import WIDE, Text
from game.ui.drawing.rects import centred
from game.ui.parts import frame, scoreboard
from game.ui.parts.caption import Caption
from game.ui.parts.play_area import PlayArea
from game.ui.services import Services

_LAST_SECONDS = 10
_TITLE_WIDTH, _NOTE_WIDTH = 250, 640


class ChallengeScene(Scene):
    name = "challenge.name"
    keys = ("mouse", "pegs", "arrows", "undo", "timed_pause")
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToChallenge) -> None:
        super().__init__(services, navigation)
        self.level, self.puzzle, self.fewest = route.level, route.level.puzzle, route.level.fewest
        self.scenery = self.level.chapter
        self._limit, self._par = self.level.limit_seconds, self.level.par_seconds
        self.attempt = Attempt(self.puzzle, self._limit)
        self.area = PlayArea(services, navigation, self.attempt, self._changed)
        self.parts = [self.area]
        self._race: RaceTrack | None = None
        self._result: LevelResult | None = None
        self._offers_trick, self._shows_trick = route.offers_trick, False

    @property
    def seconds_left(self) -> int:
        return max(ceil(self._limit - self.attempt.seconds), 0)

    @property
    def is_running(self) -> bool:
        return self.attempt.clock_started and not self.attempt.over

    def title(self) -> list[Message]:
        return self.area.title(self.name)

    def arrange(self, canvas: Canvas) -> None:
        # A slow store may deliver the best run late, so it is looked for until the clock starts.
        if not (self._race or self.attempt.clock_started):
            self._meet_rival()
        super().arrange(canvas)

    def update(self, seconds: float) -> bool:
        before = self.seconds_left
        has_changed = super().update(seconds)
        if self.seconds_left != before and self.seconds_left <= _LAST_SECONDS:
            self.services.audio.play("tick" if self.seconds_left else "lose")
        if self.attempt.timed_out and not self.area.card.has_started:
            self.area.card.start(after=0.5)
        return (
            has_changed or self.seconds_left != before or (self.is_running and not self.area.paused)
        )

    def suspend(self) -> None:
        super().suspend()
        self.area.paused |= self.is_running

    def draw(self, ui: Ui) -> None:
        area, race, subtitle = self.area, self._race, wording.describe(ui.tr, self.puzzle)
        if race and not area.card.is_showing:
            subtitle = ui.tr("race.racing", time=wording.exact_clock(race.rival.seconds))
        back = area.back_button(ui, self.is_running)
        frame.draw_header(ui, back, ui.tr(self.level.name), subtitle, _TITLE_WIDTH)
        if not area.card.is_showing:
            self._draw_figures(ui)
        if not area.paused:
            area.draw_board(ui)
            if race and race.shows_split and self.is_running and not area.refusal:
                race.draw_split(ui, area.arrangement.words)
            else:
                area.draw_words(ui, self._caption(ui))
        restart = Button("play.restart", self._restart, "r", icon="restart")
        area.draw_buttons(
            ui, area.history_buttons(restart), [self._trick_button()] * self._offers_trick
        )
        if area.paused:
            area.draw_timed_pause(ui, restart)
        elif area.card.has_started:
            self._draw_result(ui)

    @property
    def _has_gone_wrong(self) -> bool:
        """Whether the fewest moves or the time limit is out of reach, so that the trick is offered.

        It is never true of a daily puzzle, which has no trick.
        """
        moves = self.attempt.count + distance(self.puzzle.resumed_at(self.attempt.position))
        return self.level.number is not None and (moves > self.fewest or not self.seconds_left)

    def _meet_rival(self) -> None:
        if best := self.services.store.records.best(self.level):
            with suppress(HanoiError):  # A damaged record is no reason not to play.
                self._race = RaceTrack(
                    self.attempt, Rival(best.fastest), self.services.shows_effects
                )
                self.parts.append(self._race)

    def _caption(self, ui: Ui) -> Caption:
        if self._shows_trick:
            return Caption(ui.tr(self.level.idea), ui.theme.highlight)
        if not self.seconds_left:
            return Caption(ui.tr("challenge.overtime"))
        if self.seconds_left <= _LAST_SECONDS:
            return Caption(ui.tr("challenge.hurry", n=self.seconds_left), ui.theme.bad)
        if self.level.intro and not self._race:
            return Caption(ui.tr(self.level.intro))
        return Caption("" if self.attempt.history else ui.tr(wording.opening(self.puzzle)))

    def _draw_figures(self, ui: Ui) -> None:
        attempt, is_late = self.attempt, self.seconds_left <= _LAST_SECONDS
        fewest = None if self.services.settings.hide_fewest else self.fewest
        scoreboard.draw_moves(ui, attempt.count, fewest)
        colour = ui.theme.bad if is_late else None
        scoreboard.draw_clock(ui, wording.exact_clock(attempt.seconds), colour=colour)
        fuse = scoreboard.draw_fuse(ui, min(attempt.seconds / self._limit, 1), is_late)
        par, is_ahead = wording.clock(self._par), attempt.seconds <= self._par
        scoreboard.draw_fuse_mark(ui, fuse, self._par / self._limit, par, is_ahead)
        if self._race:
            self._race.draw(ui)
        elif not attempt.clock_started:
            place = centred(frame.footer(ui), _NOTE_WIDTH, WIDE)
            words = ui.tr("challenge.ready", par=par)
            ui.paragraph(words, place, Text.SMALL, ui.theme.muted, align=0.5, valign=0.5)

    def _draw_result(self, ui: Ui) -> None:
        attempt, tr = self.attempt, ui.tr
        buttons = [
            Button("challenge.retry", self._restart, "r", icon="restart"),
            Button("review.name", self._review, "v", attempt.count > 0, icon="review"),
            *[self._trick_button()] * self._has_gone_wrong,
        ]
        trick = tr(self.level.idea) if self._shows_trick else ""
        if self._result:
            self._result.draw(ui, self.area, buttons, trick)
            return
        carry_on = Button("challenge.carry_on", self._carry_on, "c", icon="play")
        title, note = tr("challenge.time_up"), trick or tr("challenge.may_carry_on")
        self.area.card.draw(ui, self.area.arrangement.result, title, note, carry_on, buttons[:2])

    def _restart(self) -> None:
        self.navigation.replace(ToChallenge(self.level, self._offers_trick or self._has_gone_wrong))

    def _carry_on(self) -> None:
        self.attempt.carry_on()
        self.area.card.stop()
        self.navigation.fade()
        self._offers_trick = self.level.number is not None

    def _toggle_trick(self) -> None:
        self._shows_trick = not self._shows_trick

    def _trick_button(self) -> Button:
        is_on = self._shows_trick
        return Button("challenge.trick", self._toggle_trick, "h", lit=is_on, icon="hint")

    def _review(self) -> None:
        attempt = self.attempt
        self.navigation.open(ToReview(self.puzzle, attempt.every_move(), undos=attempt.undos))

    def _changed(self) -> None:
        if self._race:
            self._race.moved()
        if self.attempt.solved:
            self._result = LevelResult(self.services, self.navigation, self.level, self.attempt)
            self._shows_trick = False
            self.area.card.start(self._result.stars, self._result.is_new_best)
