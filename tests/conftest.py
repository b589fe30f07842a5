import os
import sys

import pytest

os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1", "LANGUAGE": "en"}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real player's folder."""
    monkeypatch.setenv("HANOI_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def start(home):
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
