"""Plays the game in a real window, from outside, and times each step."""

import gc
import time
from collections.abc import Sequence
from datetime import datetime
from random import Random
from typing import NamedTuple

import pygame

from game.app.app import App
from game.app.window import limit_spare_memory, open_window
from game.background import Executor
from game.cli import GC_THRESHOLDS
from game.config.load import Config
from game.files import player_folder
from game.routes import Route
from game.ui.services import Services

FRAME = 1 / 60


def manage_memory_as_the_game_does() -> None:
    gc.set_threshold(*GC_THRESHOLDS)
    limit_spare_memory()


def probe_window() -> pygame.Window:
    manage_memory_as_the_game_does()
    window = open_window("probe")
    window.borderless, window.position = True, (0, 0)
    return window


def key(name: str) -> pygame.Event:
    code = pygame.key.key_code(name)
    return pygame.Event(pygame.KEYDOWN, key=code, mod=0, scancode=0, unicode="")


def mouse(kind: int, at: tuple[float, float]) -> pygame.Event:
    return pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT)


def wheel(notches: int) -> pygame.Event:
    return pygame.Event(pygame.MOUSEWHEEL, y=notches)


class Step(NamedTuple):
    seconds: float
    has_drawn: bool


class Player:
    def __init__(self, window: pygame.Window, speed_ms: float | None = None) -> None:
        services = Services(Config(player_folder()), datetime.now, Random(0), Executor())
        if speed_ms:
            services.preferences.settings = services.settings._replace(speed_ms=speed_ms)
        self.window, self.app = window, App(services, window.get_surface(), time.perf_counter)
        self._is_resized = False
        self.pace()

    def __enter__(self) -> "Player":
        return self

    def __exit__(self, *_: object) -> None:
        self.app.close()

    def open(self, route: Route) -> None:
        """Replaces the present screen, and gives the new one a second to arrive."""
        self.app.navigation.replace(route)
        self.pace(seconds=1)

    def resize(self, size: tuple[int, int]) -> None:
        """The app hears of it in the next step, as it does in the game's own loop."""
        self.window.size, self._is_resized = size, True
        pygame.event.pump()

    def step(self, events: Sequence[pygame.Event] = ()) -> Step:
        """Times one step together with its flip."""
        began = time.perf_counter()
        pygame.event.pump()
        if self._is_resized:
            self._is_resized = False
            self.app.resize(self.window.get_surface())
        if has_drawn := bool(self.app.step(events, FRAME)):
            self.window.flip()
        return Step(time.perf_counter() - began, has_drawn)

    def pace(self, events: Sequence[pygame.Event] = (), seconds: float = 0.5) -> float:
        """Sends `events`, and goes on at 60 Hz while jobs run. Returns the slowest step's time."""
        slowest = 0.0
        for frame in range(round(seconds / FRAME)):
            taken = self.step(() if frame else events).seconds
            slowest = max(slowest, taken)
            time.sleep(max(FRAME - taken, 0))
        return slowest
