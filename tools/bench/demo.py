"""Runs a kiosk for ten simulated hours, with visitors, and watches its memory."""

import os
import time
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from random import Random

import pygame

from game.app.app import App
from game.background import Executor
from game.config.load import Config
from game.model.results import RushResult
from game.routes import ToDemo
from game.solver import Puzzle, moves
from game.ui.services import Services
from tools.bench.measure import resident_memory
from tools.bench.player import key, manage_memory_as_the_game_does
from tools.bench.table import Row, megabytes, within

_HOURS, _VISITORS_AN_HOUR = 10, 6
_STEP_SECONDS = 30  # Long steps keep the job near a minute. Every puzzle is still drawn.


def all_day(home: Path) -> Iterator[Row]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    manage_memory_as_the_game_does()
    _score_in_rush(home)
    services = Services(Config(home), datetime.now, Random(0), Executor(), is_kiosk=True)
    app = App(services, pygame.Surface((800, 500)), time.perf_counter, [ToDemo(is_kiosk=True)])
    first, *_, last = [_peak_of_an_hour(app) for _ in range(_HOURS)]
    app.close()
    job = "Memory in the demo's tenth hour, with visitors; in its first"
    yield within(job, last, first, 1.05, megabytes)


def _score_in_rush(home: Path) -> None:
    """With a score in the store, the demo shows its table too."""
    store = Services(Config(home), datetime.now, Random(0), Executor(inline=True)).store
    store.add_result(RushResult(datetime.now().date(), "seed", 1234, 9, 5, 90.0).entry())
    store.close()


def _peak_of_an_hour(app: App) -> float:
    peak = 0.0
    for _ in range(_VISITORS_AN_HOUR):
        _visit(app)
        for _ in range(3600 // _VISITORS_AN_HOUR // _STEP_SECONDS):
            _step(app, [], _STEP_SECONDS)
            peak = max(peak, resident_memory(os.getpid()))
    return peak


def _visit(app: App) -> None:
    """A visitor wins with three disks, asks for four, and walks away."""
    _step(app, [], 0)
    _step(app, [key("space")], 0)
    for move in moves(Puzzle.of(3)):
        _step(app, [key(str(move.source + 1)), key(str(move.target + 1))], 1)
    _step(app, [key("n")], 2)
    if "4" not in app.title:
        raise RuntimeError(f"the visitor did not reach four disks: {app.title}")


def _step(app: App, events: list[pygame.Event], seconds: float) -> None:
    app.step(events, seconds)
    while app.is_busy:
        time.sleep(0.001)
        app.step([], 0)
