"""“Your turn” in the recursion lesson: the viewer makes the move that the program makes next."""

from game.core.position import Position
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.lessons.calls import Moment
from game.lessons.recursion import why_next
from game.lessons.script import Script
from game.model.playback import Playback
from game.ui.board.effects import Effects
from game.ui.board.hand import Hand
from game.ui.controls.inputs import Input, Key, Release
from game.ui.parts.part import LONGEST_ANIMATION_STEP, Part

_HAND_KEYS = ("1", "2", "3", "left", "right", "space", "enter")


class Quiz(Part):
    def __init__(
        self, puzzle: Puzzle, script: Script[Moment], playback: Playback, effects: Effects
    ) -> None:
        self.puzzle, self._script, self._playback = puzzle, script, playback
        self._effects = effects
        self.hand = Hand(self, effects)
        self._answered_at = -1

    def question(self, names_keys: bool) -> Message:
        if self._answered_at == self._playback.index:
            return Message("recursion.right")
        return Message("recursion.ask_with_keys" if names_keys else "recursion.ask")

    # The next three members let the hand use this object as its `Mover`.

    @property
    def position(self) -> Position:
        return self._playback.position

    def picked_up(self) -> None:
        self._playback.pause()
        self._playback.seek(self._playback.index)

    def make_move(self, source: int, target: int) -> None:
        upcoming = self._script.steps[self._playback.index + 1]
        if (move := upcoming.move) and (move.source, move.target) == (source, target):
            self._playback.seek(self._playback.index + 1)
            self._answered_at = self._playback.index
        else:  # The move is judged only after the drop, so that the preview gives nothing away.
            self.hand.refusal = why_next(upcoming)
            self._effects.refuse()

    def update(self, seconds: float) -> bool:
        return self.hand.update(min(seconds, LONGEST_ANIMATION_STEP))

    def intercept(self, event: Input) -> bool:
        if self.hand.source is None:
            return False
        name = event.name if isinstance(event, Key) else None
        if (self.hand.is_dragging and name is None) or name in _HAND_KEYS:
            self.hand.handle(event)
            return True
        # This input may be for a control, and playback must not move a disk that is held.
        if name or isinstance(event, Release):
            self.hand.cancel()
        return name == "esc"

    def handle(self, event: Input) -> None:
        if not self._playback.at_end:
            self.hand.handle(event)

    def suspend(self) -> None:
        self.hand.cancel()
