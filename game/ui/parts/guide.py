"""Shows a newcomer who hesitates how to drag, and what is refused."""

from game.core.position import Move
from game.core.rules import Fault
from game.solver import moves
from game.ui.controls.inputs import Input, Key, Motion, Press, Release
from game.ui.controls.widgets import Ui
from game.ui.parts.ghost_hand import DROP, GRAB, HAND_SIZE, ROUND, GhostHand
from game.ui.parts.part import LONGEST_ANIMATION_STEP, Part
from game.ui.parts.play_area import PlayArea

_BEFORE_REFUSAL = 0.7  # Without this wait, the refusal would seem to answer the player's own move.


class Guide(Part):
    def __init__(self, area: PlayArea, patience: float, owes_refusal: bool) -> None:
        """The guide appears once the player has done nothing for `patience` seconds."""
        self._area, self.patience = area, patience
        self.owes_refusal = owes_refusal
        self._ghost: GhostHand | None = None
        # To show a refusal, the guide works the real hand, so that the board answers as it would in
        # play.
        self._is_refusal = False
        self._idle = 0.0

    def update(self, seconds: float) -> bool:
        area, ghost = self._area, self._ghost
        if ghost is None:
            self._idle += min(seconds, LONGEST_ANIMATION_STEP) * area.hand.is_at_rest
            if area.hand.is_at_rest and not area.attempt.over:
                self._choose()
            return self._ghost is not None
        before = ghost.age
        has_moved = ghost.update(seconds)
        if self._is_refusal:
            self._work_the_hand(ghost, before)
        return has_moved

    def intercept(self, event: Input) -> bool:
        """Stops the showing at any key or click, so that the player never has to wait."""
        if isinstance(event, Key | Press):
            self.suspend()
        return self._is_refusal

    def suspend(self) -> None:
        if self._is_refusal:
            self._area.hand.withdraw()
        self._ghost, self._is_refusal, self._idle = None, False, 0

    def draw(self, ui: Ui) -> None:
        if self._ghost is None:
            return
        if self._is_refusal and self._ghost.age >= GRAB:
            x, y = self._ghost.place
            sign = x, y - HAND_SIZE * 1.1
            ui.dot(sign, HAND_SIZE / 2, ui.theme.bad)
            ui.icon("cross", sign, HAND_SIZE * 0.8, ui.theme.card)
        self._ghost.draw(ui, with_disk=not self._is_refusal)

    def _choose(self) -> None:
        puzzle, position = self._area.puzzle, self._area.position
        refused = [
            Move(position.index(source) + 1, source, target)
            for source, target in sorted(puzzle.rules.ways)
            if puzzle.rules.why_illegal(position, source, target) is Fault.LARGER_ON_SMALLER
        ]
        if self.owes_refusal and refused and self._idle > _BEFORE_REFUSAL:
            self._ghost, self._is_refusal = GhostHand(self._area, refused[0]), True
        elif self._idle > self.patience:
            self._ghost = GhostHand(self._area, next(moves(puzzle.resumed_at(position))))

    def _work_the_hand(self, ghost: GhostHand, before: float) -> None:
        hand, at = self._area.hand, ghost.place
        if before < GRAB <= ghost.age:
            hand.handle(Press(at))
        elif before < DROP <= ghost.age:
            hand.handle(Release(at))
            self.owes_refusal = False
        elif GRAB <= ghost.age < DROP:
            hand.handle(Motion(at))
        elif ghost.age >= ROUND - 2 * LONGEST_ANIMATION_STEP:
            self.suspend()
            self._idle = self.patience  # The right move is shown straight afterwards.
