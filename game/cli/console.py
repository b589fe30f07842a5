"""Standard streams: their encoding, messages, and a progress line."""

import io
import os
import sys
import time
from contextlib import suppress
from types import TracebackType

from game.text import columns


def prepare_streams() -> None:
    """UTF-8 whatever the locale, so that Chinese survives a pipe."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed program has no streams
            stream = open(os.devnull, "w")  # noqa: SIM115, PTH123
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def tell(text: str) -> None:
    with suppress(OSError):  # a closed standard error leaves nowhere to complain
        print(f"hanoi: {text}", file=sys.stderr)


class ProgressLine:
    """Shows how far a long job is, on a terminal only, and wipes itself afterwards."""

    def __init__(self, label: str, enabled: bool = True) -> None:
        self._label = label
        self._enabled = enabled and sys.stderr.isatty()
        self._next_time = time.monotonic() + 0.3
        self._width = 0

    def __call__(self, done: int, total: int) -> None:
        if self._enabled and time.monotonic() >= self._next_time:
            self._next_time = time.monotonic() + 0.1
            text = f"{self._label} {100 * done // max(total, 1)}%"
            self._width = columns(text)
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)
