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
    python, mixed = {"hw.py": PYTHON_SOURCE}, {"hw.py": PYTHON_SOURCE, "hw.c": C_SOURCE}
    yield _marking(scratch / "python-class", "sound Python programs", python, faulty=0)
    yield _marking(scratch / "mixed-class", "sound Python and C programs", mixed, faulty=0)
    yield _marking(scratch / "faulty-class", "Python programs, 10 of them mended", python, 10)


def _marking(folder: Path, programs: str, sources: dict[str, str], faulty: int) -> Row:
    """The search for a mend makes runs that the loop does not, so that row has no target."""
    for number in range(STUDENTS):
        name = list(sources)[number % len(sources)]
        file = folder / str(number) / name
        file.parent.mkdir(parents=True)
        source = sources[name] % ("c, a" if number < faulty else "a, c")
        # Each student has other words, or what was read for one would serve for all.
        file.write_text(source.replace("Move", "Mo" + "o" * number + "ve"))
    archive = shutil.make_archive(str(folder), "zip", folder)

    def mark() -> None:
        command = [*HANOI, "mark", archive, "--lang", "en"]
        done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
        if f"optimal {STUDENTS - faulty}" not in done.stdout:
            raise RuntimeError(done)

    def shell() -> None:
        loop = _LOOP % shlex.quote(sys.executable)
        subprocess.run(["sh", "-c", loop], capture_output=True, cwd=folder, check=True)

    ours, baseline = best_times(mark, shell)
    job = f"`hanoi mark`, a zip of {STUDENTS} {programs}; a shell loop that only runs them"
    return within(job, ours, baseline, None if faulty else 1)
