"""Rush: goal after goal from the same board, until the clock runs out."""

from functools import partial
from math import ceil

from game.background import Job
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
from game.ui.board import sparkle
from game.ui.board.motion import Pose
from game.ui.controls.inputs import Input, Press, Release
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import WIDE, Text
from game.ui.drawing.rects import centred, cut_top
from game.ui.parts import frame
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
        self._is_daily = route.seed == daily_seed(services.today())
        self._route = route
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
        self._sought_after, self._search = -1, Job()
        self._result: RushResult | None = None
        self._entry: Entry | None = None
        self._is_new_best = False
        self._ending = Message("challenge.time_up")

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
            *[self._ending] * run.over,
        ]

    def update(self, seconds: float) -> bool:
        self.is_urgent = False
        run, before = self.run, ceil(self.run.seconds_left)
        is_ticking = self._is_running and not self.area.paused
        if self.attempt.clock_started:  # A disk has been picked up since this goal appeared.
            self._start_clock()
        if self._is_daily and not run.clock_started and self.seed != self._todays_seed:
            self._open_daily()  # Midnight has passed while the run was waiting to start.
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
        run = self.run
        if self._sought_after != run.goal.number:
            # The search for the next goal can take most of a frame, so a job makes it.
            self._sought_after = run.goal.number
            self._search = self.services.executor.submit(lambda: run.upcoming)
        elif self._search.wait(0):
            self.next_scenery = run.upcoming.stage.scenery
            # A wasted move changes the figures that the goal will bring.
            ui.rehearse((run.cleared, run.is_clean), partial(self._draw_clearing, ui))

    def draw(self, ui: Ui) -> None:
        area, display = self.area, self._display
        if area.card.is_showing:
            daily = ui.tr("rush.daily") if self._is_daily else ""
            frame.draw_header(ui, self._corner_button(ui), ui.tr(self.name), daily)
        else:
            frame.draw_header(ui, self._corner_button(ui), "")
            display.draw(ui, self.services.store.records.best_rush)
        if area.paused:
            restart = Button("play.restart", self._restart, "r", icon="restart")
            end = Button("rush.end", self._end_early, "q", icon="leave")
            area.draw_timed_pause(ui, restart, end if self.run.cleared else None)
            return
        area.draw_board(ui)
        if self._result:
            self._draw_result(ui, self._result)
        elif not self.run.over:
            ui.shortcut("p", area.toggle_pause)
            area.draw_words(ui, display.caption(ui))
            display.mark_waste(ui, area.board(ui))
            display.draw_news(ui)
            if not self._is_running:
                self._draw_ready(ui)

    @property
    def _is_running(self) -> bool:
        return (self.run.clock_started or self.attempt.clock_started) and not self.run.over

    @property
    def _todays_seed(self) -> str:
        return daily_seed(self.services.today())

    def _open_daily(self) -> None:
        self.navigation.replace(ToRush(self._todays_seed))

    def _restart(self) -> None:
        self.navigation.replace(ToRush(self._todays_seed) if self._is_daily else self._route)

    def _corner_button(self, ui: Ui) -> Button:
        back = self.area.back_button(ui, self._is_running)
        return back._replace(label="play.pause", icon="pause") if self._is_running else back

    def _daily_button(self) -> Button:
        if self._is_daily:
            return Button(
                "rush.any", partial(self.navigation.replace, ToRush()), "d", icon="shuffle"
            )
        return Button("rush.daily", self._open_daily, "d", icon="calendar")

    def _draw_clearing(self, ui: Ui) -> None:
        """Draws whatever the step that clears this goal may show."""
        future, board = self._display.foresee(), self.area.board(ui)
        self.area.draw_opening_of(ui, self.run.upcoming.puzzle)
        future.draw(ui, self.services.store.records.best_rush)
        future.draw_news(ui)
        self.area.draw_words(ui, future.caption(ui))
        # Any disk may still be landing, or glowing from its landing.
        for disk in range(1, self.puzzle.disks + 1):
            sparkle.draw_disk_glow(ui, board.layout, self.puzzle.goal, disk)
            for is_home in (False, True):
                board.disk(disk, Pose(0, 0), is_home=is_home)

    def _draw_ready(self, ui: Ui) -> None:
        footer = frame.footer(ui)
        ui.row([self._daily_button()], footer.midleft)
        ui.icons([frame.help_button(self.navigation)], footer.midright, align=1)
        words = ui.tr("rush.ready_daily" if self._is_daily else "rush.ready")
        place = centred(footer, _NOTE_WIDTH, WIDE)
        ui.paragraph(words, place, Text.SMALL, ui.theme.muted, align=0.5, valign=0.5)

    def _draw_result(self, ui: Ui, result: RushResult) -> None:
        again = Button("challenge.retry", self._restart, "r", icon="restart")
        line = rush_line(result, self._is_daily)
        copy = Button("ui.copy", partial(self.services.copy, line), "c", icon="copy")
        self.area.card.draw(
            ui,
            cut_top(frame.body(ui), _RESULT_HEIGHT)[0],
            ui.tr("rush.score", n=result.score),
            ui.tr(self._verdict(result)),
            again,
            [copy, self._daily_button()],
        )

    def _verdict(self, result: RushResult) -> Message:
        store = self.services.store
        match store.top_scores(RUSH):
            case [(player, top), (holder, _), *_] if top == self._entry and holder != player:
                return Message("rush.record_fell", name=holder.label)
        if self._is_new_best:
            return Message("challenge.new_best")
        best = store.records.best_rush
        if best and best.score > result.score:
            return Message("rush.short", ending=self._ending, n=best.score - result.score)
        return self._ending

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
        combo = f"heat-{run.heat}" if run.heat else f"combo-{run.multiplier}"
        self.services.audio.play("win" if effect.is_new_stage else combo)

    def _end_early(self) -> None:
        """Ends the run with its score so far, so that nobody has to sit out the clock."""
        self.area.paused, self.run.seconds_left = False, 0
        self._ending = Message("rush.ended")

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
            run.splits,
        )
        if run.cleared:
            self._entry = store.add_result(self._result.entry())
            store.refresh()  # Whose record this beats depends on other windows' runs too.
        self._is_new_best = run.score > (best.score if best else 0)
        self.area.stop()
        self.area.card.start(is_best=self._is_new_best, after=0.5)
        self.services.audio.play("win" if self._is_new_best else "lose")
