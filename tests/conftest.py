import gc
import os
import shutil
import sys
from functools import lru_cache

import pytest

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1", "LANGUAGE": "en"}
pytest.register_assert_rewrite("tests.picture", "tests.scenes.tour")
MEMORY = "/dev/shm"


def pytest_configure():
    """The store syncs each commit, which is far quicker in memory than on a disk.

    A container's memory folder may be too small for the installs, or forbid running programs.
    """
    if sys.platform == "linux" and os.access(MEMORY, os.W_OK):
        runs_programs = not os.statvfs(MEMORY).f_flag & os.ST_NOEXEC
        if runs_programs and shutil.disk_usage(MEMORY).free > 2**31:
            os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", MEMORY)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Installs and real windows spend much of their time waiting, so they overlap the rest."""

    def waits(item):
        return bool(item.get_closest_marker("installs")) or "screen" in item.fixturenames

    for item in filter(waits, items):
        item.add_marker("slow")
    items.sort(key=lambda item: (not waits(item), not item.get_closest_marker("slow")))


def pytest_collection_finish():
    """The thousands of collected tests last all run, so the garbage collector can skip them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real player's folder."""
    monkeypatch.setenv("HANOI_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def _shared_art():
    """Hundreds of games draw the same disks and landscapes, so each SVG is drawn only once."""
    from game.ui.drawing import svg

    load = lru_cache(maxsize=1000)(svg.load)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(svg, "load", lambda *arguments: load(*arguments).copy())
        yield


@pytest.fixture
def start(home, _shared_art):
    """Starts games that are driven through `App.step`."""
    from tests.driver import Game

    games = []

    def start(*routes, **options):
        games.append(Game(home, *routes, **options))
        return games[-1]

    yield start
    for game in games:
        game.app.close()


@pytest.fixture
def screen():
    from tools.desktop import desktop, missing_programs

    if missing := missing_programs():
        reason = f"real-window tests need {', '.join(missing)}"
        if os.environ.get("CI") and sys.platform == "linux":
            pytest.fail(reason)
        pytest.skip(reason)
    with desktop() as display:
        yield display
