import codecs
import csv
import subprocess
import sys

import pygame
import pytest

from game.model.results import HELPED, play_id
from tests.storage.stores import RESULT, reopened, rush, sql, until, version_1, win, window

HEADER = "player\tlevel\tstars\tseconds\tmoves\tscore\tdate\n"


class Screen:
    def get_surface(self):
        return pygame.Surface((1280, 720))

    def destroy(self):
        pass


@pytest.fixture
def club(home):
    for name in ("=1+1", '李, "明"'):
        with window(home, name=name) as store:
            win(store, RESULT._replace(moves=9))
            win(store, RESULT._replace(seconds=50.0))
            win(store, RESULT._replace(level=play_id(RESULT.puzzle)))
            win(store, rush(310), rush(20))


def test_a_row_for_each_level_and_one_for_rush(hanoi, club):
    rows = "=1+1\tfirst_tower\t3\t9.50\t7\t\t2027-01-01\n=1+1\trush\t\t61.50\t\t310\t2027-01-01\n"
    assert (
        hanoi("records --player =1+1") == hanoi("--player =1+1 records") == (0, HEADER + rows, "")
    )


def test_a_level_finished_with_hints_has_one_star_and_no_figures(hanoi, home):
    with window(home, name="Ann") as store:
        store.add_result(RESULT.entry()._replace(mode=HELPED))
    assert hanoi("records") == (0, HEADER + "Ann\tfirst_tower\t1\t\t\t\t2027-01-01\n", "")


def test_the_csv_has_a_mark_and_keeps_names_as_text(hanoi, club, tmp_path):
    file = tmp_path / "club.csv"
    assert hanoi("records --csv", file)[0] == 0
    assert file.read_bytes().startswith(codecs.BOM_UTF8)
    rows = list(csv.reader(file.read_text("utf-8-sig").splitlines()))
    assert rows[0] == HEADER.split()
    assert [row[0] for row in rows[1:]] == ["'=1+1"] * 2 + ['李, "明"'] * 2


def test_it_neither_creates_nor_upgrades_a_store(hanoi, home):
    assert (hanoi("records"), home.exists()) == ((0, HEADER, ""), False)
    path = version_1(home)
    before = path.read_bytes()
    lines = hanoi("records --lang zh")[1].splitlines()
    assert lines[1] == "玩家 1\tfirst_tower\t3\t9.25\t7\t\t2026-12-24"
    assert lines[2].startswith("玩家 1\tdaily/2026-12-25\t")
    assert path.read_bytes() == before


def test_it_does_not_load_pygame(club):
    script = "import sys, game.cli; game.cli.main(['records']); sys.exit('pygame' in sys.modules)"
    assert b"rush" in subprocess.check_output([sys.executable, "-c", script])


def test_each_mistake_is_one_line_and_harms_nothing(hanoi, home, club):
    def refusal(*words):
        before = path.read_bytes()
        code, output, message = hanoi(*words)
        assert (code, output, message.count("\n"), path.read_bytes()) == (2, "", 1, before)
        return message

    path = home / "hanoi.db"
    assert "no player called “Ann”" in refusal("records --player Ann")
    assert "at most 16" in refusal("play --player", "x" * 17)
    assert "Cannot write" in refusal("records --csv", home / "no/such.csv")
    assert "saved progress" in refusal("records --csv", path)
    sql(path, "UPDATE results SET day = 'soon'")
    assert "is damaged" in refusal("records")
    sql(path, "PRAGMA user_version = 99")
    assert "newer version" in refusal("records")


@pytest.mark.parametrize("command", ["", "play", "challenge 1", "autoplay", "learn search", "demo"])
def test_a_window_opens_for_the_player_named(hanoi, monkeypatch, command):
    names = []
    monkeypatch.setattr("game.app.window.run", lambda _, first, name: names.append(name) or 0)
    assert (hanoi(f"{command} --player", " Ann  Lee ")[0], names) == (0, ["Ann Lee"])


def test_the_window_creates_the_player_and_the_next_start_greets_them(hanoi, home, monkeypatch):
    def loop(app, _):
        until(lambda: (app.step([], 0), len(app.services.store.players) == 2)[1])

    monkeypatch.setattr("game.app.window.open_window", lambda _: Screen())
    monkeypatch.setattr("game.app.window._loop", loop)
    pygame.font.init()
    assert hanoi("play --player Ann")[0] == 0
    assert reopened(home).player.name == "Ann"
