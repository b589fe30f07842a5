"""A student's own function, as a run that the viewer can play."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from game.checker.function.examination import (
    Examination,
    Print,
    Return,
    Step,
    TracedCall,
    TracedLine,
)
from game.core.position import Move, after
from game.i18n import Message
from game.lessons.snapshot import CallGoal, Snapshot, StackFrame, TreeNode, WrongMove
from game.scenes.recursion.own_tree import tree_of
from game.solver import solve
from game.text import shorten

_LONGEST_NAME, _LONGEST_CALL, _LONGEST_OUTPUT = 12, 60, 70


class _Open(NamedTuple):
    """A call that has not yet returned."""

    frame: StackFrame
    task: CallGoal | None


class OwnRun:
    def __init__(self, examination: Examination) -> None:
        self._examination, self.puzzle = examination, examination.puzzle
        function = examination.function
        self._parameters = function.parameters if function else ()
        self.parameters: Message | str = shorten(", ".join(self._parameters), 36)
        self.peg_names: Sequence[str] = [
            shorten(name, _LONGEST_NAME) for name in examination.peg_names
        ]
        self.wrong: WrongMove | None = None
        # The tree has every call, those after a wrong move too, so that it keeps its usual shape.
        whole, wrong_place = self._follow_the_steps()
        self.tree: Sequence[TreeNode] = tree_of(whole)
        self._snapshots = whole if wrong_place is None else whole[: wrong_place + 1]
        moving = (now.place for now in self._snapshots if now.move)
        self.places = sorted({0, *moving, len(self._snapshots) - 1})

    @property
    def is_right(self) -> bool:
        examination = self._examination
        return not (examination.wrong or examination.trouble or examination.lucky)

    def snapshot(self, place: int) -> Snapshot:
        return self._snapshots[place]

    def _follow_the_steps(self) -> tuple[list[Snapshot], int | None]:
        """Returns the snapshots, and the place of the wrong move, after which no disk moves.

        A return gets no snapshot of its own, since the next line shows it.
        """
        call = shorten(self._examination.call, _LONGEST_CALL)
        words = Message("fault.start", call=call) if call else Message("watch.starts")
        now = Snapshot(0, self.puzzle.start, None, 0, None, (), None, words, False)
        snapshots = [now] if self._examination.steps else []
        calls: list[_Open] = []
        wrong_place = None
        for index, step in _without_repeats(self._examination.steps):
            if isinstance(step, Return):
                del calls[-1:]
                continue
            if isinstance(step, TracedCall):
                calls.append(self._opened(step, len(snapshots)))
            now = now._replace(place=len(snapshots), move=None, line=step.line)
            now = _inside(calls, now)._replace(words=self._narrate(step, calls))
            if isinstance(step, Print) and self._is_wrong(index, step, now):
                now, wrong_place = self._at_the_wrong_move(step, now), now.place
            elif isinstance(step, Print) and step.move and wrong_place is None:
                now = _after_a_right_move(step.move, now)
            snapshots.append(now)
        last = _inside(calls, now)._replace(place=len(snapshots), move=None)
        return [*snapshots, self._at_the_end(last)], wrong_place

    def _opened(self, call: TracedCall, place: int) -> _Open:
        roles = self._examination.roles
        values = dict(zip(self._parameters, call.arguments, strict=False))
        count = values.get(roles.count or "", "")
        disks = int(count) if count.isdecimal() and len(count) < 3 else 0
        names = self._examination.peg_names
        pegs = {
            parameter: names.index(name)
            for parameter in (roles.start, roles.spare, roles.goal)
            if parameter in values and (name := values[parameter].strip("'\"")) in names
        }
        held = tuple((shorten(name, _LONGEST_NAME), peg) for name, peg in pegs.items())
        task = CallGoal(disks, pegs[roles.goal], held) if roles.goal in pegs else None
        return _Open(StackFrame(place, shorten(call.text, _LONGEST_CALL), disks), task)

    def _narrate(self, step: TracedCall | TracedLine | Print, calls: Sequence[_Open]) -> Message:
        if isinstance(step, Print):
            return Message("watch.prints", line=step.line, text=shorten(step.text, _LONGEST_OUTPUT))
        if not calls:
            return Message("watch.line", line=step.line)
        key = "watch.new_call" if isinstance(step, TracedCall) else "watch.line_in"
        return Message(key, line=step.line, call=calls[-1].frame.text)

    def _expected(self, now: Snapshot) -> Move | None:
        solution = solve(self.puzzle)
        return next(solution.moves(now.moves_made)) if now.moves_made < solution.length else None

    def _is_wrong(self, index: int, step: Print, now: Snapshot) -> bool:
        """A list that stops short is blamed at its last step, though that move may be right."""
        wrong = self._examination.wrong
        if wrong is None or wrong.step != index:
            return False
        return not wrong.is_legal or step.move not in (None, self._expected(now))

    def _at_the_wrong_move(self, step: Print, now: Snapshot) -> Snapshot:
        wrong, move = self._examination.wrong, step.move
        assert wrong
        if move:
            refusal = None if wrong.is_legal else wrong.message
            number = now.moves_made + 1
            self.wrong = WrongMove(number, move, self._expected(now), now.position, refusal)
        if move and wrong.is_legal:
            now = _after(move, now)
        return now._replace(words=wrong.message, is_alarming=True)

    def _at_the_end(self, now: Snapshot) -> Snapshot:
        trouble, wrong = self._examination.trouble, self._examination.wrong
        if trouble:
            # If there is a mend, the card shows that, so the error has to be shown here.
            words = trouble.message if self._examination.mend else Message("watch.save_again")
            is_alarming = words is trouble.message
            return now._replace(line=trouble.line, words=words, is_alarming=is_alarming)
        if wrong:
            return now._replace(line=None, words=wrong.message, is_alarming=True)
        if self._examination.lucky and self._examination.mend:
            words = Message("watch.lucky", n=self.puzzle.disks)
            return now._replace(line=None, words=words, is_alarming=True)
        return now._replace(line=None, words=Message("recursion.done", moves=now.moves_made))


def _without_repeats(steps: Sequence[Step]) -> Iterator[tuple[int, Step]]:
    """The steps with their indices. A line that prints is one step, and not two."""
    for index, (step, following) in enumerate(zip_longest(steps, steps[1:])):
        is_printing = isinstance(following, Print) and following.line == step.line
        if not (isinstance(step, TracedLine) and is_printing):
            yield index, step


def _inside(calls: Sequence[_Open], now: Snapshot) -> Snapshot:
    stack = tuple(call.frame for call in calls)
    return now._replace(stack=stack, task=calls[-1].task if calls else None)


def _after(move: Move, now: Snapshot) -> Snapshot:
    return now._replace(
        position=after(now.position, move), move=move, moves_made=now.moves_made + 1
    )


def _after_a_right_move(move: Move, now: Snapshot) -> Snapshot:
    words = Message("watch.right_move", printing=now.words, number=now.moves_made + 1)
    return _after(move, now)._replace(words=words)
