"""`hanoi check`, and the reading that `hanoi replay` does before its window opens."""

import glob
import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from game.checker.errors import Unreadable
from game.checker.judging.grade import Grade, Judgement
from game.checker.judging.verdict import check, check_file
from game.checker.options import Options
from game.checker.reading.fields import FIELD_NAMES
from game.cli.arguments import RUN_FLAGS
from game.cli.console import until_pipe_closes
from game.cli.mark_data import summary, write_marks
from game.cli.mark_text import in_full, table
from game.cli.spreadsheet import require_writable
from game.config.load import Config
from game.i18n import HanoiError, Translator
from game.routes import ToReplay
from game.text import shorten

_EXIT_CODES = {
    "optimal": 0,
    "solved": 0,
    "unfinished": 1,
    "illegal": 1,
    "failed": 1,
    "unreadable": 2,
}


def run(args: Namespace, config: Config, tr: Translator) -> int:
    """Every file is judged even if the pipe closes, since the exit code is a verdict too."""
    options, names = _options(args), _expanded(args.files)
    if args.csv is not None:
        _require_not_work(Path(args.csv), names)
        require_writable(Path(args.csv), config)
    marks = []
    with _marking(args, names, options, tr) as (sizes, coming):
        for name, mark in zip(names, coming, strict=True):
            marks.append(mark)
            if args.json:
                # ASCII only, so no file name can reach a terminal as a control code.
                with until_pipe_closes():
                    print(json.dumps(summary(name, mark, sizes, tr)))
    try:
        if not args.json:
            with until_pipe_closes():
                print(*_lines(names, marks, sizes, tr), sep="\n")
    finally:
        if args.csv is not None:
            write_marks(Path(args.csv), names, marks, sizes, tr)
    return max(_EXIT_CODES[mark.verdict] for mark in marks)


def _marking(
    args: Namespace, names: list[str], options: Options, tr: Translator
) -> AbstractContextManager[tuple[list[int], Iterator[Grade]]]:
    if args.run is not None:
        from game.cli.programs import marking

        return marking(args, names, options, tr)
    for flag in RUN_FLAGS:
        if getattr(args, flag.lstrip("-")) is not None:
            raise HanoiError("run.needs_run", flag=flag)
    return nullcontext(([], (Grade.of(_outcome(name, options)) for name in names)))


def _lines(names: list[str], marks: list[Grade], sizes: list[int], tr: Translator) -> list[str]:
    if len(names) > 1:
        return table(names, marks, sizes, tr)
    (mark,) = marks
    if mark.verdict == "unreadable" and not mark.runs:
        raise HanoiError("check.about", file=names[0], problem=mark.deciding.outcome.message)
    return list(in_full(mark, tr))


def _require_not_work(sheet: Path, names: list[str]) -> None:
    """In `--csv *.py` the name was forgotten, and the first program would take its place."""
    kind = sheet.suffix.lower()
    is_alike = kind not in ("", ".csv") and any(name.lower().endswith(kind) for name in names)
    is_listed = os.path.realpath(sheet) in map(os.path.realpath, names)
    if is_listed or (is_alike and os.path.lexists(sheet)):
        raise HanoiError("run.csv_is_work", file=sheet)


def replay_route(args: Namespace) -> ToReplay:
    outcome = _outcome(args.file, _options(args))
    if isinstance(outcome, HanoiError):
        raise HanoiError("check.about", file=args.file, problem=outcome.message)
    return ToReplay(Path(args.file), outcome)


def _options(args: Namespace) -> Options:
    fields = None
    if args.fields is not None:
        names = args.fields.lower().replace(",", " ").split()
        if not names or not set(names) <= set(FIELD_NAMES):
            raise HanoiError("check.bad_fields", text=shorten(args.fields))
        fields = "".join(FIELD_NAMES[name] for name in names)
    first_peg = None if args.first_peg is None else int(args.first_peg)
    options = Options(
        args.disks,
        args.pegs,
        args.rules,
        args.start,
        args.goal,
        args.scramble,
        fields,
        first_peg,
        args.heights,
        args.loads,
        args.bridges,
    )
    options.require_possible()  # once, not for each file
    return options


def _expanded(names: list[str]) -> list[str]:
    """Windows shells leave wildcards to the program."""
    if sys.platform != "win32":
        return names
    # There only * and ? are wildcards; a bracket is part of a name.
    matches = (sorted(glob.glob(name.replace("[", "[[]"))) for name in names)  # noqa: PTH207
    return [path for name, found in zip(names, matches, strict=True) for path in found or [name]]


def _outcome(name: str, options: Options) -> Judgement:
    try:
        if name != "-":
            return check_file(Path(name), options)
        if sys.stdin is None:
            raise Unreadable("check.no_moves", n=0)
        return check(sys.stdin.buffer, options)
    except HanoiError as error:
        return error
