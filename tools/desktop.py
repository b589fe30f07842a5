"""Gives tests and tools a private X display, with a real mouse and keys for a game on it."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

PROGRAMS = ("Xvfb", "openbox", "xdotool", "wmctrl", "import", "setxkbmap")
HANOI = (sys.executable, "-m", "game")
ROOT = Path(__file__).resolve().parents[1]
_Found = TypeVar("_Found")


def missing_programs() -> list[str]:
    return [program for program in PROGRAMS if not shutil.which(program)]


def wait_for(probe: Callable[[], _Found | None], what: str, seconds: float = 30) -> _Found:
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return found


@contextmanager
def running(
    command: Sequence[str | Path], **options: object
) -> Iterator["subprocess.Popen[bytes]"]:
    process = subprocess.Popen(command, **options)  # type: ignore[call-overload]
    try:
        yield process
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        process.kill()
        process.wait()


class Desktop:
    def __init__(self, display: str) -> None:
        self.variables = {"DISPLAY": display}

    @property
    def environment(self) -> dict[str, str]:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND"))}
        return inherited | self.variables | {"LANGUAGE": "en"}

    def ask(self, *command: object) -> str:
        words = [str(word) for word in command]
        done = subprocess.run(words, env=self.environment, capture_output=True, timeout=30)
        return done.stdout.decode().strip()

    @contextmanager
    def game(
        self,
        command: Sequence[str | Path],
        environment: Mapping[str, str],
        cwd: Path = ROOT,
        patience: float = 30,
    ) -> Iterator["GameWindow"]:
        with running(command, env=environment, cwd=cwd) as process:
            yield GameWindow(self, process, patience)

    @contextmanager
    def hanoi(self, home: Path, *arguments: str) -> Iterator["GameWindow"]:
        with self.game(
            [*HANOI, *arguments], self.environment | {"HANOI_HOME": str(home)}
        ) as window:
            yield window


@contextmanager
def desktop(size: str = "1920x1080") -> Iterator[Desktop]:
    server = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        assert xvfb.stdout
        with xvfb.stdout:
            screen = Desktop(f":{int(xvfb.stdout.readline())}")
            quiet = subprocess.DEVNULL
            with running(["openbox"], env=screen.environment, stdout=quiet, stderr=quiet):
                wait_for(lambda: screen.ask("wmctrl", "-m"), "the window manager")
                yield screen


class GameWindow:
    def __init__(
        self, screen: Desktop, process: "subprocess.Popen[bytes]", patience: float
    ) -> None:
        self.screen, self.process = screen, process

        def find() -> str | None:
            if process.poll():
                raise RuntimeError(f"the game exited with {process.returncode}")
            # The title gains its dot with the first frame; before that SDL may swap windows.
            rows = screen.ask("wmctrl", "-l").splitlines()
            return next((row.split()[0] for row in rows if "·" in row), None)

        self.id = wait_for(find, "the game's window", patience)
        self.xdo("windowactivate", "--sync", self.id)

    def xdo(self, *words: object) -> str:
        return self.screen.ask("xdotool", *words)

    @property
    def title(self) -> str:
        return self.xdo("getwindowname", self.id)

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.xdo("getwindowgeometry", self.id).split()[-1].split("x")
        return int(width), int(height)

    def wait_for_title(self, part: str, seconds: float = 30) -> None:
        wait_for(lambda: part in self.title, f"{part!r} in {self.title!r}", seconds)

    def resize(self, width: int, height: int) -> None:
        self.xdo("windowmove", self.id, 0, 0, "windowsize", "--sync", self.id, width, height)
        time.sleep(0.3)

    def point(self, across: float, down: float) -> None:
        """Places are shares of the window's width and height."""
        width, height = self.size
        self.xdo("mousemove", "--window", self.id, round(across * width), round(down * height))
        time.sleep(0.04)

    def click(self, across: float, down: float) -> None:
        self.point(across, down)
        self.xdo("click", 1)

    def hold(self, source: int, target: int, pegs: int = 3) -> None:
        self.point((source + 0.5) / pegs, 0.6)
        self.xdo("mousedown", 1)
        self.point((target + 0.5) / pegs, 0.5)

    def drag(self, source: int, target: int, pegs: int = 3) -> None:
        self.hold(source, target, pegs)
        self.xdo("mouseup", 1)

    def win_by_dragging(self) -> None:
        """Solves the usual puzzle of three disks."""
        for source, target in ((0, 2), (0, 1), (2, 1), (0, 2), (1, 0), (1, 2), (0, 2)):
            self.drag(source, target)
        self.wait_for_title("7 moves · Solved")

    def keys(self, names: str) -> None:
        self.xdo("key", "--delay", 60, *names.split())

    def screenshot(self, path: Path | str, after_seconds: float = 0.4) -> None:
        time.sleep(after_seconds)
        self.screen.ask("import", "-window", self.id, path)

    def close(self) -> int:
        self.screen.ask("wmctrl", "-i", "-c", self.id)
        return self.process.wait(20)
