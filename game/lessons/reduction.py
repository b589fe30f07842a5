"""The recursion as problem reduction: an AND/OR tree, in the notation of AI textbooks."""

from typing import NamedTuple

from game.core.position import Position
from game.i18n import Message
from game.lessons.calls import CALLING, Call, Line, Moment


def _state(position: Position) -> str:
    """The position as AI textbooks write it: pegs count from 1, and the largest disk is first."""
    return f"({''.join(str(peg + 1) for peg in reversed(position))})"


class Subproblem(NamedTuple):
    """The task of getting from one position to another: a whole call, or only its own move."""

    call: Call
    before: Position
    moves_before: int = 0
    is_primitive: bool = False

    @classmethod
    def of(cls, call: Call, before: Position) -> "Subproblem":
        return cls(call, before, call.moves_before, call.n == 1)

    @property
    def after(self) -> Position:
        n, goal = self.call.n, self.call.goal
        smaller = self.before[: n - 1] if self.is_primitive else (goal,) * (n - 1)
        return (*smaller, goal, *self.before[n:])

    @property
    def states(self) -> tuple[str, str]:
        return _state(self.before), _state(self.after)

    @property
    def middle_move(self) -> int:
        """The number of the move of its largest disk."""
        return self.call.moves_before + (1 << self.call.n - 1)

    def is_solved(self, moves_made: int) -> bool:
        return moves_made - self.moves_before >= (1 if self.is_primitive else 2**self.call.n - 1)

    def parts(self) -> tuple["Subproblem", ...]:
        """The three sub-problems that must all be solved, or none."""
        if self.is_primitive:
            return ()
        clear = Subproblem.of(self.call.callee(Line.CLEAR), self.before)
        move = Subproblem(self.call, clear.after, self.middle_move - 1, is_primitive=True)
        return clear, move, Subproblem.of(self.call.callee(Line.COVER), move.after)

    def __str__(self) -> str:
        return "→".join(self.states)


def path_to(root: Subproblem, moment: Moment) -> list[Subproblem]:
    """The sub-problems from the root down to the current one, or none if no call is running."""
    path = [root] if moment.stack else []
    for frame in moment.stack:
        line, problem = frame.line, path[-1]
        if problem.is_primitive or line < Line.CLEAR:
            break
        is_last = frame is moment.stack[-1] and not moment.as_block
        if is_last and line in CALLING and problem.is_solved(moment.moves_made):
            break  # The call was stepped over.
        path.append(problem.parts()[line - Line.CLEAR])
    return path


def narrate(root: Subproblem, moment: Moment) -> Message:
    path = path_to(root, moment)
    if not path and moment.place:
        return Message("recursion.reduce_done", problem=str(root))
    problem = path[-1] if path else root
    call = problem.call
    key = "primitive" if problem.is_primitive else "block" if moment.as_block else "split"
    values = {"n": call.n, "start": call.start + 1, "goal": call.goal + 1}
    return Message(f"recursion.reduce_{key}", problem=str(problem), **values)
