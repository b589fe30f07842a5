"""An attempt on a board: the hand, undo, the clock, the pause and the result's card."""

from collections.abc import Callable, Mapping, Sequence

from pygame import FRect

from game.core.position import Position
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.model.attempt import Attempt
from game.routes import Navigation
from game.ui.board.board import Board
from game.ui.board.effects import Effects
from game.ui.board.hand import Hand
from game.ui.board.motion import Pose
from game.ui.controls.inputs import Input, Motion, Release, is_key
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, FOOTER_HEIGHT, GAP, LINE, MARGIN, TIGHT, Text
from game.ui.drawing.rects import columns, cut_top, inset
from game.ui.parts import frame
from game.ui.parts.arrangement import Arrangement
from game.ui.parts.caption import Caption
from game.ui.parts.part import LONGEST_ANIMATION_STEP, Part
from game.ui.parts.result_card import ResultCard
from game.ui.services import Services

_PAUSE_SIZE = 680, 200
_REFUSAL_SECONDS = 4


class PlayArea(Part):
    arrangement: Arrangement

    def __init__(
        self,
        services: Services,
        navigation: Navigation,
        attempt: Attempt,
        on_change: Callable[[], None],
        always_pictured: bool = False,
        half: int | None = None,
    ) -> None:
        """`on_change` is called after each move, undo and redo.

        `always_pictured` hangs the goal above the pegs even when it is a tower.
        `half` is 0 or 1 for a board that has only the left or the right half of the window.
        """
        self._always_pictured, self._half = always_pictured, half
        self._services, self._navigation, self._on_change = services, navigation, on_change
        self.attempt, self.puzzle = attempt, attempt.puzzle
        self.effects = Effects(services.audio, lambda: services.shows_effects)
        self.hand = Hand(self, self.effects)
        self.card = ResultCard(self.effects)
        self.paused = self._is_stopped = False
        self.is_visitor = False  # A visitor's moves say nothing about the player.
        self._refusal: Message | None = None
        self._refusal_age = 0.0

    # The next three members let the hand use this object as its `Mover`.

    @property
    def position(self) -> Position:
        return self.attempt.position

    def picked_up(self) -> None:
        self.attempt.clock_started = True

    def make_move(self, source: int, target: int) -> None:
        self.attempt.move(source, target)
        if not self.is_visitor:
            self._services.store.remember_a_move()
        self._on_change()

    @property
    def is_over(self) -> bool:
        return self.attempt.over or self._is_stopped

    @property
    def refusal(self) -> Message | None:
        return self.hand.warning or self.hand.refusal

    def begin(self, attempt: Attempt) -> None:
        """Goes straight on to another attempt, with the disk still in the air."""
        self.attempt, self.puzzle = attempt, attempt.puzzle

    def stop(self) -> None:
        self._is_stopped = True

    def title(self, name: str) -> list[Message]:
        return [
            Message(name),
            Message("puzzle.disks", n=self.puzzle.disks),
            Message("puzzle.moves", n=self.attempt.count),
            *[Message("ui.solved")] * self.attempt.solved,
            *[Message("play.paused")] * self.paused,
        ]

    def arrange(self, canvas: Canvas) -> None:
        result_beside = self.position if self.card.is_showing and self.attempt.solved else None
        self.arrangement = self._arranged(canvas, self.puzzle, result_beside)
        self.hand.arrange(self.arrangement.layout, self.territory(canvas))

    def territory(self, canvas: Canvas) -> FRect:
        """Returns the part of the window that the pegs' columns share."""
        return canvas.area if self._half is None else columns(canvas.area, 2)[self._half]

    def update(self, seconds: float) -> bool:
        shown, was_showing = int(self.attempt.seconds), self.card.is_showing
        if not self.paused:
            self.attempt.tick(seconds)
        if self.is_over:
            # The hand lets go at once, or a release in this same frame would still count as a move.
            self.hand.withdraw()
        step = min(seconds, LONGEST_ANIMATION_STEP)
        changes = self.hand.update(step), self.effects.update(step), self.card.update(seconds)
        self._refusal_age = self._refusal_age + seconds if self.hand.refusal is self._refusal else 0
        self._refusal = self.hand.refusal
        if self._refusal and self._refusal_age > _REFUSAL_SECONDS:
            self.hand.refusal = None
            return True
        if self.card.is_showing and not was_showing:
            # A fade hides the jump as the controls go and the board makes room for the card.
            self._navigation.fade()
        return any(changes) or int(self.attempt.seconds) != shown

    def intercept(self, event: Input) -> bool:
        if self.card.has_started:
            if not isinstance(event, Motion | Release):
                self.hand.finish()
            return self.card.intercept(event)
        if is_key(event, "esc") and self.hand.source is not None:
            self.hand.cancel()
        elif self.hand.is_dragging and isinstance(event, Motion | Release):
            self.hand.handle(event)  # A drag must not light the buttons that it passes over.
        else:
            return False
        return True

    def handle(self, event: Input) -> None:
        if not self.is_over:
            self.hand.handle(event)

    def suspend(self) -> None:
        self.hand.cancel()

    def toggle_pause(self) -> None:
        self.hand.cancel()
        self.paused = not self.paused

    def board(self, ui: Ui) -> Board:
        return Board(ui, self.arrangement.layout, self.puzzle.goal, self.effects)

    def draw_board(
        self,
        ui: Ui,
        airborne: Mapping[int, Pose] | None = None,
        subgoal: Position | None = None,
        labels: Sequence[str] | None = None,
        shows_goal: bool = True,
    ) -> None:
        """Draws the board. A `subgoal` for the smallest disks is outlined instead of their goal.

        `labels` take the place of the pegs' letters and numbers.
        """
        board, poses = self.board(ui), {**self.hand.airborne, **(airborne or {})}
        board.stand(labels, shows_keys=ui.shows_keys and not labels, attention=self.hand.attention)
        # A result takes the place of a hung goal.
        if shows_goal and not (self.card.is_showing and board.layout.hung):
            board.goal(self.position, poses, above=len(subgoal or ()))
        if subgoal:
            wanted = (*subgoal, *self.position[len(subgoal) :])
            for disk in range(len(subgoal), 0, -1):
                board.mark(disk, board.layout.slot(wanted, disk), ui.theme.highlight)
        self.hand.draw_preview(board, ui.theme)
        board.disks(self.position, poses)
        self.hand.draw_sign(board, ui.theme, ui.is_pad_on_board and not self.is_over)

    def draw_opening_of(self, ui: Ui, puzzle: Puzzle) -> None:
        """Draws another puzzle as it would look once `begin` had gone on to it."""
        board = Board(ui, self._arranged(ui, puzzle).layout, puzzle.goal)
        board.stand(shows_keys=ui.shows_keys)
        board.goal(puzzle.start)
        board.disks(puzzle.start)

    def draw_words(self, ui: Ui, caption: Caption, place: FRect | None = None) -> None:
        """Draws the line above the board. The reason for a refused move replaces `caption`."""
        text, colour = Caption(ui.tr(self.refusal), ui.theme.bad) if self.refusal else caption
        if not self.is_over:
            ui.paragraph(
                text, place or self.arrangement.words, Text.LEAD, colour, align=0.5, valign=0.5
            )

    def back_button(self, ui: Ui, is_running: bool) -> Button:
        """Returns the back button, which pauses instead while a timed run is under way.

        Leaving would throw the run away, so the player must choose that in the pause dialog.
        """
        if is_running:
            return self.pause_button()._replace(key="esc")
        return frame.back_button(ui, self._navigation)

    def pause_button(self) -> Button:
        return Button("play.pause", self.toggle_pause, "p", not self.is_over, icon="pause")

    def history_buttons(self, restart: Button) -> list[Button]:
        """Redo comes and goes, so it is last: no other button slides under the pointer."""
        undo = Button("play.undo", self._undo, "z", self.attempt.can_undo, icon="undo")
        redo = Button("play.redo", self._redo, "y", icon="redo")
        return [undo, restart, redo] if self.attempt.can_redo else [undo, restart]

    def draw_buttons(self, ui: Ui, left: Sequence[Button], right: Sequence[Button] = ()) -> None:
        if not self.is_over:
            ui.shortcut("p", self.toggle_pause)
        if not self.card.is_showing:
            ui.icons(left, frame.footer(ui).midleft)
            ui.icons(right, frame.footer(ui).midright, align=1)

    def draw_pause(self, ui: Ui, buttons: Sequence[Button], key: str = "p") -> None:
        inside = ui.dialog(*_PAUSE_SIZE, ui.tr("play.paused"), "play.resume")
        words = cut_top(inside, LINE)[0]
        ui.label(ui.tr("play.clock_stopped"), words, Text.BODY, ui.theme.muted, align=0.5)
        ui.shortcut("p", self.toggle_pause)
        resume = Button("play.resume", self.toggle_pause, key, lit=True, icon="play")
        ui.dialog_buttons(inside, [resume, *buttons])
        beside_the_title = inside.right, inside.top - BUTTON_HEIGHT / 2 - GAP
        ui.icons([frame.help_button(self._navigation)], beside_the_title, align=1)

    def draw_timed_pause(self, ui: Ui, restart: Button, leave: Button | None = None) -> None:
        leave = leave or Button("challenge.leave", self._navigation.back, "q", icon="leave")
        self.draw_pause(ui, [restart, leave], key="esc")

    def _arranged(
        self, canvas: Canvas, puzzle: Puzzle, result_beside: Position | None = None
    ) -> Arrangement:
        body = frame.body(canvas, below=FOOTER_HEIGHT + TIGHT)
        if self._half is not None:  # The second margin parts the two boards.
            body = body.clip(inset(self.territory(canvas), 2 * MARGIN, 0))
        return Arrangement(canvas, body, puzzle, result_beside, self._always_pictured)

    def _undo(self) -> None:
        self.hand.cancel()
        self.hand.show(self.attempt.undo())
        self._on_change()

    def _redo(self) -> None:
        self.hand.cancel()
        self.hand.show(self.attempt.redo())
        self._on_change()
