"""Versus: two boards race to one goal after another, until one side has lit all its lanterns."""

import math
from functools import partial

from game.core.notation import state_text
from game.i18n import Message
from game.model.players import GUEST, Player
from game.model.versus import Match, Side
from game.model.versus_computer import PACES, Computer
from game.routes import Navigation, ToVersus
from game.scenes.base import Scene
from game.scenes.versus import display, lanterns, sharing
from game.scenes.versus.chooser import Chooser
from game.scenes.versus.computer_hand import ComputerHand
from game.scenes.versus.opponents import Opponents
from game.scenes.versus.seat import Seat
from game.ui.board.effects import Effects
from game.ui.controls.inputs import ARROWS, Input, Key, Motion, Press, Release, is_key
from game.ui.controls.widgets import Button, Ui
from game.ui.parts import frame
from game.ui.parts.caption import Caption
from game.ui.parts.result_card import ResultCard
from game.ui.services import Services

_READY_SECONDS = 0.6  # For this last part of a beat, the old goal is gone and the boards get ready.
# The result waits for the cheer and then for a lull in the presses, up to the longest cheer.
_CHEER_SECONDS, _LULL_SECONDS, _LONGEST_CHEER_SECONDS = 1.2, 0.5, 5
_PAUSE_SIZE = 620, 160


