"""Words grades for people: one in full, many as a table, or one as feedback to hand back."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from game.checker.judging.grade import PASSING, Finding, Grade, Trial
from game.cli.reports.labels import labels
from game.cli.terminal.picture import small_picture
from game.core.notation import end_name
from game.core.puzzle import Puzzle
from game.i18n import Message, Translator
from game.text import columns

_VERDICTS = ("optimal", "solved", "unfinished", "illegal", "failed", "unreadable")
# Feedback names the puzzle already, and a student has no use for the checker's counts and flags.
_NOT_FOR_FEEDBACK = (
    "check.assumed",
    "check.limits",
    "check.skipped",
    "check.try_rules",
    "check.try_disks",
)


def in_full(grade: Grade, tr: Translator) -> Iterator[str]:
    """The paragraphs of one report, with a blank line between each two."""
    paragraphs = _program_paragraphs if grade.runs else _list_paragraphs
    for number, lines in enumerate(filter(None, paragraphs(grade, tr))):
        yield from ["", *lines] if number else lines


def _list_paragraphs(grade: Grade, tr: Translator) -> Iterator[list[str]]:
    trial = grade.deciding
    headline = f"{verdict_name(grade.verdict, tr)}: {_about_puzzle(trial, tr)}"
    middle = [_picture(trial), [tr(grade.cause.text)] if grade.cause else []]
    remarks = [tr(note) for note in notes(trial)]
    yield from [[headline], *middle, remarks] if any(middle) else [[headline, *remarks]]


def _program_paragraphs(grade: Grade, tr: Translator) -> Iterator[list[str]]:
    """A program's cause comes first, since its author has not seen the output that shows it."""
    trial, runs, verdict = grade.deciding, grade.runs or {}, verdict_name(grade.verdict, tr)
    # The command set the puzzle, so nothing was assumed about it.
    remarks = [tr(note) for note in notes(trial) if note.key != "check.assumed"]
    if grade.cause:
        yield [f"{verdict}: {_with_puzzle(grade.cause.text, trial, tr)}"]
    if not _has_misleading_moves(grade):
        symptom = _sentence(tr(trial.outcome.message), tr)
        yield [symptom if grade.cause else f"{verdict}: {_about_puzzle(trial, tr)}"]
        yield _picture(trial)
        yield [*remarks, *map(tr, _how_to_watch(grade))]
    if len(runs) > 1:
        yield list(aligned(list(_size_rows(runs, tr))))


def _picture(trial: Trial) -> list[str]:
    if not trial.report or trial.verdict in PASSING:
        return []
    return [f"  {row}" for row in small_picture(trial.report.position, trial.report.puzzle.rules)]


def _has_misleading_moves(grade: Grade) -> bool:
    """Whether the program ignores n, so that its moves were never meant for this puzzle."""
    return grade.cause is not None and grade.cause.text.key == "run.ignores_n"


def table(
    names: Sequence[str], grades: Sequence[Grade], sizes: Sequence[int], tr: Translator
) -> list[str]:
    """The table is of programs if there are `sizes`, and otherwise of lists of moves."""

    def cells(grade: Grade) -> list[str]:
        return _program_cells(grade, sizes, tr) if sizes else _list_cells(grade, tr)

    header = tr("run.columns" if sizes else "check.columns").split(" | ")
    rows = [
        [label, verdict_name(grade.verdict, tr), *cells(grade)]
        for label, grade in zip(labels(names), grades, strict=True)
    ]
    return [*aligned([header, *rows]), "", totals(grades, tr)]


def totals(grades: Sequence[Grade], tr: Translator) -> str:
    tally = Counter(grade.verdict for grade in grades)
    return ", ".join(f"{verdict_name(each, tr)} {tally[each]}" for each in _VERDICTS if tally[each])


def feedback(grade: Grade, tr: Translator) -> str:
    """Feedback is in whole sentences, so that a student can read it without the table."""
    trial, runs = grade.deciding, grade.runs or {}
    right = ", ".join(str(size) for size, run in runs.items() if run.verdict == "optimal")
    sentences = [tr(grade.cause.text)] if grade.cause else []
    if runs and grade.verdict == "optimal":
        sentences += [tr("run.all_optimal", sizes=right), *map(tr, trial.notes)]
    elif not _has_misleading_moves(grade):
        if right:
            sentences.append(tr("run.right_for", sizes=right))
        sentences.append(_sentence(_with_puzzle(_outcome_for_student(trial), trial, tr), tr))
        sentences += (tr(note) for note in notes(trial) if note.key not in _NOT_FOR_FEEDBACK)
    return tr.join("ui.two_sentences", sentences)


def _outcome_for_student(trial: Trial) -> Message:
    """Beside a fix, a bare "line 3" would be taken for the code's, so only the note names it."""
    message = trial.outcome.message
    is_quoted = any(note.key == "run.output_line" for note in notes(trial))
    if message.key == "check.illegal" and is_quoted:
        return Message("run.illegal", **message.values)
    return message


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


def verdict_name(verdict: str, tr: Translator) -> str:
    return tr("run.is_failed" if verdict == "failed" else f"check.is_{verdict}")


def _sentence(text: str, tr: Translator) -> str:
    return tr("run.sentence", text=text[0].upper() + text[1:])


def _about_puzzle(trial: Trial, tr: Translator) -> str:
    return _with_puzzle(trial.outcome.message, trial, tr)


def _with_puzzle(message: Message, trial: Trial, tr: Translator) -> str:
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
    return tr.join("run.two_parts", parts)


def _size_rows(runs: dict[int, Trial], tr: Translator) -> Iterator[list[str]]:
    """Neighbouring sizes with the same result share a row."""
    results = {size: (run.verdict, tr(run.outcome.message)) for size, run in runs.items()}
    for (verdict, message), sizes in groupby(results, results.__getitem__):
        yield ["", "n = " + ", ".join(map(str, sizes)), verdict_name(verdict, tr), message]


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
    runs = grade.runs or {}
    passes = (
        str(size) if runs and runs[size].verdict in PASSING else "-".rjust(len(str(size)))
        for size in sizes
    )
    return [" ".join(passes), program_detail(grade, tr)]


def program_detail(grade: Grade, tr: Translator) -> str:
    """What went wrong, in few enough words for a table."""
    trial = grade.deciding
    if grade.cause:
        return _briefly(grade.cause, tr)
    text = "" if grade.verdict == "optimal" else tr(trial.outcome.message)
    if text and trial.puzzle:
        return tr("run.with_size", disks=Message("run.disks", n=trial.puzzle.disks), text=text)
    return text


def aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(columns, cells)) for cells in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)
        )
        yield "  ".join(cells).rstrip()
