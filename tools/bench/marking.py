"""Measures `hanoi mark` on a zip against the shell loop that a teacher would write."""

import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.bench.measure import best_times
from tools.bench.programs import C_SOURCE, PYTHON_SOURCE, STUDENTS
from tools.bench.table import Row, within
from tools.desktop import HANOI, ROOT

_LOOP = """
for f in */hw.*; do
    case $f in *.c) gcc "$f" -o ../a -lm; set -- ../a;; *) set -- %s "$f";; esac
    for n in 1 3 4 6; do echo $n | "$@"; done
done
"""


def rows(scratch: Path) -> Iterator[Row]:
    yield _marking(scratch / "python-class", "Python", {"hw.py": PYTHON_SOURCE})
    yield _marking(
        scratch / "mixed-class", "Python and C", {"hw.py": PYTHON_SOURCE, "hw.c": C_SOURCE}
    )


def _marking(folder: Path, languages: str, sources: dict[str, str]) -> Row:
    """Every third program is faulty, so that causes and fixes are looked for."""
    for number in range(STUDENTS):
        name = list(sources)[number % len(sources)]
        file = folder / str(number) / name
        file.parent.mkdir(parents=True)
        file.write_text(sources[name] % ("a, c" if number % 3 else "c, a"))
    archive = shutil.make_archive(str(folder), "zip", folder)

    def mark() -> None:
        command = [*HANOI, "mark", archive, "--lang", "en"]
        done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
        if not done.stdout.endswith("optimal 20, illegal 10\n"):
            raise RuntimeError(done)

    def shell() -> None:
        loop = _LOOP % shlex.quote(sys.executable)
        subprocess.run(["sh", "-c", loop], capture_output=True, cwd=folder, check=True)

    ours, baseline = best_times(mark, shell)
    job = (
        f"`hanoi mark`, a zip of {STUDENTS} {languages} programs; a shell loop that only runs them"
    )
    return within(job, ours, baseline, 1)
