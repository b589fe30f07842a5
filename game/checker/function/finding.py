"""Finds the functions that may be her solution, and guesses how each is called, from the text."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations

from game.checker.function.examination import Function, Roles

_ROLE_WORDS = {
    "start": r"s(ou)?rc|start|fro?m|begin|orig|init|起|源",
    "goal": r"de?st|targ|tgt|goal|^_?to(_|$|peg|rod|pole|tower)|_to$|end|final|目|终",
    "spare": r"aux|spare|via|help|te?mp|mid|buf|inter|using|with|other|through|辅|中",
}
_PEG_VALUES = (("'A'", "'B'", "'C'"), ("1", "2", "3"), ("0", "1", "2"))


@dataclass(frozen=True)
class RecursiveFunction:
    node: ast.FunctionDef
    owner: ast.AST  # This is the module, class or function in which it is defined.
    parameters: tuple[str, ...]
    count: str | None
    pegs: tuple[str, ...]  # The spare may be a local variable, as in `spare = 6 - a - b`.

    @property
    def function(self) -> Function:
        node = self.node
        return Function(node.name, node.lineno, node.end_lineno or node.lineno, self.parameters)

    @property
    def peg_parameters(self) -> list[str]:
        return [name for name in self.pegs if name in self.parameters]

    @property
    def named_roles(self) -> Roles:
        """The roles that the parameters' names tell. Failing that, the first peg is the start."""
        found: dict[str, str] = {}
        for role, words in _ROLE_WORDS.items():
            names = [name for name in self.peg_parameters if re.search(words, name.lower())]
            if len(names) == 1 and names[0] not in found.values():
                found[role] = names[0]
        rest = (name for name in self.peg_parameters if name not in found.values())
        start = found.get("start") or next(rest, None)
        goal = found.get("goal") or (next(rest, None) if "spare" in found else None)
        return Roles(self.count, start, goal, found.get("spare"))

    @property
    def letters(self) -> list[str]:
        """A letter for each peg parameter, such that the tower probably goes from A to C."""
        roles = self.named_roles
        order = sorted(self.peg_parameters, key=lambda p: (p != roles.start, p == roles.goal))
        letters = "AC" if len(order) == 2 else "ABC"
        return [letters[order.index(name)] for name in self.peg_parameters]

    def guessed_calls(self) -> Iterator[str]:
        """Calls for a function that her program never calls, the likeliest first."""
        if isinstance(self.owner, ast.FunctionDef):  # Only the outer function can be reached.
            yield from _candidate(self.owner, ast.Module([], [])).guessed_calls()
            return
        prefixes = [""]
        if isinstance(self.owner, ast.ClassDef):
            prefixes = [f"{self.owner.name}().", f"{self.owner.name}(n)."]
        optional = _optional(self.node)
        others = [p for p in self.parameters if p not in (self.count, *self.pegs, *optional)]
        for prefix in prefixes:
            for filler in ("[]", "0") if others else ("",):
                for pegs in self._peg_arguments(optional):
                    given = {self.count or "": "n", **dict.fromkeys(others, filler), **pegs}
                    words = (f"{name}={given[name]}" for name in self.parameters if name in given)
                    yield f"{prefix}{self.node.name}({', '.join(words)})"

    def _peg_arguments(self, optional: Sequence[str]) -> Iterator[dict[str, str]]:
        names = self.peg_parameters
        if set(names) <= set(optional):
            yield {}
        places = ["ABC".index(letter) for letter in self.letters]
        for values in _PEG_VALUES:
            for order in permutations(values):
                yield {name: order[place] for name, place in zip(names, places, strict=True)}


def functions(tree: ast.Module) -> list[RecursiveFunction]:
    found = _definitions(tree, tree)
    return [_candidate(node, owner) for owner, node in found if isinstance(node, ast.FunctionDef)]


