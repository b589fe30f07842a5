"""The recursion lesson: the textbook function at three paces, and the words for each step."""

from bisect import bisect_right
from enum import Enum
from functools import partial

from game.core.notation import PEG_NAMES
from game.core.position import Move
from game.core.puzzle import Puzzle
from game.i18n import HanoiError, Message
from game.lessons.calls import (
    CALLING,
    PRINTING,
    Call,
    Line,
    Moment,
    call_tree,
    moment_at,
    printing_places,
)
from game.lessons.program import GOAL, SOUND, START, Program
from game.lessons.script import Lazy, Script
from game.lessons.snapshot import Snapshot
from game.solver import solve, textbook
from game.solver.three_pegs import spare_peg

MAX_DISKS = 8
# The index is the n at which the program stops.
PROGRAMS = (SOUND, Program(base_case=(START, GOAL)))


class Pace(Enum):
    LINE = "line"
    MOVE = "move"
    BIG = "big"


def require_teachable(puzzle: Puzzle) -> None:
    if not textbook.applies_to(puzzle):
        raise HanoiError("puzzle.recursive_only")
    if puzzle.start == puzzle.goal:
        raise HanoiError("puzzle.already_solved")
    if puzzle.disks > MAX_DISKS:
        raise HanoiError("recursion.too_many_disks", most=MAX_DISKS, disks=puzzle.disks)


def first_call(puzzle: Puzzle, base_case: int = 0) -> Call:
    start, goal = puzzle.start[0], puzzle.goal[0]
    return Call(puzzle.disks, start, spare_peg(start, goal), goal, program=PROGRAMS[base_case])


class Trace:
    """Every moment of the textbook function as it solves one puzzle."""

    def __init__(self, puzzle: Puzzle, base_case: int = 0) -> None:
        require_teachable(puzzle)
        self.root = first_call(puzzle, base_case)
        self.tree = call_tree(self.root)  # The calls are in the order of their moves.
        self.move_places = printing_places(self.root)
        self._moves = list(self.root.program.run(self.root.n, self.root.pegs))
        self._moment = partial(moment_at, self.root, solve(puzzle))
        self.moments = Lazy(range(self.root.exit + 2), self._moment)

    def script(self, pace: Pace) -> Script[Moment]:
        if pace is Pace.LINE:
            return Script(self.moments)
        if pace is Pace.MOVE:
            return Script(Lazy([0, *self.move_places], self._moment))
        return Script([self.moments[0], *self._big_steps(), self.moments[-1]])

    def call_at(self, entry: int) -> Call:
        return self.moments[entry].stack[-1].call

    def place_like(self, moment: Moment) -> int:
        """The place in this trace that matches a moment of the listing with the other base case.

        It is in the same call, after the same moves.
        """
        if not moment.stack:
            return self.root.exit + 1 if moment.place else 0
        theirs, line = next(frame for frame in reversed(moment.stack) if frame.call.n)
        index = theirs.moves_before + theirs.program.length(theirs.n - 1)
        call, splits = self.call_at(self.tree[index].entry), theirs.n > 1
        if moment.moves_made > index:
            return self.move_places[index] + (splits and line is Line.COVER)
        return call.entry + min(line, 1 + splits)

    def printed(self, moves_made: int, most: int) -> list[str]:
        """The last lines of the program's output."""
        moves = self._moves[max(moves_made - most, 0) : moves_made]
        return [f"{PEG_NAMES[m.source]} -> {PEG_NAMES[m.target]} {m.disk}" for m in moves]

    def _big_steps(self) -> list[Moment]:
        """A call in three steps, then its first block opened up the same way, and so on down."""
        steps = []
        for n in range(self.root.n, 0, -1):
            middle = self.moments[self.move_places[2 ** (n - 1) - 1]]
            call = middle.stack[-1].call
            steps.append(self.moments[call.entry])
            if n > 1:
                steps.append(self._block(call.entry + 2, middle.place - 1, call.start, call.spare))
            steps.append(middle)
            if n > 1:
                steps.append(self._block(middle.place + 1, call.exit, call.spare, call.goal))
        return steps

    def _block(self, calling: int, returned: int, source: int, target: int) -> Moment:
        stack = self.moments[calling].stack
        move = Move(stack[-1].call.n - 1, source, target)
        return self.moments[returned]._replace(place=calling, stack=stack, move=move, as_block=True)


def step_at(script: Script[Moment] | Script[Snapshot], place: int) -> int:
    """The last step of a line or move script that is not past `place` in the trace."""
    return bisect_right(range(script.length + 1), place, key=lambda k: script.steps[k].place) - 1


def step_over(trace: Trace, script: Script[Moment], index: int) -> tuple[int, Call]:
    """The call about to be made, or else the nearest unfinished one, and the step where it ends."""
    moment = script.steps[index]
    if moment.stack and moment.stack[-1].line in CALLING:
        moment = trace.moments[moment.place + 1]
    ends = ((step_at(script, call.exit), call) for call, _ in reversed(moment.stack))
    return next(((step, call) for step, call in ends if step > index), (script.length, trace.root))


def narrate(moment: Moment, pace: Pace) -> Message:
    if not moment.stack:
        key = "ready" if moment.place == 0 else "big_done" if pace is Pace.BIG else "done"
        return Message(f"recursion.{key}", moves=moment.moves_made)
    call, line = moment.stack[-1]
    if moment.as_block:
        return call.message("block_clear" if line is Line.CLEAR else "block_cover")
    if pace is Pace.BIG and line is Line.ENTER:
        return call.message("block_open" if len(moment.stack) > 1 else "enter")
    if call.program.base_case and line is Line.TEST:
        return call.message("test_one" if call.n == 1 else "test_more")
    if call.program.base_case and line is Line.RETURN:
        return call.message("return_one")
    if line is Line.TEST and call.n == 0:
        return call.message("test_zero")
    if line in PRINTING and call.n == 1:
        return call.message("move_one")
    return call.message(line.name.lower())


def why_next(upcoming: Moment) -> Message:
    """Why the program makes this move next, for someone who guessed another."""
    call = upcoming.stack[-1].call
    if call.n > 1:
        return call.message("wrong_larger")
    job = next(f.call for f in upcoming.stack if f.call.moves_before == call.moves_before)
    message = job.message("wrong_first" if job.n > 1 else "wrong_single")
    return Message(message.key, **message.values, first=PEG_NAMES[call.goal])
