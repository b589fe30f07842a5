"""Gives each student a mark: the grade of their program, and what was found out about it."""

import shutil
from collections.abc import Callable, Generator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.checker.errors import Failed, Unreadable
from game.checker.function.examination import Fix
from game.checker.function.marking import function_command, mend
from game.checker.judging.grade import PASSING, Finding, Grade
from game.checker.marking import own_puzzle
from game.checker.marking.languages import commands_for, place_of
from game.checker.marking.sources import SCRIPTS, SourceFile, programs_among
from game.checker.marking.students import Student
from game.checker.marking.trying import CandidateProgram, Ends, Way
from game.checker.marking.ways import find_way
from game.checker.running.grading import side_by_side
from game.checker.running.recipe import SIZES
from game.checker.running.runner import Runner
from game.checker.running.scratch import scratch_folder
from game.core.notation import PEG_NAMES
from game.i18n import HanoiError, Message, os_reason

MOST_PROGRAMS = 8  # No more of one student's programs than this are tried.
# The way to take n is found at this size. It and the one below are run anyway, and can be read.
_PROBE = 4
_ONLY_TEXT = "check.no_moves"
_NO_MOVES = ("run.silent", "run.no_move", _ONLY_TEXT)


class Assignment(NamedTuple):
    """What the teacher requires. Whatever is None is left to each program."""

    sizes: Sequence[int] | None
    goal: str | None
    input: str | None
    seconds: float


class Mark(NamedTuple):
    """What is not known, as about a program that never ran, is None."""

    grade: Grade
    file: str | None = None
    language: str | None = None
    reads_n: bool | None = None
    goal: str | None = None
    notes: tuple[Message, ...] = ()  # These say what the program chose for itself.
    fixes: tuple[Fix, ...] = ()


def mark_students(
    students: Sequence[Student], task: Assignment, progress: Callable[[int, int], object]
) -> Generator[Mark, None, None]:
    """Yields the marks in order. Closing the iterator ends every process."""
    done = []

    def job(student: Student, runner: Runner) -> Mark:
        mark = _mark_student(student, task, runner)
        done.append(student)
        return mark

    jobs = [partial(job, student) for student in students]
    return side_by_side(jobs, lambda: progress(len(done), len(students)))


def _mark_student(student: Student, task: Assignment, runner: Runner) -> Mark:
    """Of several programs the best counts, since the others may be drafts or other exercises."""
    sources = student.sources()
    if student.program:
        programs = [source for source in sources if source.name == student.program]
    else:
        programs = programs_among(sources) or sources[:1]
    if not programs:
        file = student.files[0].shown if student.files else None
        return Mark(Grade.of(student.problem or Unreadable("mark.no_program")), file)
    parts = [source for source in sources if source not in programs]
    programs.sort(key=lambda source: "hanoi" not in (source.stem + source.text).lower())
    marks = []
    for program in programs[:MOST_PROGRAMS]:
        marks.append(_mark_program(student, program, parts, task, runner))
        if marks[-1].grade.verdict == "optimal":
            break
    best = max(marks, key=_merit)
    if len(programs) > 1:
        note = Message("mark.best_of", n=len(programs), file=Path(best.file or "").name)
        return best._replace(notes=(*best.notes, note))
    return best


def _merit(mark: Mark) -> tuple[bool, ...]:
    grade = mark.grade
    has_moves = grade.deciding.report is not None
    return grade.verdict == "optimal", grade.verdict in PASSING, has_moves, bool(grade.cause)


def _mark_program(
    student: Student, program: SourceFile, parts: list[SourceFile], task: Assignment, runner: Runner
) -> Mark:
    with scratch_folder() as folder:
        try:
            _copy(student, Path(folder))
            mark = _built_and_marked(program, parts, student, folder, task, runner)
        except HanoiError as error:
            mark = Mark(Grade.of(error))
        except OSError as error:
            mark = Mark(Grade.of(Unreadable("check.cannot_open", reason=os_reason(error))))
    shown = next(file.shown for file in student.files if file.name == program.name)
    return mark._replace(file=shown, language=program.language)


