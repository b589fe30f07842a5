"""Measures the window against a bare pygame one, on a private X display."""

import json
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from tools.bench.measure import best_times, resident_memory
from tools.bench.probe import FrameTimes
from tools.bench.table import Job, Row, megabytes, side_by_side, within
from tools.bench.versions import Bench, Version
from tools.desktop import HANOI, Desktop, GameWindow, desktop


class Size(NamedTuple):
    width: int
    height: int


HD, FULL_HD, ULTRA_HD = Size(1280, 720), Size(1920, 1080), Size(3840, 2160)
_SETTLING_SECONDS, _LOAD_SECONDS = 1.5, 4
_BARE_WINDOW = """
import os, sys, pygame
# Without acceleration, the baseline is faster and smaller.
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
pygame.display.init()
window = pygame.Window("bare · window", (1280, 720), resizable=True)
window.get_surface().fill((20, 20, 40))
window.flip()
clock = pygame.Clock()
while sys.argv[1:]:
    pygame.event.get()
    clock.tick(60)
os._exit(0)
"""
# The loop opens the sound device right after it has shown the first frame. The probe ends there,
# and waits to be asked for a module so that the game's imports keep their usual order.
_FIRST_FRAME = """
import os, sys
class Probe:
    def find_spec(name, *_):
        if name == "game.app.window":
            from game.ui.audio import Audio
            Audio.open = lambda self: os._exit(0)
sys.meta_path.insert(0, Probe)
from game.cli import main
os._exit(main([]) or 1)
"""


def environment(bench: Bench, screen: Desktop) -> dict[str, str]:
    """Each call makes a new player's folder, so that no version reads another's store."""
    return screen.environment | {"HANOI_HOME": tempfile.mkdtemp(dir=bench.scratch)}


def _probe(bench: Bench, screen: Desktop, version: Version, job: str, size: Size) -> Any:
    """Each version runs its own probe, which knows that version's modules."""
    arguments = "-m", "tools.bench.probe", job, *size
    return json.loads(version.python(environment(bench, screen), *arguments))


def _frames(name: str, size: Size, bench: Bench) -> Iterator[Row]:
    def rows(version: Version) -> Iterator[Row]:
        figures = _probe(bench, screen, version, "frames", size)
        times = {scene: FrameTimes(*each) for scene, each in figures.items()}
        bare = times["bare"].median
        for disks in ("10", "64"):
            autoplay = times[disks]
            job = f"Autoplay frame, {disks} disks at {name}; fill and flip"
            yield within(job, autoplay.median, bare, 3)
            job = "Its 99th percentile; its median"
            yield within(job, autoplay.percentile_99, autoplay.median, 3)
        for action in ("drag", "win"):
            job = f"Frame of a {action} at {name}; fill and flip"
            yield within(job, times[action].median, bare, 3)
        job = f"Frame with 2,187 states at {name}; autoplay with 10 disks"
        yield within(job, times["search"].median, times["10"].median, 2)
        # An older version has no Versus, and rows are paired in order, so this one comes last.
        if "versus" in times:
            job = f"Versus frame with both sides moving at {name}; fill and flip"
            yield within(job, times["versus"].median, bare, 3)

    with desktop("3840x2160") as screen:
        yield from side_by_side(*map(rows, bench.versions))


def _launch(bench: Bench) -> Iterator[Row]:
    with desktop() as screen:
        bare, *launches = best_times(
            partial(bench.ours.python, screen.environment, "-c", _BARE_WINDOW),
            *(
                partial(version.python, environment(bench, screen), "-c", _FIRST_FRAME)
                for version in bench.versions
            ),
            rounds=25,
        )
    job = "Launch to the first menu frame; a bare window's"
    return side_by_side(*([within(job, launch, bare, 1.6)] for launch in launches))


def _endurance(bench: Bench) -> Iterator[Row]:
    def rows(version: Version) -> Iterator[Row]:
        first, *_, last = _probe(bench, screen, version, "endurance", HD)
        job = "Memory after 1,000,000 moves, 1,000 scene changes and 200 resizes; after a tenth"
        yield within(job, last, first, 1.05, megabytes)

    with desktop() as screen:
        yield from side_by_side(*map(rows, bench.versions))


def _reopening(bench: Bench) -> Iterator[Row]:
    """The search and the race are the largest screens. Each replaces the other."""

    def after_visits(window: GameWindow, count: int) -> float:
        for title in ("Search race", "State space") * count:
            window.keys("c")
            window.wait_for_title(title)
            time.sleep(_SETTLING_SECONDS)
        return resident_memory(window.process.pid)

    def rows(version: Version) -> Iterator[Row]:
        command = [*HANOI, "learn", "search", "-n", "7"]
        with screen.game(command, environment(bench, screen), version.root) as window:
            early, late = after_visits(window, 3), after_visits(window, 7)
        job = "Memory after ten visits to the search and the race; after three"
        yield within(job, late, early, 1.05, megabytes)

    with desktop() as screen:
        return side_by_side(*(list(rows(version)) for version in bench.versions))


def _load(pid: int) -> float:
    """Returns the share of one core that a process uses once it has settled."""

    def used() -> float:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9

    time.sleep(_SETTLING_SECONDS)
    before = used()
    time.sleep(_LOAD_SECONDS)
    return (used() - before) / _LOAD_SECONDS


def _idle(bench: Bench) -> Iterator[Row]:
    def load(state: str, pid: int) -> Row:
        return within(f"CPU {state}; polling at 60 Hz", _load(pid), bare_load, 2, "{:.2%}".format)

    def rows(version: Version) -> Iterator[Row]:
        variables = environment(bench, screen)
        with screen.game([*HANOI, "play", "10"], variables, version.root) as window:
            window.drag(0, 2)
            yield load("waiting for a move, with the clock running", window.process.pid)
        with screen.game([*HANOI, "autoplay", "10"], variables, version.root) as window:
            time.sleep(5)
            memory = resident_memory(window.process.pid)
            window.keys("space")
            yield load("paused", window.process.pid)
            window.keys("space")
            window.xdo("windowminimize", window.id)
            yield load("minimised during autoplay", window.process.pid)
        job = "Resident memory in autoplay at 720p; a bare window"
        yield within(job, memory, bare_memory, 3, megabytes)

    with desktop() as screen:
        with screen.game([sys.executable, "-c", _BARE_WINDOW, "loop"], screen.environment) as bare:
            bare_load, bare_memory = _load(bare.process.pid), resident_memory(bare.process.pid)
        # One version finishes before the next starts, because only one window can have the focus.
        return side_by_side(*(list(rows(version)) for version in bench.versions))


JOBS = [
    Job(("window", "launch"), "launch", _launch),
    Job(("window", "frames"), "frames at 1080p", partial(_frames, "1080p", FULL_HD)),
    Job(("window", "frames"), "frames at 4K", partial(_frames, "4K", ULTRA_HD)),
    Job(("window", "idle"), "idle CPU and memory", _idle),
    Job(("window", "endurance"), "memory after long play", _endurance),
    Job(("window", "endurance"), "memory after reopening lessons", _reopening),
]
