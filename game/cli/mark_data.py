"""Marks for other programs: an object or a spreadsheet's row a file."""

from collections.abc import Sequence
from pathlib import Path

from game.checker.judging.grade import Grade
from game.cli.mark_text import feedback, notes
from game.cli.spreadsheet import write_csv
from game.i18n import Translator
from game.text import has_stray_bytes, printable


def summary(name: str, mark: Grade, sizes: Sequence[int], tr: Translator) -> dict[str, object]:
    trial, cause = mark.deciding, mark.cause
    report, puzzle = trial.report, trial.puzzle
    fields: dict[str, object] = {
        "file": name,
        # Python can open `file` as it is, but other JSON readers turn each stray byte into U+FFFD.
        **({"file_escaped": printable(name)} if has_stray_bytes(name) else {}),
        "verdict": mark.verdict,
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
        fields["sizes"] = dict(zip(map(str, sizes), _verdicts(mark, sizes), strict=True))
    return fields


def write_marks(
    path: Path, names: Sequence[str], marks: Sequence[Grade], sizes: Sequence[int], tr: Translator
) -> None:
    keys = [] if sizes else ["disks", "pegs", "moves", "fewest", "line"]

    def row(name: str, mark: Grade) -> list[object]:
        fields = summary(name, mark, sizes, tr)
        figures = [*_verdicts(mark, sizes), *(fields[key] for key in keys)]
        cause = mark.cause and mark.cause.part
        return [printable(name), mark.verdict, *figures, cause, feedback(mark, tr)]

    header = ["file", "verdict", *(f"size_{size}" for size in sizes), *keys, "cause", "feedback"]
    write_csv(path, header, map(row, names, marks))


def _verdicts(mark: Grade, sizes: Sequence[int]) -> list[str]:
    """What kept a program from running holds for every size."""
    return [mark.runs[size].verdict if mark.runs else mark.verdict for size in sizes]
