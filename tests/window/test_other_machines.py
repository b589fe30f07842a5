"""Keyboards, window managers and file names that are not ours, in real windows."""

import os
import shutil
import sys
import time
from pathlib import Path

import pytest

from tests.samples import LISTS
from tools.desktop import wait_for

# X key codes, which name places: 50 is Shift, 108 AltGr and 37 Ctrl.
LAYOUTS = {
    "us": {"z": "52", "?": "50+61", "[": "34", "]": "35", "-": "20"},
    "ru": {"z": "52", "?": "50+16", "[": "34", "]": "35", "-": "20"},
    "de": {"z": "29", "?": "50+20", "[": "108+17", "]": "108+18", "-": "61"},
    "fr": {"z": "25", "?": "50+58", "[": "108+14", "]": "108+20", "-": "15"},
}
DIGIT_1, DIGIT_3, DIGIT_6 = "10", "12", "15"


@pytest.fixture(params=LAYOUTS)
def keys(request, screen):
    """The screen has this layout for the test."""
    screen.ask("setxkbmap", request.param)
    yield LAYOUTS[request.param]
    screen.ask("setxkbmap", "us")


def test_every_key_works_on_a_layout(screen, home, keys):
    home.mkdir()
    (home / "config.yaml").write_text("reduce_motion: true")  # Keys need no animation.
    with screen.hanoi(home, "play", "--pegs", "6") as window:
        window.wait_for_title("0 moves")  # A busy machine shows the loading screen first.
        for undo in (keys["z"], f"37+{keys['z']}"):
            window.keys(f"{DIGIT_1} {DIGIT_6}")
            window.wait_for_title("1 move")
            window.keys(undo)
            window.wait_for_title("0 moves")
        window.keys(f"{keys['?']} {DIGIT_1} {DIGIT_3} Escape {DIGIT_1} {DIGIT_3} Escape")
        window.wait_for_title("Menu")  # help took the first move and the first Esc
        window.keys("Return")
        window.wait_for_title("1 move")
        window.keys("Escape 33")  # P
        window.wait_for_title("Setup")
        window.keys(f"{keys['-']} Return")
        window.wait_for_title("2 disks")
    with screen.hanoi(home, "learn", "search") as window:
        window.keys(f"{keys['[']} {keys['[']} {keys[']']} {keys[']']} {keys[']']}")
        window.wait_for_title("4 disks")


def test_a_maximised_window_comes_back_from_full_screen_maximised(large_screen, home):
    with large_screen.hanoi(home, "play") as window:
        large_screen.ask("wmctrl", "-i", "-r", window.id, "-b", "add,maximized_vert,maximized_horz")
        maximised = wait_for(lambda: window.size[0] == 1920 and window.size, "a maximised window")
        for size in ((1920, 1080), maximised) * 2:
            window.keys("F11")
            wait_for(lambda size=size: window.size == size, f"a window of {size}")
            time.sleep(1)
            assert window.size == size


def test_the_game_as_shipped_does_not_draw_through_opengl(screen, home):
    with screen.hanoi(home) as window:
        assert not [name for name in screen.environment if name.startswith("SDL_")]
        assert "libGL" not in Path(f"/proc/{window.process.pid}/maps").read_text()


# Puts a drop on SDL's own queue, as its X11 driver does.
DROP = """
import ctypes, os, struct, sys
from game.cli import main
from game.ui.audio import Audio

def drop(_):
    sdl = ctypes.CDLL(next(l.split()[-1] for l in open("/proc/self/maps") if "libSDL2-2" in l))
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(struct.pack("IIP40x", 0x1000, 0, sdl.SDL_strdup(os.fsencode(sys.argv[1]))))

Audio.open = drop
main([])
"""


def test_a_dropped_file_whose_name_is_not_utf_8_plays(screen, home, tmp_path):
    name = os.fsdecode(os.fsencode(tmp_path) + "/作业.txt".encode("gbk"))
    shutil.copy(LISTS / "rods.txt", name)
    with screen.game([sys.executable, "-c", DROP, name], screen.environment) as window:
        window.wait_for_title("Replay · 3 disks")
        assert window.close() == 0
