"""A program written out in Python or C, and a wrong one set against its correction."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

from game.core.notation import PEG_NAMES
from game.lessons.calls import STATEMENTS, Call, Line
from game.lessons.program import ROLES, Program

LANGUAGES = ("Python", "C")
_WORD = r"""n \+ 1|["']\w["']|\w+|\W"""


class Annotation(Enum):
    GUILTY = "guilty"
    FIX = "fix"  # Such a row is not in the program, and shows what should stand there.


class Row(NamedTuple):
    text: str
    line: int | None = None  # This is a `Line` of the textbook function, or a line of a file.
    annotation: Annotation | None = None
    stressed: range = range(0)  # These characters differ between the wrong row and its fix.
    number: int = 0  # Only the rows of a file are numbered.
    is_head: bool = False  # The student's function begins here.
    is_continued: bool = False  # This is the rest of the row above.
    gap: str = ""  # A row that holds the place of a missing line says so with this locale key.


def function_rows(call: Call, language: str, names_disk: bool = True) -> list[Row]:
    program, name, is_c = call.program, call.name, language == "C"
    indent, end = ("  ", ";") if is_c else ("    ", "")

    def printing(roles: Sequence[int], disk: str) -> str:
        source, target = (ROLES[role] for role in roles)
        rest = f"{target}, {disk}" if names_disk else target
        if is_c:
            return f'printf("%c -> %c{" %d" * names_disk}\\n", {source}, {rest})'
        return f'print({source}, "->", {rest})'

    def calling(roles: Sequence[int]) -> str:
        return f"{name}(n - 1, {', '.join(ROLES[role] for role in roles)})"

    base = [Row(f"{indent * 2}return{end}", Line.RETURN)]
    if program.base_case:
        base.insert(0, Row(indent * 2 + printing(program.base_case, "1") + end, Line.BASE_MOVE))
    texts = {
        Line.CLEAR: calling(program.first_call),
        Line.MOVE: printing(program.printed, program.printed_disk),
        Line.COVER: calling(program.second_call),
    }
    body = [Row(indent + texts[line] + end, line) for line in _order(program)]
    if not is_c:
        return [
            Row(f"def {name}(n, start, spare, goal):", Line.ENTER),
            Row(f"    if n == {program.smallest}:", Line.TEST),
            *base,
            *body,
        ]
    opening, is_block = f"void {name}(", len(base) > 1
    return [
        Row(f"{opening}int n, char start,", Line.ENTER),
        Row(" " * len(opening) + "char spare, char goal) {", Line.ENTER),
        Row(f"  if (n == {program.smallest})" + " {" * is_block, Line.TEST),
        *base,
        *[Row("  }")] * is_block,
        *body,
        Row("}"),
    ]


def program_rows(call: Call, language: str, names_disk: bool = True) -> list[Row]:
    """The function, and the call that starts it."""
    quote = "'" if language == "C" else '"'
    text = f"{call.name}({call.n}, {', '.join(quote + PEG_NAMES[p] + quote for p in call.pegs)})"
    start = Row(f"int main(void) {{ {text}; }}" if language == "C" else text, Line.START)
    return [*function_rows(call, language, names_disk), start]


def corrected_rows(wrong: Call, right: Call, language: str, names_disk: bool = True) -> list[Row]:
    """The wrong program with its guilty rows marked, and the right rows where they belong."""
    theirs, ours = (program_rows(call, language, names_disk) for call in (wrong, right))
    misplaced = _misplaced(_order(wrong.program))
    shared = [row for row in theirs if row in ours and row.line not in misplaced]
    rest_of_theirs, rest_of_ours = iter(theirs), iter(ours)
    rows: list[Row] = []
    for anchor in [*shared, None]:
        rows += _annotated(_until(anchor, rest_of_theirs), Annotation.GUILTY, ours)
        for fix in _annotated(_until(anchor, rest_of_ours), Annotation.FIX, theirs):
            if all(row.line is not fix.line for row in theirs):
                rows.append(Row("", fix.line, Annotation.GUILTY, gap="fault.missing"))
            rows.append(fix)
        rows += [anchor] if anchor else []
    return rows


def _order(program: Program) -> list[Line]:
    return [STATEMENTS[name] for name in program.order]


def _misplaced(order: list[Line]) -> Collection[Line]:
    """The fewest statements to move. The print is blamed if moving it is enough."""
    for moved in ((), (Line.MOVE,), (Line.CLEAR,), (Line.COVER,)):
        if (rest := [line for line in order if line not in moved]) == sorted(rest):
            return moved
    return Line.CLEAR, Line.COVER


def _until(anchor: Row | None, rows: Iterator[Row]) -> Iterator[Row]:
    return takewhile(lambda row: row != anchor, rows)


def _annotated(rows: Iterable[Row], annotation: Annotation, others: Sequence[Row]) -> Iterator[Row]:
    for row in rows:
        other = next((o.text for o in others if o.line is row.line and o != row), "")
        yield row._replace(annotation=annotation, stressed=difference(row.text, other))


def difference(text: str, other: str) -> range:
    """The words of `text` between what it shares with `other` at either end."""
    words, others = (re.findall(_WORD, each) for each in (text, other))
    head, tail = _shared_length(words, others), _shared_length(words[::-1], others[::-1])
    return range(max(head, len(text) - len(text.lstrip())), len(text) - tail)


def _shared_length(words: list[str], others: list[str]) -> int:
    pairs = takewhile(lambda pair: pair[0] == pair[1], zip(words, others, strict=False))
    return sum(len(word) for word, _ in pairs)
