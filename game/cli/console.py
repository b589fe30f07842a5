"""Standard streams: their encoding, messages, and a progress line."""

import errno
import io
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import TracebackType
from typing import TextIO

from game.i18n import Translator
from game.text import columns


def prepare_streams() -> None:
    """Makes the output UTF-8 whatever the locale, so that Chinese survives a pipe."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A program that was built for a window has no streams.
            stream = open(os.devnull, "w")  # noqa: SIM115, PTH123
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def tell(text: str) -> None:
    try:
        print(f"hanoi: {text}", file=sys.stderr)
    except OSError:  # Standard error is closed, so there is nowhere left to complain.
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Sends the rest of a stream's output nowhere.

    Python flushes the stream as it exits, which could block, or fail and change the exit code.
    """
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


@contextmanager
def until_pipe_closes() -> Iterator[None]:
    """Leaves the block quietly if the output's reader has gone. Later output goes nowhere."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Windows reports a write to a closed pipe as EINVAL.
        if not (
            isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)
        ):
            raise
        discard(sys.stdout)


class ProgressLine:
    """Shows how far a long job is, on a terminal only, and wipes itself afterwards."""

    def __init__(self, label_key: str, tr: Translator, enabled: bool = True) -> None:
        # Most jobs end before the line is shown, so its label is looked up only then.
        self._label_key, self._tr = label_key, tr
        self._enabled = enabled and sys.stderr.isatty()
        self._next_time = time.monotonic() + 0.3
        self._width = 0

    def __call__(self, done: int, total: int) -> None:
        if self._enabled and time.monotonic() >= self._next_time:
            self._next_time = time.monotonic() + 0.1
            text = f"{self._tr(self._label_key)} {100 * done // max(total, 1)}%"
            self._width = columns(text)
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)
