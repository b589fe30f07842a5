"""Makes a store with 40 players and ten years of results, and times the game over it."""

import sqlite3
import time
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame

from game.app.app import App
from game.background import Executor
from game.config.load import Config
from game.model.challenge import DAILY_PREFIX, ladder
from game.model.players import Player
from game.model.results import Result, RushResult
from game.routes import Page
from game.solver import moves
from game.storage import writes
from game.storage.keeper import Keeper
from game.storage.store import Store
from game.ui.services import Services
from tools.bench.player import FRAME

_PLAYERS, _DAYS = 40, 3650
_CHECK_SECONDS = 2  # The check and the copy of the largest store take less than this.


class Timings(NamedTuple):
    launch: float
    switch: float
    refresh: float
    menu_step: float
    records_step: float


class SlowestSteps(NamedTuple):
    menu: float
    records: float


def opening(home: Path, is_inline: bool = False) -> Store:
    return Store(home, lambda _: None, Executor(is_inline), datetime.now, Random())


def opened(home: Path) -> Store:
    store = opening(home)
    _wait_for_the_player(store)
    return store


def make(home: Path, size: int) -> Path:
    """A third of the results are dailies, and there is a Rush run for every ten."""
    rng, first_day, samples = Random(0), date(2017, 1, 1), []
    for level in ladder():
        played = tuple((move.source, move.target) for move in moves(level.puzzle))
        times = tuple(n / 0.7 for n in range(len(played)))
        samples.append(
            Result(level.id, first_day, 0, len(played), level.puzzle, played, times).entry()
        )
    players = [Player(number, f"Pupil {number}") for number in range(1, _PLAYERS + 1)]

    def fill(db: sqlite3.Connection) -> None:
        rows = [(player.id, player.name) for player in players]
        db.executemany("INSERT INTO players (id, name) VALUES (?, ?)", rows)
        for stamp in range(size):
            day, sample = first_day + timedelta(stamp * _DAYS // size), rng.choice(samples)
            player = players[stamp % _PLAYERS]
            entries = [
                sample._replace(
                    name=sample.name if stamp % 3 else DAILY_PREFIX + day.isoformat(),
                    day=day,
                    seconds=rng.uniform(10, 200),
                    moves=sample.moves + rng.randrange(12),
                )
            ]
            if rng.random() < 0.1:
                entries.append(RushResult(day, "seed", rng.randrange(9000), 20, 5, 90.0).entry())
            for entry in entries:
                writes.add_entry(db, player, entry._replace(player=player.id, stamp=stamp))

    Keeper(home / "hanoi.db", print).change(fill)
    return home


def _wait_for_the_player(store: Store) -> None:
    while store.is_opening:
        time.sleep(0.0005)
        store.update(0)


def timings(home: Path) -> Timings:
    began = time.perf_counter()
    with closing(opened(home)) as store:
        launch = time.perf_counter() - began
        time.sleep(_CHECK_SECONDS)
        began = time.perf_counter()
        store.switch_to(store.players[store.players.index(store.player) - 1])
        _wait_for_the_player(store)
        switch = time.perf_counter() - began
    with closing(opening(home, is_inline=True)) as store:
        began = time.perf_counter()
        store.refresh()
        refresh = time.perf_counter() - began
    steps = slowest_steps(home)
    return Timings(launch, switch, refresh, steps.menu, steps.records)


def slowest_steps(home: Path) -> SlowestSteps:
    def slowest_step() -> float:
        slowest = 0.0
        for _ in range(60):
            began = time.perf_counter()
            app.step([], FRAME)
            taken = time.perf_counter() - began
            slowest = max(slowest, taken)
            time.sleep(max(FRAME - taken, 0))
        return slowest

    pygame.font.init()
    services = Services(Config(home), lambda: datetime(2026, 12, 25), Random(0), Executor())
    with closing(App(services, pygame.Surface((1280, 720)), time.perf_counter)) as app:
        menu = slowest_step()
        app.navigation.open(Page.RECORDS)
        return SlowestSteps(menu, records=slowest_step())
