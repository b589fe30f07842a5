"""The places where a statement names a peg or a disk, and the changes that put another there."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from game.checker.function.rewriting import Change, text_of

# In Chinese no space sets a letter off from the words around it.
WORD = re.compile(r"[A-Za-z0-9_]+|[^\W\x00-\x7f]+")


class Slot(NamedTuple):
    """A variable, a literal, or a word in a string."""

    place: Change  # Its text is what is there now.
    is_variable: bool = False
    is_in_string: bool = False
    opening: Change | None = None  # This turns the string into an f-string, if it is not one.


def slots_of(
    node: ast.AST, lines: Sequence[str], variables: Collection[str], words: Collection[str]
) -> list[Slot]:
    """Where the node has one of `variables`, or spells out one of `words`."""
    return sorted(_slots(node, lines, variables, words), key=lambda slot: slot.place)


def filled(slots: Sequence[Slot], names: Sequence[str]) -> tuple[Change, ...]:
    """The changes that put each variable in its slot."""
    changes = {slot.opening for slot in slots if slot.opening}
    for slot, name in zip(slots, names, strict=True):
        if not (slot.is_variable and slot.place.text == name):
            changes.add(slot.place._replace(text=f"{{{name}}}" if slot.is_in_string else name))
    return tuple(sorted(changes))


def _slots(
    node: ast.AST, lines: Sequence[str], variables: Collection[str], words: Collection[str]
) -> Iterator[Slot]:
    if isinstance(node, ast.Name):
        if node.id in variables and isinstance(node.ctx, ast.Load):
            yield Slot(Change.of(node, node.id), is_variable=True)
    elif isinstance(node, ast.Constant) and str(node.value) in words:
        yield Slot(Change.of(node, text_of(node, lines)))
    elif isinstance(node, ast.JoinedStr | ast.Constant):
        yield from _string_slots(node, text_of(node, lines), variables, words)
    elif isinstance(node, ast.BinOp) and isinstance(node.right, ast.Constant):
        yield from _slots(node.left, lines, variables, words)  # The 1 in `n - 1` is no peg.
        if isinstance(node.right.value, str):
            yield from _slots(node.right, lines, variables, words)
    else:
        for child in ast.iter_child_nodes(node):
            yield from _slots(child, lines, variables, words)


def _string_slots(
    node: ast.expr, text: str, variables: Collection[str], words: Collection[str]
) -> Iterator[Slot]:
    """Strings are searched as text, since Python 3.11 misplaces the parts of some f-strings."""
    is_formatted = isinstance(node, ast.JoinedStr)
    if not is_formatted and (not text.startswith(("'", '"')) or "{" in text):
        return
    opening = None if is_formatted else Change(node.lineno, node.col_offset, node.col_offset, "f")
    for match in WORD.finditer(text):
        before, word = text[: match.start()], match[0]
        start = node.col_offset + len(before.encode())
        place = Change(node.lineno, start, start + len(word.encode()), word)
        if before.count("{") > before.count("}"):
            if word in variables:
                yield Slot(place, is_variable=True)
        elif word in words and match.start() > 0:
            yield Slot(place, is_in_string=True, opening=opening)
