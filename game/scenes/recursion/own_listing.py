"""A student's file as rows of code, with the faulty lines marked and the mended ones under them."""

from collections.abc import Iterator

from game.checker.function.examination import Examination
from game.lessons.listing import Annotation, Row, difference
from game.text import printable

_TAB, _LONGEST_LINE = 4, 400


def listing_of(examination: Examination) -> list[Row]:
    fixes = examination.mend.fixes if examination.mend else ()
    blamed = None if fixes else _blamed_line(examination)
    head = examination.function.first_line if examination.function else 1
    rows = []
    # The empty line at the end is where a fix may go in after her last one.
    for number, line in enumerate([*examination.lines, ""], 1):
        row = Row(_readable(line), number, number=number, is_head=number == head)
        here = [fix for fix in fixes if fix.line == number]
        for fix in (fix for fix in here if fix.is_inserted):
            rows.append(Row("", None, Annotation.GUILTY, gap="watch.missing"))
            rows.append(Row(_readable(fix.indent + fix.code), None, Annotation.FIX))
        if code := next((fix.code for fix in here if not fix.is_inserted), None):
            indent = line[: len(line) - len(line.lstrip())]
            rows += _set_against(row, _readable(indent + code))
        elif number <= len(examination.lines):
            rows.append(row._replace(annotation=Annotation.GUILTY if number == blamed else None))
    return rows


def _blamed_line(examination: Examination) -> int | None:
    cause = examination.trouble or examination.wrong
    return cause.line if cause else None


def _set_against(row: Row, mended: str) -> Iterator[Row]:
    yield row._replace(annotation=Annotation.GUILTY, stressed=difference(row.text, mended))
    yield Row(mended, row.line, Annotation.FIX, difference(mended, row.text))


def _readable(line: str) -> str:
    text = printable(line[: _LONGEST_LINE + 1].expandtabs(_TAB)).rstrip()
    return text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "…"
