"""Measures saving a long game, using a locked store, and opening a club's large store."""

import json
import sqlite3
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import date
from itertools import islice
from pathlib import Path

from game.model.attempt import Attempt
from game.model.results import Result
from game.solver import Puzzle, moves
from game.storage.store import Store
from tools.bench import large_store
from tools.bench.probe import FrameTimes
from tools.bench.table import Row, within
from tools.bench.versions import checkout
from tools.bench.window import FULL_HD
from tools.desktop import desktop

_FRAME = "an autoplay frame"
_ROUNDS = 3


def _autoplay_frame() -> float:
    """Times an ordinary frame at 1080p. About four of them fit into a sixtieth of a second."""
    with desktop() as screen:
        arguments = "-m", "tools.bench.probe", "autoplay", *FULL_HD
        return FrameTimes(*json.loads(checkout().python(screen.environment, *arguments))).median


def saving(scratch: Path) -> Iterator[Row]:
    def saves(store: Store) -> Iterator[float]:
        attempt = Attempt(Puzzle.of(20))
        for move in moves(20):
            attempt.move(move.source, move.target)
            began = time.perf_counter()
            store.save_game(attempt)
            yield time.perf_counter() - began

    with (
        closing(large_store.opened(scratch / "a")) as long_store,
        closing(large_store.opened(scratch / "b")) as new_store,
    ):
        long_game = saves(long_store)
        slowest = max(islice(long_game, 10_000))
        # The long game takes turns with a fresh one that has reached its tenth move.
        pairs = [
            (list(islice(saves(new_store), 10))[-1], list(islice(long_game, 10))[-1])
            for _ in range(200)
        ]
    early, late = map(statistics.median, zip(*pairs, strict=True))
    yield within("Saving a move after move 10,000; at move 10", late, early, 1.2)
    yield within(f"The slowest of the first 10,000 saves; {_FRAME}", slowest, _autoplay_frame(), 2)


def locked(home: Path) -> Iterator[Row]:
    played = tuple((move.source, move.target) for move in moves(3))
    result = Result("first_tower", date(2027, 1, 1), 9.5, 7, Puzzle.of(3), played)
    with closing(large_store.opened(home)) as store:
        store.add_result(result.entry())
    with closing(sqlite3.connect(home / "hanoi.db")) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        began = time.perf_counter()
        store = large_store.opening(home)
        opened = time.perf_counter()
        store.add_result(result.entry())
        store.refresh()
        won = time.perf_counter()
        store.close()
        closed = time.perf_counter()
    frame = _autoplay_frame()
    yield within(f"Opening a locked store; {_FRAME}", opened - began, frame, 2)
    yield within(f"Adding a result to it; {_FRAME}", won - opened, frame, 2)
    yield within(f"Closing it; {_FRAME}", closed - won, frame, 120)


def club(scratch: Path) -> Iterator[Row]:
    homes = [large_store.make(scratch / f"club-{size}", size) for size in (100_000, 10_000)]
    rounds = [[large_store.timings(home) for home in homes] for _ in range(_ROUNDS)]
    large, small = (
        large_store.Timings(*map(min, zip(*of_a_home, strict=True)))
        for of_a_home in zip(*rounds, strict=True)
    )

    def growth(job: str, ours: float, baseline: float, times: float) -> Row:
        return within(f"{job}, 40 players, 100,000 results; 10,000", ours, baseline, times)

    # Only the waits for one player's rows may grow with the store.
    yield growth("Launch until the player's stars are known", large.launch, small.launch, 10)
    yield growth("Switching until theirs are known", large.switch, small.switch, 10)
    yield growth("All the work of a refresh", large.refresh, small.refresh, 2)
    yield growth("The slowest step of the first second", large.menu_step, small.menu_step, 2)
    job = "The slowest step as Records opens"
    yield growth(job, large.records_step, small.records_step, 2)
    frame = _autoplay_frame()
    yield within(f"{job}, 100,000 results; {_FRAME}", large.records_step, frame, 4)
    yield within(f"{job}, 10,000 results; {_FRAME}", small.records_step, frame, 4)
    empty = min(large_store.slowest_steps(scratch / "empty").records for _ in range(_ROUNDS))
    yield within(f"{job}, 100,000 results; none", large.records_step, empty, 2)
