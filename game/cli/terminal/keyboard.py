"""Reads single keys and takes over the screen, and always puts the terminal back as it was."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# A NextKey waits for at most so many seconds, or for ever if it is given None. It returns a
# character, "quit", "back", "closed" at the end of the input, or "" if no key came.
NextKey = Callable[[float | None], str]
_NAMES = {"q": "quit", "Q": "quit", "\x1b": "quit", "\x1b[D": "back", "\xe0K": "back", "=": "+"}


@contextmanager
def full_screen() -> Iterator[None]:
    if sys.platform == "win32":
        os.system("")  # The console understands escape codes once a shell has run in it.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        # These codes switch to a second screen, hide the cursor and stop lines from wrapping.
        print("\x1b[?1049h\x1b[?25l\x1b[?7l", end="")
        yield
    finally:
        print("\x1b[?7h\x1b[?25h\x1b[?1049l", end="", flush=True)
        signal.signal(signal.SIGTERM, previous)


def _closed(seconds: float | None) -> str:
    time.sleep(seconds or 0)
    return "closed"


if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def keyboard() -> Iterator[NextKey]:
        def next_key(seconds: float | None) -> str:
            if not (sys.stdin and sys.stdin.isatty()):
                return (sys.stdin and sys.stdin.read(1)) or _closed(seconds)
            if seconds is not None and not msvcrt.kbhit():
                time.sleep(seconds)
                return ""
            key = msvcrt.getwch()
            key += msvcrt.getwch() if key in "\0\xe0" else ""
            return "quit" if key == "\x03" else _NAMES.get(key, key)

        yield next_key

else:
    import select
    import termios
    import tty

    def _next_key(seconds: float | None) -> str:
        if not select.select([0], [], [], seconds)[0]:
            return ""
        key = os.read(0, 1)
        if key == b"\x1b" and select.select([0], [], [], 0.02)[0]:
            key += os.read(0, 2)
        text = key.decode("latin-1")
        return _NAMES.get(text, text) or _closed(seconds)

    @contextmanager
    def keyboard() -> Iterator[NextKey]:
        if sys.stdin is None or not os.isatty(0):
            yield _next_key if sys.stdin else _closed
            return
        saved = termios.tcgetattr(0)
        try:
            tty.setcbreak(0)
            yield _next_key
        finally:
            termios.tcsetattr(0, termios.TCSADRAIN, saved)