def candidates(tree: ast.Module, call: str | None = None) -> list[RecursiveFunction]:
    """The functions that come to call themselves, the likeliest first.

    With `call`, they are those that it leads to, or else the ones that it names.
    """
    found = functions(tree)
    callees = {each.node.name: _callees(each.node) for each in found}

    def reached(names: set[str]) -> set[str]:
        more = names.union(*(callees.get(name, ()) for name in names))
        return names if more == names else reached(more)

    def likeness(each: RecursiveFunction) -> tuple[int, int, int]:
        return min(len(each.pegs), 2), min(len(own_calls(each.node)), 2), each.node.lineno

    found.sort(key=likeness, reverse=True)
    recursive = [each for each in found if each.node.name in reached(callees[each.node.name])]
    if call is None:
        return recursive
    named = _callees(ast.parse(call, mode="eval"))
    led_to = [each for each in recursive if each.node.name in reached(named)]
    return led_to or [each for each in found if each.node.name in named]


def own_calls(function: ast.FunctionDef, within: ast.AST | None = None) -> list[ast.Call]:
    """The places where the function calls itself, from top to bottom."""
    calls = [n for n in ast.walk(within or function) if isinstance(n, ast.Call)]
    own = (call for call in calls if callee(call) == function.name)
    return sorted(own, key=lambda call: (call.lineno, call.col_offset))


def callee(call: ast.Call) -> str:
    return str(getattr(call.func, "id", "") or getattr(call.func, "attr", ""))


def passed(call: ast.Call, parameters: Sequence[str]) -> dict[str, ast.expr]:
    """What the call passes for each parameter."""
    by_keyword = {word.arg: word.value for word in call.keywords if word.arg}
    return dict(zip(parameters, call.args, strict=False)) | by_keyword


def names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _callees(node: ast.AST) -> set[str]:
    return {callee(each) for each in ast.walk(node) if isinstance(each, ast.Call)}


def _definitions(node: ast.AST, owner: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.ClassDef):
            yield owner, child
            yield from _definitions(child, child)
        elif not isinstance(child, ast.expr):
            yield from _definitions(child, owner)


def _candidate(node: ast.FunctionDef, owner: ast.AST) -> RecursiveFunction:
    given = node.args
    parameters = [each.arg for each in (*given.posonlyargs, *given.args, *given.kwonlyargs)]
    if isinstance(owner, ast.ClassDef) and not any(
        "staticmethod" in names_in(decorator) for decorator in node.decorator_list
    ):
        parameters = parameters[1:]
    count = _count(node, parameters)
    pegs = _pegs(node, parameters, count)
    return RecursiveFunction(node, owner, tuple(parameters), count, pegs)


def _optional(node: ast.FunctionDef) -> list[str]:
    given = node.args
    by_place = zip(reversed(given.posonlyargs + given.args), given.defaults, strict=False)
    by_keyword = zip(given.kwonlyargs, given.kw_defaults, strict=True)
    return [each.arg for each, default in (*by_place, *by_keyword) if default]


def _count(node: ast.FunctionDef, parameters: Sequence[str]) -> str | None:
    """The parameter that is lessened in a call, or else tested, or else the first."""
    lessened = [
        each.left
        for call in own_calls(node)
        for each in passed(call, parameters).values()
        if isinstance(each, ast.BinOp) and isinstance(each.op, ast.Sub)
    ]
    tested = [each.test for each in ast.walk(node) if isinstance(each, ast.If | ast.While)]
    names = (name for part in lessened + tested for name in parameters if name in names_in(part))
    return next(names, next(iter(parameters), None))


def _pegs(node: ast.FunctionDef, parameters: Sequence[str], count: str | None) -> tuple[str, ...]:
    """Up to three variables, and above all those that change places in her calls."""
    swapped = [
        name
        for call in own_calls(node)
        for parameter, value in passed(call, parameters).items()
        if isinstance(value, ast.Name) and count != parameter != value.id
        for name in (parameter, value.id)
    ]
    names = [name for name in dict.fromkeys([*parameters, *swapped]) if name != count]
    likeliest = sorted(names, key=lambda name: name not in swapped)[:3]
    return tuple(name for name in names if name in likeliest)
