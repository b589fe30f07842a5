"""The flags of `hanoi check --run`, of which `mark` shares some, and the grading that they ask."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import NamedTuple

from game.checker.judging.grade import Grade
from game.checker.options import Options
from game.cli.arguments import Argument, Reader, read_natural
from game.cli.console import ProgressLine, tell
from game.cli.signals import ENDING, unwinding_on
from game.core.puzzle import MAX_DISKS
from game.i18n import HanoiError, Message, Translator

_LONGEST_RUN_SECONDS = 3600


def _read_sizes(text: str) -> list[int] | None:
    words = re.findall(r"[^\s,、]+", unicodedata.normalize("NFKC", text))
    sizes = [read_natural(word) or 0 for word in words]
    return sizes if sizes and all(1 <= size <= MAX_DISKS for size in sizes) else None


def _read_seconds(text: str) -> float | None:
    match = re.fullmatch(r"([0-9]*\.?[0-9]+) ?s?", unicodedata.normalize("NFKC", text).strip())
    return float(match[1]) if match and 0 < float(match[1]) <= _LONGEST_RUN_SECONDS else None


_SIZES = Reader(_read_sizes, Message("run.allow_sizes", most=MAX_DISKS))
_SECONDS = Reader(_read_seconds, Message("run.allow_seconds", most=_LONGEST_RUN_SECONDS))
SIZES = Argument("--sizes", "1,3,4,6", _SIZES, help_key="run.help_sizes")
INPUT = Argument("--input", "TEXT", help_key="run.help_input")
TIMEOUT = Argument("--timeout", "S", _SECONDS, help_key="run.help_timeout")
RUN_FLAGS = (
    Argument("--run", "COMMAND", help_key="run.help_run"),
    Argument("--build", "COMMAND", help_key="run.help_build"),
    SIZES,
    INPUT,
    TIMEOUT,
)


class RunFlags(NamedTuple):
    run: str | None
    build: str | None
    sizes: list[int] | None
    input: str | None
    timeout: float | None


class Grading(NamedTuple):
    sizes: list[int]  # Each program runs with these numbers of disks. Lists of moves have none.
    grades: Iterator[Grade]  # They arrive one by one, in the order of the files.


@contextmanager
def grading_programs(
    flags: RunFlags, names: Sequence[str], options: Options, tr: Translator, shows_progress: bool
) -> Iterator[Grading]:
    """Runs the programs. However the block ends, none of them is left running."""
    # A check without --run never loads the code that starts programs.
    from game.checker.running.grading import grade_programs
    from game.checker.running.recipe import Recipe

    if "-" in names:
        raise HanoiError("run.not_stdin")
    assert flags.run is not None
    recipe = Recipe.of(options, flags.run, flags.build, flags.sizes, flags.input, flags.timeout)
    for doubt in recipe.doubts():
        tell(tr(doubt))
    with (
        unwinding_on(ENDING),
        ProgressLine("run.running", tr, shows_progress) as progress,
        closing(grade_programs(names, recipe, progress)) as grades,
    ):
        yield Grading([size.puzzle.disks for size in recipe.sizes], grades)
