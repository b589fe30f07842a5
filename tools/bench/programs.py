"""Measures the marking of a class's programs against the shell loop that a teacher would write."""

import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from game.checker.reading.source import MAX_BYTES
from tools.bench.measure import best_times, peak_memory
from tools.bench.table import Row, megabytes, within
from tools.desktop import HANOI, ROOT

STUDENTS = 30
PYTHON_SOURCE = """
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(f"Move disk {n} from {a} to {c}")
        hanoi(n - 1, b, %s)
hanoi(int(input()), "A", "B", "C")
"""
C_SOURCE = """
#include <stdio.h>
void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    printf("%%c -> %%c\\n", a, c);
    hanoi(n - 1, b, %s);
}
int main() { int n; scanf("%%d", &n); hanoi(n, 'A', 'B', 'C'); }
"""


def rows(scratch: Path) -> Iterator[Row]:
    python = shlex.quote(sys.executable)
    yield _marking(scratch / "py", "Python", PYTHON_SOURCE, None, python + " {}")
    yield _marking(scratch / "c", "C", C_SOURCE, "gcc {} -o {dir}/a", "{dir}/a")
    yield _endless_output(scratch / "endless.py", python + " {}")


def _endless_output(file: Path, run: str) -> Row:
    file.write_text('while True: print("Move disk 1 from A to C\\n" * 1000, end="")')
    # From 16 disks on, a program may print the most that is ever allowed.
    arguments = ["check", str(file), "-n", "16", "--timeout", "60", "--run", run]
    peak = peak_memory(f"from game.cli import main; assert main({arguments}) == 1")
    job = f"`hanoi check --run`, peak memory for {MAX_BYTES >> 20} MB of endless output; its size"
    return within(job, peak, MAX_BYTES / 1e6, 2, megabytes)


def _marking(folder: Path, language: str, source: str, build: str | None, run: str) -> Row:
    """Every third program is faulty, so that causes are looked for."""
    folder.mkdir()
    files = [folder / f"{number}.{folder.name}" for number in range(STUDENTS)]
    for number, file in enumerate(files):
        file.write_text(source % ("a, c" if number % 3 else "c, a"))
    flags = ["--run", run, *(["--build", build] if build else [])]
    loop = f"for f; do {build or ':'}; for n in 1 3 4 6; do echo $n | {run}; done; done"
    loop = loop.replace("{}", '"$f"').replace("{dir}", ".")

    def mark() -> None:
        command = [*HANOI, "check", *map(str, files), "--lang", "en", *flags]
        done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
        if not done.stdout.endswith("optimal 20, illegal 10\n"):
            raise RuntimeError(done)

    def shell() -> None:
        subprocess.run(
            ["sh", "-c", loop, "sh", *files], capture_output=True, cwd=folder, check=True
        )

    ours, baseline = best_times(mark, shell)
    job = f"`hanoi check --run`, {STUDENTS} {language} programs; a shell loop that only runs them"
    return within(job, ours, baseline, 1)
