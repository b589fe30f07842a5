import threading

import pytest

from game.background import stop_if_cancelled
from game.routes import Page, ToSetup
from game.scenes.play import play as play_scene
from game.solver import Puzzle
from tests.driver import key_event, play


def test_setup_remembers_until_the_settings_change(start):
    game = start(ToSetup(by_hand=True))
    game.keys("1 2 enter")
    assert game.scene.puzzle.disks == 12
    game.app.close()
    assert start(ToSetup(by_hand=True)).scene.choices.disks == 12
    assert start(ToSetup(by_hand=True), disks=5).scene.choices.disks == 5


@pytest.mark.parametrize("by_hand", [True, False])
def test_setup_opens_on_the_disks_and_start(start, by_hand):
    game = start(ToSetup(by_hand))
    assert not {"pegs", "rules", "start", "limits"} & set(game.app.ui.controls.all)
    game.use("disks+1")
    assert "4 disks" in game.text
    game.use("ui.more")
    assert "Scrambled" in game.text
    game.use("ui.more")
    assert "Scrambled" not in game.text
    game.use("setup.start")
    assert game.scene.puzzle == Puzzle.of(4)


@pytest.mark.parametrize("control", ["pegs", "rules", "start"])
def test_setup_never_hides_a_choice_that_is_not_plain(start, control):
    game = start(ToSetup(by_hand=True))
    game.use("ui.more")
    game.use(control, across=0.9)
    assert "ui.more" not in game.app.ui.controls.all
    game.use("setup.start")
    game.app.close()
    assert control in start(ToSetup(by_hand=True)).app.ui.controls.all


def test_setup_keeps_within_the_limits(start):
    game = start(ToSetup(by_hand=True))
    game.keys("6 4")
    game.use("ui.more")
    game.use("rules", across=0.9)
    game.use("pegs", across=0.4)
    assert game.scene.choices[:3] == (10, 4, "classic")
    game = start(ToSetup(by_hand=False))
    game.keys("6 4")
    game.use("ui.more")
    game.use("pegs", across=0.9)
    assert "Best known" in game.text
    game.use("start", across=0.9)
    assert game.scene.choices == (8, 6, "classic", True)


def test_a_language_is_chosen_by_its_own_name_and_f2_goes_back_to_the_one_before(start):
    game = start(language="ko")
    game.use("language.name")
    assert {"Deutsch", "Русский", "日本語", "繁體中文"} <= set(game.text.split())
    game.use("de")
    assert (game.app.stack.route, game.app.ui.tr.language) == (None, "de")
    for expected in ("ko", "de"):
        game.keys("f2")
        assert game.app.ui.tr.language == expected


def test_settings_apply_at_once_and_keep_the_players_comments(start, home):
    home.mkdir()
    (home / "config.yaml").write_text("# mine\ntheme: dark  # for now\n")
    game = start(Page.SETTINGS)
    game.keys("down right m")
    game.use("language.name"), game.use("zh")
    game.use("volume", across=0.5)
    assert "设置" in game.text
    assert game.app.ui.theme.sky == (255, 255, 255)
    assert (home / "config.yaml").read_text() == (
        "# mine\ntheme: light  # for now\nsound: false\nlanguage: zh\nvolume: 50\n"
    )
    assert game.services.audio.volume() == 0


def test_a_bad_setting_is_shown_and_the_game_plays_on(start, home):
    home.mkdir()
    (home / "config.yaml").write_text("volume: loud\n")
    game = start(play(3))
    assert "line 1: volume must be" in game.text
    game.keys("1 3")
    assert (game.attempt.count, game.services.settings.volume) == (1, 70)


def test_the_window_answers_while_a_search_runs(start, monkeypatch):
    finish = threading.Event()
    game = start(ToSetup(by_hand=True), pegs=4, inline=False)
    monkeypatch.setattr(play_scene, "distances_to", lambda *_: finish.wait())
    game.app.step([key_event("enter")], 0.016)
    assert any(game.app.step([], 0.2) for _ in range(5))
    assert game.app.title.endswith("Working it out")
    game.app.step([key_event("esc")], 0.016)
    finish.set()
    game.wait(0.1)
    assert game.app.title.endswith("Menu")


def test_enter_starts_from_any_row_of_setup(start):
    game = start(ToSetup(by_hand=True))
    game.use("ui.more")
    game.keys("up up up right enter")
    assert game.attempt.puzzle.rules.name == "adjacent"


def test_an_error_in_building_a_scene_is_not_swallowed(start, monkeypatch):
    game = start(ToSetup(by_hand=True), pegs=4)
    monkeypatch.setattr(play_scene, "distances_to", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.keys("enter")


def test_leaving_the_loading_screen_ends_its_work(start, monkeypatch):
    ended = threading.Event()

    def for_ever(*_):
        try:
            while True:
                stop_if_cancelled()
        finally:
            ended.set()

    game = start(ToSetup(by_hand=True), pegs=4, inline=False)
    monkeypatch.setattr(play_scene, "distances_to", for_ever)
    game.app.step([key_event("enter"), key_event("esc")], 0)
    game.app.step([], 0.2)
    assert ended.wait(30)


def test_the_menus_tower_moves_from_the_launch(start):
    game = start()
    game.wait(3)
    assert game.scene.tower.playback.index > 0
