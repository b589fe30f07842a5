"""Changes to her text, which leave the rest of each line as she wrote it."""

import ast
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.checker.function.examination import Fix


class Change(NamedTuple):
    """New text for a part of one line. Columns count bytes of UTF-8, as the syntax tree's do."""

    line: int
    start: int
    end: int
    text: str

    @classmethod
    def of(cls, node: ast.expr | ast.stmt, text: str) -> "Change":
        """The node has to be on one line."""
        return cls(node.lineno, node.col_offset, node.end_col_offset or 0, text)


class Edit(NamedTuple):
    """One small idea of what is wrong. `key` names its string."""

    part: str
    key: str
    changes: tuple[Change, ...] = ()
    new_lines: tuple[Fix, ...] = ()


def text_of(node: ast.expr | ast.stmt, lines: Sequence[str]) -> str:
    """The text of a node, or nothing if it spans lines."""
    if node.lineno != node.end_lineno:
        return ""
    line = lines[node.lineno - 1].encode()
    return line[node.col_offset : node.end_col_offset].decode(errors="replace")


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def changed(line: str, changes: Iterable[Change]) -> str:
    data = line.encode()
    for change in sorted(changes, reverse=True):
        data = data[: change.start] + change.text.encode() + data[change.end :]
    return data.decode(errors="replace")


def overlap(one: Edit, other: Edit) -> bool:
    """Whether two edits are rivals for the same place."""
    changes = sorted(one.changes + other.changes)
    return (one.part, one.key) == (other.part, other.key) or any(
        a.line == b.line and a.end > b.start for a, b in pairwise(changes)
    )


def fixes_of(edits: Sequence[Edit], lines: Sequence[str]) -> tuple[Fix, ...]:
    changes = [change for edit in edits for change in edit.changes]
    fixes = [fix for edit in edits for fix in edit.new_lines]
    for number in {change.line for change in changes}:
        line = changed(lines[number - 1], (each for each in changes if each.line == number))
        if line != lines[number - 1]:
            fixes.append(Fix(number, line.strip(), indent_of(line)))
    # Of two new lines in one place, the deeper one ends the block above, and so comes first.
    return tuple(sorted(fixes, key=lambda fix: (fix.line, not fix.is_inserted, -len(fix.indent))))


def fixed(lines: Sequence[str], fixes: Sequence[Fix]) -> str:
    """The whole source with the fixes made."""
    new = list(lines)
    for fix in reversed(fixes):
        new[fix.line - 1 : fix.line - fix.is_inserted] = [fix.indent + fix.code]
    return "\n".join(new) + "\n"
