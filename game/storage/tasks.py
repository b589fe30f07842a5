"""The one ordered list of work still to be done on the store, and the job that does it."""

import sqlite3
import threading
from collections import deque
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from game.background import Executor, Job
from game.i18n import HanoiError

# A task that fails like this would fail however often it was tried.
_REFUSALS = (HanoiError, sqlite3.IntegrityError, sqlite3.DataError, OverflowError, UnicodeError)


class Task(NamedTuple):
    work: Callable[[], Any]
    on_done: Callable[[Any], object]
    on_refused: Callable[[Exception], object]
    is_read: bool = False  # A store that cannot be written may still be read.
    is_request: bool = False  # The player is waiting for an answer, so it is tried only once.


class Tasks:
    """A task stays in the list until it is done or refused. Its callbacks wait for `deliver`."""

    def __init__(self, executor: Executor, on_round: Callable[[Exception | None], None]) -> None:
        """`on_round` hears of each pass through the list, and of the trouble that it met."""
        self._executor, self._on_round = executor, on_round
        self._callbacks: deque[Callable[[], object]] = deque()
        self._job: Job | None = None
        self._lock = threading.Lock()  # It guards the three values below.
        self._tasks: dict[Hashable, Task] = {}
        self._is_working = self._is_due = False

    def put(self, key: Hashable, task: Task) -> None:
        """The task takes the place of a waiting one with the same key."""
        with self._lock:
            self._tasks[key] = task
        self.start()

    def start(self) -> None:
        """Makes sure that every waiting task is tried, in a new job or in the running one."""
        with self._lock:
            was_working, self._is_working, self._is_due = self._is_working, True, True
        if not was_working:
            self._job = self._executor.submit(self._work)

    def wait(self, seconds: float) -> None:
        if self._job:
            self._job.wait(seconds)

    def call_back(self, callback: Callable[[], object]) -> None:
        self._callbacks.append(callback)

    def deliver(self) -> bool:
        """Makes the callbacks in order, and is true if there were any."""
        has_any = bool(self._callbacks)
        while self._callbacks:
            self._callbacks.popleft()()
        return has_any

    def _work(self) -> None:
        while (tasks := self._next_round()) is not None:
            trouble: Exception | None = None
            for key, task in tasks:
                if trouble is None or task.is_read:
                    trouble = self._try(key, task) or trouble
                if trouble and task.is_request and self._tasks.get(key) is task:
                    self._end(key, task, partial(task.on_refused, trouble))
            self.call_back(partial(self._on_round, trouble))

    def _next_round(self) -> list[tuple[Hashable, Task]] | None:
        with self._lock:
            self._is_working, self._is_due = self._is_due, False
            return list(self._tasks.items()) if self._is_working else None

    def _try(self, key: Hashable, task: Task) -> Exception | None:
        """Returns the trouble that keeps the task in the list, if there is any."""
        try:
            answer = task.work()
        except _REFUSALS as refusal:
            self._end(key, task, partial(task.on_refused, refusal))
        except Exception as trouble:
            return trouble
        else:
            self._end(key, task, partial(task.on_done, answer))
        return None

    def _end(self, key: Hashable, task: Task, callback: Callable[[], object]) -> None:
        with self._lock:
            if self._tasks.get(key) is task:
                del self._tasks[key]
        self.call_back(callback)
