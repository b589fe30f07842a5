"""Grades programs side by side: builds each, runs it at every size, and judges what it prints."""

import io
import os
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from game.checker.errors import Failed, Unreadable
from game.checker.judging.grade import PASSING, Grade, Judgement, NoMoves, Trial
from game.checker.judging.verdict import Report, check
from game.checker.options import Options
from game.checker.reading.crash import quoted
from game.checker.running import failure, small_sizes
from game.checker.running.causes import shared_cause
from game.checker.running.command import filled
from game.checker.running.recipe import BASE_BYTES, Recipe, Size
from game.checker.running.runner import Ending, Limit, Runner
from game.checker.running.scratch import scratch_folder, with_missed_file
from game.i18n import HanoiError, Message, os_reason

_MOST_AT_ONCE = 8  # Each program may start a compiler or a virtual machine.
_BUILD_PATIENCE = 6  # A build gets this many times a run's limit, since compilers are slow.
_KEYS_TIME_SHARE = 0.2  # A run with keys pressed gets this much of the time limit.


_Result = TypeVar("_Result")


def grade_programs(
    names: Sequence[str], recipe: Recipe, progress: Callable[[int, int], object]
) -> Generator[Grade, None, None]:
    """Yields a grade for each program, in the order given.

    Closing the iterator ends every process and removes every folder.
    """
    programs: list[StudentProgram] = []

    def grade(file: Path, runner: Runner) -> Grade:
        with scratch_folder() as folder:
            program = StudentProgram(file, folder, runner)
            programs.append(program)
            try:
                _require_file(file)
                program.build(recipe.build, recipe.seconds)
                return program.grade(recipe)
            except HanoiError as error:
                return Grade.of(error)
            finally:
                program.sizes_done = len(recipe.sizes)

    def show_progress() -> None:
        progress(sum(program.sizes_done for program in programs), len(names) * len(recipe.sizes))

    return side_by_side([partial(grade, Path(name).absolute()) for name in names], show_progress)


def side_by_side(
    jobs: Sequence[Callable[[Runner], _Result]], while_waiting: Callable[[], object]
) -> Generator[_Result, None, None]:
    """Yields each job's result, in order. Closing the iterator ends every process."""
    runner = Runner()
    pool = ThreadPoolExecutor(min(_cores(), _MOST_AT_ONCE))
    try:
        with closing(runner):
            for future in [pool.submit(job, runner) for job in jobs]:
                # The waits are short, since on Windows Ctrl-C cannot interrupt one.
                is_done = False
                while not is_done:
                    is_done = bool(wait([future], 0.1).done)
                    while_waiting()
                yield future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    """The cores that we may use. More programs than that would use up each other's time limit."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _require_file(file: Path) -> None:
    try:
        file.stat()
    except OSError as error:
        raise Unreadable("check.cannot_open", reason=os_reason(error)) from error


class StudentProgram:
    """One program and its scratch folder. A command that cannot start raises `Failed`."""

    def __init__(self, file: Path, folder: str, runner: Runner) -> None:
        self._file, self._folder, self._runner = file, folder, runner
        self._waits_for_keys: bool | None = None  # This is None until a run has been stopped.
        self.sizes_done = 0

    def build(self, command: Sequence[str], seconds_a_run: float) -> None:
        """Raises `Failed` if it does not build. An empty command does nothing."""
        if command:
            seconds = seconds_a_run * _BUILD_PATIENCE
            ending = self._run(command, {}, "", seconds, BASE_BYTES)
            if failed := failure.build_failure(ending, seconds, self._file, self._folder):
                raise failed

    def grade(self, recipe: Recipe) -> Grade:
        """Runs the built program at the recipe's sizes."""
        self._recipe = recipe
        # A wait that has been seen is remembered, but another recipe may be the first to show one.
        self._waits_for_keys = self._waits_for_keys or None
        return _grade_of(self._trials())

    def execute(
        self, words: tuple[str, ...], input: str, seconds: float, most: int, presses_keys: bool
    ) -> Ending:
        """Every process starts here, with its placeholders filled."""
        return self._runner.run(words, self._folder, input, seconds, most, presses_keys)

    def trial(self, size: Size, model: Report | None) -> Trial:
        """Runs and judges one size of the present recipe."""
        return with_missed_file(self._trial(size, model), self._file)

    def _trials(self) -> dict[int, Trial]:
        """Runs every size.

        The small ones come last, since the others show how to read them.
        """
        runs: dict[int, Trial] = {}
        sizes = {size.puzzle.disks: size for size in self._recipe.sizes}
        for n in sorted(sizes, key=small_sizes.is_small):
            model = small_sizes.model_of(runs) if small_sizes.is_small(n) else None
            runs[n] = self.trial(sizes[n], model)
            self.sizes_done += 1
        return {n: runs[n] for n in sizes}

    def _trial(self, size: Size, model: Report | None) -> Trial:
        """Runs one size. A program that has to be stopped may only be waiting for a key."""
        if self._waits_for_keys and (trial := self._trial_with_keys(size, model)):
            return trial
        ending = self._run_size(size, self._recipe.seconds)
        stopped = failure.ran_away(ending, self._recipe.seconds, size.most_bytes)
        if not stopped:
            return self._ended_trial(size, ending, model)
        if trial := _list_before_a_wait(ending, size, model):
            self._waits_for_keys = True
            return trial
        del ending  # Its output may be very large, and the next run's too.
        if self._waits_for_keys is None:
            # The list may have been lost in the program's buffer, which it empties when it ends.
            trial = self._trial_with_keys(size, model)
            self._waits_for_keys = trial is not None
        return trial or Trial(stopped, size.puzzle)

    def _trial_with_keys(self, size: Size, model: Report | None) -> Trial | None:
        ending = self._run_size(size, self._recipe.seconds * _KEYS_TIME_SHARE, presses_keys=True)
        trial = _list_before_a_wait(ending, size, model)
        return trial if trial and not failure.crash(ending, self._file, self._folder) else None

    def _ended_trial(self, size: Size, ending: Ending, model: Report | None) -> Trial:
        crash = failure.crash(ending, self._file, self._folder)
        is_waiting = isinstance(crash, failure.OutOfInput)
        if crash and ending.code and not is_waiting:
            return Trial(crash, size.puzzle)
        trial = _judged(ending.output, size, model)
        # The list counts if the program got to its end, whatever it did after that.
        report = trial.report
        is_whole = report and (report.cause or report.total >= report.fewest)
        if not is_whole and not (is_waiting and trial.verdict == "illegal"):
            failed = crash or failure.gave_up(ending, self._file, self._folder)
            if failed:
                return Trial(failed, size.puzzle)
        if is_waiting:
            note = Message("run.pauses")
        elif crash:
            note = Message("run.afterwards", problem=crash.message)
        elif ending.code:
            note = Message("run.exit_code", code=ending.code)
        else:
            return trial
        return trial._replace(notes=(*trial.notes, note))

    def _run_size(self, size: Size, seconds: float, presses_keys: bool = False) -> Ending:
        recipe, values = self._recipe, {"{n}": str(size.puzzle.disks)}
        return self._run(recipe.run, values, recipe.input, seconds, size.most_bytes, presses_keys)

    def _run(
        self,
        command: Sequence[str],
        values: dict[str, str],
        input: str,
        seconds: float,
        most: int,
        presses_keys: bool = False,
    ) -> Ending:
        values = values | {"{}": str(self._file), "{dir}": self._folder}
        words = tuple(filled(word, values) for word in command)
        try:
            return self.execute(words, filled(input, values), seconds, most, presses_keys)
        except OSError as error:
            raise failure.cannot_start(command[0], error) from error


