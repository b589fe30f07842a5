"""A student's program, run up to the first move that is not the shortest solution's."""

from functools import partial
from typing import NamedTuple

from game.core.notation import move_message
from game.core.position import Move, Position, after, top_disk
from game.core.puzzle import Puzzle
from game.i18n import Message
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
from game.lessons.listing import LANGUAGES, Annotation, corrected_rows
from game.lessons.program import SOUND, Program
from game.lessons.recursion import Pace, first_call
from game.lessons.script import Lazy, Script
from game.solver import solve

_NAME = "hanoi"  # The messages that explain a cause use this name too.
_MOST_DISKS_UNFOLDED = 4
_MOVES_UNFOLDED = 5  # A larger tree opens only the calls that lead to this many last moves.


class WrongMove(NamedTuple):
    number: int
    move: Move  # This is the move as the program printed it.
    expected: Move | None  # This is None if the tower had already been moved.
    before: Position
    refusal: Message | None


class FaultyRun:
    def __init__(
        self, puzzle: Puzzle, program: Program, n: int, pegs: tuple[int, ...], names_disk: bool
    ) -> None:
        """`puzzle` is what was asked for. Output that names no disk is judged by its pegs."""
        self.puzzle, self._names_disk, self._solution = puzzle, names_disk, solve(puzzle)
        start, spare, goal = pegs
        self.root = Call(n, start, spare, goal, program=program, name=_NAME)
        mended = Program(base_case=SOUND.printed) if program.base_case else SOUND
        self._right = first_call(puzzle)._replace(program=mended, name=_NAME)
        self.listings = {
            language: corrected_rows(self.root, self._right, language, names_disk)
            for language in LANGUAGES
        }
        self._guilty = {
            row.line for row in self.listings["Python"] if row.annotation is Annotation.GUILTY
        }
        self._as_printed = partial(moment_at, self.root, self._solution)
        # These are the places in the trace of the start, each right move and the end.
        self._places = [0]
        self.wrong = self._find_wrong_move()
        self.end = self._places[-1]
        since = self._places[-_MOVES_UNFOLDED:][0]
        self.tree = call_tree(
            self.root,
            lambda call: (
                n <= _MOST_DISKS_UNFOLDED or (since <= call.exit and call.entry <= self.end)
            ),
        )

    def script(self, pace: Pace) -> Script[Moment]:
        return Script(
            Lazy(range(self.end + 1) if pace is Pace.LINE else self._places, self._moment)
        )

    def is_guilty(self, moment: Moment) -> bool:
        return (moment.stack[-1].line if moment.stack else Line.START) in self._guilty

    def first_wrong_call(self, moment: Moment) -> tuple[int, Call] | None:
        """The depth of the outermost call that has wrong arguments, and the right call there."""
        right = self._right
        for depth, (call, line) in enumerate(moment.stack):
            if call.arguments != right.arguments:
                return depth, right
            if depth < len(moment.stack) - 1:
                right = right.callee(line)
        return None

    def narrate(self, moment: Moment) -> Message:
        if moment.place == self.end:
            return self._ending()
        if not moment.stack:
            return _calling("start", self.root, self._right)
        call, line = moment.stack[-1]
        if line in CALLING and line in self._guilty and call.program.order != SOUND.order:
            return Message("fault.out_of_turn", call=str(call.callee(line)))
        if line in CALLING:
            right = call._replace(program=self._right.program)
            return _calling("call", call.callee(line), right.callee(line))
        if line in PRINTING and moment.move:
            key = "fault.lucky_move" if self.is_guilty(moment) else "fault.right_move"
            return Message(key, number=moment.moves_made, move=self._in_words(moment.move))
        if line is Line.TEST:
            key = "fault.goes_on" if call.n > call.program.smallest else "fault.stops"
            return Message(key, n=call.n, smallest=call.program.smallest)
        if line is Line.RETURN:
            is_silent = call.program.base_case == ()
            return Message("fault.returns_silent" if is_silent else "fault.returns")
        return call.message("enter")

    def _find_wrong_move(self) -> WrongMove | None:
        printed, shortest = (
            self.root.program.run(self.root.n, self.root.pegs),
            self._solution.moves(),
        )
        for number, (place, move) in enumerate(
            zip(printing_places(self.root), printed, strict=True), 1
        ):
            self._places.append(place)
            expected, disk = next(shortest, None), move.disk if self._names_disk else None
            if not expected or move[1:] != expected[1:] or disk not in (None, expected.disk):
                before = self._solution.position_at(number - 1)
                refusal = self.puzzle.rules.refusal(before, move.source, move.target, disk)
                return WrongMove(number, move, expected, before, refusal)
        self._places.append(self.root.exit + 1)
        return None

    def _moment(self, place: int) -> Moment:
        moment, wrong = self._as_printed(place), self.wrong
        if moment.move is None:
            return moment
        before = self._solution.position_at(moment.moves_made - 1)
        disk = top_disk(before, moment.move.source)
        if not disk or (place == self.end and wrong and wrong.refusal):
            return moment._replace(position=before, move=None)
        move = moment.move._replace(disk=disk)
        return moment._replace(position=after(before, move), move=move)

    def _in_words(self, move: Move) -> Message:
        return move_message("fault.move" if self._names_disk else "fault.bare_move", move)

    def _ending(self) -> Message:
        if not (wrong := self.wrong):
            return Message("fault.ends_early", n=self.root.program.length(self.root.n))
        values = {"number": wrong.number, "move": self._in_words(wrong.move)}
        if not wrong.expected:
            return Message("fault.one_too_many", **values)
        key = "fault.refused" if wrong.refusal else "fault.detour"
        return Message(key, **values, right=self._in_words(wrong.expected), why=wrong.refusal)


def _calling(key: str, call: Call, right: Call) -> Message:
    suffix = "" if str(call) == str(right) else "_wrong"
    return Message(f"fault.{key}{suffix}", call=str(call), right=str(right))
