"""Says how a build or a run went wrong, with the telling line of what it printed."""

import io
import os
import re
import signal
from collections.abc import Iterator
from pathlib import Path

from game.checker.errors import Failed
from game.checker.reading.crash import find_crash, quoted, without_colour
from game.checker.running.runner import Ending, Limit
from game.i18n import Message, os_reason
from game.text import encoding_of

_COMPLAINTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\berror(?:\[\w+\]| [A-Z]+\d+)?: |错误[:：]|undefined (?:reference|symbol)|未定义的引用",
        r":\d+: ",
        r"\S",
    )
]
# These are the languages' own words. A student's class for a peg may raise a "stack overflow" too.
_OVERFLOW = re.compile(
    r"^RecursionError|^java\.lang\.StackOverflowError|^Stack overflow\.|StackOverflowException"
    r"|Maximum call stack size|Sanitizer: stack-overflow|has overflowed its stack"
    r"|^fatal error: stack overflow|goroutine stack exceeds|stack level too deep"
)
_TAIL_BYTES = 4096
_END_OF_INPUT = re.compile(
    r"EOFError|NoSuchElementException|Cannot read keys when|EOFException"
    r"|termios\.error"  # A "press any key" prompt raises this when it finds no terminal.
)
_WINDOWS_HABIT = re.compile(r"^sh: .{0,12}\b(?:pause|cls|chcp|color): .*", re.MULTILINE | re.I)
# A program chooses these exit codes on purpose. The last two come from exit(-1).
_MEANT_CODES = (1, 2, 255, 0xFFFFFFFF)
_SIGNALS = {number.value: number.name for number in signal.Signals}
_WINDOWS_CRASHES = range(0xC0000000, 0xC0010000)
_BAD_ADDRESS = ("SIGSEGV", "SIGBUS", "0xC0000005")
_DIVISION = ("SIGFPE", "0xC0000094")


class Overflowed(Failed):
    """The stack filled up."""


class OutOfInput(Failed):
    """The program read past the end of its input, perhaps only to keep its window open."""


def decoded(data: bytes) -> str:
    return _as_text(data).read()


def lines_of(data: bytes) -> Iterator[str]:
    """Decodes a line at a time, so that a large output is not copied."""
    return _as_text(data)


def _as_text(data: bytes, start: int = 0) -> io.TextIOWrapper:
    stream = io.BytesIO(data)
    stream.seek(start)
    return io.TextIOWrapper(stream, encoding_of(data[: 1 << 16]) or "utf-8", "replace")


def cannot_start(command: str, error: OSError) -> Failed:
    if not isinstance(error, FileNotFoundError):
        return Failed("run.cannot_start", command=quoted(command), reason=os_reason(error))
    is_relative = Path(command).name != command and not command.startswith("{")
    is_elsewhere = is_relative and not Path(command).is_absolute()
    return Failed(
        "run.not_in_scratch" if is_elsewhere else "run.not_found", command=quoted(command)
    )


def ran_away(ending: Ending, seconds: float, most_bytes: int) -> Failed | None:
    if ending.limit_hit is None:
        return None
    if ending.limit_hit is Limit.TIME:
        return Failed("run.too_slow", seconds=seconds, last=_last_of(_last_lines(ending.output)))
    *lines, cut = _last_lines(max(ending.output, ending.errors, key=len))
    return Failed("run.too_much", limit=most_bytes >> 20, last=_last_of(lines or [cut]))


def build_failure(ending: Ending, seconds: float, file: Path, folder: str) -> Failed | None:
    if ending.limit_hit is Limit.TIME:
        return Failed("run.build_too_slow", seconds=seconds)
    if not ending.code and not ending.limit_hit:
        return None
    text = "\n".join(_local(data, file, folder) for data in (ending.errors, ending.output))
    report = find_crash(text)
    if says := report.text if report else _complaint(text):
        return Failed("run.not_built", text=says)
    return Failed("run.not_built_silently", code=ending.code)


def crash(ending: Ending, file: Path, folder: str) -> Failed | None:
    """The crash that a report or a signal shows.

    An ordinary exit code is no evidence, since `void main` may leave any.
    """
    if ending.has_overflowed:
        return _killed(ending)
    errors = _local(ending.errors, file, folder)
    if report := find_crash(errors):
        where = _place("\n".join(errors.split("\n")[report.line :]), file.name)
        if _END_OF_INPUT.search(report.text):
            return OutOfInput("run.out_of_input", where=where, text=report.text)
        kind = Overflowed if _OVERFLOW.search(report.text) else Failed
        return kind("run.crashed", where=where, text=report.text)
    if ending.code < 0 or ending.code in _WINDOWS_CRASHES:
        return _killed(ending)
    return None


def gave_up(ending: Ending, file: Path, folder: str) -> Failed | None:
    """The failure of a run that has no whole list and no crash report.

    It is None if the exit code is 0 or may be accidental.
    """
    if not ending.code:
        return None
    if _signal_name(ending.code) in ("SIGABRT", "SIGKILL", *_BAD_ADDRESS, *_DIVISION):
        return _killed(ending)
    says = _complaint(_WINDOWS_HABIT.sub("", _local(ending.errors, file, folder)))
    if says:
        return Failed("run.exited", code=ending.code, text=says)
    if ending.code in _MEANT_CODES or not ending.output.strip():
        last = _last_of(_last_lines(ending.output))
        return Failed("run.exited_silently", code=ending.code, last=last)
    return None


def _killed(ending: Ending) -> Failed:
    name = _signal_name(ending.code) or f"0x{ending.code:08X}"
    if ending.has_overflowed:
        return Overflowed("run.stack_full", signal=name)
    if name in _BAD_ADDRESS:
        return Failed("run.bad_address", signal=name)
    return Failed("run.division" if name in _DIVISION else "run.killed", signal=name)


def _signal_name(code: int) -> str | None:
    """A shell or a sandbox passes signal N on as the code 128 + N."""
    return _SIGNALS.get(-code if code < 0 else code - 128)


def _local(data: bytes, file: Path, folder: str) -> str:
    """The output without the folders of the teacher's computer, which would crowd out the error."""
    text = without_colour(decoded(data)).replace(str(file), file.name)
    return text.replace(folder + os.sep, "").replace(folder + "/", "")


def _complaint(text: str) -> str:
    lines = text.split("\n")
    found = (line for pattern in _COMPLAINTS for line in lines if pattern.search(line))
    return quoted(next(found, ""))


def _place(report: str, name: str) -> Message | str:
    """The program's innermost line in a crash report. Python lists it last, and others first."""
    name = re.escape(name)
    lines = re.findall(rf'"{name}", line (\d+)', report)[::-1] or re.findall(
        rf"(?<!\w){name}:(?:line )?(\d+)", report
    )
    return Message("run.at_line", line=lines[0]) if lines else ""


def _last_lines(data: bytes) -> list[str]:
    """Decodes only the end of an output, which may be very large."""
    # A multiple of four falls between two characters of UTF-16 and UTF-32.
    start = max(len(data) - _TAIL_BYTES, 0) // 4 * 4
    return without_colour(_as_text(data, start).read()).split("\n")


def _last_of(lines: list[str]) -> Message | str:
    last = next(filter(None, map(quoted, reversed(lines))), None)
    return Message("run.last_line", text=last) if last else ""
