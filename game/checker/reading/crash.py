"""Finds the report that a language, a shell or an IDE prints when a program crashes."""

import re
from typing import NamedTuple

from game.text import shorten

_QUOTE_LENGTH = 120
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
# How each report begins. Its group `says` is the telling line, unless a later line is.
_REPORTS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        # Python; the start may share a line with a prompt.
        r"Traceback \(most recent call last\):(?:\n[ \t].*)*+(?:\n(?P<says>\w.*))?",
        r'^ *File ".{1,400}", line \d+\n(?:.*\n){0,3}(?P<says>(?:Syntax|Indentation|Tab)Error.*)',
        # Node quotes the source first; then it and others give an error and a stack of "at" lines.
        r"^\S.{0,400}:\d+\n.*\n *\^+\n+(?P<says>\w*Error\b.*)",
        r"^(?P<says>(?:Uncaught )?[\w.]{0,80}(?:Error|Exception)(?::.*)?)\n[ \t]+at \S",
        # These are the reports of Java and C#.
        r'Exception in thread "[^"\n]{1,80}" (?P<says>.+)',
        r"(?:Unhandled [Ee]xception[.:]|未经处理的异常[:：])\s{1,4}(?P<says>\w.*)",
        r"^(?P<says>Stack overflow\.|Process is terminat\w+ due to StackOverflow.*)",
        # These are of C and C++, and of the shells that ran them.
        r"terminate called (?:after|without|recursively)",
        r"(?<![\"'])(?:[Ss]egmentation fault|段错误|Bus error|Floating point exception|浮点数例外)",
        r"\(core dumped\)|核心已转储|Abort trap: 6|\*\*\* stack smashing detected",
        r"Assertion (?:`.{1,200}' failed|failed: )|ERROR: \w+Sanitizer",
        # These are of Go and Rust.
        r"^(?:panic: |fatal error: (?:stack overflow|all goroutines)|runtime: goroutine stack exc)",
        r"thread '[^'\n]{1,80}' (?:\(\d+\) )?"
        r"(?:has overflowed|panicked at.*:\n(?P<says>.+)|panicked)",
        # These are of Ruby and PHP.
        r"^\S.{0,400}?\.rb:\d+:in [`'].{1,80}?': (?P<says>.{1,400}\([\w:]+Error\))$",
        r"^(?:PHP )?(?:Fatal|Parse) error: ",
        # Windows has codes for a bad address, a division by zero, a full stack and a damaged one.
        r"(?i:code|value|returned|status|代码|返回值).{0,12}?"
        r"(?:3221225(?:477|620|725)|3221226505|-1073741(?:819|676|571)|-1073740791"
        r"|(?i:0xC0000(?:005|094|0FD|409)))\b",
        r"interrupted by signal \d+: ?SIG(?:SEGV|ABRT|FPE|BUS)",
    )
]


class Crash(NamedTuple):
    line: int  # The report begins on this line, counted from 0.
    text: str  # This is its most telling line, made fit to show.


def find_crash(text: str) -> Crash | None:
    """The first crash report in `text`."""
    text = without_colour(text).replace("\r\n", "\n")
    found = [match for report in _REPORTS if (match := report.search(text))]
    if not found:
        return None
    first = min(found, key=re.Match.start)
    start = text.rfind("\n", 0, first.start()) + 1
    says = first.groupdict().get("says") or text[start:].partition("\n")[0]
    return Crash(text.count("\n", 0, start), quoted(says))


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def quoted(line: str) -> str:
    return shorten(" ".join(line[:1000].split()), _QUOTE_LENGTH)
