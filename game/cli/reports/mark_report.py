"""Words students' marks: as a table, as JSON objects, or as the rows of a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from game.checker.marking.marks import Mark
from game.cli.reports import grade_text
from game.cli.reports.labels import labels
from game.csv_file import write_csv
from game.i18n import Translator
from game.text import printable

NAMES = {"python": "Python", "c": "C", "c++": "C++", "java": "Java", "javascript": "JavaScript"}
_COLUMNS = ("student", "file", "language", "verdict", "reads_n", "goal", "cause", "feedback")


def lines(students: Sequence[str], marks: Sequence[Mark], tr: Translator) -> list[str]:
    """One student's mark is given in full, and a class's as a table."""
    if len(marks) == 1:
        return [*grade_text.in_full(marks[0].grade, tr), *map(tr, marks[0].notes)]
    rows = [[name, *_cells(mark, tr)] for name, mark in zip(labels(students), marks, strict=True)]
    table = grade_text.aligned([tr("mark.columns").split(" | "), *rows])
    return [*table, "", grade_text.totals([mark.grade for mark in marks], tr)]


def summary(student: str, mark: Mark, tr: Translator) -> dict[str, object]:
    cause = mark.grade.cause
    fixes = {"fixes": [fix.as_json() for fix in mark.fixes]} if mark.fixes else {}
    sentences = [grade_text.feedback(mark.grade, tr), *map(tr, mark.notes)]
    return {
        "student": printable(student),
        "file": mark.file,
        "language": mark.language,
        "verdict": mark.grade.verdict,
        "reads_n": mark.reads_n,
        "goal": mark.goal,
        "cause": cause and {"part": cause.part, "text": tr(cause.text), **fixes},
        "feedback": tr.join("ui.two_sentences", sentences),
    }


def write_marks(path: Path, students: Sequence[str], marks: Sequence[Mark], tr: Translator) -> None:
    def row(student: str, mark: Mark) -> list[object]:
        fields = summary(student, mark, tr) | {
            "file": mark.file and printable(mark.file),
            "reads_n": None if mark.reads_n is None else str(mark.reads_n).lower(),
            "cause": mark.grade.cause and mark.grade.cause.part,
        }
        return [fields[column] for column in _COLUMNS]

    write_csv(path, _COLUMNS, map(row, students, marks))


def _cells(mark: Mark, tr: Translator) -> list[str]:
    n = "-" if mark.reads_n is None else tr("mark.reads" if mark.reads_n else "mark.fixed")
    if mark.reads_n is False and len(runs := mark.grade.runs or {}) == 1:
        n += f" {min(runs)}"
    verdict, detail = (
        grade_text.verdict_name(mark.grade.verdict, tr),
        grade_text.program_detail(mark.grade, tr),
    )
    return [NAMES.get(mark.language or "", "-"), verdict, n, mark.goal or "-", detail]
