"""An animated hand that shows a newcomer how to drag, and what is refused."""

import math

from game.core.position import Move
from game.core.rules import Fault
from game.solver import moves
from game.ui.board.motion import Pose
from game.ui.controls.inputs import Input, Key, Motion, Press, Release
from game.ui.controls.widgets import Ui
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import WHITE
from game.ui.parts.part import LONGEST_ANIMATION_STEP, Part
from game.ui.parts.play_area import PlayArea

# At these seconds into a showing, the guide takes hold, lets go and starts again.
_GRAB, _DROP, _ROUND = 0.5, 1.8, 2.7
_MOST_ROUNDS = 4  # After this many showings, the guide rests on the disk and nothing moves.
_HAND_SIZE = 64
_BEFORE_REFUSAL = 0.7  # Without this wait, the refusal would seem to answer the player's own move.


class Guide(Part):
    def __init__(self, area: PlayArea, patience: float, owes_refusal: bool) -> None:
        """The guide appears once the player has done nothing for `patience` seconds."""
        self._area, self._patience = area, patience
        self.owes_refusal = owes_refusal
        self._move: Move | None = None
        # To show a refusal, the guide works the real hand, so that the board answers as it would in
        # play.
        self._is_refusal = False
        self._idle = self._age = 0.0

    def update(self, seconds: float) -> bool:
        area, seconds = self._area, min(seconds, LONGEST_ANIMATION_STEP)
        if self._move is None:
            self._idle += seconds * area.hand.is_at_rest
            if area.hand.is_at_rest and not area.attempt.over:
                self._choose()
            return self._move is not None
        before = self._age
        self._age = min(self._age + seconds, _MOST_ROUNDS * _ROUND + _GRAB * 0.99)
        if self._is_refusal:
            self._work_the_hand(self._move, before)
        return self._age != before

    def intercept(self, event: Input) -> bool:
        """Stops the showing at any key or click, so that the player never has to wait."""
        if isinstance(event, Key | Press):
            self.suspend()
        return self._is_refusal

    def suspend(self) -> None:
        if self._is_refusal:
            self._area.hand.withdraw()
        self._move, self._is_refusal, self._idle = None, False, 0

    def draw(self, ui: Ui) -> None:
        if self._move is None:
            return
        age, (x, y) = self._age % _ROUND, self._place(self._move)
        is_holding = _GRAB <= age < _DROP
        if age >= _GRAB and not self._is_refusal:
            ghost = Pose(x, y, is_free=True) if is_holding else Pose(*self._ends(self._move)[1])
            self._area.board(ui).disk(self._move.disk, ghost, opacity=0.7)
        if self._is_refusal and age >= _GRAB:
            sign = x, y - _HAND_SIZE * 1.1
            ui.dot(sign, _HAND_SIZE / 2, ui.theme.bad)
            ui.icon("cross", sign, _HAND_SIZE * 0.8, ui.theme.card)
        if is_holding:
            ui.dot((x, y), _HAND_SIZE / 4, None, WHITE)
        size = _HAND_SIZE * (0.9 if is_holding else 1)
        ui.icon("hand", (x + size * 0.06, y + size * 0.37), size, ui.theme.on_disk, fill=WHITE)

    def _choose(self) -> None:
        puzzle, position = self._area.puzzle, self._area.position
        refused = [
            Move(position.index(source) + 1, source, target)
            for source, target in sorted(puzzle.rules.ways)
            if puzzle.rules.why_illegal(position, source, target) is Fault.LARGER_ON_SMALLER
        ]
        if self.owes_refusal and refused and self._idle > _BEFORE_REFUSAL:
            self._move, self._is_refusal, self._age = refused[0], True, 0
        elif self._idle > self._patience:
            self._move, self._age = next(moves(puzzle.resumed_at(position))), 0

    def _work_the_hand(self, move: Move, before: float) -> None:
        hand, at = self._area.hand, self._place(move)
        if before < _GRAB <= self._age:
            hand.handle(Press(at))
        elif before < _DROP <= self._age:
            hand.handle(Release(at))
            self.owes_refusal = False
        elif _GRAB <= self._age < _DROP:
            hand.handle(Motion(at))
        elif self._age >= _ROUND - 2 * LONGEST_ANIMATION_STEP:
            self.suspend()
            self._idle = self._patience  # The right move is shown straight afterwards.

    def _ends(self, move: Move) -> tuple[Point, Point]:
        layout, position = self._area.arrangement.layout, self._area.position
        return layout.slot(position, move.disk), layout.level(
            move.target, position.count(move.target)
        )

    def _place(self, move: Move) -> Point:
        ((x, y), (to_x, _)), age = self._ends(move), self._age % _ROUND
        top = self._area.arrangement.layout.cruise_y
        if age < _GRAB:
            away = _HAND_SIZE * (1 - age / _GRAB) ** 2
            return x + away, y + away
        t = min((age - _GRAB) / (_DROP - _GRAB), 1)
        across = (1 - math.cos(math.pi * t)) / 2
        return x + (to_x - x) * across, y + (top - y) * math.sin(math.pi / 2 * min(2.2 * t, 1))
