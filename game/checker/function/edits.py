"""The small edits that may mend her function. Where two work, the earlier is the more natural."""

import ast
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, permutations

from game.checker.function.examination import Fix
from game.checker.function.finding import (
    RecursiveFunction,
    callee,
    functions,
    names_in,
    own_calls,
    passed,
)
from game.checker.function.rewriting import Change, Edit, changed, indent_of, text_of
from game.checker.function.slots import Slot, filled, slots_of
from game.lessons.program import FIRST_CALL, MOVE, SECOND_CALL

BASE_CASE = "base_case"


class Editor:
    def __init__(
        self, candidate: RecursiveFunction, lines: Sequence[str], names: Collection[str]
    ) -> None:
        """`names` are what her pegs are called when she spells them out."""
        self._lines, self._names = lines, names
        self._node, self._parameters = candidate.node, candidate.parameters
        self._pegs, self._n = candidate.pegs, candidate.count or ""
        nodes = sorted(
            (each for each in ast.walk(self._node) if isinstance(each, ast.stmt)),
            key=lambda each: (each.lineno, each.col_offset),
        )
        self._tests = [e for e in nodes if isinstance(e, ast.If) and self._n in names_in(e.test)]
        self._simple = [each for each in nodes if not hasattr(each, "body")]
        self._calls = [each for each in self._simple if own_calls(self._node, each)]
        self._moves = [e for e in self._simple if e not in self._calls and self._is_move(e)]
        # The branch that calls the function again is the step. Any other is a base case.
        self._base_blocks = [
            block
            for test in self._tests
            for block in (test.body, test.orelse)
            if block and not any(own_calls(self._node, each) for each in block)
        ]

    def edits(self) -> Iterator[Edit]:
        for statement in self._calls:
            calls = own_calls(self._node, statement)
            parts = (FIRST_CALL, SECOND_CALL) if len(calls) > 1 else (self._part(statement),)
            for call, part in zip(calls, parts, strict=False):
                yield from self._other_pegs(call, part)
        for statement in self._moves:
            yield from self._other_pegs(statement, self._part(statement))
        yield from self._quoted_parameters()
        yield from self._smaller_counts()
        yield from self._other_tests()
        yield from self._missing_returns()
        yield from self._missing_base_case()
        yield from self._missing_moves()
        yield from self._missing_call()
        yield from self._other_disks()
        yield from self._early_returns()
        yield from self._other_orders()
        yield from self._loops()

    def _other_pegs(self, node: ast.stmt | ast.expr, part: str) -> Iterator[Edit]:
        slots = self._peg_slots(node)
        key = f"{part}_pegs" if all(slot.is_variable for slot in slots) else "literal_pegs"
        for changes in self._arrangements(slots):
            if changes:
                yield Edit(part, key, changes)

    def _quoted_parameters(self) -> Iterator[Edit]:
        for statement in self._simple:
            changes = tuple(
                Change.of(node, str(node.value))
                for node in ast.walk(statement)
                if isinstance(node, ast.Constant) and node.value in self._pegs
            )
            if changes:
                yield Edit(self._part(statement), "quoted", changes)

    def _smaller_counts(self) -> Iterator[Edit]:
        for statement in self._calls:
            for call in own_calls(self._node, statement):
                count = passed(call, self._parameters).get(self._n)
                if count and self._text(count).replace(" ", "") not in ("", f"{self._n}-1"):
                    change = Change.of(count, f"{self._n} - 1")
                    yield Edit(self._part(statement), "count", (change,))

    def _other_tests(self) -> Iterator[Edit]:
        for statement in self._tests:
            test, texts = statement.test, []
            if not self._text(test):
                continue
            if isinstance(test, ast.Compare) and isinstance(test.comparators[-1], ast.Constant):
                kept = self._text(test).removesuffix(self._text(test.comparators[-1]))
                texts = [kept + "0", kept + "1"]
            operator = "==" if statement.body in self._base_blocks else ">"
            texts += [f"{self._n} {operator} 0", f"{self._n} {operator} 1"]
            for text in texts:
                yield Edit(BASE_CASE, "test", (Change.of(test, text),))

    def _missing_returns(self) -> Iterator[Edit]:
        for block in self._base_blocks:
            if not isinstance(block[-1], ast.Return):
                yield Edit(BASE_CASE, "no_return", (), (self._after(block[-1], "return"),))

    def _missing_base_case(self) -> Iterator[Edit]:
        if not self._tests and (steps := self._calls + self._moves):
            top = min(each.lineno for each in steps)
            first = next(each for each in self._node.body if (each.end_lineno or 0) >= top)
            test = self._before(first, f"if {self._n} == 0: return")
            yield Edit(BASE_CASE, "no_base", (), (test,))

    def _missing_moves(self) -> Iterator[Edit]:
        parts = {self._part(each) for each in self._moves}
        if MOVE not in parts and self._calls:
            for code in self._move_lines():
                yield Edit(MOVE, "no_move", (), (self._after(self._calls[0], code),))
        if BASE_CASE not in parts:
            for block in self._base_blocks:
                for code in self._move_lines():
                    yield Edit(BASE_CASE, "no_base_move", (), (self._before(block[0], code),))

    def _missing_call(self) -> Iterator[Edit]:
        moves = [each for each in self._moves if self._part(each) == MOVE]
        if len(self._calls) == 1 and moves:
            (call,) = self._calls
            for code in self._copies(call, ()):
                if call.lineno < moves[0].lineno:
                    yield Edit(SECOND_CALL, "no_second_call", (), (self._after(moves[-1], code),))
                else:
                    yield Edit(FIRST_CALL, "no_first_call", (), (self._before(moves[0], code),))

    def _other_disks(self) -> Iterator[Edit]:
        for statement in self._moves:
            if self._part(statement) == MOVE and (changes := self._disk_changes(statement)):
                yield Edit(MOVE, "disk", changes)
            for node in ast.walk(statement):
                is_sum = isinstance(node, ast.BinOp) and self._text(node.left) == self._n
                if is_sum and isinstance(node, ast.expr) and self._text(node):
                    yield Edit(self._part(statement), "disk", (Change.of(node, self._n),))

    def _early_returns(self) -> Iterator[Edit]:
        for statement in self._calls[:-1]:
            if isinstance(statement, ast.Return) and statement.value:
                change = Change(
                    statement.lineno, statement.col_offset, statement.value.col_offset, ""
                )
                yield Edit(FIRST_CALL, "early_return", (change,))

    def _other_orders(self) -> Iterator[Edit]:
        steps = self._calls + [each for each in self._moves if self._part(each) == MOVE]
        for one, other in combinations(filter(self._text, steps), 2):
            changes = Change.of(one, self._text(other)), Change.of(other, self._text(one))
            yield Edit("order", "order", changes)

    def _loops(self) -> Iterator[Edit]:
        for loop in ast.walk(self._node):
            if isinstance(loop, ast.While) and own_calls(self._node, loop):
                change = Change(loop.lineno, loop.col_offset, loop.col_offset + len("while"), "if")
                yield Edit(BASE_CASE, "loop", (change,))

    def _move_lines(self) -> Iterator[str]:
        """A new move is worded as her others are."""
        for statement in self._moves:
            yield from self._copies(statement, self._disk_changes(statement))
        if not self._moves:
            for source, target in permutations(self._pegs, 2):
                yield f'print({source}, "->", {target})'

    def _copies(self, statement: ast.stmt, also: tuple[Change, ...]) -> Iterator[str]:
        if self._text(statement):
            line = self._lines[statement.lineno - 1].encode()[: statement.end_col_offset].decode()
            before = Change(statement.lineno, 0, statement.col_offset, "")
            for changes in self._arrangements(self._peg_slots(statement)):
                yield changed(line, {before, *changes, *also})

    def _disk_changes(self, statement: ast.stmt) -> tuple[Change, ...]:
        """The changes that make a move of disk 1 a move of disk n."""
        slots = slots_of(statement, self._lines, (), ("1",))[:1]
        return filled(slots, [self._n] * len(slots))

    def _arrangements(self, slots: Sequence[Slot]) -> Iterator[tuple[Change, ...]]:
        """No right statement has one peg in two roles, so the pegs are only rearranged."""
        if len(slots) <= len(self._pegs):
            for names in permutations(self._pegs, len(slots)):
                yield filled(slots, names)
        else:  # Each peg is named more than once, and keeps in step with itself.
            used = list(dict.fromkeys(slot.place.text for slot in slots))
            for names in permutations(self._pegs, len(used)):
                yield filled(slots, [names[used.index(slot.place.text)] for slot in slots])

    def _peg_slots(self, node: ast.stmt | ast.expr) -> list[Slot]:
        """Spelt-out names count only where variables are lacking: "disk 1" is not peg 1."""
        slots = slots_of(node, self._lines, self._pegs, self._names)
        variables = [slot for slot in slots if slot.is_variable]
        wanted = len(self._pegs) if own_calls(self._node, node) else 2
        return variables if len(variables) >= wanted else slots[-wanted:]

    def _is_move(self, statement: ast.stmt) -> bool:
        calls = [callee(each) for each in ast.walk(statement) if isinstance(each, ast.Call)]
        is_action = bool(calls) or isinstance(statement, ast.Expr)
        return is_action and len(self._peg_slots(statement)) >= 2

    def _part(self, statement: ast.stmt) -> str:
        if any(statement in ast.walk(each) for block in self._base_blocks for each in block):
            return BASE_CASE
        if statement not in self._calls:
            return MOVE
        if len(self._calls) == 1:
            moves = (each for each in self._moves if self._part(each) == MOVE)
            return SECOND_CALL if any(m.lineno < statement.lineno for m in moves) else FIRST_CALL
        if statement is self._calls[0]:
            return FIRST_CALL
        # With three calls, the middle one moves the largest disk as a tower of one.
        return SECOND_CALL if statement is self._calls[-1] else MOVE

    def _text(self, node: ast.expr | ast.stmt) -> str:
        return text_of(node, self._lines)

    def _before(self, statement: ast.stmt, code: str) -> Fix:
        indent = indent_of(self._lines[statement.lineno - 1])
        return Fix(statement.lineno, code, indent, is_inserted=True)

    def _after(self, statement: ast.stmt, code: str) -> Fix:
        return self._before(statement, code)._replace(line=(statement.end_lineno or 0) + 1)


