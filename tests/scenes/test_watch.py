import os
import sys

import pygame
import pytest

from game.routes import ToDemo, ToWatch
from tests import picture
from tests.samples import PROGRAMS
from tests.scenes.students import rows_signed, running_rows
from tools.desktop import wait_for

RIGHT = (PROGRAMS / "fixed-size.py").read_text()
WRONG = RIGHT.replace("hanoi(n - 1, b, a, c)", "hanoi(n - 1, b, c, a)")
ENDLESS = "def hanoi(n, a, b, c):\n    hanoi(n, a, b, c)\n"


@pytest.fixture
def watch(start, tmp_path):
    def watch(source, **options):
        (tmp_path / "hw.py").write_text(source, "utf-8")
        game = start(ToWatch(tmp_path / "hw.py", **options))
        game.send()
        return game

    return watch


def sample(start, name):
    game = start(ToWatch(PROGRAMS / name))
    game.send()
    return game


def drop(game, path):
    game.send(pygame.Event(pygame.DROPFILE, file=str(path)))


def test_a_right_function_moves_the_tower_and_is_praised_only_at_the_end(start):
    game = sample(start, "fixed-size.py")
    assert "is right:" not in game.text
    game.wait(60, frame=2)
    assert picture.position(game) == (2, 2, 2)
    assert "Your function is right: it moves 3 disks in 7 moves" in game.text
    assert game.app.title == "Tower of Hanoi · Your function · 3 disks · Solved"
    assert rows_signed(game, "cross") == []


def test_her_own_names_are_on_the_stack_and_the_pegs(start):
    game = sample(start, "own-order.py")
    game.keys("end left")
    assert "height, src, dst, via" in game.text
    assert "carry(3, 'A', 'C', 'B')" in game.text
    game.use("tree", across=0.5, down=0.05)
    assert running_rows(game) == ["1", "def carry(height, src, dst, via):"]
    assert "A · src B · via C · dst" in game.text


def test_it_stops_at_the_first_wrong_move_and_shows_the_mended_line(start):
    game = sample(start, "own-order.py")
    game.wait(60, frame=2)
    assert rows_signed(game, "cross") == ["6", "carry(height - 1, via, src, dst)"]
    assert rows_signed(game, "tick") == ["carry(height - 1, via, dst, src)"]
    assert (picture.position(game), picture.arrows(game)) == ((0, 1, 0), [(2, 1), (2, 0)])
    assert "Solved" not in game.app.title


def test_a_missing_move_gets_a_place_of_its_own(start):
    game = sample(start, "no-middle-move.py")
    game.keys("end")
    assert rows_signed(game, "cross") == ["a line is missing here"]
    assert rows_signed(game, "tick") == ['print(a, "->", c)']


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (RIGHT.replace("if n:", "if n"), ["2", "if n"], "cannot read line 2"),
        (RIGHT.replace("{c}", "{d}"), ["4", 'print(f"{a} -> {d}")'], "NameError"),
        (ENDLESS, ["2", "hanoi(n, a, b, c)"], "never stops calling itself"),
    ],
)
def test_trouble_is_shown_at_its_line(watch, source, line, words):
    game = watch(source)
    game.keys("end")
    assert rows_signed(game, "cross") == line
    assert words in game.text


def test_brackets_change_the_number_of_disks(start):
    game = sample(start, "fixed-size.py")
    game.keys("]")
    game.send()
    game.keys("end")
    assert picture.position(game) == (2, 2, 2, 2)
    assert "4 disks in 15 moves" in game.text


def test_saving_runs_it_again_though_the_file_is_gone_for_a_moment(watch, tmp_path):
    game = watch(WRONG)
    game.keys("end")
    (tmp_path / "hw.py").unlink()
    game.wait(1, frame=0.25)
    assert rows_signed(game, "cross") == ["5", "hanoi(n - 1, b, c, a)"]
    (tmp_path / "draft").write_text(RIGHT)
    (tmp_path / "draft").rename(tmp_path / "hw.py")
    game.wait(1, frame=0.25)
    game.keys("end")
    assert "Your function is right" in game.text
    game.settle()
    assert not any(game.send(seconds=0.25) for _ in range(4))
    assert game.playback.at_end


def test_a_long_file_scrolls_to_the_running_line_and_wraps(watch):
    comment = "把上面的圆盘先移到中间的柱子上，" * 3
    body = RIGHT.replace("    ", "\t").replace("\t\tprint", "\t\t#\n" * 40 + "\t\tprint")
    game = watch("# A title\n" * 60 + body.replace("c, b)", f"c, b)  # {comment}"))
    assert "def hanoi(n, a, b, c):" in game.text
    assert comment in game.text.replace(" ", "")
    assert "print" not in game.text
    game.keys("v right")
    assert running_rows(game) == ["104", 'print(f"{a} -> {c}")']
    assert not any(box.is_cut or "\t" in box.text for box in game.app.ui.texts)


def test_a_dropped_program_runs_only_when_that_is_chosen(start, tmp_path):
    trace, program = tmp_path / "ran", tmp_path / "HW.PY"
    program.write_text(f"open({str(trace)!r}, 'w').close()\n{RIGHT}")
    game = start()
    for key in ("enter", "space", "esc"):
        drop(game, program)
        assert "Run HW.PY?" in game.text
        game.keys(key)
        assert (game.app.title, trace.exists()) == ("Tower of Hanoi · Menu", False)
    drop(game, program)
    game.use("watch.run")
    game.send()
    assert ("def hanoi" in game.text, trace.exists()) == (True, True)
    game.keys("esc")
    assert game.app.title == "Tower of Hanoi · Menu"


def test_a_kiosk_ignores_a_dropped_program(start):
    game = start(ToDemo(is_kiosk=True))
    drop(game, PROGRAMS / "fixed-size.py")
    assert game.app.title == "Tower of Hanoi · Demo"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="signal 0 only asks on POSIX")
@pytest.mark.parametrize("leave", [lambda game: game.keys("esc"), lambda game: game.app.close()])
def test_leaving_ends_her_program(start, tmp_path, leave):
    def has_ended():
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return True

    note, program = tmp_path / "pid", tmp_path / "hw.py"
    spin = f"import os\nprint(os.getpid(), file=open({str(note)!r}, 'w'), flush=True)\nwhile 1: 1\n"
    program.write_text(spin + RIGHT)
    game = start(ToWatch(program), inline=False)
    pid = int(wait_for(lambda: note.exists() and note.read_text().strip(), "her program"))
    assert "Running hw.py" in game.text
    leave(game)
    wait_for(has_ended, "its end, well before its time is up", seconds=3)


@pytest.mark.parametrize(
    "source", [WRONG, "def h(n):\n    if n:\n        h(n - 1)\n        print('A -> C')\nh(3)\n"]
)
def test_a_function_that_is_right_only_with_one_disk_is_not_praised(watch, source):
    game = watch(source, disks=1)
    game.keys("end")
    assert "It works with 1 disk, but not with 3." in game.text
    assert "Solved" not in game.app.title