class VersusScene(Scene):
    name = "versus.name"
    keys = ("mouse", "versus_left", "versus_right", "timed_pause")
    scenery = "lanterns"
    takes_many_pointers = True
    _is_ready: bool  # The boards are set for a goal that has yet to appear.
    _since_point: float
    _since_press: float

    def __init__(self, services: Services, navigation: Navigation, route: ToVersus) -> None:
        super().__init__(services, navigation)
        seed = str(services.random.randrange(1, 1_000_000)) if route.seed is None else route.seed
        match = Match(seed)
        self.seats = [
            Seat(services, navigation, side, match.goal.puzzle, self._moved) for side in Side
        ]
        self.seats[Side.RIGHT].player, self.seats[Side.RIGHT].pace = GUEST, route.computer
        self._opponents = Opponents(services, self.seats)
        self.card = ResultCard(Effects(services.audio, lambda: services.shows_effects))
        self.parts = [*self.seats, self.card]
        self._chooser: tuple[Side, Chooser] | None = None
        self._waits_for_sides = not route.at_once
        self._begin(match)

    @property
    def is_waiting(self) -> bool:
        """Whether a side has still to join."""
        return self._waits_for_sides and not all(seat.has_joined for seat in self.seats)

    def title(self) -> list[Message]:
        match = self.match
        if not (match.is_live or any(match.score)):
            return [Message(self.name), *[Message("play.paused")] * self.paused]
        left, right, goal = map(state_text, (*match.positions, match.goal.puzzle.goal))
        return [
            Message(self.name),
            Message("versus.states", left=left, right=right, goal=goal),
            Message("versus.score", left=match.score[0], right=match.score[1]),
            *[Message("play.paused")] * self.paused,
            *[Message("versus.won")] * match.over,
        ]

    def update(self, seconds: float) -> bool:
        # All the moves of the last step are in, so neither side gains by being heard first.
        score = self.match.score
        arrived = self.match.settle()
        if arrived:
            self._reach_goal(arrived)
        if self.match.score != score:  # A tie for the last point lights no lantern.
            self._since_point = 0
        self.is_urgent = bool(arrived)
        if self.paused:
            return bool(arrived)
        has_changed = self._since_point < lanterns.LIGHTING_SECONDS
        self._since_point += seconds
        self._since_press += seconds
        if self.match.over:
            self._offer_rematch()
        elif not self.is_waiting:
            has_changed |= self._play(seconds)
        return super().update(seconds) or has_changed

    def intercept(self, event: Input) -> bool:
        """Gives a side its input before the controls can take it for theirs."""
        if self.match.over:
            if self.card.has_started:
                return self.card.intercept(event)
            if isinstance(event, Key | Press):
                self._since_press = 0
            return not is_key(event, "esc")
        if isinstance(event, Key):
            is_new_pad = event.pad not in (None, *(seat.pad for seat in self.seats))
            if is_new_pad and self.is_waiting and event.name in (*ARROWS, "enter"):
                return self._give(event._replace(name="enter"))  # It joins, whatever has the focus.
            if event.name in ("up", "down") and not self.is_waiting:
                return True  # A slip of the thumb must not move the focus.
            is_for_a_peg = sharing.peg_key(event) or (event.pad is not None and self._is_running)
            return bool(is_for_a_peg) and self._give(event)
        if isinstance(event, Motion | Release):
            # A drag must not light the buttons that it passes over.
            dragging = [seat.pointer for seat in self.seats if seat.area.hand.is_dragging]
            return event.pointer in dragging and self._give(event)
        return False

    def handle(self, event: Input) -> None:
        if not self.match.over:
            self._give(event)

    def suspend(self) -> None:
        self.paused |= self._is_running
        for seat in self.seats:
            if not seat.pace:  # The computer's plan goes on from the disk that it holds.
                seat.area.suspend()

    def pad_lost(self, pad: int) -> None:
        for seat in self.seats:
            if seat.pad == pad:
                seat.pad = None
                if seat.device == "pad":
                    self.suspend()
                    seat.device = None if self.is_waiting else seat.device

    def rehearse(self, ui: Ui) -> None:
        match = self.match
        key = match.number, match.upcoming.goal, *match.score, self._is_ready
        ui.rehearse(key, partial(self._draw_what_is_next, ui))

    def draw(self, ui: Ui) -> None:
        match, is_free = self.match, self.is_waiting or self.card.is_showing
        for side in Side:
            colour = self._opponents.colour(side)
            lanterns.draw_string(ui, side, match.POINTS_TO_WIN, match.score[side], colour)
            choose = partial(self._ask_who, side) if is_free else None
            lead = match.head_start.moves_of(side)
            display.draw_name(ui, side, ui.tr(self._opponents.name(side)), colour, lead, choose)
        if self.paused:
            self._draw_pause(ui)
            return
        display.draw_divider(ui)
        for seat in self.seats:
            # Between goals only the winner keeps the pictures, whose ticks say who got there.
            has_goal = match.is_live or (seat.side in self._arrived and not self._is_ready)
            seat.draw(ui, shows_goal=has_goal and not is_free)
            if not is_free:
                display.draw_words(ui, seat, self._caption(ui, seat))
        if self._computer_hand:
            self._computer_hand.draw(ui)
        for side in self._arrived if self.services.shows_effects else ():
            number = match.score[side] - 1
            lanterns.draw_lighting(ui, side, match.POINTS_TO_WIN, number, self._since_point)
        if self.is_waiting:
            self._draw_invitation(ui)
        elif self.card.is_showing:
            self._draw_result(ui)
        self._draw_buttons(ui)
        if self._chooser:
            side, chooser = self._chooser
            chooser.draw(ui, self._pace_buttons(ui, "versus.computer") if side else ())

    @property
    def _is_running(self) -> bool:
        return not (self.is_waiting or self.match.over)

    def _begin(self, match: Match) -> None:
        self.match, self.paused, self.puzzle = match, False, match.goal.puzzle
        self._arrived: tuple[Side, ...] = ()
        self._since_point = self._since_press = math.inf
        self.card.stop()
        self._get_ready()
        right = self.seats[Side.RIGHT]
        self._computer_hand = (
            ComputerHand(right.area, Computer(match, right.side, PACES[right.pace]))
            if right.pace
            else None
        )

    def _play(self, seconds: float) -> bool:
        match, was_ready = self.match, self._is_ready
        has_begun = match.tick(seconds)
        if not was_ready and (has_begun or 0 < match.beat_left <= _READY_SECONDS):
            self._get_ready()
        if has_begun:
            self._is_ready, self._arrived, self.is_urgent = False, (), True
            self.puzzle = match.goal.puzzle
            for seat in self.seats:
                seat.set_out(match.goal.puzzle.resumed_at(match.positions[seat.side]))
            self.services.audio.play("tick")
        hand = self._computer_hand
        has_moved = hand is not None and hand.update(0 if has_begun else seconds)
        # Only a step that draws can rehearse, so the steps before a goal all do.
        return has_begun or has_moved or self._is_ready

    def _get_ready(self) -> None:
        self._is_ready = True
        self._has_new_disk = self.match.upcoming.goal.puzzle.disks > self.match.goal.puzzle.disks
        for seat, start in zip(self.seats, self.match.upcoming.starts, strict=True):
            seat.calm()
            seat.rest_on(start)
            if self._has_new_disk:
                seat.area.effects.point_out(len(start))

    def _give(self, event: Input) -> bool:
        """Returns whether the input was a side's. Outside a goal it does no more than join."""
        claimed = sharing.claim(self.seats, event)
        if claimed and self.match.is_live:
            seat, meant = claimed
            seat.area.handle(meant)
        return claimed is not None

    def _moved(self, side: Side) -> None:
        move = self.seats[side].area.attempt.history[-1]
        self.match.move(side, move.source, move.target)

    def _reach_goal(self, arrived: tuple[Side, ...]) -> None:
        self._arrived = arrived
        for seat in self.seats:
            seat.rest_on(self.match.positions[seat.side])
        if (side := self.match.winner) is not None:
            self.paused = False
            self._opponents.record_win(side, self.match.seconds_played)

    def _offer_rematch(self) -> None:
        """The button appears only once the players have stopped, so no late press can reach it."""
        is_calm = self._since_press > _LULL_SECONDS or self._since_point > _LONGEST_CHEER_SECONDS
        if is_calm and self._since_point > _CHEER_SECONDS and not self.card.has_started:
            self.card.start(after=0)
            is_human = self.match.winner is not None and not self.seats[self.match.winner].pace
            self.services.audio.play("best" if is_human else "lose")

    def _rematch(self) -> None:
        self.navigation.fade()
        self._begin(self.match.rematch(self._opponents.computer_side))

    def _toggle_pause(self) -> None:
        if self.paused:
            self.paused = False
        else:
            self.suspend()

    def _ask_who(self, side: Side) -> None:
        players, present = self._opponents.free_players(side), self._opponents.player(side)
        choose = partial(self._seat, side)
        self._chooser = side, Chooser(players, present, choose, self._close_chooser)

    def _close_chooser(self) -> None:
        self._chooser = None

    def _seat(self, side: Side, player: Player, pace: str | None = None) -> None:
        """A head start belongs to the pair who earned it, so a new pair starts level."""
        seat, was_over = self.seats[side], self.match.over
        self._close_chooser()
        if (self._opponents.player(side) or GUEST, seat.pace) == (player, pace):
            return
        seat.player, seat.pace, self._waits_for_sides = player, pace, True
        if pace or was_over:
            seat.device = seat.pad = seat.pointer = None
        if was_over:
            self.seats[Side.LEFT].device = None
        self._begin(Match(self.match.seed, number=self.match.number + was_over))

    def _pace_buttons(self, ui: Ui, wording: str = "") -> list[Button]:
        buttons = []
        for pace in PACES:
            label = f"versus.pace_{pace}"
            text = ui.tr(wording, pace=Message(label)) if wording else ""
            seat = partial(self._seat, Side.RIGHT, GUEST, pace)
            buttons.append(Button(label, seat, lit=pace == self.seats[Side.RIGHT].pace, text=text))
        return buttons

    def _caption(self, ui: Ui, seat: Seat) -> Caption:
        if self._is_ready:
            return Caption(ui.tr("rush.news_disk" if self._has_new_disk else "versus.get_ready"))
        if seat.side == self.match.winner:
            return Caption(
                ui.tr("versus.wins", name=self._opponents.name(seat.side)), ui.theme.good
            )
        if seat.side in self._arrived:
            news = "versus.both" if len(self._arrived) > 1 else "versus.first"
            return Caption(ui.tr(news), ui.theme.good)
        if self.match.is_live and self.match.score[seat.side] == self.match.POINTS_TO_WIN - 1:
            return Caption(ui.tr("versus.one_more"))
        return Caption("")

    def _draw_what_is_next(self, ui: Ui) -> None:
        match = self.match
        goal = match.upcoming.goal.puzzle
        for seat, start in zip(self.seats, match.upcoming.starts, strict=True):
            seat.area.draw_opening_of(ui, goal.resumed_at(start))
            lanterns.draw_lantern(
                ui, seat.side, match.POINTS_TO_WIN, 0, self._opponents.colour(seat.side)
            )
            if match.is_live:
                seat.area.draw_opening_of(ui, goal.resumed_at(goal.goal))
            display.draw_words(ui, seat, Caption(ui.tr("versus.first"), ui.theme.good))
            display.draw_words(ui, seat, Caption(ui.tr("versus.one_more")))

    def _draw_invitation(self, ui: Ui) -> None:
        for seat in self.seats:
            is_open = seat.side == Side.RIGHT and not seat.device
            display.draw_invitation(ui, seat, self._pace_buttons(ui) if is_open else ())
        rules = Message("versus.rules", n=self.match.POINTS_TO_WIN)
        display.draw_footnote(ui, ui.tr(self._opponents.tally() or rules))

    def _draw_result(self, ui: Ui) -> None:
        match, winner = self.match, self.match.winner
        assert winner is not None
        side, moves = match.next_head_start(self._opponents.computer_side)
        lead = Message("versus.next_lead", name=self._opponents.name(side), n=moves)
        line = ui.tr(lead if moves else "versus.next_level")
        heading = ui.tr(
            "versus.wins_by",
            name=self._opponents.name(winner),
            won=match.score[winner],
            lost=match.score[winner.other],
        )
        rematch = Button("versus.rematch", self._rematch, "r", icon="restart")
        span = display.above_the_pegs(ui, self.seats[winner])
        self.card.draw(ui, span, heading, line, rematch)
        if tally := self._opponents.tally():
            display.draw_footnote(ui, ui.tr(tally))

    def _draw_buttons(self, ui: Ui) -> None:
        footer = frame.footer(ui)
        if self._is_running:
            pause = Button("play.pause", self._toggle_pause, "esc", icon="pause")
            ui.shortcut("p", self._toggle_pause)
            display.draw_pause_button(ui, pause)
        else:
            ui.icons([frame.back_button(ui, self.navigation)], footer.midleft)
            ui.icons([frame.help_button(self.navigation)], footer.midright, align=1)

    def _draw_pause(self, ui: Ui) -> None:
        restart = Button("play.restart", self._rematch, "r", icon="restart")
        leave = Button("challenge.leave", self.navigation.back, "q", icon="leave")
        resume = Button("play.resume", self._toggle_pause, "esc", lit=True, icon="play")
        inside = ui.dialog(*_PAUSE_SIZE, ui.tr("play.paused"), resume.label)
        ui.shortcut("p", self._toggle_pause)
        ui.dialog_buttons(inside, [resume, restart, leave])
