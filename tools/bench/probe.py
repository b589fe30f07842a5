"""Plays in a real window and prints its figures: python -m tools.bench.probe JOB WIDTH HEIGHT

Later versions run this one for --against, so the arguments and the JSON must keep their form.
"""

import json
import math
import os
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

import pygame

from game import routes
from game.model.attempt import Attempt
from game.model.challenge import ladder
from game.model.versus import Match
from game.scenes.versus.seat import PLACES
from game.scenes.versus.versus import VersusScene
from game.solver import Puzzle, moves
from tools.bench.actions import KINDS, slowest
from tools.bench.measure import resident_memory
from tools.bench.player import FRAME, Player, key, mouse, probe_window

_FRAMES, _WINS = 600, 5
_FRAMES_A_PRESS = 9


class FrameTimes(NamedTuple):
    median: float
    percentile_99: float


def summary(times: Sequence[float]) -> FrameTimes:
    return FrameTimes(statistics.median(times), statistics.quantiles(times, n=100)[98])


def drawn(player: Player, inputs: Iterator[list[pygame.Event]], steps: int) -> list[float]:
    """Times only the steps that drew, since the others would flatter the figures."""
    timed = (player.step(events) for events in islice(inputs, steps))
    return [step.seconds for step in timed if step.has_drawn]


def _no_input() -> Iterator[list[pygame.Event]]:
    return ([] for _ in count())


def bare(window: pygame.Window) -> list[float]:
    times = []
    for _ in range(_FRAMES):
        began = time.perf_counter()
        pygame.event.pump()
        window.get_surface().fill((20, 20, 40))
        window.flip()
        times.append(time.perf_counter() - began)
    return times


def watching(window: pygame.Window, route: routes.Route, keys: str = "") -> list[float]:
    with Player(window, speed_ms=300) as player:
        player.open(route)
        player.pace([key(name) for name in keys.split()])
        return drawn(player, _no_input(), _FRAMES)


def autoplay(window: pygame.Window) -> FrameTimes:
    return summary(watching(window, routes.ToAutoplay(Puzzle.of(10))))


def dragging(window: pygame.Window) -> list[float]:
    """Carries the top disk of ten to and fro across the board."""
    width, height = window.size

    def at(frame: int) -> tuple[float, float]:
        return width * (0.5 - 0.3 * math.cos(frame / 20)), height * (
            0.45 + 0.15 * math.cos(frame / 9)
        )

    with Player(window) as player:
        attempt = Attempt(Puzzle.of(10))
        player.open(routes.ToPlay(attempt))
        player.step([mouse(pygame.MOUSEMOTION, at(0)), mouse(pygame.MOUSEBUTTONDOWN, at(0))])
        times = drawn(player, ([mouse(pygame.MOUSEMOTION, at(n))] for n in count()), _FRAMES)
        end = width * 0.8, height * 0.6
        player.step([mouse(pygame.MOUSEMOTION, end), mouse(pygame.MOUSEBUTTONUP, end)])
    if not attempt.count:
        raise RuntimeError("the drag carried no disk")
    return times


def winning(window: pygame.Window) -> list[float]:
    """Times the two seconds after the last move."""
    *played, last = ((move.source, move.target) for move in moves(5))
    times = []
    with Player(window) as player:
        for _ in range(_WINS):
            attempt = Attempt.replayed(Puzzle.of(5), played)
            player.open(routes.ToPlay(attempt))
            player.step([key(str(peg + 1)) for peg in last])
            if not attempt.solved:
                raise RuntimeError("the last move won nothing")
            times += drawn(player, _no_input(), round(2 / FRAME))
    return times


def duelling(window: pygame.Window) -> list[float]:
    """Both sides of Versus carry the smallest disk round the pegs, which reaches no goal."""
    first = Match("bench").positions[0][0]

    def presses(frame: int) -> list[pygame.Event]:
        # Each peg is pressed twice, to drop the disk and to pick it up again.
        press, since = divmod(frame, _FRAMES_A_PRESS)
        peg = (first + (press + 1) // 2) % 3
        return [] if since else [key(places[peg]) for places in PLACES]

    with Player(window) as player:
        player.open(routes.ToVersus("bench"))
        player.pace([key(places[0]) for places in PLACES], Match.BEAT_SECONDS + 1)
        times = drawn(player, map(presses, count()), _FRAMES)
        scene = player.app.scene
        if not (isinstance(scene, VersusScene) and all(s.area.attempt.count for s in scene.seats)):
            raise RuntimeError("a side made no move")
    return times


def frames(window: pygame.Window) -> dict[str, FrameTimes]:
    times = {
        "bare": bare(window),
        "10": watching(window, routes.ToAutoplay(Puzzle.of(10))),
        "64": watching(window, routes.ToAutoplay(Puzzle.of(64), at=2**64 // 3)),
        "search": watching(window, routes.ToSearch(Puzzle.of(7)), "n space"),
        "drag": dragging(window),
        "win": winning(window),
        "versus": duelling(window),
    }
    return {name: summary(each) for name, each in times.items()}


def endurance(window: pygame.Window) -> list[float]:
    """Notes memory after each tenth of 1,000,000 moves, 1,000 scene changes and 200 resizes."""
    player = Player(window, speed_ms=FRAME * 1000 / 500)
    player.open(routes.ToAutoplay(Puzzle.of(64)))
    visits: list[routes.Route] = [
        *routes.Page,
        routes.ToSetup(by_hand=True),
        routes.ToPlay(Attempt(Puzzle.of(8))),
        routes.ToChallenge(ladder()[5]),
        routes.ToAutoplay(Puzzle.of(20)),
        routes.ToRecursion(Puzzle.of(6)),
        routes.ToSearch(Puzzle.of(5)),
    ]
    sizes = []
    for tenth in range(10):
        for visit in range(50):
            player.app.navigation.open(visits[visit % len(visits)])
            player.pace(seconds=3 * FRAME)  # The scene needs this time to be built.
            player.app.navigation.back()
            player.step()
            if visit % 5 == 4:
                for size in ((900 + 11 * visit + tenth, 560 + 7 * visit), (1280, 720)):
                    player.resize(size)
                    player.step()
        for _ in range(200):
            player.step()
        sizes.append(resident_memory(os.getpid()))
    return sizes


if __name__ == "__main__":
    window = probe_window()
    job, width, height = sys.argv[1:]
    window.size = int(width), int(height)
    pygame.event.pump()
    if job in KINDS:
        print(json.dumps(slowest(window, job)))
    else:
        probes = {"autoplay": autoplay, "frames": frames, "endurance": endurance}
        print(json.dumps(probes[job](window)))
