import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tools.desktop import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")

# The signal comes once the temporary file is written, and again as that is being removed.
PROGRAM = """
import os, pathlib, resource, signal, sys
from game.cli import main

resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
number = signal.Signals[sys.argv[1]]
signal.signal(number, getattr(signal, sys.argv[2]))
os.fsync = lambda _: signal.raise_signal(number)
unlink = os.unlink
os.unlink = lambda path: (signal.raise_signal(number), unlink(path))
if sys.argv[3] == "play":
    import pygame
    from tests.driver import key_event

    def press_mute_once(*kinds, **options):
        pygame.event.get = get
        pygame.event.post(key_event("m"))
        return get(*kinds, **options)

    get, pygame.event.get = pygame.event.get, press_mute_once
sys.exit(main(sys.argv[3:]))
"""


def signalled(name, *words, action="SIG_DFL"):
    command = [sys.executable, "-c", PROGRAM, name, action, *words]
    return subprocess.run(command, cwd=ROOT, capture_output=True, timeout=60, check=False)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGQUIT", "SIGALRM", "SIGXCPU", "SIGUSR1"])
def test_an_ended_export_leaves_only_the_old_file(tmp_path, name):
    (tmp_path / "a.png").write_bytes(b"last week's")
    ended = signalled(name, "export", tmp_path / "a.png")
    assert (ended.returncode, ended.stderr) == (-signal.Signals[name], b"")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"last week's"]


def test_an_export_under_nohup_carries_on(tmp_path):
    assert signalled("SIGHUP", "export", tmp_path / "a.png", action="SIG_IGN").returncode == 0
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_an_export_can_run_on_another_thread(hanoi, tmp_path):
    with ThreadPoolExecutor() as pool:
        assert pool.submit(hanoi, "export", tmp_path / "a.png").result()[0] == 0


@pytest.mark.slow
@pytest.mark.parametrize(("name", "code"), [("SIGHUP", -1), ("SIGQUIT", -3), ("SIGTERM", 0)])
def test_an_ended_settings_save_leaves_no_temporary_file(home, name, code):
    home.mkdir()
    (home / "config.yaml").write_text("disks: 4\n")
    assert signalled(name, "play").returncode == code
    assert (home / "config.yaml").read_text().startswith("disks: 4\n")
    assert not list(home.glob("*.tmp"))
