"""`hanoi check` judges lists of moves, or runs programs and judges what they print."""

import json
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple

from game.checker.judging.grade import Grade
from game.checker.options import Options
from game.cli.arguments import CSV, Argument, Command
from game.cli.console import until_pipe_closes
from game.cli.flags.move_lists import (
    READING_FLAGS,
    ReadingFlags,
    as_argument,
    is_python,
    judge_file,
    refusal,
)
from game.cli.flags.runs import RUN_FLAGS, Grading, RunFlags, grading_programs
from game.cli.reports.grade_data import summary, write_grades
from game.cli.reports.grade_text import in_full, table
from game.cli.students_work import exit_code, expanded, require_sheet
from game.config.load import Config
from game.i18n import HanoiError, Translator

ARGUMENTS = (
    Argument("files", "FILE", nargs="+"),
    *READING_FLAGS,
    Argument("--json"),
    CSV,
    *RUN_FLAGS,
)


class Request(NamedTuple):
    files: list[str]
    reading_flags: ReadingFlags
    json: bool
    csv: str | None
    run_flags: RunFlags


def run(request: Request, config: Config, tr: Translator) -> int:
    """Every file is judged even if the pipe closes, since the exit code is a verdict too."""
    options, names = request.reading_flags.options(), expanded(request.files)
    if request.csv is not None:
        require_sheet(Path(request.csv), names, config)
    grades = []
    with _grading(request, names, options, tr) as (sizes, coming):
        for name, grade in zip(names, coming, strict=True):
            grades.append(grade)
            if request.json:
                # The JSON is all ASCII, so no file name reaches a terminal as a control code.
                with until_pipe_closes():
                    print(json.dumps(summary(name, grade, sizes, tr)))
    try:
        if not request.json:
            with until_pipe_closes():
                print(*_lines(names, grades, sizes, tr), sep="\n")
    finally:
        if request.csv is not None:
            write_grades(Path(request.csv), names, grades, sizes, tr)
    return exit_code(grades)


def _grading(
    request: Request, names: list[str], options: Options, tr: Translator
) -> AbstractContextManager[Grading]:
    if request.run_flags.run is not None:
        # Lines of JSON that arrive on a terminal would break into a progress line.
        shows_progress = not (request.json and sys.stdout.isatty())
        return grading_programs(request.run_flags, names, options, tr, shows_progress)
    for flag, value in request.run_flags._asdict().items():
        if value is not None:
            raise HanoiError("run.needs_run", flag=f"--{flag}")
    return nullcontext(Grading([], (Grade.of(judge_file(name, options)) for name in names)))


def _lines(names: list[str], grades: list[Grade], sizes: list[int], tr: Translator) -> list[str]:
    if len(names) > 1:
        return table(names, grades, sizes, tr)
    (grade,) = grades
    if grade.verdict == "unreadable" and not grade.runs:
        raise refusal(names[0], grade.deciding.outcome.message)
    lines = list(in_full(grade, tr))
    # A mend is not looked for here, since that would run the file outside the user's sandbox.
    if grade.runs and grade.verdict != "optimal" and is_python(names[0]):
        lines += ["", tr("run.watch_python", file=as_argument(names[0]))]
    return lines


COMMAND = Command(ARGUMENTS, Request, run)
