"""Measures `hanoi check` on lists of a million moves."""

import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from game.solver import moves
from tools.bench.measure import bare_memory, best_times, command_memory, into_pipe
from tools.bench.table import Row, megabytes, within
from tools.desktop import HANOI, ROOT

_BARE_LOOP = """
import sys
def main():
    pegs = {"A": list(range(20, 0, -1)), "B": [], "C": []}
    for line in open(sys.argv[1]):
        words = line.split()
        pegs[words[%(target)d]].append(pegs[words[%(source)d]].pop())
main()
"""


def arrows(scratch: Path) -> Iterator[Row]:
    bare_loop = _BARE_LOOP % {"source": 0, "target": 2}
    return _checking(scratch, "arrows", "{source} -> {target} {disk}\n", bare_loop)


def sentences(scratch: Path) -> Iterator[Row]:
    wording = "{step}: Move disk {disk} from {source} to {target}\n"
    bare_loop = _BARE_LOOP % {"source": 5, "target": 7}
    return _checking(scratch, "numbered sentences", wording, bare_loop)


def _checking(scratch: Path, name: str, wording: str, bare_loop: str) -> Iterator[Row]:
    lines = [
        wording.format(step=step, disk=disk, source="ABC"[source], target="ABC"[target])
        for step, (disk, source, target) in enumerate(moves(20), 1)
    ]
    short, long, whole = (scratch / f"{size}.txt" for size in ("short", "long", "whole"))
    for path, count in ((short, 100_000), (long, 1_000_000), (whole, None)):
        path.write_text("".join(lines[:count]))

    def check(path: Path) -> None:
        done = subprocess.run([*HANOI, "check", path], capture_output=True, cwd=ROOT)
        if not done.stdout.startswith(b"unfinished"):
            raise RuntimeError(done)

    small, large, bare = best_times(
        lambda: check(short),
        lambda: check(long),
        lambda: into_pipe([sys.executable, "-c", bare_loop, long]),
    )
    yield within(f"`hanoi check`, 1,000,000 moves as {name}; 100,000", large, small, 12)
    yield within("The same; a bare loop that splits and moves", large, bare, 5)
    job, peak = "Its peak memory; a bare Python's", command_memory("check", str(whole))
    yield within(job, peak, bare_memory(), 6.7, megabytes)


def own_json(scratch: Path) -> Iterator[Row]:
    def checking(style: str) -> Callable[[], object]:
        path = scratch / f"solved.{style}"
        with path.open("wb") as file:
            subprocess.run(
                [*HANOI, "solve", "20", "--format", style], stdout=file, cwd=ROOT, check=True
            )
        return lambda: into_pipe([*HANOI, "check", path])

    as_json, as_arrows = best_times(checking("json"), checking("arrows"))
    yield within("`hanoi check`, 1,048,575 moves as our JSON; as arrows", as_json, as_arrows, 2)
