"""Takes the pictures in docs/pictures from the real game. Run: python -m tools.pictures"""

import tempfile
from pathlib import Path

from game.solver import moves
from tools.desktop import ROOT, desktop

PICTURES = ROOT / "docs/pictures"


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with desktop() as screen, tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        with screen.hanoi(home, "play", "6") as window:
            *played, held = list(moves(6))[:20]
            for move in played:
                window.drag(move.source, move.target)
            window.hold(held.source, held.target)
            window.screenshot(PICTURES / "play.png")
            window.xdo("mouseup", 1, "mousemove", 0, 0)
        with screen.hanoi(home, "learn", "recursion", "-n", "4") as window:
            window.keys("Right " * 10)
            window.screenshot(PICTURES / "recursion.png", after_seconds=1)
        (home / "config.yaml").write_text("theme: light\nlanguage: zh\n")
        with screen.hanoi(home, "learn", "search") as window:
            window.keys("Right " * 10)
            window.screenshot(PICTURES / "search.png", after_seconds=1)


if __name__ == "__main__":
    main()
