"""The first frame waits for nothing that it does not show, and the rest arrives after it."""

import os
import subprocess
import sys

from game.files import ASSETS

# The loop opens the sound device right after it has shown the first frame.
LAUNCH = """
import os, sys
import game.app
from game.cli import main
from game.ui.audio import Audio

def report(audio, open_device=Audio.open):
    print(*sys.modules)
    open_device(audio)
    print(*audio._sounds, flush=True)
    os._exit(0)

Audio.open = report
main([])
"""
SLOW_TO_LOAD = {
    *("argparse", "dataclasses", "sqlite3", "traceback", "pygame.mixer"),
    *("game.app.controllers", "game.checker", "game.solver", "game.storage"),
}


def test_slow_modules_and_the_sounds_come_after_the_first_frame():
    variables = os.environ | {"SDL_AUDIODRIVER": "dummy"}
    printed = subprocess.check_output(
        [sys.executable, "-W", "error", "-c", LAUNCH], env=variables, timeout=60
    )
    modules, sounds = (set(line.split()) for line in printed.decode().splitlines())
    assert "game.scenes.menu.menu" in modules
    assert modules & SLOW_TO_LOAD == set()
    assert sounds == {path.stem for path in ASSETS.glob("sounds/*.wav")} != set()
