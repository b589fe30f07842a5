"""A running program as plain data, whether it is the textbook's function or a student's own."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.core.notation import move_message
from game.core.position import Move, Position
from game.core.puzzle import Puzzle
from game.i18n import Message


class StackFrame(NamedTuple):
    entry: int  # The call began at this place in the trace.
    text: str
    disks: int  # The call is to move this many, or 0 if that is not known.
    note: Message | None = None


class TreeNode(NamedTuple):
    """A call in the tree of calls, which lists its nodes from left to right."""

    entry: int
    caller: int | None  # This is the entry of the call that made this one.
    depth: int
    text: str
    disks: int
    done_at: int | None  # The node is filled once this many moves have been made.
    is_folded: bool = False  # A folded call makes calls that the tree leaves out.


class CallGoal(NamedTuple):
    """What the running call has been asked to do."""

    disks: int
    goal: int
    names: tuple[tuple[Message | str, int], ...]  # Each parameter's name comes with its peg.


class Snapshot(NamedTuple):
    """All that is shown at one place in the trace."""

    place: int
    position: Position
    move: Move | None
    moves_made: int
    line: int | None  # The rows of the listing that have this `line` are running.
    stack: tuple[StackFrame, ...]
    task: CallGoal | None
    words: Message
    is_alarming: bool


class WrongMove(NamedTuple):
    number: int
    move: Move  # This is the move as the program printed it.
    expected: Move | None  # This is None if the tower had already been moved.
    before: Position
    refusal: Message | None

    def message(self, names_disk: bool) -> Message:
        values = {"number": self.number, "move": move_in_words(self.move, names_disk)}
        if not self.expected:
            return Message("fault.one_too_many", **values)
        key = "fault.refused" if self.refusal else "fault.detour"
        right = move_in_words(self.expected, names_disk)
        return Message(key, **values, right=right, why=self.refusal)


def move_in_words(move: Move, names_disk: bool) -> Message:
    return move_message("fault.move" if names_disk else "fault.bare_move", move)


class ProgramRun(Protocol):
    """A program that runs to its end, or to its first wrong move."""

    puzzle: Puzzle
    parameters: Message | str
    peg_names: Sequence[str]
    places: list[int]  # These are the places in the trace of the start, each move and the end.
    wrong: WrongMove | None

    @property
    def tree(self) -> Sequence[TreeNode]: ...

    def snapshot(self, place: int) -> Snapshot: ...
