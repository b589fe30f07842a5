"""Writes each file's grade for other programs, as a JSON object or a row of a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from game.checker.judging.grade import Grade
from game.cli.reports.grade_text import feedback, notes
from game.csv_file import write_csv
from game.i18n import Translator
from game.text import has_stray_bytes, printable


def summary(name: str, grade: Grade, sizes: Sequence[int], tr: Translator) -> dict[str, object]:
    trial, cause = grade.deciding, grade.cause
    report, puzzle = trial.report, trial.puzzle
    fields: dict[str, object] = {
        "file": name,
        # Python can open `file` as it is, but other JSON readers turn each stray byte into U+FFFD.
        **({"file_escaped": printable(name)} if has_stray_bytes(name) else {}),
        "verdict": grade.verdict,
        "disks": puzzle and puzzle.disks,
        "pegs": puzzle and puzzle.pegs,
        "moves": report and report.total,
        "fewest": report and report.fewest,
        "line": getattr(trial.outcome, "line", None),
        "message": tr(trial.outcome.message),
        "skipped": report and report.skipped,
        "notes": [tr(note) for note in notes(trial)],
        "cause": cause and {"part": cause.part, "text": tr(cause.text)},
    }
    if sizes:
        fields["sizes"] = dict(zip(map(str, sizes), _verdicts(grade, sizes), strict=True))
    return fields


def write_grades(
    path: Path, names: Sequence[str], grades: Sequence[Grade], sizes: Sequence[int], tr: Translator
) -> None:
    keys = [] if sizes else ["disks", "pegs", "moves", "fewest", "line"]

    def row(name: str, grade: Grade) -> list[object]:
        fields = summary(name, grade, sizes, tr)
        figures = [*_verdicts(grade, sizes), *(fields[key] for key in keys)]
        cause = grade.cause and grade.cause.part
        return [printable(name), grade.verdict, *figures, cause, feedback(grade, tr)]

    header = ["file", "verdict", *(f"size_{size}" for size in sizes), *keys, "cause", "feedback"]
    write_csv(path, header, map(row, names, grades))


def _verdicts(grade: Grade, sizes: Sequence[int]) -> list[str]:
    """A program that never ran, as when it did not build, has the same verdict at every size."""
    return [grade.runs[size].verdict if grade.runs else grade.verdict for size in sizes]
