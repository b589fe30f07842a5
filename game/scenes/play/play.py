"""Free play, with a coach. The game is saved after every move."""

from functools import partial

from game.core.notation import PEG_NAMES
from game.core.puzzle import Puzzle
from game.i18n import HanoiError, Message
from game.model.attempt import Attempt, require_playable
from game.model.coach import Hint, hint
from game.model.playback import Playback
from game.model.race import result_of
from game.model.records import Best
from game.model.results import play_id
from game.routes import Navigation, ToPlay, ToReview, ToSetup
from game.scenes.base import Scene
from game.solver import distance, solve
from game.solver.distances import distances_to
from game.ui import wording
from game.ui.controls.inputs import Input, Key, Press, is_key
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import WIDE, Text
from game.ui.drawing.rects import centred, rows
from game.ui.parts import frame, scoreboard
from game.ui.parts.caption import Caption
from game.ui.parts.hint_view import draw_hinted_board, hint_caption
from game.ui.parts.play_area import PlayArea
from game.ui.services import Services

_METER_WIDTH, _TITLE_WIDTH = 420, 385


class PlayScene(Scene):
    name = "play.name"
    keys = ("mouse", "pegs", "arrows", "undo", "coach", "pause")
    scenery = "garden"
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToPlay) -> None:
        super().__init__(services, navigation)
        self.attempt, self.puzzle = route.attempt, route.attempt.puzzle
        self.fewest = distance(self.puzzle)
        self.area = PlayArea(services, navigation, self.attempt, self._changed)
        self.parts = [self.area]
        if not self.puzzle.rules.is_plain_three_pegs:
            # This fills the cache now, so that no hint has to wait.
            distances_to(self.puzzle.rules, self.puzzle.goal)
        self.hint: Hint | None = None
        self.shows_hinted_move = False
        self.demonstration: Playback | None = None
        self._moves_needed: int | None = None  # This is None while the meter is off.
        self._just_handed_back = self._is_new_best = False
        self._record_id = play_id(self.puzzle)

    def title(self) -> list[Message]:
        return self.area.title(self.name)

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        if self.demonstration:
            self._demonstrate(self.demonstration, seconds)
            return True
        return has_changed

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Key | Press):
            self._just_handed_back = self.demonstration is not None
            self.demonstration = None
            if self._just_handed_back and is_key(event, "esc", "space"):
                return True
        return super().intercept(event)

    def suspend(self) -> None:
        super().suspend()
        self.demonstration = None
        if self.attempt is self.services.store.game:
            self._save()  # The clock has run on since the last move was saved.

    def draw(self, ui: Ui) -> None:
        area, attempt, back = self.area, self.attempt, frame.back_button(ui, self.navigation)
        title = wording.describe(ui.tr, self.puzzle)
        note = ui.tr("play.assisted") if attempt.assisted else ""
        frame.draw_header(ui, back, title, note, _TITLE_WIDTH)
        if not area.card.is_showing:
            self._draw_figures(ui)
        self._draw_board(ui)
        area.draw_words(ui, self._caption(ui))
        restart = Button("play.restart", self._restart, "r", icon="restart")
        area.draw_buttons(
            ui, area.history_buttons(restart), [*self._coach_buttons(ui), area.pause_button()]
        )
        if area.paused:
            review = Button(
                "review.name", self._review_so_far, "v", attempt.cursor > 0, icon="review"
            )
            area.draw_pause(ui, [restart, review, back._replace(icon="leave")])
        elif area.card.has_started:
            self._draw_result(ui)

    @property
    def _remaining(self) -> Puzzle:
        return self.puzzle.resumed_at(self.attempt.position)

    def _draw_figures(self, ui: Ui) -> None:
        fewest = None if self.services.settings.hide_fewest else self.fewest
        scoreboard.draw_moves(ui, self.attempt.count, fewest)
        scoreboard.draw_clock(ui, wording.clock(self.attempt.seconds), Text.HEADING, ui.theme.muted)
        middle = centred(frame.footer(ui), _METER_WIDTH, WIDE)
        best = self.services.store.records.best_of(self._record_id)
        if self._moves_needed is not None:
            label, value = rows(middle, 2)
            ui.label(ui.tr("play.to_go"), label, Text.TINY, ui.theme.muted, align=0.5)
            needed = f"{self._moves_needed:,}"
            ui.label(needed, value, Text.HEADING, ui.theme.highlight, face="bold", align=0.5)
        elif best and not self.attempt.history:
            ui.label(self._best_words(ui, best), middle, Text.BODY, ui.theme.muted, align=0.5)

    def _draw_board(self, ui: Ui) -> None:
        airborne = self.area.board(ui).flying(self.demonstration) if self.demonstration else None
        draw_hinted_board(ui, self.area, self.hint, self.shows_hinted_move, airborne)

    def _caption(self, ui: Ui) -> Caption:
        if self.demonstration:
            return Caption(ui.tr("play.showing"), ui.theme.highlight)
        if self.hint:
            return hint_caption(ui, self.hint, self.shows_hinted_move)
        return Caption("" if self.attempt.history else ui.tr(wording.briefing(self.puzzle)))

    def _coach_buttons(self, ui: Ui) -> list[Button]:
        """Returns the bulb alone until the coach has been asked. The other keys work throughout."""
        is_on, is_metering = not self.attempt.solved, self._moves_needed is not None
        hint_label = "play.hint_move" if self.hint else "play.hint"
        bulb = Button(hint_label, self._give_hint, "h", is_on, bool(self.hint), icon="hint")
        others = [
            Button("play.show_me", self._show_me, "s", is_on, bool(self.demonstration), icon="eye")
        ]
        if not self.services.settings.hide_fewest:  # The meter would reveal that number.
            meter = Button("play.meter", self._toggle_meter, "d", is_on, is_metering, icon="meter")
            others.insert(0, meter)
        if is_on:
            for button in others:
                ui.shortcut(button.key, button.action)
        return [*others, bulb] if self.attempt.assisted else [bulb]

    def _draw_result(self, ui: Ui) -> None:
        if larger := self._one_more_disk():
            more = partial(self.navigation.replace, ToPlay(Attempt(larger)))
            onward = Button("play.one_more", more, "n", icon="plus")
        else:
            other = partial(self.navigation.replace, ToSetup(by_hand=True))
            onward = Button("play.another", other, "n", icon="tower")
        quiet = [
            Button("play.again", self._restart, "r", icon="restart"),
            Button("review.name", self._review, "v", icon="review"),
        ]
        is_perfect = self.attempt.count == self.fewest and not self.attempt.assisted
        won = "play.perfect" if is_perfect else "play.won"
        heading = ui.tr("challenge.new_best" if self._is_new_best else won)
        line = ui.tr(self._result_line())
        self.area.card.draw(ui, self.area.arrangement.result, heading, line, onward, quiet)

    def _result_line(self) -> Message:
        count, seconds = self.attempt.count, self.attempt.seconds
        if self.attempt.assisted:
            return Message("play.with_help", n=count)
        # A record can fall by less than a second.
        time = wording.exact_clock(seconds) if self._is_new_best else wording.clock(seconds)
        key = "play.extra" if count > self.fewest else "play.no_extra"
        return Message(key, n=count, time=time, fewest=self.fewest)

    def _one_more_disk(self) -> Puzzle | None:
        """Returns the same puzzle with one more disk, if it is a plain tower and still playable."""
        rules, start, goal = self.puzzle
        if rules.has_limits or not self.puzzle.is_tower_to_tower:
            return None
        ends = {"start": PEG_NAMES[start[0]], "goal": PEG_NAMES[goal[0]]}
        try:
            larger = Puzzle.of(len(start) + 1, pegs=rules.pegs, rules=rules.name, **ends)
            require_playable(larger)
        except HanoiError:
            return None
        return larger

    def _restart(self) -> None:
        # The old game stays saved until the new one's first move, in case this was a slip.
        self.navigation.replace(ToPlay(Attempt(self.puzzle)))

    def _changed(self) -> None:
        self.hint, self.shows_hinted_move = None, False
        if self._moves_needed is not None:
            self._moves_needed = distance(self._remaining)
        if self.attempt.solved:
            self._record()
            self.area.card.start(is_best=self._is_new_best)
        self._save()

    def _record(self) -> None:
        store = self.services.store
        if not self.attempt.assisted:
            before = store.records.best_of(self._record_id)
            result = result_of(self.attempt, self._record_id, self.services.today())
            store.add_result(result.entry())
            self._is_new_best = before not in (None, store.records.best_of(self._record_id))

    def _best_words(self, ui: Ui, best: Best) -> str:
        time = wording.exact_clock(best.fastest.seconds)
        return ui.tr("play.best", time=time, n=best.shortest.moves)

    def _save(self) -> None:
        self.services.store.save_game(self.attempt)

    def _accept_help(self) -> None:
        self.area.hand.cancel()
        self.area.hand.refusal = None
        self.attempt.assisted = True
        self._save()

    def _give_hint(self) -> None:
        self._accept_help()
        self.shows_hinted_move = self.hint is not None
        self.hint = hint(self._remaining)

    def _toggle_meter(self) -> None:
        self._accept_help()
        self._moves_needed = distance(self._remaining) if self._moves_needed is None else None

    def _review(self) -> None:
        self.navigation.open(ToReview(self.puzzle, self.attempt.timeline()))

    def _review_so_far(self) -> None:
        self._accept_help()  # A review shows better moves, so it counts as help.
        self._review()

    def _show_me(self) -> None:
        # The press that stopped the demonstration must not start it again.
        if not self._just_handed_back:
            self._accept_help()
            self.hint = None
            self.demonstration = Playback(solve(self._remaining), self.services.settings.speed_ms)
            self.demonstration.play(after_seconds=0.3)

    def _demonstrate(self, playback: Playback, seconds: float) -> None:
        # Playback never skips a move here, because each must enter the history to be undone later.
        before, landed_in = playback.index, playback.position
        if landed := playback.advance(seconds, one_move_at_most=True):
            self.area.effects.land(landed.disk, landed_in, self.puzzle.goal)
        if playback.index > before and (move := playback.last_move):
            self.area.make_move(move.source, move.target)
            if playback.finished:  # The last move was made and landed within this frame.
                self.area.effects.land(move.disk, playback.position, self.puzzle.goal)
        if playback.finished:
            self.demonstration = None
