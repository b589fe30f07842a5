"""Checking long lists and programs, saving long games, and opening a club's large store."""

import gc
import sqlite3
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from itertools import islice
from pathlib import Path

from game.cli.window import OBJECTS_A_COLLECTION
from game.model.attempt import Attempt
from game.model.results import Result
from game.solver import Puzzle, moves
from game.storage.store import Store
from tools.bench import club, programs
from tools.bench.measure import best_times, command_memory, into_pipe, under
from tools.bench.table import Row, within
from tools.desktop import HANOI, ROOT

_BARE_LOOP = """
import sys
def main():
    pegs = {"A": list(range(20, 0, -1)), "B": [], "C": []}
    for line in open(sys.argv[1]):
        words = line.split()
        pegs[words[%d]].append(pegs[words[%d]].pop())
main()
"""
_WORDINGS = {
    "arrows": ("{source} -> {target} {disk}\n", (2, 0)),
    "numbered sentences": ("{step}: Move disk {disk} from {source} to {target}\n", (7, 5)),
}


def rows(scratch: Path) -> Iterator[Row]:
    for name, (wording, columns) in _WORDINGS.items():
        yield from _checking(scratch, name, wording, _BARE_LOOP % columns)
    yield from programs.rows(scratch)
    yield _own_json(scratch)
    gc.set_threshold(OBJECTS_A_COLLECTION)  # the rest runs in the window's process, which sets this
    yield from _saving(scratch)
    yield from _locked(scratch / "locked")
    yield from _club(scratch)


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
    yield under("Its peak memory at 1,048,575 moves", command_memory("check", str(whole)), 60)


def _own_json(scratch: Path) -> Row:
    def checking(style: str) -> Callable[[], object]:
        path = scratch / f"solved.{style}"
        with path.open("wb") as file:
            subprocess.run(
                [*HANOI, "solve", "20", "--format", style], stdout=file, cwd=ROOT, check=True
            )
        return lambda: into_pipe([*HANOI, "check", path])

    json, arrows = best_times(checking("json"), checking("arrows"))
    return within("`hanoi check`, 1,048,575 moves as our JSON; as arrows", json, arrows, 2)


def _saving(scratch: Path) -> Iterator[Row]:
    def saves(store: Store) -> Iterator[float]:
        attempt = Attempt(Puzzle.of(20))
        for move in moves(20):
            attempt.move(move.source, move.target)
            began = time.perf_counter()
            store.save_game(attempt)
            yield time.perf_counter() - began

    with (
        closing(club.opened(scratch / "a")) as long_store,
        closing(club.opened(scratch / "b")) as new_store,
    ):
        long_game = saves(long_store)
        slowest = max(islice(long_game, 10_000))
        # In turns, each time with a fresh game that has reached its tenth move.
        pairs = [
            (list(islice(saves(new_store), 10))[-1], list(islice(long_game, 10))[-1])
            for _ in range(200)
        ]
    early, late = map(statistics.median, zip(*pairs, strict=True))
    yield within("Saving a move after move 10,000; at move 10", late, early, 1.2)
    yield within("The slowest of the first 10,000 saves; a frame at 60 Hz", slowest, 1 / 60, 0.5)


def _locked(home: Path) -> Iterator[Row]:
    played = tuple((move.source, move.target) for move in moves(3))
    result = Result("first_tower", date(2027, 1, 1), 9.5, 7, Puzzle.of(3), played)
    with closing(club.opened(home)) as store:
        store.add_result(result.entry())
    with closing(sqlite3.connect(home / "hanoi.db")) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        began = time.perf_counter()
        store = club.opening(home)
        opened = time.perf_counter()
        store.add_result(result.entry())
        store.refresh()
        won = time.perf_counter()
        store.close()
        closed = time.perf_counter()
    yield within("Opening a locked store; a frame at 60 Hz", opened - began, 1 / 60, 0.5)
    yield within("Adding a result to it; a frame at 60 Hz", won - opened, 1 / 60, 0.5)
    yield within("Closing it; a frame at 60 Hz", closed - won, 1 / 60, 30)


def _club(scratch: Path) -> Iterator[Row]:
    homes = [club.make(scratch / f"club-{size}", size) for size in (100_000, 10_000)]
    rounds = [[club.timings(home) for home in homes] for _ in range(3)]
    large, small = (
        {job: min(each[size][job] for each in rounds) for job in rounds[0][0]} for size in (0, 1)
    )
    for job in large:
        # What waits for one player's rows may grow with them; nothing else should.
        most = 10 if job in club.PER_PLAYER else 2
        yield within(f"{job}, 40 players, 100,000 results; 10,000", large[job], small[job], most)
    for size, times in (("100,000", large), ("10,000", small)):
        yield within(
            f"{club.SLOWEST}, {size} results; a frame at 60 Hz", times[club.SLOWEST], 1 / 60, 1
        )
    empty = min(club.drawing(scratch / "club-0")[club.SLOWEST] for _ in range(3))
    yield within(f"{club.SLOWEST}, 100,000 results; none", large[club.SLOWEST], empty, 2)
