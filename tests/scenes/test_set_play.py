"""Playing a puzzle set, and handing it in."""

import json
import shutil
import time

import pytest

from game import cli
from game.classroom.hand_in import write_hand_in
from game.classroom.set_file import read_set
from game.classroom.table import ClassReader
from game.model.challenge import levels_of
from game.routes import Page, ToSet, ToWatchOffer
from game.storage.store import Reply
from game.storage.summary import summary
from tests.driver import Game, key_event
from tests.scenes.sets import LONG, WEEK, drop, give_name, write


@pytest.fixture
def file(tmp_path):
    return write(tmp_path / "share")


@pytest.fixture
def home(tmp_path):
    return tmp_path / "ann"


@pytest.fixture
def game(home, file):
    game = Game(home, reduce_motion=True)
    drop(game, file)
    sign_in(game)
    return game


def sign_in(game):
    game.use("puzzle:1")
    give_name(game)
    game.keys("esc")
    game.wait(0.05)


def hand_ins(folder):
    return [json.loads(path.read_bytes()) for path in folder.glob("week3-results/*.json")]


def solve(game, number):
    game.use(f"puzzle:{number}")
    game.solve()
    game.keys("esc")
    game.wait(0.05)


def map_again(game, home):
    game.app.close()
    game = Game(home, Page.LEVELS, reduce_motion=True)
    game.wait(0.05)
    game.use("sets")
    return game


def test_a_solved_puzzle_is_handed_in_and_its_stars_stay_in_the_set(game, file, home):
    solve(game, 1)
    (hand_in,) = hand_ins(file.parent)
    assert hand_in["player"] == "Ann"
    assert [run["moves"] for run in hand_in["runs"]] == ["AB AC BC"]
    game = map_again(game, home)
    assert "1 of 3 solved" in game.text
    assert "3 / 9" in game.text
    assert game.app.store.records.total_stars() == 0
    solve(game, 2)
    (later,) = hand_ins(file.parent)
    assert (later["author"], len(later["runs"])) == (hand_in["author"], 2)
    assert [line.stars for line in summary(home / "hanoi.db")] == [3, 3]


def test_two_pupils_of_one_name_hand_in_a_file_each(game, file, tmp_path):
    other = Game(tmp_path / "other", ToSet(file), reduce_motion=True)
    sign_in(other)
    for pupil in (game, other):
        solve(pupil, 1)
    assert [each["player"] for each in hand_ins(file.parent)] == ["Ann", "Ann"]


def rename(game, name):
    store = game.app.store
    store.rename_player(store.player, name, Reply(lambda _: None, pytest.fail))
    game.wait(0.05)


def rows(file):
    return ClassReader(read_set(file)).read().rows


def test_a_renamed_pupil_keeps_one_file_and_one_row(game, file, home):
    solve(game, 1)
    rename(game, "Annie")
    solve(map_again(game, home), 2)
    assert len(hand_ins(file.parent)) == 1
    assert [(row.player, row.solved) for row in rows(file)] == [("Annie", 2)]


@pytest.mark.parametrize(
    ("tried", "names"), [("week2.yaml", ["Ann", "Ann"]), ("week3.yaml", ["Bo", "Cy"])]
)
def test_copies_of_a_used_player_folder_hand_in_a_file_each(game, file, home, tried, names):
    drop(game, write(file.parent, name=tried))
    solve(game, 1)
    game.app.close()
    for seat, name in enumerate(names):
        copy = shutil.copytree(home, home.with_name(f"seat{seat}"))
        pupil = Game(copy, ToSet(file), reduce_motion=True)
        rename(pupil, name)
        solve(pupil, 2)
    assert sorted(row.player.split(" #")[0] for row in rows(file)) == names


def test_undos_count_on_the_board_as_they_do_for_the_star(game, file):
    level = levels_of(read_set(file))[0]
    for detour, moves, is_fewest in (("1 3 z ", 5, False), ("", 3, True)):
        game.use("puzzle:1")
        game.keys(detour + "1 2 1 3 2 3")
        game.settle()
        game.keys("esc")
        game.wait(0.05)
        cell = rows(file)[0].cells[0]
        assert (cell.moves, cell.is_fewest) == (moves, is_fewest)
        assert game.app.store.records.stars(level)[1] == is_fewest


def test_a_changed_puzzle_starts_afresh_and_a_renamed_one_does_not(game, file, home):
    solve(game, 1)
    solve(game, 2)
    write(file.parent, WEEK.replace("disks: 2", "disks: 1").replace("Swap", "Trade"))
    game = map_again(game, home)
    records = game.app.store.records
    assert "Trade" in game.text
    assert [sum(records.stars(level)) for level in game.scene.chapter.levels] == [0, 3, 0]


