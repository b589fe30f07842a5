import gc
import os
import shutil
import sys
from contextlib import closing
from functools import cache, lru_cache

import pytest

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1", "LANGUAGE": "en"}
pytest.register_assert_rewrite("tests.picture", "tests.scenes.tour")
MEMORY = "/dev/shm"
# These take longest, or spend most of their time waiting, so they must not be left until last.
FIRST = "installs", "scenes/test_every_screen", "window", "storage/test_never_lost", "solver"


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
    """Installs and real windows are always slow, and the files that take longest start first."""
    for item in items:
        if "installs" in item.keywords or {"screen", "large_screen"} & {*item.fixturenames}:
            item.add_marker("slow")

    def turn(item):
        places = (n for n, start in enumerate(FIRST) if item.nodeid.startswith(f"tests/{start}"))
        return next(places, len(FIRST))

    items.sort(key=turn)


def pytest_collection_finish():
    """The thousands of collected tests last all run, so the garbage collector can skip them."""
    gc.freeze()
    gc.set_threshold(10_000)  # Tests have no frames to keep smooth, so they collect seldom.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real player's folder."""
    monkeypatch.setenv("HANOI_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def _shared_art():
    """Hundreds of games draw the same disks, landscapes and words, so each is drawn only once."""
    from game.ui.drawing import scenery, shapes, svg, typeset

    def copies_of(draw, most):
        drawn = lru_cache(most)(draw)
        return lambda *arguments: drawn(*arguments).copy()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(svg, "load", lru_cache(8000)(svg.load))  # Each caller converts a copy.
        patch.setattr(typeset, "render", copies_of(typeset.render, 8000))
        patch.setattr(shapes, "rounded", copies_of(shapes.rounded, 1000))
        patch.setattr(scenery, "_in_bands", lru_cache(80)(scenery._in_bands))
        # The game's caches are sized for one window, and tests use many sizes in turn.
        for name in ("_font", "measure", "fit", "wrap"):
            patch.setattr(typeset, name, cache(getattr(typeset, name).__wrapped__))
        patch.setattr(typeset, "forget_sizes", lambda: None)
        yield


@pytest.fixture(scope="session")
def _empty_store():
    """The statements that make today's tables, without the history that led to them."""
    from game.storage import schema

    with closing(schema.in_memory(schema.VERSION)) as db:
        made = db.execute(
            "SELECT sql FROM sqlite_master WHERE sql > '' AND name NOT LIKE 'sqlite%'"
        )
        return [*(statement for (statement,) in made), f"PRAGMA user_version = {schema.VERSION}"]


@pytest.fixture
def _quick_new_stores(_empty_store, monkeypatch):
    """Each game makes a new store. Only the store's own tests need it made step by step."""
    from game.storage import schema

    def migrate(db, to=None, original=schema.migrate):
        if schema.version_of(db) or to not in (None, schema.VERSION):
            original(db, to)
        else:
            for statement in _empty_store:
                db.execute(statement)

    monkeypatch.setattr(schema, "migrate", migrate)


@pytest.fixture(scope="session")
def _examined_once():
    """Examining a program starts a process, so each of the samples is examined only once."""
    from game.scenes.recursion import watch
    from tests.samples import PROGRAMS

    examine, remembered = watch.examine, cache(watch.examine)

    def examine_once(file, *options):
        return (remembered if file.parent == PROGRAMS else examine)(file, *options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(watch, "examine", examine_once)
        yield


@pytest.fixture
def start(home, _shared_art, _quick_new_stores, _examined_once):
    """Starts games that are driven through `App.step`."""
    from tests.driver import Game

    games = []

    def start(*routes, **options):
        games.append(Game(home, *routes, **options))
        return games[-1]

    yield start
    for game in games:
        game.app.close()


def _desktop(size):
    from tools.desktop import desktop, missing_programs

    if missing := missing_programs():
        reason = f"real-window tests need {', '.join(missing)}"
        if os.environ.get("CI") and sys.platform == "linux":
            pytest.fail(reason)
        pytest.skip(reason)
    return desktop(size)


@pytest.fixture(scope="module")
def screen():
    """A file's tests take turns on one display. It is small, since Xvfb paints with the CPU."""
    with _desktop("1024x600") as display:
        yield display


@pytest.fixture
def large_screen():
    with _desktop("1920x1080") as display:
        yield display
