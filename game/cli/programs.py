"""`hanoi check --run`. Without that flag, nothing imports this."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from game.checker.judging.grade import Grade
from game.checker.options import Options
from game.checker.running.grading import grade_programs
from game.checker.running.recipe import Recipe
from game.cli.console import ProgressLine, tell
from game.cli.signals import ENDING, unwinding_on
from game.i18n import HanoiError, Translator


@contextmanager
def marking(
    args: Namespace, names: Sequence[str], options: Options, tr: Translator
) -> Iterator[tuple[list[int], Iterator[Grade]]]:
    """The sizes, and each program's mark as it comes. However the block ends, they all end."""
    if "-" in names:
        raise HanoiError("run.not_stdin")
    plan = Recipe.of(options, args.run, args.build, args.sizes, args.input, args.timeout)
    for doubt in plan.doubts():
        tell(tr(doubt))
    is_screen_free = not (args.json and sys.stdout.isatty())
    with (
        unwinding_on(ENDING),
        ProgressLine(tr("run.running"), is_screen_free) as progress,
        closing(grade_programs(names, plan, progress)) as marks,
    ):
        yield [size.puzzle.disks for size in plan.sizes], marks