def _list_before_a_wait(ending: Ending, size: Size, model: Report | None) -> Trial | None:
    """The trial of a program that does not end by itself, if it printed a whole list."""
    if ending.limit_hit is Limit.OUTPUT:
        return None
    trial = _judged(ending.output, size, model)
    report = trial.report
    if not report or not (report.verdict.solves or report.cause or report.total == report.fewest):
        return None
    note = Message("run.lingers" if ending.limit_hit else "run.pauses")
    return trial._replace(notes=(*trial.notes, note))


def _judged(output: bytes, size: Size, model: Report | None) -> Trial:
    puzzle = size.puzzle
    if not output or output.isspace():
        return Trial(Unreadable("run.silent"), puzzle)
    outcome = _outcome(output, size.options, model)
    may_be_right = isinstance(outcome, Report) and outcome.total <= outcome.fewest
    if model and (may_be_right or isinstance(outcome, Unreadable)):
        text = small_sizes.retold(failure.decoded(output), model)
        plainly = _outcome(text.encode(), size.options._replace(fields=None), model)
        if isinstance(plainly, Report) and plainly.total == plainly.fewest:
            outcome = plainly
    # The student has not seen this output, and would take a line's number for one in the source.
    line, notes = getattr(outcome, "line", None), []
    if line and not isinstance(outcome, Failed):
        shown = islice(failure.lines_of(output), line - 1, line)
        notes = [Message("run.output_line", line=line, text=quoted(text)) for text in shown]
    elif isinstance(outcome, Unreadable):
        notes = [Message("run.output_start", text=quoted(failure.decoded(output[:4000]).strip()))]
    return Trial(outcome, puzzle, tuple(notes))


def _outcome(output: bytes, options: Options, model: Report | None) -> Judgement:
    ways = small_sizes.ways_to_read(options, model)
    try:
        reports = [check(io.BytesIO(output), way) for way in ways]
    except HanoiError as error:
        return error
    return max(reports, key=lambda report: report.verdict.solves)


def _grade_of(runs: dict[int, Trial]) -> Grade:
    aside = small_sizes.set_aside(runs)
    counted = {size: run for size, run in runs.items() if size not in aside}
    failing = [size for size, run in counted.items() if run.verdict not in PASSING]
    wasteful = [size for size, run in counted.items() if run.verdict == "solved"]
    deciding = (failing or wasteful or [max(counted)])[0]
    cause, silent = shared_cause(counted, deciding)
    runs = runs | aside
    for size in silent:
        if runs[size].verdict == "unreadable":
            runs[size] = Trial(NoMoves("run.no_move"), runs[size].puzzle)
    return Grade(runs[deciding], cause, runs)
