"""Hands her function to the child process, many runs at a time, and takes back what each did."""

import json
import re
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, Literal, NamedTuple

from game.background import stop_if_cancelled
from game.checker.function import child
from game.checker.function.finding import RecursiveFunction
from game.checker.function.source import Source
from game.checker.running.recipe import BASE_BYTES
from game.checker.running.runner import Ending, Limit, Runner
from game.checker.running.scratch import scratch_folder

_JOBS_A_PROCESS = 100


class ChildRequest(NamedTuple):
    n: int
    call: str | None = None  # Without one, her own program makes the first call.
    text: str | None = None  # This is an edited source to run instead of hers.
    is_traced: bool = False
    own_sizes: Sequence[int] = ()  # If the first call has one of these sizes, it is kept.


RunEnding = Literal["done", "crash", "endless", "too_long", "too_much", "too_slow", "died"]
_ENDINGS: dict[Limit | None, RunEnding] = {
    Limit.TIME: "too_slow",
    Limit.OUTPUT: "too_much",
    None: "died",
}


class MainCrash(NamedTuple):
    line: int  # This is 0 if our own answers to her questions may have caused the crash.
    error: str


class PassedCount(NamedTuple):
    """A main that asked for the number of disks passed this count to the function."""

    line: int
    disks: int


class ChildResult(NamedTuple):
    """What one run did."""

    ending: RunEnding
    line: int = 0
    error: str = ""
    main_crash: MainCrash | None = None
    arguments: Sequence[str] | None = None  # These are None if the function was never called.
    size: int | None = None
    printed: Sequence[str] = ()
    steps: Sequence[Sequence[Any]] = ()  # Each has its kind, its line and a call's arguments.
    passed: PassedCount | None = None

    @classmethod
    def of(cls, line: str) -> "ChildResult":
        """Reads one line of the child's answers."""
        result = cls(**json.loads(line))
        return result._replace(
            main_crash=result.main_crash and MainCrash(*result.main_crash),
            passed=result.passed and PassedCount(*result.passed),
        )


def child_command() -> tuple[str, ...]:
    if getattr(sys, "frozen", False):
        return sys.executable, child.FLAG
    return sys.executable, "-P", child.__file__


class Trials(NamedTuple):
    """Runs one function of one file."""

    source: Source
    candidate: RecursiveFunction
    runner: Runner
    seconds: float

    def run(self, jobs: Sequence[ChildRequest]) -> list[ChildResult]:
        """Jobs share a process and its limits. If it ends early, the rest fail with it."""
        results: list[ChildResult] = []
        while batch := jobs[len(results) : len(results) + _JOBS_A_PROCESS]:
            results += self._run_batch(batch)
            if results[-1].ending == "too_slow":
                results += results[-1:] * (len(jobs) - len(results))
        return results

    def _run_batch(self, jobs: Sequence[ChildRequest]) -> list[ChildResult]:
        with scratch_folder() as folder:
            request = [str(self.source.file), [self._request(job) for job in jobs]]
            Path(folder, child.JOBS).write_text(json.dumps(request), "utf-8")
            answers, stack = Path(folder, child.RESULTS), Path(folder, child.STACK)
            answers.touch()
            stack.touch()
            ending = self._wait_for_child(folder)
            *lines, _ = answers.read_text("utf-8").split("\n")
            stuck_at = self._her_line(stack.read_bytes())
        results = [ChildResult.of(line) for line in lines]
        unanswered = ChildResult(_ENDINGS[ending.limit_hit], stuck_at)
        return results + [unanswered] * (len(jobs) - len(results))

    def plan(self, job: ChildRequest) -> dict[str, object]:
        """What the child needs to know, apart from the source and the size."""
        candidate, function = self.candidate, self.candidate.function
        place = function.parameters.index
        return {
            "encoding": self.source.encoding,
            "first_line": function.first_line,
            "last_line": function.last_line,
            "parameters": function.parameters,
            "count": place(candidate.count) if candidate.count else None,
            "pegs": [place(name) for name in candidate.peg_parameters],
            "peg_answers": candidate.letters,
            "call": job.call,
            "is_traced": job.is_traced,
            "own_sizes": list(job.own_sizes),
        }

    def _request(self, job: ChildRequest) -> dict[str, object]:
        return self.plan(job) | {
            "source": job.text or self.source.text,
            "n": job.n,
            "counts_lines": True,
            "most_characters": BASE_BYTES,
        }

    def _her_line(self, stack: bytes) -> int:
        """The innermost line of her file in a stack that `faulthandler` wrote, or 0."""
        name = self.source.file.name.encode("ascii", "backslashreplace")
        found = re.search(re.escape(name) + rb'", line (\d+)', stack)
        return int(found[1]) if found else 0

    def _wait_for_child(self, folder: str) -> Ending:
        words = [*child_command(), "jobs", folder, str(self.seconds)]
        with ThreadPoolExecutor(1) as pool:
            future = pool.submit(self.runner.run, words, folder, "", self.seconds, BASE_BYTES)
            try:
                while not wait([future], 0.05).done:
                    stop_if_cancelled()
            except BaseException:
                self.runner.close()
                raise
            return future.result()
