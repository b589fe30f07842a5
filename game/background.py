"""The one way to do work off the frame."""

import threading
from collections import deque
from collections.abc import Callable
from contextvars import ContextVar, copy_context
from typing import TypeVar

_Result = TypeVar("_Result")
_PATIENCE_SECONDS = 0.004


class _Cancelled(BaseException):
    """Ends a cancelled job. It is not an Exception, so that no handler takes it for a failure."""


class Job:
    def __init__(self) -> None:
        self.is_cancelled = False
        self._ended = threading.Event()

    def cancel(self) -> None:
        """The work ends at its next `stop_if_cancelled`, and nothing is delivered."""
        self.is_cancelled = True

    def wait(self, seconds: float | None = None) -> bool:
        """Waits for the work to end in any way, and returns whether it has."""
        return self._ended.wait(seconds)


_running: ContextVar[Job | None] = ContextVar("job", default=None)


def stop_if_cancelled() -> None:
    """Ends the current job if it was cancelled.

    Long loops call this now and then. Outside a job it does nothing.
    """
    job = _running.get()
    if job and job.is_cancelled:
        raise _Cancelled


def _raise(error: Exception) -> None:
    raise error


class Executor:
    """Runs each job on a thread of its own, or at once if `inline`.

    Either way, results and errors wait for `deliver`, so they reach the game between frames.
    """

    def __init__(self, inline: bool = False) -> None:
        self.is_inline = inline
        self._outcomes: deque[tuple[Job, Callable[[], object]]] = deque()
        self._last_write: Job | None = None

    def submit(
        self,
        work: Callable[[], _Result],
        on_result: Callable[[_Result], object] | None = None,
        on_error: Callable[[Exception], object] = _raise,
    ) -> Job:
        job = Job()

        def run() -> None:
            _running.set(job)
            try:
                result = work()
                if on_result:
                    self._outcomes.append((job, lambda: on_result(result)))
            except Exception as error:
                failure = error  # Python unbinds `error` when the block ends.
                self._outcomes.append((job, lambda: on_error(failure)))
            except _Cancelled:
                pass
            finally:
                job._ended.set()

        if self.is_inline:
            copy_context().run(run)
        else:
            # A ThreadPoolExecutor joins its threads at exit, so quitting would have to wait.
            threading.Thread(target=run, daemon=True).start()
        return job

    def submit_write(
        self,
        work: Callable[[], _Result],
        on_result: Callable[[_Result], object],
        on_error: Callable[[Exception], object],
    ) -> None:
        """Such jobs run in order, so that an older file never replaces a newer."""
        earlier = self._last_write

        def in_turn() -> _Result:
            if earlier:
                earlier.wait()
            return work()

        self._last_write = self.submit(in_turn, on_result, on_error)

    def finish_writes(self, seconds: float) -> None:
        if self._last_write:
            self._last_write.wait(seconds)

    def deliver_soon(self, job: Job) -> None:
        """Waits a moment before delivering, so that a quick job's result appears in this step."""
        job.wait(_PATIENCE_SECONDS)
        self.deliver()

    def deliver(self) -> bool:
        """Calls back for the jobs that have ended, and is true if there were any.

        An error for which no `on_error` was given is raised here.
        """
        has_delivered = False
        while self._outcomes:
            job, call_back = self._outcomes.popleft()
            if not job.is_cancelled:
                has_delivered = True
                call_back()
        return has_delivered
