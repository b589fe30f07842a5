"""Runs commands within limits of time and output, from any thread, and can end them all."""

import io
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import IO, NamedTuple

from game.checker.running.family import Family
from game.checker.running.overflow import has_overflowed

_CHUNK = 1 << 16
# Python is told not to buffer, so that a stopped program's output is kept. That costs a system call
# for each word, so a run that may print more than this keeps its buffer.
_MOST_UNBUFFERED_BYTES = 4 << 20
_KEYS = "\n" * 20 + "q\nn\n"  # These answer "Press Enter", "q to quit" and "Again? (y/n)".
# A process outside the family may hold a pipe open, so we wait only this long for it to close.
_PIPE_PATIENCE_SECONDS = 1.0


class Limit(Enum):
    TIME = auto()
    OUTPUT = auto()


class Ending(NamedTuple):
    """How a process ended, and what it printed."""

    code: int
    has_overflowed: bool
    limit_hit: Limit | None  # The process was stopped for going over this limit.
    output: bytes
    errors: bytes


class Closed(Exception):
    """The runner was closed, so the run has no result."""


class Runner:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._living: set[Family] = set()
        self._is_closed = False
        self._environment = _environment()

    def run(
        self,
        words: Sequence[str],
        folder: str,
        input: str,
        seconds: float,
        most_bytes: int,
        presses_keys: bool = False,
    ) -> Ending:
        """Raises OSError if the command cannot start.

        `presses_keys` ends a wait for a key: some keys follow the input, and there is no console.
        """
        if presses_keys:
            input += _KEYS

        def run_once(words: Sequence[str]) -> tuple[Ending, int]:
            family = self._start(words, folder, most_bytes, has_console=not presses_keys)
            return self._follow(family, input, seconds, most_bytes)

        def rerun(words: Sequence[str]) -> tuple[int, int]:
            ending, touched = run_once(words)
            return ending.code, touched

        ending, touched = run_once(words)
        return ending._replace(has_overflowed=has_overflowed(words, ending.code, touched, rerun))

    def _follow(
        self, family: Family, input: str, seconds: float, most_bytes: int
    ) -> tuple[Ending, int]:
        """Returns the ending, and the bytes of memory that the family touched."""
        process, limits_hit = family.process, list[Limit]()
        assert process.stdin and process.stdout and process.stderr

        def stop(limit: Limit) -> None:
            limits_hit.append(limit)
            with self._lock:
                if family in self._living:
                    family.end()

        def collect(pipe: IO[bytes], kept: io.BytesIO) -> None:
            with pipe:
                while kept.tell() <= most_bytes and (chunk := pipe.read(_CHUNK)):
                    kept.write(chunk)
                if kept.tell() > most_bytes:
                    stop(Limit.OUTPUT)

        # Unlike a bytearray, a BytesIO hands over its bytes without a copy.
        output, errors = io.BytesIO(), io.BytesIO()
        readers = [
            threading.Thread(target=collect, args=pair, daemon=True)
            for pair in ((process.stdout, output), (process.stderr, errors))
        ]
        timer = threading.Timer(seconds, stop, [Limit.TIME])
        try:
            for thread in (*readers, timer):
                thread.start()
            with suppress(OSError), process.stdin:  # A program need not read its input.
                process.stdin.write(os.fsencode(input))
            code, touched = family.wait()
        finally:
            timer.cancel()
            with self._lock:
                self._living.remove(family)
                family.close()
        for reader in readers:
            reader.join(_PIPE_PATIENCE_SECONDS)
        if self._is_closed:
            raise Closed
        limit_hit = next(iter(limits_hit), None)
        return Ending(code, False, limit_hit, output.getvalue(), errors.getvalue()), touched

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for family in self._living:
                family.end()

    def _start(
        self, words: Sequence[str], folder: str, most_bytes: int, has_console: bool
    ) -> Family:
        program = words[0]
        # Windows would look for ./a in our folder, and not in the program's.
        if Path(program).name != program:
            program = str(Path(folder, program))
        environment = self._environment
        if most_bytes <= _MOST_UNBUFFERED_BYTES:
            environment = environment | {"PYTHONUNBUFFERED": "1"}
        with self._lock:
            if self._is_closed:
                raise Closed
            family = Family([program, *words[1:]], folder, environment, has_console)
            self._living.add(family)
        return family


def _environment() -> dict[str, str]:
    # On Windows, a Python program that prints Chinese to a console could crash on a pipe.
    environment = {"PYTHONIOENCODING": "utf-8", "PYTHONDONTWRITEBYTECODE": "1", **os.environ}
    if getattr(sys, "frozen", False):  # PyInstaller has put our own libraries first on the path.
        environment["LD_LIBRARY_PATH"] = environment.pop("LD_LIBRARY_PATH_ORIG", "")
    return environment