def test_a_set_plays_while_its_folder_is_away_and_is_handed_in_once_it_is_back(game, file, home):
    away = file.parent.rename(file.parent.with_name("away"))
    game = map_again(game, home)
    solve(game, 1)
    assert len(hand_ins(home)) == 1
    assert "week3-results" in str(game.services.notices.waiting[0])
    away.rename(file.parent)
    map_again(game, home)
    assert len(hand_ins(file.parent)) == 1


def test_a_mistake_is_shown_with_its_line_and_the_last_copy_stays(game, file, home):
    write(file.parent, WEEK.replace("goal", "gaol"))
    game = map_again(game, home)
    assert "Swap" in game.text
    assert "gaol" in game.text
    game.services.notices.dismiss()
    drop(game, write(file.parent, "puzzles:\n  - {disks: many}", "other.YML"))
    assert "line 2" in game.text


def test_a_name_is_asked_for_only_once_and_only_of_one_who_plays(home, file):
    game = Game(home, ToSet(file))
    game.wait(0.05)
    assert game.scene.text_field() is None
    game.use("puzzle:2")
    assert "What is your name?" in game.text
    game.keys("esc")
    game.wait(0.05)
    assert game.scene.level.place == 1
    game = map_again(game, home)
    game.use("puzzle:1")
    assert game.scene.level.place == 0
    assert game.scene.text_field() is None


def test_a_numbered_puzzle_opens_at_once_and_the_name_follows(home, file):
    game = Game(home, ToSet(file, 3), reduce_motion=True)
    assert "A short peg" in game.text
    assert "Thin ice" in game.text
    game.solve()
    assert len(hand_ins(file.parent)) == 1
    give_name(game)
    assert [each["player"] for each in hand_ins(file.parent)] == ["Ann"]
    game.keys("n")
    assert game.scene.level.place == 0
    assert "1 of 3 solved" in map_again(game, home).text


def test_sets_share_a_thumbnail_turn_pages_and_can_be_taken_off(game, file, home):
    drop(game, write(file.parent, LONG, "term.yaml"))
    assert "{0} Term {n}" in game.text
    game.use("players.later")
    assert [level.puzzle.disks for level in game.scene.chapter.levels] == [7, 8]
    game.use("set_play.other")
    assert "Warm-up" in game.text
    game.use("set_play.take_off")
    game = map_again(game, home)
    assert "{x} 1" in game.text
    assert "set_play.other" not in game.app.ui.controls.all


def test_the_shared_copy_takes_the_place_of_the_teachers_own(home, file, monkeypatch):
    monkeypatch.setenv("HANOI_HOME", str(home))
    game = Game(home, reduce_motion=True)
    home.mkdir(exist_ok=True)
    drop(game, write(home / "sets"))
    drop(game, file)
    game = map_again(game, home)
    assert game.scene.chapter.puzzle_set.path == file
    assert "set_play.other" not in game.app.ui.controls.all


def test_records_replays_a_sets_best_after_a_restart(game, home):
    solve(game, 1)
    level = levels_of(game.scene.chapter.puzzle_set)[0]
    game.app.close()
    game = Game(home)
    game.use("records.name")
    game.use("chapter", across=0.95)
    game.use("puzzle:1:0")
    assert game.scene.puzzle == level.puzzle


def test_records_turns_the_sets_by_brackets_and_leaves_the_page_keys_alone(game, file, home):
    drop(game, write(file.parent, LONG, "term.yaml"))
    game.app.close()
    game = Game(home)
    game.use("records.name")
    game.use("chapter", across=0.95)
    game.keys("]")
    assert "2 / 3" in game.text
    game.keys("[")
    assert "1 / 3" in game.text
    game.send(key_event("page down"))
    assert "1 / 3" in game.text


def test_closing_at_once_waits_for_the_hand_in(game, file, monkeypatch):
    def slowly(*arguments):
        time.sleep(0.3)
        return write_hand_in(*arguments)

    monkeypatch.setattr("game.scenes.challenge.pupil.write_hand_in", slowly)
    game.use("puzzle:1")
    game.keys("1 2 1 3 2")
    game.services.executor.is_inline = False
    game.keys("3")
    game.app.close()
    assert len(hand_ins(file.parent)) == 1


@pytest.mark.parametrize(("name", "route"), [("a.yaml", ToSet), ("a.py", ToWatchOffer)])
def test_a_file_dropped_on_the_icon_opens_as_on_the_window(tmp_path, monkeypatch, name, route):
    opened, path = [], write(tmp_path, name=name)
    monkeypatch.setattr("game.cli.window.open_window", lambda _, first: opened.extend(first) or 0)
    assert cli.main([str(path)]) == 0
    assert [(type(each), each.path) for each in opened] == [(route, path)]
