"""What `check` and `mark` both do with the paths of students' work, and with its verdicts."""

import glob
import os
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

from game.checker.judging.grade import Grade
from game.cli.flags.spreadsheet import require_writable
from game.config.load import Config
from game.i18n import HanoiError

_EXIT_CODES = {
    "optimal": 0,
    "solved": 0,
    "unfinished": 1,
    "illegal": 1,
    "failed": 1,
    "unreadable": 2,
}


def exit_code(grades: Iterable[Grade]) -> int:
    return max(_EXIT_CODES[grade.verdict] for grade in grades)


def require_sheet(
    sheet: Path, names: list[str], config: Config, work_kinds: Collection[str] = ()
) -> None:
    """Refuses to overwrite a student's file, as `--csv *.py` with no sheet's name would.

    `--csv class/*` may mix kinds of work, so no suffix among `work_kinds` is taken for a sheet's.
    """
    kind = sheet.suffix.lower()
    is_alike = kind not in ("", ".csv") and any(name.lower().endswith(kind) for name in names)
    is_listed = os.path.realpath(sheet) in map(os.path.realpath, names)
    if is_listed or kind in work_kinds or (is_alike and os.path.lexists(sheet)):
        raise HanoiError("run.csv_is_work", file=sheet)
    require_writable(sheet, config)


def expanded(names: list[str]) -> list[str]:
    """Expands wildcards on Windows, whose shells leave that to the program."""
    if sys.platform != "win32":
        return names
    # On Windows only * and ? are wildcards, and a bracket is part of a name.
    matches = (sorted(glob.glob(name.replace("[", "[[]"))) for name in names)  # noqa: PTH207
    return [path for name, found in zip(names, matches, strict=True) for path in found or [name]]
