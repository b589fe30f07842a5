"""Lets a command clean up before a signal ends it."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# These end a program. They come from kill, a closed terminal, Ctrl-\, Ctrl-Break, timers or limits.
# Python already makes Ctrl-C an exception, and ignores SIGPIPE and SIGXFSZ.
_NAMES = ("TERM", "HUP", "QUIT", "BREAK", "ALRM", "VTALRM", "PROF", "XCPU", "USR1", "USR2")
ENDING = frozenset(number for number in signal.Signals if number.name[3:] in _NAMES)


class _Ended(BaseException):
    """This is not an Exception, so that no handler on the way up mistakes it for a failure."""


@contextmanager
def unwinding_on(signals: frozenset[signal.Signals]) -> Iterator[None]:
    """Each of `signals` still ends the process, but only after every `finally` in the block."""
    received: list[int] = []

    def unwind(number: int, _frame: object) -> None:
        received.append(number)
        # A closing terminal sends two signals, and the second must not interrupt the cleaning up.
        if len(received) == 1:
            raise _Ended

    # Only the main thread may handle signals. An ignored signal, as under nohup, stays ignored.
    is_main = threading.current_thread() is threading.main_thread()
    taken = [number for number in signals if is_main and signal.getsignal(number) == signal.SIG_DFL]
    try:
        for number in taken:
            signal.signal(number, unwind)
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
