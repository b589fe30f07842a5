import pytest

from game.routes import ToWatch
from tests.samples import PROGRAMS

PROGRAM = PROGRAMS / "own-order.py"


@pytest.fixture
def opened(monkeypatch):
    routes = []

    def open_window(config, first, player):
        routes.extend(first)
        return 0

    monkeypatch.setattr("game.cli.commands.watch.open_window", open_window)
    return routes


def test_the_flags_reach_the_window(hanoi, opened):
    assert hanoi("watch -n 4 --call", "carry(n, 1, 3, 2)", PROGRAM)[0] == 0
    assert opened == [ToWatch(PROGRAM, 4, "carry(n, 1, 3, 2)")]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["nowhere.py"], "nowhere.py: cannot read it"),
        ([PROGRAMS], "cannot read it"),
        ([PROGRAM, "-n", "9"], "1 to 8 disks, not 9"),
    ],
)
def test_a_refusal_comes_before_any_window(hanoi, opened, words, cause):
    code, _, message = hanoi("watch", *words)
    assert (code, opened) == (2, [])
    assert cause in message


def test_the_help_says_first_that_it_runs_the_program(hanoi):
    assert hanoi("watch --help")[1].split("\n\n")[1].startswith("run a Python program")