def _copy(student: Student, folder: Path) -> None:
    """A program runs among copies of its own files, so it finds them and cannot spoil them."""
    for file in student.files:
        place = place_of(file.name, folder)
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file.path, place)


def _built_and_marked(
    source: SourceFile,
    parts: list[SourceFile],
    student: Student,
    folder: str,
    task: Assignment,
    runner: Runner,
) -> Mark:
    if not (source.has_main or source.language in SCRIPTS):
        raise Failed("mark.no_main")
    others = [other for other in student.sources() if other.name != source.name]
    file, build, command = commands_for(source, others, Path(folder))
    program = CandidateProgram(file, folder, runner, task.seconds)
    program.build(build, task.seconds)
    texts = [each.text for each in (source, *parts) if each.language == source.language]
    hints, ends = SourceFile.of(source.name, "\n".join(texts)), Ends(goal=task.goal or "C")
    way = find_way(program, hints, command, task.input, _PROBE, ends)
    if source.language != "python":
        return _judged(program, way, hints, task)

    goal = None if task.goal is None else PEG_NAMES.index(task.goal)
    as_it_came = _outcome_key(program, way, ends)
    is_bare = as_it_came in _NO_MOVES and not hints.asks_for_a_number
    calling = function_command(file, runner, task.seconds, goal) if is_bare else None
    if calling and as_it_came == _outcome_key(program, Way(calling, "\n"), ends) == _ONLY_TEXT:
        calling = None  # The program may well call its function, whose output cannot be read.
    if calling:
        mark = _on_sizes(program, Way(calling, "\n"), task.sizes or SIZES, task)
        mark = mark._replace(reads_n=True, notes=(*mark.notes, Message("mark.called")))
    else:
        mark = _judged(program, way, hints, task)
    if mark.grade.verdict != "optimal" and (
        found := mend(file, runner, task.seconds, task.sizes or (), goal)
    ):
        grade = mark.grade._replace(cause=Finding(found.part, found.text))
        return mark._replace(grade=grade, fixes=found.fixes)
    return mark


def _outcome_key(program: CandidateProgram, way: Way, ends: Ends) -> str:
    return program.tried(way, [_PROBE], ends).deciding.outcome.message.key


def _judged(program: CandidateProgram, way: Way, hints: SourceFile, task: Assignment) -> Mark:
    ends = Ends(goal=task.goal or "C")
    if not own_puzzle.ignores_n(program, way, _PROBE, ends, hints):
        return _on_sizes(program, way, task.sizes or SIZES, task)._replace(reads_n=True)
    if task.sizes:
        # One size alone might be the very one that the program fixes.
        sizes = task.sizes if len(set(task.sizes)) > 1 else [*task.sizes, _PROBE - 1, _PROBE]
        return _on_sizes(program, way, sizes, task)._replace(reads_n=False)
    probe = program.tried(way, [_PROBE], ends)
    marks = []
    for n in own_puzzle.fixed_sizes(hints, way, probe):
        mark = _on_sizes(program, way, [n], task)
        marks.append(mark._replace(notes=(Message("mark.fixes_n", n=n), *mark.notes)))
        if mark.grade.verdict in PASSING:
            break
    best = max(marks, key=lambda mark: own_puzzle.how_well_explained(mark.grade), default=None)
    if best:
        return best._replace(reads_n=False)
    return _on_sizes(program, way, SIZES, task)._replace(
        reads_n=False if probe.deciding.report else None
    )


def _on_sizes(program: CandidateProgram, way: Way, sizes: Sequence[int], task: Assignment) -> Mark:
    if task.goal:
        return Mark(program.tried(way, sizes, Ends(goal=task.goal)), goal=task.goal)
    grade, ends = own_puzzle.on_own_pegs(program, way, sizes)
    notes = () if ends == Ends() else (Message("mark.own_pegs", **ends._asdict()),)
    return Mark(grade, goal=ends.goal, notes=notes)
