"""One try at a puzzle: its history, count and clock."""

import math
from collections.abc import Iterable

from game.core.position import Move, after
from game.core.puzzle import Puzzle
from game.core.timeline import MoveList
from game.i18n import HanoiError, Message
from game.solver import distance
from game.solver.limits import require_searchable


def require_playable(puzzle: Puzzle) -> None:
    require_well_formed(puzzle)
    if puzzle.rules.has_limits:
        distance(puzzle)  # This raises HanoiError if the goal cannot be reached.


def require_well_formed(puzzle: Puzzle) -> None:
    """Makes those checks of `require_playable` that need no search."""
    if puzzle.start == puzzle.goal:
        raise HanoiError("puzzle.already_solved")
    if not puzzle.rules.is_plain_three_pegs:
        require_searchable(puzzle)  # Every hint must be exact, and here that takes a search.
    puzzle.rules.require_within_limits(puzzle.start, "start")
    puzzle.rules.require_within_limits(puzzle.goal, "goal")


def is_playable(puzzle: Puzzle) -> bool:
    try:
        require_playable(puzzle)
    except HanoiError:
        return False
    return True


class Attempt:
    """`history[:cursor]` has been played; the rest can be redone.

    An attempt with a `time_limit`, even an infinite one, is against the clock.
    """

    def __init__(self, puzzle: Puzzle, time_limit: float | None = None) -> None:
        self.puzzle = puzzle
        self.time_limit = time_limit
        self._carries_on = False
        self.position = puzzle.start
        self.history: list[Move] = []
        # These are the clock's readings when each move of `history` was first made.
        self.times: list[float] = []
        self.cursor = 0
        self.unsaved_from = 0  # The history before this index is already in the store.
        self.has_unsaved_move = False  # An undo or a redo counts as a move here.
        self.seconds = 0.0
        self.clock_started = False
        self.assisted = False
        self.undos: set[int] = set()  # These index the undos in `every_move`.
        self._actions: list[Move] = []

    @classmethod
    def replayed(cls, puzzle: Puzzle, played: Iterable[tuple[int, int]]) -> "Attempt":
        """Rebuilds a stored game through the rules, and raises HanoiError if it breaks them."""
        attempt = cls(puzzle)
        for source, target in played:
            attempt.move(source, target)
        return attempt

    @property
    def count(self) -> int:
        """Against the clock an undo costs a move; otherwise it takes one back."""
        return self.cursor if self.time_limit is None else len(self._actions)

    @property
    def solved(self) -> bool:
        return self.position == self.puzzle.goal

    @property
    def _deadline(self) -> float:
        return math.inf if self.time_limit is None or self._carries_on else self.time_limit

    @property
    def timed_out(self) -> bool:
        return self.seconds >= self._deadline

    @property
    def over(self) -> bool:
        return self.solved or self.timed_out

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.over

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.history) and not self.over

    def timeline(self) -> MoveList:
        return MoveList(self.puzzle.start, self.history[: self.cursor])

    def every_move(self) -> MoveList:
        """The whole game, with each undo as a move of its own."""
        return MoveList(self.puzzle.start, list(self._actions))

    def refusal(self, source: int, target: int) -> Message | None:
        return self.puzzle.rules.refusal(self.position, source, target)

    def move(self, source: int, target: int) -> Move:
        if refusal := self.refusal(source, target):
            raise HanoiError(refusal.key, **refusal.values)
        self.history[self.cursor :] = [Move(self.position.index(source) + 1, source, target)]
        self.times[self.cursor :] = [self.seconds]
        self.unsaved_from = min(self.unsaved_from, self.cursor)
        return self.redo()

    def undo(self) -> Move:
        """Returns the move that takes the disk back."""
        self.cursor -= 1
        self.undos.add(len(self._actions))
        return self._apply(self.history[self.cursor].undone())

    def redo(self) -> Move:
        self.cursor += 1
        return self._apply(self.history[self.cursor - 1])

    def carry_on(self) -> None:
        """Lets a run go on after its time is up. Its clock is then past the limit for good."""
        self.seconds, self._carries_on = math.nextafter(self.seconds, math.inf), True

    def tick(self, seconds: float) -> None:
        if self.clock_started and not self.over:
            self.seconds = min(self.seconds + seconds, self._deadline)

    def _apply(self, move: Move) -> Move:
        self.position = after(self.position, move)
        self._actions.append(move)
        self.clock_started = self.has_unsaved_move = True
        return move
