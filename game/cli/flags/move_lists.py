"""The flags that say how to read a list of moves, which `check` and `replay` share."""

import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from game.checker.errors import Unreadable
from game.checker.judging.grade import Judgement
from game.checker.judging.verdict import check, check_file
from game.checker.options import Options
from game.checker.reading.fields import FIELD_NAMES
from game.cli.arguments import Argument, choice
from game.cli.flags.puzzle import PUZZLE_FLAGS, PuzzleFlags
from game.i18n import HanoiError, Message
from game.text import shorten

READING_FLAGS = (*PUZZLE_FLAGS, Argument("--fields", "LIST"), choice("--first-peg", ("0", "1")))


class ReadingFlags(NamedTuple):
    puzzle_flags: PuzzleFlags
    fields: str | None
    first_peg: str | None

    def options(self) -> Options:
        """Flags that fit no list are refused here, once, and not for each file."""
        given = self.puzzle_flags
        options = Options(
            disks=given.disks,
            pegs=given.pegs,
            rules=given.rules,
            start=given.start,
            goal=given.goal,
            scramble=given.scramble,
            fields=None if self.fields is None else _read_fields(self.fields),
            first_peg=None if self.first_peg is None else int(self.first_peg),
            heights=given.heights,
            loads=given.loads,
            bridges=given.bridges,
        )
        options.require_possible()
        return options


def _read_fields(text: str) -> str:
    names = text.lower().replace(",", " ").split()
    if not names or not set(names) <= set(FIELD_NAMES):
        raise HanoiError("check.bad_fields", text=shorten(text))
    return "".join(FIELD_NAMES[name] for name in names)


def judge_file(name: str, options: Options) -> Judgement:
    """Judges a file, or standard input if its name is "-". An error is returned, not raised."""
    try:
        if name != "-":
            return check_file(Path(name), options)
        if sys.stdin is None:
            raise Unreadable("check.no_moves", n=0)
        return check(sys.stdin.buffer, options)
    except HanoiError as error:
        return error


def is_python(name: str) -> bool:
    return name.lower().endswith(".py")


def as_argument(name: str) -> str:
    """Quotes a file's name for a command that the user is told to type."""
    return subprocess.list2cmdline([name]) if sys.platform == "win32" else shlex.quote(name)


def refusal(name: str, problem: Message) -> HanoiError:
    """The error for a file that gets no verdict as a list."""
    if is_python(name) and problem.key != "check.cannot_open":
        return HanoiError("run.python_as_list", file=as_argument(name))
    return HanoiError("check.about", file=name, problem=problem)
