"""`hanoi mark` builds, runs and judges a class's programs, and gives a row a student."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from game.checker.marking.languages import NoTool
from game.checker.marking.marks import Assignment, Mark, mark_students
from game.checker.marking.sources import LANGUAGES
from game.checker.marking.students import find_students
from game.checker.options import Options
from game.checker.running.recipe import SECONDS, sizes_for, typed_input
from game.checker.running.scratch import scratch_folder
from game.cli.arguments import CSV, Argument, Command, Reader
from game.cli.console import ProgressLine, tell, until_pipe_closes
from game.cli.flags.runs import INPUT, SIZES, TIMEOUT
from game.cli.reports import mark_report
from game.cli.reports.labels import differing_parts
from game.cli.signals import ENDING, unwinding_on
from game.cli.students_work import exit_code, expanded, require_sheet
from game.config.load import Config
from game.i18n import Translator


def _read_goal(text: str) -> str | None:
    return text.upper() if text.upper() in ("B", "C") else None


ARGUMENTS = (
    Argument("paths", "PATH", nargs="+", help_key="mark.help_paths"),
    SIZES._replace(help_key="mark.help_sizes"),
    Argument("--goal", "B|C", Reader(_read_goal, "B / C"), help_key="mark.help_goal"),
    INPUT._replace(help_key="mark.help_input"),
    TIMEOUT,
    Argument("--json", help_key="mark.help_json"),
    CSV,
)


class Request(NamedTuple):
    paths: list[str]
    sizes: list[int] | None
    goal: str | None
    input: str | None
    timeout: float | None
    json: bool
    csv: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    """Everyone is marked even if the pipe closes, since the exit code is a verdict too."""
    paths, task = expanded(request.paths), _task(request)
    if request.csv is not None:
        require_sheet(Path(request.csv), paths, config, (".zip", *LANGUAGES))
    # Lines of JSON that arrive on a terminal would break into a progress line.
    progress = ProgressLine("run.running", tr, not (request.json and sys.stdout.isatty()))
    marks = []
    with unwinding_on(ENDING), scratch_folder() as scratch, progress:
        students = find_students(paths, Path(scratch))
        names = differing_parts([str(student.place) for student in students])
        with closing(mark_students(students, task, progress)) as coming:
            for name, mark in zip(names, coming, strict=True):
                marks.append(mark)
                if request.json:
                    with until_pipe_closes():
                        print(json.dumps(mark_report.summary(name, mark, tr)))
    try:
        if not request.json:
            with until_pipe_closes():
                print(*mark_report.lines(names, marks, tr), sep="\n")
        for warning in _missing_tools(marks, tr):
            tell(warning)
    finally:
        if request.csv is not None:
            mark_report.write_marks(Path(request.csv), names, marks, tr)
    return exit_code(mark.grade for mark in marks)


def _task(request: Request) -> Assignment:
    sizes_for(Options(), request.sizes)  # This refuses a size that is too large, once.
    input = None if request.input is None else typed_input(request.input)
    return Assignment(request.sizes, request.goal, input, request.timeout or SECONDS)


def _missing_tools(marks: list[Mark], tr: Translator) -> Iterator[str]:
    outcomes = (mark.grade.deciding.outcome for mark in marks)
    missing = Counter((each.tool, each.language) for each in outcomes if isinstance(each, NoTool))
    for (tool, language), count in missing.items():
        yield tr("mark.no_tool", tool=tool, language=mark_report.NAMES[language], n=count)


COMMAND = Command(ARGUMENTS, Request, run)
