"""A level: calm and with help until it has been finished, and from then on a race."""

from contextlib import suppress
from math import ceil, inf

from game.core.puzzle import Puzzle
from game.i18n import HanoiError, Message
from game.model.attempt import Attempt
from game.model.race import Rival
from game.routes import Navigation, ToChallenge, ToReview
from game.scenes.base import Scene
from game.scenes.challenge.bulb import Bulb
from game.scenes.challenge.level_result import LevelResult
from game.scenes.challenge.pupil import Pupil
from game.scenes.challenge.race_track import RaceTrack
from game.solver.distances import distances_to
from game.ui import wording
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import Text
from game.ui.drawing.rects import cut_top
from game.ui.parts import frame, scoreboard
from game.ui.parts.caption import Caption
from game.ui.parts.play_area import PlayArea
from game.ui.parts.text_field import TextField
from game.ui.services import Services

_LAST_SECONDS = 10
_TITLE_WIDTH, _TIME_UP_HEIGHT = 300, 240


class ChallengeScene(Scene):
    name = "challenge.name"
    keys = ("mouse", "pegs", "arrows", "undo", "bulb", "timed_pause")
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToChallenge) -> None:
        super().__init__(services, navigation)
        self.level, self.puzzle, self.fewest = route.level, route.level.puzzle, route.level.fewest
        self.scenery = self.level.chapter
        self._limit, self._par = self.level.limit_seconds, self.level.par_seconds
        if not self.puzzle.rules.is_plain_three_pegs:
            # This fills the cache now, so that no move and no hint has to wait.
            distances_to(self.puzzle.rules, self.puzzle.goal)
        self.attempt = Attempt(self.puzzle, time_limit=inf)
        self.area = PlayArea(services, navigation, self.attempt, self._changed)
        self._bulb: Bulb | None = Bulb(self.area)  # The hint bulb is None during a race.
        self._pupil = Pupil(services)
        self.parts = [self.area, self._bulb, self._pupil]
        self._track: RaceTrack | None = None
        self._result: LevelResult | None = None
        self._shows_trick = False

    @property
    def is_race(self) -> bool:
        return self._bulb is None

    @property
    def is_running(self) -> bool:
        return self.attempt.clock_started and not self.attempt.over

    def title(self) -> list[Message]:
        return self.area.title(self.name)

    def text_field(self) -> TextField | None:
        return self._pupil.field

    def arrange(self, canvas: Canvas) -> None:
        # A slow store may say late that the level is finished, so it is asked until play begins.
        has_begun = self.attempt.clock_started or self.attempt.assisted
        if not (self.is_race or has_begun):
            self._race_if_finished()
        super().arrange(canvas)

    def update(self, seconds: float) -> bool:
        before = self._seconds_left
        has_changed = super().update(seconds)
        if self._result and self.level.puzzle_set and self.area.card.is_showing:
            # A command goes straight to the board, so the map may not have asked.
            has_changed |= self._pupil.ask_for_name(self.level.puzzle_set)
        if not self.is_race:
            return has_changed
        has_ticked = self._seconds_left != before
        if has_ticked and self._seconds_left <= _LAST_SECONDS:
            self.services.audio.play("tick" if self._seconds_left else "lose")
        if self.attempt.timed_out and not self.area.card.has_started:
            self.area.card.start(after=0.5)
        return has_changed or has_ticked or (self.is_running and not self.area.paused)

    def suspend(self) -> None:
        super().suspend()
        self.area.paused |= self.is_running

    def draw(self, ui: Ui) -> None:
        area, back = self.area, self.area.back_button(ui, self.is_running)
        frame.draw_header(ui, back, ui.tr(self.level.name), self._subtitle(ui), _TITLE_WIDTH)
        if not area.card.is_showing:
            self._draw_figures(ui)
        if not area.paused:
            self._draw_board(ui)
        restart = Button("play.restart", self._restart, "r", icon="restart")
        buttons = area.history_buttons(restart)
        if not self.attempt.clock_started:  # From then on, Help is in the pause dialog.
            buttons.append(frame.help_button(self.navigation))
        area.draw_buttons(ui, buttons, self._trick_buttons())
        if self._bulb and not area.card.is_showing:
            self._bulb.draw_button(ui)
        if area.paused:
            area.draw_timed_pause(ui, restart)
        elif area.card.has_started:
            self._draw_result(ui)
        self._pupil.draw(ui)

    @property
    def _seconds_left(self) -> int:
        """This has a meaning only in a race."""
        return max(ceil(self._limit - self.attempt.seconds), 0)

    @property
    def _trick_fits(self) -> bool:
        """A trick speaks of the opening position, so it is never shown beside another in play."""
        is_at_an_end = self.attempt.position in (self.puzzle.start, self.puzzle.goal)
        return is_at_an_end and self.level.number is not None

    def _race_if_finished(self) -> None:
        records = self.services.store.records
        if not records.has_finished(self.level.id):
            return
        self.parts = [part for part in self.parts if part is not self._bulb]
        self.attempt.time_limit, self._bulb = self._limit, None
        if best := records.best(self.level):
            with suppress(HanoiError):  # A damaged record is no reason not to play.
                rival = Rival(best.fastest)
                self._track = RaceTrack(self.attempt, rival, self.services.shows_effects)
                self.parts.append(self._track)

    def _subtitle(self, ui: Ui) -> str:
        if self._result and self.level.is_daily:
            streak = self.services.store.records.streak(self.services.today())
            return ui.tr("records.streak", n=streak)
        return ""

    def _caption(self, ui: Ui) -> Caption:
        if self._bulb and (advice := self._bulb.caption(ui)):
            return advice
        if self._shows_trick:
            return Caption(ui.tr(self.level.idea), ui.theme.highlight)
        if self.is_race and not self._seconds_left:
            return Caption(ui.tr("challenge.overtime"))
        if self.is_race and self._seconds_left <= _LAST_SECONDS:
            return Caption(ui.tr("challenge.hurry", n=self._seconds_left), ui.theme.bad)
        if self.level.intro and not self.is_race:
            return Caption(ui.tr(self.level.intro))
        keeps_rules_in_view = self.level.puzzle_set and not self.is_race
        if keeps_rules_in_view or not self.attempt.history:
            return Caption(ui.tr(wording.briefing(self.puzzle)))
        return Caption("")

    def _draw_board(self, ui: Ui) -> None:
        area, track = self.area, self._track
        if self._bulb:
            self._bulb.draw_board(ui)
        else:
            area.draw_board(ui)
        if track and track.shows_split and self.is_running and not area.refusal:
            track.draw_split(ui, area.arrangement.words)
        else:
            area.draw_words(ui, self._caption(ui))

    def _draw_figures(self, ui: Ui) -> None:
        seconds, is_late = self.attempt.seconds, self._seconds_left <= _LAST_SECONDS
        fewest = None if self.services.settings.hide_fewest else self.fewest
        scoreboard.draw_moves(ui, self.attempt.count, fewest)
        if not self.is_race:
            scoreboard.draw_clock(ui, wording.clock(seconds), Text.HEADING, ui.theme.muted)
            return
        colour = ui.theme.bad if is_late else None
        scoreboard.draw_clock(ui, wording.exact_clock(seconds), colour=colour)
        fuse = scoreboard.draw_fuse(ui, min(seconds / self._limit, 1), is_late)
        par, is_ahead = wording.clock(self._par), seconds <= self._par
        scoreboard.draw_fuse_mark(ui, fuse, self._par / self._limit, par, is_ahead)
        if self._track:
            self._track.draw(ui)

    def _trick_buttons(self) -> list[Button]:
        is_offered = self.is_race and self._trick_fits and not self.attempt.over
        return [self._trick_button()] if is_offered else []

    def _trick_button(self) -> Button:
        is_on = self._shows_trick
        return Button("challenge.trick", self._toggle_trick, "h", lit=is_on, icon="book")

    def _draw_result(self, ui: Ui) -> None:
        area, tr = self.area, ui.tr
        quiet = [
            Button("challenge.retry", self._restart, "r", icon="restart"),
            Button("review.name", self._review, "v", self.attempt.count > 0, icon="review"),
        ]
        if self._result:
            if self._trick_fits:
                ui.shortcut("h", self._toggle_trick)
                if area.card.is_showing:
                    ui.icons([self._trick_button()], frame.header(ui).midright, align=1)
            self._result.draw(ui, area, quiet, tr(self.level.idea) if self._shows_trick else "")
        else:
            carry_on = Button("challenge.carry_on", self._carry_on, "c", icon="play")
            heading, line = tr("challenge.time_up"), tr("challenge.may_carry_on")
            above_the_disks = cut_top(frame.body(ui), _TIME_UP_HEIGHT)[0]
            area.card.draw(ui, above_the_disks, heading, line, carry_on, quiet)

    def _restart(self) -> None:
        self.navigation.replace(ToChallenge(self.level))

    def _carry_on(self) -> None:
        self.attempt.carry_on()
        self.area.card.stop()
        self.navigation.fade()

    def _toggle_trick(self) -> None:
        self._shows_trick = not self._shows_trick

    def _review(self) -> None:
        attempt = self.attempt
        self.navigation.open(ToReview(self.puzzle, attempt.every_move(), undos=attempt.undos))

    def _changed(self) -> None:
        self._shows_trick = False
        if self._bulb:
            self._bulb.moved()
        if self._track:
            self._track.moved()
        if self.attempt.solved:
            self._result = LevelResult(self.services, self.navigation, self.level, self.attempt)
            self.area.card.start(self._result.stars, self._result.is_new_best)
            if self.level.puzzle_set:
                self._pupil.hand_in(self.level.puzzle_set)
