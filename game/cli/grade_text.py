"""Words grades for people: one in full, many as a table, or one as feedback to hand back."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.checker.judging.grade import PASSING, Finding, Grade, Trial
from game.cli.labels import labels
from game.cli.picture import small_picture
from game.core.notation import end_name
from game.core.puzzle import Puzzle
from game.i18n import Message, Translator
from game.text import columns

_VERDICTS = ("optimal", "solved", "unfinished", "illegal", "failed", "unreadable")


def in_full(grade: Grade, tr: Translator) -> Iterator[str]:
    trial, report = grade.deciding, grade.deciding.report
    yield f"{_name(grade.verdict, tr)}: {_about_puzzle(trial, tr)}"
    has_picture = report and grade.verdict in ("illegal", "unfinished")
    if has_picture or (grade.runs and grade.cause):
        yield ""
    if report and has_picture:
        yield from (f"  {row}" for row in small_picture(report.position, report.puzzle.rules))
        yield ""
    if grade.cause:
        yield from (tr(grade.cause.text), *map(tr, _how_to_watch(grade)), "")
    yield from map(tr, notes(trial))
    if grade.runs and len(grade.runs) > 1:
        if notes(trial) or not (has_picture or grade.cause):
            yield ""
        yield from _aligned(list(_size_rows(grade.runs, tr)))


def table(
    names: Sequence[str], grades: Sequence[Grade], sizes: Sequence[int], tr: Translator
) -> list[str]:
    """The table is of programs if there are `sizes`, and otherwise of lists of moves."""

    def cells(grade: Grade) -> list[str]:
        return _program_cells(grade, sizes, tr) if sizes else _list_cells(grade, tr)

    header = tr("run.columns" if sizes else "check.columns").split(" | ")
    rows = [
        [label, _name(grade.verdict, tr), *cells(grade)]
        for label, grade in zip(labels(names), grades, strict=True)
    ]
    tally = Counter(grade.verdict for grade in grades)
    totals = (f"{_name(verdict, tr)} {tally[verdict]}" for verdict in _VERDICTS if tally[verdict])
    return [*_aligned([header, *rows]), "", ", ".join(totals)]


def feedback(grade: Grade, tr: Translator) -> str:
    """Feedback is in whole sentences, so that a student can read it without the table."""
    trial, runs = grade.deciding, grade.runs or {}
    right = ", ".join(str(size) for size, run in runs.items() if run.verdict == "optimal")
    if runs and grade.verdict == "optimal":
        return tr("run.all_optimal", sizes=right)
    verdict = tr("run.sentence", text=_about_puzzle(trial, tr))
    more = [*trial.notes]
    if trial.report and grade.verdict != "optimal":
        more += trial.report.style.peg_notes()
        more += (note for note in trial.report.notes if note.key == "cause.differs")
    if grade.cause:
        more.append(grade.cause.text)
    sentences = [verdict[0].upper() + verdict[1:], *map(tr, more)]
    if right:
        sentences.insert(0, tr("run.right_for", sizes=right))
    return tr("run.space").join(sentences)


def notes(trial: Trial) -> list[Message]:
    return [*trial.notes, *(trial.report.notes if trial.report else ())]


def _how_to_watch(grade: Grade) -> list[Message]:
    """Names the command that shows a program's fault, at the first size where it appears."""
    for size, run in (grade.runs or {}).items():
        own = run.report and run.report.cause
        if run.puzzle and own and own.can_be_shown and grade.cause and own.part == grade.cause.part:
            start, goal = end_name(run.puzzle.start), end_name(run.puzzle.goal)
            return [Message("run.watch", n=size, start=start, goal=goal)]
    return []


def _name(verdict: str, tr: Translator) -> str:
    return tr("run.is_failed" if verdict == "failed" else f"check.is_{verdict}")


def _about_puzzle(trial: Trial, tr: Translator) -> str:
    message = trial.outcome.message
    if trial.puzzle is None:
        return tr(message)
    return tr("run.with_puzzle", text=message, puzzle=_puzzle_text(trial.puzzle, tr))


def _puzzle_text(puzzle: Puzzle, tr: Translator) -> str:
    disks, rules = Message("run.disks", n=puzzle.disks), puzzle.rules
    parts = [
        tr("run.puzzle", disks=disks, start=end_name(puzzle.start), goal=end_name(puzzle.goal))
    ]
    if puzzle.pegs > 3:
        parts.append(tr("run.pegs", n=puzzle.pegs))
    if not rules.is_classic:
        parts.append(tr("run.rules", name=Message(f"check.rules_{rules.name}")))
    parts += (f"--{name} {text}" for name, text in rules.limits_text().items())
    return tr("run.comma").join(parts)


def _size_rows(runs: dict[int, Trial], tr: Translator) -> Iterator[list[str]]:
    """Neighbouring sizes with the same result share a row."""
    results = {size: (run.verdict, tr(run.outcome.message)) for size, run in runs.items()}
    for (verdict, message), sizes in groupby(results, results.__getitem__):
        yield ["", "n = " + ", ".join(map(str, sizes)), _name(verdict, tr), message]


def _briefly(cause: Finding, tr: Translator) -> str:
    """Returns the sentence that says what is wrong, without the lead-in and the advice."""
    fault = cause.text.values.get("fault")
    text = tr(fault if isinstance(fault, Message) else cause.text)
    sentence = re.split(r"[.;] |[。；]", text)[0]
    return sentence[0].lower() + sentence[1:]


def _list_cells(grade: Grade, tr: Translator) -> list[str]:
    report = grade.deciding.report
    detail = "" if grade.verdict == "optimal" else tr(grade.deciding.outcome.message)
    if grade.cause:
        detail = tr("run.with_cause", message=detail, cause=_briefly(grade.cause, tr))
    if not report:
        return [*"------", detail]
    puzzle = report.puzzle
    route = " → ".join(map(end_name, (puzzle.start, puzzle.goal)))
    cells = puzzle.disks, puzzle.pegs, route, report.total, report.fewest, report.skipped
    return [*map(str, cells), detail]


def _program_cells(grade: Grade, sizes: Sequence[int], tr: Translator) -> list[str]:
    runs, trial = grade.runs or {}, grade.deciding
    passes = (
        str(size) if runs and runs[size].verdict in PASSING else "-".rjust(len(str(size)))
        for size in sizes
    )
    detail = "" if grade.verdict == "optimal" else tr(trial.outcome.message)
    if grade.cause:
        detail = _briefly(grade.cause, tr)
    elif detail and trial.puzzle:
        detail = tr("run.with_size", disks=Message("run.disks", n=trial.puzzle.disks), text=detail)
    return [" ".join(passes), detail]


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(columns, cells)) for cells in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)
        )
        yield "  ".join(cells).rstrip()
