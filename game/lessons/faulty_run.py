"""A student's program, run up to the first move that is not the shortest solution's."""

from collections.abc import Sequence
from functools import partial

from game.core.notation import PEG_NAMES
from game.core.position import after, top_disk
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
from game.lessons.recursion import first_call
from game.lessons.snapshot import Snapshot, WrongMove, move_in_words
from game.solver import solve

_NAME = "hanoi"  # The messages that explain a cause use this name too.
_MOST_DISKS_UNFOLDED = 4
_MOVES_UNFOLDED = 5  # A larger tree opens only the calls that lead to this many last moves.


class FaultyRun:
    def __init__(
        self, puzzle: Puzzle, program: Program, n: int, pegs: tuple[int, ...], names_disk: bool
    ) -> None:
        """`puzzle` is what was asked for. Output that names no disk is judged by its pegs."""
        self.puzzle, self._names_disk, self._solution = puzzle, names_disk, solve(puzzle)
        self.parameters: Message | str = Message("recursion.arguments")
        self.peg_names: Sequence[str] = PEG_NAMES[:3]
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
        self.places = [0]
        self.wrong = self._find_wrong_move()
        self.end = self.places[-1]
        since = self.places[-_MOVES_UNFOLDED:][0]
        self.tree = call_tree(
            self.root,
            lambda call: (
                n <= _MOST_DISKS_UNFOLDED or (since <= call.exit and call.entry <= self.end)
            ),
        )

    def snapshot(self, place: int) -> Snapshot:
        moment = self._moment(place)
        stack = [call.stack_frame() for call, _ in moment.stack]
        if found := self._first_wrong_call(moment):
            depth, right = found
            note = Message("fault.should_be", arguments=right.arguments)
            stack[depth] = stack[depth]._replace(note=note)
        return Snapshot(
            place,
            moment.position,
            moment.move,
            moment.moves_made,
            moment.line,
            tuple(stack),
            (moment.stack[-1].call if moment.stack else self.root).task,
            self._narrate(moment),
            is_alarming=place == self.end or self._is_guilty(moment),
        )

    def _is_guilty(self, moment: Moment) -> bool:
        return moment.line in self._guilty

    def _first_wrong_call(self, moment: Moment) -> tuple[int, Call] | None:
        """The depth of the outermost call that has wrong arguments, and the right call there."""
        right = self._right
        for depth, (call, line) in enumerate(moment.stack):
            if call.arguments != right.arguments:
                return depth, right
            if depth < len(moment.stack) - 1:
                right = right.callee(line)
        return None

    def _narrate(self, moment: Moment) -> Message:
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
            key = "fault.lucky_move" if self._is_guilty(moment) else "fault.right_move"
            move = move_in_words(moment.move, self._names_disk)
            return Message(key, number=moment.moves_made, move=move)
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
            self.places.append(place)
            expected, disk = next(shortest, None), move.disk if self._names_disk else None
            if not expected or move[1:] != expected[1:] or disk not in (None, expected.disk):
                before = self._solution.position_at(number - 1)
                refusal = self.puzzle.rules.refusal(before, move.source, move.target, disk)
                return WrongMove(number, move, expected, before, refusal)
        self.places.append(self.root.exit + 1)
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

    def _ending(self) -> Message:
        if self.wrong:
            return self.wrong.message(self._names_disk)
        return Message("fault.ends_early", n=self.root.program.length(self.root.n))


def _calling(key: str, call: Call, right: Call) -> Message:
    suffix = "" if str(call) == str(right) else "_wrong"
    return Message(f"fault.{key}{suffix}", call=str(call), right=str(right))
