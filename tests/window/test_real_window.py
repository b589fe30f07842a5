"""Real windows on Xvfb, with a real pointer and keyboard. There is no audio device here."""

import sys
import time

from tests.storage import stores
from tools.desktop import wait_for


def test_a_challenge_runs_out(screen, home):
    with stores.window(home) as store:  # Only a level that has been finished has a time limit.
        stores.win(store, stores.RESULT)
    hurried = (
        "from game.model.challenge import Level; Level.limit_seconds = 10;"
        "from game.cli import main; main(['challenge', '1'])"
    )
    with screen.game([sys.executable, "-c", hurried], screen.environment) as window:
        window.drag(0, 2)
        window.wait_for_title("1 move")

        def is_offering_review():
            window.keys("v")  # only the result offers it
            return "Review" in window.title

        time.sleep(8)
        wait_for(is_offering_review, "the time to run out", 40)
        window.keys("Escape")
        window.drag(0, 1)
        assert window.title == "Tower of Hanoi · Challenge · 3 disks · 1 move"
        window.keys("r")
        window.win_by_dragging()


def test_from_the_menu_to_a_win_by_dragging(large_screen, home):
    with large_screen.hanoi(home) as window:
        window.click(0.2, 0.58)
        window.wait_for_title("First steps")
        window.drag(0, 2)
        window.wait_for_title("2 disks")
        window.keys("Escape")
        window.wait_for_title("Setup")
        window.keys("Return")
        window.wait_for_title("Play · 3 disks · 0 moves")
        window.resize(900, 800)
        window.hold(0, 1)
        window.xdo("mousemove", 1900, 1070, "mouseup", 1)
        window.win_by_dragging()
        assert window.close() == 0


def test_autoplay_finishes(screen, home):
    with screen.hanoi(home, "autoplay", "4", "--speed", "60", "--lang", "zh") as window:
        window.wait_for_title("已完成")
        assert window.title == "汉诺塔 · 自动演示 · 4 个圆盘 · 已完成"


def test_full_screen_and_back(large_screen, home):
    with large_screen.hanoi(home, "play") as window:
        for size in ((1920, 1080), (1280, 720)):
            window.keys("F11")
            wait_for(lambda size=size: window.size == size, f"a window of {size}")
            time.sleep(1)  # SDL ends the switch by putting the pointer back where it was
        window.win_by_dragging()


def test_a_launch_in_full_screen_draws_no_small_picture_first(large_screen, home):
    home.mkdir()
    (home / "config.yaml").write_text("fullscreen: true")
    sizes = home / "sizes.txt"
    noting_sizes = (
        "from game.app.renderer import Renderer; from game.cli import main; show = Renderer._paint;"
        f"note = lambda size: print(size, file=open({str(sizes)!r}, 'a'));"
        "Renderer._paint = lambda self, *a: note(self.ui.surface.size) or show(self, *a); main()"
    )
    environment = large_screen.environment | {"HANOI_HOME": str(home)}
    with large_screen.game([sys.executable, "-c", noting_sizes], environment) as window:
        window.wait_for_title("Menu")
        assert set(sizes.read_text().splitlines()) == {"(1920, 1080)"}
        time.sleep(1)
        window.keys("F11")
        wait_for(lambda: window.size == (1280, 720), "the usual window")


def test_it_fits_a_small_screen(screen, home):
    with screen.hanoi(home, "play") as window:
        assert window.size == (889, 500)
        window.win_by_dragging()


def test_an_unexpected_error_saves_logs_and_says_where(screen, home):
    faulty = (
        "from game.scenes.play.play import PlayScene; PlayScene._give_hint = lambda self: 1 / 0;"
        "from game.cli import main; main(['play'])"
    )
    with screen.game([sys.executable, "-c", faulty], screen.environment) as window:
        window.keys("1 3 h")
        wait_for(lambda: len(screen.ask("wmctrl", "-l").splitlines()) == 2, "a message box")
    assert "ZeroDivisionError" in (home / "hanoi.log").read_text("utf-8")
    store = stores.reopened(home)
    assert store.game.history == [(1, 0, 2)]
