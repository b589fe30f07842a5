"""Plays on a real 2× Wayland display: python -m tools.release.try_high_dpi SCREENSHOT.png

It needs weston and the real-window programs. Look at the screenshot to judge sharpness.
"""

import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path
from random import Random

from game.background import Executor
from game.storage.store import Store
from tools.desktop import HANOI, ROOT, desktop, running, wait_for

_WESTON = "weston --backend=x11-backend.so --use-pixman --scale=2 --width=1280 --height=720"


def main() -> int:
    with desktop("2560x1440") as screen, tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "config.yaml").write_text("fullscreen: true")
        variables = screen.environment | {"XDG_RUNTIME_DIR": folder, "HANOI_HOME": folder}
        with running([*_WESTON.split(), "--socket=2x"], env=variables, stderr=subprocess.DEVNULL):
            wait_for((home / "2x").exists, "weston")
            variables |= {"WAYLAND_DISPLAY": "2x", "SDL_VIDEODRIVER": "wayland"}
            with running([*HANOI, "play"], env=variables, cwd=ROOT):
                time.sleep(6)
                # The drags end ten pixels from the columns' borders, so any error in scale shows.
                for start, end in ((843, 1717), (843, 863), (1717, 1697)):
                    drag = (
                        f"mousemove {start} 900 sleep .4 mousedown 1 sleep .4 mousemove {end} 800"
                    )
                    screen.ask("xdotool", *f"{drag} sleep .4 mouseup 1 sleep .4".split())
                screen.ask("import", "-window", "root", Path(sys.argv[1]).resolve())
        with closing(Store(home, print, Executor(inline=True), datetime.now, Random())) as store:
            played = [move[1:] for move in store.game.history] if store.game else []
    is_right = played == [(0, 2), (0, 1), (2, 1)]
    print("every drag landed in its column" if is_right else f"FAILED: the moves were {played}")
    return int(not is_right)


if __name__ == "__main__":
    sys.exit(main())
