"""Keeps source code, crash reports and unfilled format strings from being judged as moves."""

import re
from collections.abc import Iterator
from itertools import islice

from game.checker.errors import Failed, Unreadable
from game.checker.reading.crash import find_crash, quoted

_CODE = re.compile(
    r"^[ \t]{0,40}(?:(?:def|class|import|using|package|public|static|void|int|func|fn|function"
    r"|procedure|let|const|var) [\w.]|#include|return\b|\(def|(?:if|for|while)\b.{0,80}[:{]$"
    r"|(?:print\w{0,2}!?|puts|write\w{0,4}|[\w.]{1,20}\.(?:log|[pP]rint\w*|Write\w*)) ?[(\"]"
    r"|(?:std::)?cout ?<<|echo .|\w{1,20}\(.{0,80}\) ?:-)",
    re.MULTILINE,
)
_UNFILLED = re.compile(r"(\{[A-Za-z_]\w{0,30}\})[^{}\n]{1,40}(\{[A-Za-z_]\w{0,30}\})")


def only_output(chunks: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """A crash report comes last, or first if the moves were held in a buffer."""
    opening = ending = list(islice(chunks, 1))
    for _, text in opening:
        if len(code := list(_CODE.finditer(text))) > 1:
            _refuse_crash([*opening, *islice(chunks, 1)])  # A crash report quotes code too.
            raise Unreadable("check.is_program", text.count("\n", 0, code[0].start()) + 1)
        # Real pegs in braces would differ from line to line.
        unfilled = list(_UNFILLED.finditer(text))
        if 0 < len({found.groups() for found in unfilled}) < 3:
            _refuse_crash([*opening, *islice(chunks, 1)])
            line = text.count("\n", 0, unfilled[0].start())
            raise Unreadable("check.unfilled", line + 1, text=quoted(text.split("\n")[line]))
    yield from opening
    for chunk in chunks:
        ending = [*ending[-2:], chunk]
        yield chunk
    _refuse_crash(ending)
    if opening != ending:
        _refuse_crash(opening)


def _refuse_crash(chunks: list[tuple[int, str]]) -> None:
    if crash := find_crash("".join(text for _, text in chunks)):
        raise Failed("run.crash_report", chunks[0][0] + crash.line, text=crash.text)
