"""Rush: goal after goal from the same board, until the clock runs out."""

from functools import partial
from math import ceil

from game.core.notation import state_text
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.model.attempt import Attempt
from game.model.results import RUSH, Entry, RushResult
from game.model.rush import MoveEffect, RushRun
from game.model.rush_goals import daily_seed
from game.model.sharing import rush_line
from game.routes import Navigation, ToRush
from game.scenes.base import Scene
from game.scenes.rush.display import LAST_SECONDS, RushDisplay
from game.ui.controls.inputs import Input, Press, Release
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, WIDE, Text
from game.ui.drawing.rects import centred, cut_top
from game.ui.parts import frame
from game.ui.parts.caption import Caption
from game.ui.parts.play_area import PlayArea
from game.ui.services import Services

# The clock waits this long for a new rule to be read, unless a disk is picked up sooner.
_LONGEST_HOLD_SECONDS = 6
_IGNORE_CLICKS_SECONDS = 1.3
_NOTE_WIDTH, _RESULT_HEIGHT = 620, 340


class RushScene(Scene):
    name = "rush.name"
    keys = ("mouse", "pegs", "arrows", "rush", "timed_pause")
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToRush) -> None:
        super().__init__(services, navigation)
        self._route, self._daily = route, daily_seed(services.today())
        self.seed = (
            str(services.random.randrange(1, 1_000_000)) if route.seed is None else route.seed
        )
        self.run = RushRun(self.seed)
        self.puzzle, self.scenery = self.run.goal.puzzle, self.run.goal.stage.scenery
        self.area = PlayArea(
            services, navigation, Attempt(self.puzzle), self._moved, always_pictured=True
        )
        self._display = RushDisplay(self.run, lambda: services.shows_effects)
        self.parts = [self.area, self._display]
        self._held_for = self._since_end = 0.0
        self._result: RushResult | None = None
        self._entry: Entry | None = None
        self._is_new_best = False

    @property
    def attempt(self) -> Attempt:
        """The attempt at the present goal."""
        return self.area.attempt

    def title(self) -> list[Message]:
        run = self.run
        return [
            Message(self.name),
            Message("puzzle.pegs", n=self.puzzle.pegs),
            Message(
                "rush.states", position=state_text(run.position), goal=state_text(self.puzzle.goal)
            ),
            Message("rush.cleared", n=run.cleared),
            Message("rush.points", n=run.score),
            *[Message("play.paused")] * self.area.paused,
            *[Message("challenge.time_up")] * run.over,
        ]

    def update(self, seconds: float) -> bool:
        self.is_urgent = False
        run, before = self.run, ceil(self.run.seconds_left)
        is_ticking = self._is_running and not self.area.paused
        if self.attempt.clock_started:  # A disk has been picked up since this goal appeared.
            self._start_clock()
        if not self.area.paused:
            self._held_for += seconds
            run.tick(seconds)
        if run.holds_clock and self._held_for > _LONGEST_HOLD_SECONDS:
            run.release_clock()
        if ceil(run.seconds_left) < before <= LAST_SECONDS + 1 and not run.over:
            self.services.audio.play("tick")
        self._since_end += seconds * bool(self._result)
        if run.over and not self._result:
            self._finish()
        return super().update(seconds) or is_ticking

    def intercept(self, event: Input) -> bool:
        """Ignores clicks just after time runs out, which would dismiss the result by accident."""
        if (
            self.run.over
            and self._since_end < _IGNORE_CLICKS_SECONDS
            and isinstance(event, Press | Release)
        ):
            return True
        return super().intercept(event)

    def suspend(self) -> None:
        super().suspend()
        self.area.paused |= self._is_running

    def close(self) -> None:
        if self.run.cleared and not self._result:
            self._end_early()
            self._finish()

    def rehearse(self, ui: Ui) -> None:
        goal = self.run.upcoming
        ui.rehearse(goal.number, partial(self.area.draw_opening_of, ui, goal.puzzle))

    def draw(self, ui: Ui) -> None:
        area, back = self.area, self.area.back_button(ui, self._is_running)
        if area.card.is_showing:
            frame.draw_header(ui, back, ui.tr(self.name), self._seed_name(ui))
        else:
            frame.draw_header(ui, back, "")
            self._display.draw(ui, self.services.store.records.best_rush)
        if not area.paused:
            area.draw_board(ui)
        if not (area.paused or self.run.over):
            area.draw_words(
                ui, self._caption(ui), self._display.draw_pips(ui, area.arrangement.words)
            )
            self._display.draw_on_board(ui, area.board(ui), area.arrangement.layout.goal_strip)
        again = Button(
            "play.restart", partial(self.navigation.replace, self._route), "r", icon="restart"
        )
        area.draw_buttons(ui, [])
        if area.paused:
            end = Button("rush.end", self._end_early, "q", icon="leave")
            area.draw_timed_pause(ui, again, end if self.run.cleared else None)
        elif self._result:
            self._draw_result(ui, self._result, again._replace(label="challenge.retry"))
        elif not self._is_running:
            self._draw_ready(ui)

    @property
    def _is_running(self) -> bool:
        return (self.run.clock_started or self.attempt.clock_started) and not self.run.over

    def _seed_name(self, ui: Ui) -> str:
        return ui.tr("rush.daily") if self.seed == self._daily else ""

    def _daily_button(self) -> Button:
        if self.seed == self._daily:
            return Button(
                "rush.any", partial(self.navigation.replace, ToRush()), "d", icon="shuffle"
            )
        today = partial(self.navigation.replace, ToRush(self._daily))
        return Button("rush.daily", today, "d", icon="calendar")

    def _caption(self, ui: Ui) -> Caption:
        run = self.run
        if self._display.has_just_wasted:
            return Caption(ui.tr("rush.wasted"), ui.theme.bad)
        if run.seconds_left <= LAST_SECONDS:
            return Caption(ui.tr("challenge.hurry", n=ceil(run.seconds_left)), ui.theme.bad)
        return Caption("" if run.cleared else ui.tr("rush.aim"))

    def _draw_ready(self, ui: Ui) -> None:
        footer = frame.footer(ui)
        ui.row([self._daily_button()], footer.midleft)
        words = ui.tr("rush.ready_daily" if self.seed == self._daily else "rush.ready")
        place = centred(footer, _NOTE_WIDTH, WIDE).move(BUTTON_HEIGHT, 0)
        ui.paragraph(words, place, Text.SMALL, ui.theme.muted, align=0.5, valign=0.5)

    def _draw_result(self, ui: Ui, result: RushResult, again: Button) -> None:
        tr, best = ui.tr, self.services.store.records.best_rush
        table = [entry for _, entry in self.services.store.top_scores(RUSH)]
        rank = self._entry in table and table.index(self._entry) + 1
        lines = [tr("rush.place", n=rank) if rank else tr("rush.no_place")]
        lines += [tr("rush.your_best", n=best.score)] if best and best.score > result.score else []
        line = rush_line(result, is_daily=self.seed == self._daily)
        copy = Button("ui.copy", partial(self.services.copy, line), "c", icon="copy")
        title = tr("challenge.new_best" if self._is_new_best else "challenge.time_up")
        self.area.card.draw(
            ui,
            cut_top(frame.body(ui), _RESULT_HEIGHT)[0],
            tr("rush.points", n=result.score),
            "\n".join([title, *lines]),
            again,
            [copy, self._daily_button()],
        )

    def _start_clock(self) -> None:
        self.run.clock_started = True
        self.run.release_clock()

    def _moved(self) -> None:
        self._start_clock()
        move = self.attempt.history[-1]
        effect = self.run.move(move.source, move.target)
        self._display.note(effect, move)
        if effect.cleared:
            self._next_goal(effect)
        elif effect.is_wasted:
            self.services.audio.play("waste")

    def _next_goal(self, effect: MoveEffect) -> None:
        run, self._held_for = self.run, 0
        self.puzzle, self.scenery = run.goal.puzzle, run.goal.stage.scenery
        self.area.begin(Attempt(self.puzzle))
        self.is_urgent = True  # The clock is running, so the new goal must not be a step late.
        if effect.is_new_stage and run.goal.stage.news == "disk":
            self.area.effects.point_out(self.puzzle.disks)
        self.services.audio.play("win" if effect.is_new_stage else f"combo-{run.multiplier}")

    def _end_early(self) -> None:
        """Ends the run with its score so far, so that nobody has to sit out the clock."""
        self.area.paused, self.run.seconds_left = False, 0

    def _finish(self) -> None:
        run, store = self.run, self.services.store
        best = store.records.best_rush
        self._result = RushResult(
            self.services.today(),
            self.seed,
            run.score,
            run.cleared,
            run.longest_combo,
            run.seconds_played,
        )
        if run.cleared:
            self._entry = store.add_result(self._result.entry())
            store.refresh()  # The run's rank depends on other windows' runs too.
        self._is_new_best = run.score > (best.score if best else 0)
        self.area.stop()
        self.area.card.start(is_best=self._is_new_best, after=0.5)
        self.services.audio.play("win" if self._is_new_best else "lose")
