"""A program as it runs. Any place in its trace is found without running the lines before it."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from game.core.notation import PEG_NAMES
from game.core.position import Move, Position
from game.core.timeline import Timeline
from game.i18n import Message
from game.lessons.program import FIRST_CALL, MOVE, ROLES, SECOND_CALL, SOUND, Program
from game.lessons.snapshot import CallGoal, StackFrame, TreeNode


class Line(IntEnum):
    """A line of the function. CLEAR and COVER are its first and second recursive calls."""

    ENTER = 0
    TEST = 1
    RETURN = 2
    CLEAR = 3
    MOVE = 4
    COVER = 5
    BASE_MOVE = 6  # This is the move under `if n == 1`.
    START = 7  # This is the line that makes the first call.


STATEMENTS = {FIRST_CALL: Line.CLEAR, MOVE: Line.MOVE, SECOND_CALL: Line.COVER}
CALLING, PRINTING = (Line.CLEAR, Line.COVER), (Line.MOVE, Line.BASE_MOVE)


class OwnLine(NamedTuple):
    """A line that a call runs itself, counted from the beginning of that call."""

    line: Line
    place: int
    moves_made: int  # This includes the line's own move, but not those of the call that it makes.


class _Body(NamedTuple):
    steps: dict[Line, OwnLine]
    span: int  # This counts every line that runs until the call returns, in deeper calls too.
    printing: OwnLine | None
    calling: tuple[Line, ...]


@cache
def _body(program: Program, n: int) -> _Body:
    """What every call with this n has in common."""
    if n > program.smallest:
        lines = [STATEMENTS[name] for name in program.order]
    else:
        lines = [Line.BASE_MOVE, Line.RETURN] if program.base_case else [Line.RETURN]
    steps, place, made = {}, 0, 0
    for line in (Line.ENTER, Line.TEST, *lines):
        made += line in PRINTING
        steps[line] = OwnLine(line, place, made)
        place += 1
        if line in CALLING:
            place, made = place + _body(program, n - 1).span, made + program.length(n - 1)
    printing = next((steps[line] for line in lines if line in PRINTING), None)
    return _Body(steps, place, printing, tuple(line for line in lines if line in CALLING))


class Call(NamedTuple):
    """One call of the function, and where it lies in the whole run."""

    n: int
    start: int
    spare: int
    goal: int
    entry: int = 1  # The call begins at this place in the trace.
    moves_before: int = 0
    program: Program = SOUND
    name: str = "move"

    @property
    def pegs(self) -> tuple[int, int, int]:
        return self.start, self.spare, self.goal

    @property
    def exit(self) -> int:
        """Its last place in the trace."""
        return self.entry + _body(self.program, self.n).span - 1

    @property
    def own_move(self) -> int | None:
        """The number of the move that this call prints itself."""
        printing = _body(self.program, self.n).printing
        return self.moves_before + printing.moves_made if printing else None

    @property
    def arguments(self) -> str:
        return f"({self.n}, {', '.join(PEG_NAMES[peg] for peg in self.pegs)})"

    @property
    def task(self) -> CallGoal:
        names = (Message(f"recursion.{role}") for role in ROLES)
        return CallGoal(self.n, self.goal, tuple(zip(names, self.pegs, strict=True)))

    def stack_frame(self, note: Message | None = None) -> StackFrame:
        return StackFrame(self.entry, str(self), self.n, note)

    def callee(self, line: Line) -> "Call":
        """The call that one of its two calling lines makes."""
        n, pegs, program = self.n, self.pegs, self.program
        _, place, made = _body(program, n).steps[line]
        start, spare, goal = program.first_call if line is Line.CLEAR else program.second_call
        entry, before = self.entry + place + 1, self.moves_before + made
        return Call(n - 1, pegs[start], pegs[spare], pegs[goal], entry, before, program, self.name)

    def message(self, key: str) -> Message:
        pegs = {role: PEG_NAMES[peg] for role, peg in zip(ROLES, self.pegs, strict=True)}
        return Message(f"recursion.{key}", n=self.n, rest=self.n - 1, call=str(self), **pegs)

    def __str__(self) -> str:
        return self.name + self.arguments


class Frame(NamedTuple):
    call: Call
    line: Line


class Moment(NamedTuple):
    """The state of the program and the board at one place in the trace."""

    place: int
    stack: tuple[Frame, ...]  # It is empty before the first call and after that call returns.
    position: Position
    moves_made: int
    move: Move | None = None
    as_block: bool = False  # If this is true, `move` carries every smaller disk along.

    @property
    def line(self) -> Line | None:
        """The line that is running, if the program has not ended."""
        return self.stack[-1].line if self.stack else None if self.place else Line.START


def moment_at(root: Call, board: Timeline, place: int) -> Moment:
    """Goes down from the first call, each time into the call that holds `place`.

    The position is the one that `board` has after as many moves as have been printed.
    """
    stack, made = [], root.program.length(root.n) if place else 0
    call = root if root.entry <= place <= root.exit else None
    move = None
    while call:
        steps, offset = _body(call.program, call.n).steps.values(), place - call.entry
        step = next(step for step in reversed(steps) if step.place <= offset)
        stack.append(Frame(call, step.line))
        made = call.moves_before + step.moves_made
        if step.line in PRINTING:
            move = call.program.prints(call.n, call.pegs)
        call = call.callee(step.line) if step.place < offset else None
    return Moment(place, tuple(stack), board.position_at(min(made, board.length)), made, move)


def printing_places(root: Call) -> list[int]:
    """The place in the trace of each move."""

    @cache
    def within(n: int) -> list[int]:
        places = []
        for line, place, _ in _body(root.program, n).steps.values():
            if line in PRINTING:
                places.append(place)
            elif line in CALLING:
                places += [place + 1 + below for below in within(n - 1)]
        return places

    return [root.entry + place for place in within(root.n)]


def call_tree(
    call: Call,
    is_open: Callable[[Call], bool] = lambda _: True,
    caller: int | None = None,
    depth: int = 0,
) -> list[TreeNode]:
    """The calls that have a disk to move, left to right: each stands between its own two."""
    lines = _body(call.program, call.n).calling if call.n > 1 else ()
    is_folded = bool(lines) and not is_open(call)
    nodes = [TreeNode(call.entry, caller, depth, str(call), call.n, call.own_move, is_folded)]
    for line in () if is_folded else lines:
        below = call_tree(call.callee(line), is_open, call.entry, depth + 1)
        is_left = line is (lines[0] if len(lines) > 1 else Line.CLEAR)
        nodes = below + nodes if is_left else nodes + below
    return nodes
