"""What marking needs in order to run, call and mend a Python program."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from game.checker.function.calling import find_subject
from game.checker.function.examination import Mend
from game.checker.function.mending import described, find_mend, is_always_right
from game.checker.function.source import Source, Troubled
from game.checker.function.trials import ChildRequest, child_command
from game.checker.reading.source import MAX_BYTES
from game.checker.running.runner import Runner


def program_command() -> tuple[str, ...]:
    """The words that run the file `{}` as a program."""
    if getattr(sys, "frozen", False):
        return (*child_command(), "program", "{}")
    return sys.executable, "{}"


def function_command(
    file: Path, runner: Runner, seconds: float, goal: int | None = None
) -> tuple[str, ...] | None:
    """The words that print what the function in `{}` prints for `{n}` disks.

    If her program calls the function, that call's pegs are kept. Otherwise they are chosen to take
    the tower from A to `goal`, or to C. Finding the call runs her code.
    """
    try:
        subject = find_subject(Source.read(file), runner, seconds, goal=goal)
    except Troubled:
        return None
    if subject.result.arguments is None:
        return None
    # The runner's own limits hold, so the lines need not be counted.
    limits = {"counts_lines": False, "most_characters": MAX_BYTES}
    plan = subject.trials.plan(ChildRequest(0, subject.call)) | limits
    return (*child_command(), "call", "{}", json.dumps(plan), "{n}")


def mend(
    file: Path, runner: Runner, seconds: float, sizes: Sequence[int] = (), goal: int | None = None
) -> Mend | None:
    """None if the function is right as it is, or if no small edit makes it so."""
    try:
        subject = find_subject(Source.read(file), runner, seconds, goal=goal)
    except Troubled:
        return None
    if subject.report and is_always_right(subject, (), subject.report, sizes):
        return None
    mended = find_mend(subject, sizes, goal)
    return mended and described(mended, subject)
