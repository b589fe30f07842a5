"""Measures the time and the memory that a job takes."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from tools.desktop import ROOT

# Python's own figure for a child includes the memory of the parent that it was forked from.
_WITH_PEAK = (
    "import atexit, sys; atexit.register(lambda: print(open('/proc/self/status').read(), "
    "file=sys.stderr)); "
)


def best_times(*jobs: Callable[[], object], rounds: int = 3) -> list[float]:
    """Returns each job's best time. The jobs take turns, so a busy spell slows them all alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            began = time.perf_counter()
            job()
            best[index] = min(best[index], time.perf_counter() - began)
    return best


def into_pipe(command: Sequence[str | Path]) -> bytes:
    """Runs a command with `cat` reading its output. Returns its standard error."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, cwd=ROOT) as process:
        subprocess.run(["cat"], stdin=process.stdout, stdout=subprocess.DEVNULL, check=True)
        messages = process.communicate()[1]
    if process.returncode:
        raise RuntimeError(messages.decode())
    return messages


def memory_field(status: str, name: str) -> float:
    return int(status.partition(name + ":")[2].split()[0]) * 1024 / 1e6


def resident_memory(pid: int) -> float:
    return memory_field(Path(f"/proc/{pid}/status").read_text(), "VmRSS")


def peak_memory(code: str) -> float:
    return memory_field(into_pipe([sys.executable, "-c", _WITH_PEAK + code]).decode(), "VmHWM")


def bare_memory() -> float:
    return peak_memory("pass")


def command_memory(*arguments: str) -> float:
    return peak_memory(f"from game.cli import main; sys.exit(main({list(arguments)}))")
