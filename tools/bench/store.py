"""Measures saving a long game, using a locked store, and opening a club's large store."""

import json
import os
import sqlite3
import statistics
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date, datetime
from itertools import islice
from pathlib import Path
from random import Random

import pygame

from game.app.app import App
from game.background import Executor
from game.config.load import Config
from game.model.attempt import Attempt
from game.model.results import Result
from game.routes import ToPlay
from game.solver import Puzzle, moves
from game.storage.store import Store
from game.ui.services import Services
from tools.bench import large_store
from tools.bench.player import FRAME, key
from tools.bench.probe import FrameTimes
from tools.bench.table import Row, within
from tools.bench.versions import checkout
from tools.bench.window import FULL_HD, HD
from tools.desktop import desktop

_FRAME = "an autoplay frame"
_ROUNDS, _TIMED_MOVES = 3, 100


def _autoplay_frame() -> float:
    """Times an ordinary frame at 1080p."""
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

    with closing(large_store.opened(scratch / "store")) as store:
        slowest = max(islice(saves(store), 10_000))
    yield within(f"The slowest of the first 10,000 saves; {_FRAME}", slowest, _autoplay_frame(), 2)
    # The two games take turns, so a busy spell slows them alike.
    games = (_moves_from(first, scratch / str(first)) for first in (10, 10_000))
    early, late = map(statistics.median, zip(*zip(*games, strict=True), strict=True))
    yield within("A step that makes and saves move 10,000; move 10", late, early, 1.2)


def _moves_from(first: int, home: Path) -> Iterator[float]:
    """Plays on from a move by the keys, and times the step of each."""
    ways = ((move.source, move.target) for move in moves(20))
    attempt = Attempt.replayed(Puzzle.of(20), islice(ways, first))
    os.environ["SDL_VIDEODRIVER"] = "dummy"  # Keys have names only once there is a display.
    pygame.display.init()
    pygame.font.init()
    services = Services(Config(home), datetime.now, Random(0), Executor())
    app = App(services, pygame.Surface(HD), time.perf_counter, [ToPlay(attempt)])
    with closing(app):
        for way in islice(ways, _TIMED_MOVES):
            while app.step([], FRAME) or app.is_busy:
                time.sleep(0.001)
            began = time.perf_counter()
            app.step([key(str(peg + 1)) for peg in way], FRAME)
            yield time.perf_counter() - began
        if attempt.cursor != first + _TIMED_MOVES:
            raise RuntimeError("the keys made no moves")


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
        bare_wait = _giving_up(home / "hanoi.db")
    frame = _autoplay_frame()
    yield within(f"Opening a locked store; {_FRAME}", opened - began, frame, 2)
    yield within(f"Adding a result to it; {_FRAME}", won - opened, frame, 2)
    yield within("Closing it; SQLite's own wait of a quarter second", closed - won, bare_wait, 2)


def _giving_up(locked_file: Path) -> float:
    began = time.perf_counter()
    with (
        closing(sqlite3.connect(locked_file, timeout=0.25)) as db,
        suppress(sqlite3.OperationalError),
    ):
        db.execute("BEGIN IMMEDIATE")
    return time.perf_counter() - began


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
    # The renderer's allowance is a fixed time, so this ratio grows with the machine's speed. The
    # target is set against an empty Records, which has the same allowance.
    yield within(f"{job}, 100,000 results; {_FRAME}", large.records_step, _autoplay_frame(), None)
    empty = min(large_store.slowest_steps(scratch / "empty").records for _ in range(_ROUNDS))
    yield within(f"{job}, 100,000 results; none", large.records_step, empty, 2)
