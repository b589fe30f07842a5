"""Takes the pictures in docs/pictures from the real game. Run: python -m tools.assets.pictures

It needs the real-window programs, and ffmpeg for the GIF.
"""

import subprocess
import tempfile
import time
from pathlib import Path

from game.solver import moves
from tools.desktop import ROOT, GameWindow, desktop, running

PICTURES = ROOT / "docs/pictures"
_AS_GIF = (
    "fps=25,scale=800:-1:flags=lanczos,split[a][b];[a]palettegen[p];"
    "[b][p]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle"
)


def carry(window: GameWindow, source: int, target: int) -> None:
    """Drags a disk in an arc, at the pace of a hand."""
    width, height = window.size
    steps: list[object] = []
    for step in range(17):
        t = step / 16
        across = (source + 0.5 + (target - source) * t * t * (3 - 2 * t)) / 3
        down = 0.6 - 0.28 * min(2.5 * t, 1)
        steps += ["mousemove", "--window", window.id, round(across * width), round(down * height)]
        steps += ["sleep", 0.025] if step else ["sleep", 0.15, "mousedown", 1]
    window.xdo(*steps, "mouseup", 1, "sleep", 0.2)


def film(window: GameWindow, scratch: Path) -> None:
    ffmpeg, video = ["ffmpeg", "-y", "-nostdin", "-loglevel", "error"], scratch / "play.mkv"
    grab = ["-f", "x11grab", "-framerate", "25", "-window_id", window.id]
    source = ["-i", window.screen.variables["DISPLAY"], "-c:v", "utvideo"]
    with running([*ffmpeg, *grab, *source, video]):
        time.sleep(1)
        for number, move in enumerate(moves(3)):
            if number == 1:
                carry(window, 0, 2)  # The game refuses this move.
                time.sleep(0.8)
            carry(window, move.source, move.target)
        time.sleep(4.5)
    subprocess.run([*ffmpeg, "-i", video, "-vf", _AS_GIF, PICTURES / "play.gif"], check=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with desktop() as screen, tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "config.yaml").write_text("theme: light\n")
        with screen.hanoi(home, "challenge", "1") as window:
            film(window, home)
            window.xdo("mousemove", 0, 0)
        (home / "config.yaml").unlink()
        with screen.hanoi(home, "learn", "recursion", "-n", "4") as window:
            window.keys("Right " * 10)
            window.point(0.3, 0.06)  # Once the mouse moves, the keys' captions go.
            window.screenshot(PICTURES / "recursion.png", after_seconds=1)
        (home / "config.yaml").write_text("theme: light\nlanguage: zh\n")
        with screen.hanoi(home, "learn", "search", "--method", "astar") as window:
            window.keys("Right " * 9)
            window.point(0.25, 0.06)
            window.screenshot(PICTURES / "search.png", after_seconds=1)


if __name__ == "__main__":
    main()