def helper_edits(
    candidate: RecursiveFunction, tree: ast.Module, lines: Sequence[str]
) -> Iterator[Edit]:
    """Swaps the two pegs in a function that she calls to print a move."""
    for helper in functions(tree):
        pegs = {
            parameter
            for call in own_calls(helper.node, candidate.node)
            for parameter, value in passed(call, helper.parameters).items()
            if names_in(value) & set(candidate.pegs)
        }
        if len(pegs) == 2 and helper.node.name != candidate.node.name:
            for statement in helper.node.body:
                slots = slots_of(statement, lines, pegs, ())
                names = [slot.place.text for slot in slots]
                if sorted(names) == sorted(pegs):
                    yield Edit(MOVE, "helper_pegs", filled(slots, names[::-1]))


def main_edits(
    candidate: RecursiveFunction, tree: ast.Module, lines: Sequence[str]
) -> Iterator[Edit]:
    """Puts the missing letter in a first call that has another twice."""
    node = candidate.node
    inside = range(node.lineno, candidate.function.last_line + 1)
    for call in (each for each in own_calls(node, tree) if each.lineno not in inside):
        given = passed(call, candidate.parameters)
        pegs = [given[name] for name in candidate.peg_parameters if name in given]
        texts = [text_of(peg, lines) for peg in pegs]
        letters = [text.strip("'\"") for text in texts]
        if len(letters) == 3 and len(lacking := set("ABC") - set(letters)) == 1:
            for peg, text, letter in zip(pegs, texts, letters, strict=True):
                if letters.count(letter) == 2:
                    yield Edit(
                        "pegs", "same_peg", (Change.of(peg, text.replace(letter, min(lacking))),)
                    )
