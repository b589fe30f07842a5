import random
import shutil
from pathlib import Path

import pygame
import pytest

from game import cli
from game.i18n import Message
from game.model.challenge import daily, ladder
from game.routes import Page, ToDemo
from game.scenes.demo import programme
from game.solver import Puzzle, solve
from tests.driver import TODAY, key_event, mouse_event
from tests.scenes.club import found_a_club

DEMO, MENU = "Tower of Hanoi · Demo", "MenuScene"
KIOSK = ToDemo(is_kiosk=True)
DATA = Path(__file__).parents[1] / "data"


def scene_of(game):
    return type(game.scene).__name__


def files_in(home):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in home.rglob("*")}


def test_it_solves_varied_puzzles_in_changing_landscapes_silently_and_with_no_controls(start):
    game, puzzles, landscapes = start(ToDemo()), [], []
    for _ in range(8):
        puzzles.append(game.scene.puzzle)
        landscapes.append(game.scene.scenery)
        playback = game.playback
        assert (game.app.title, game.app.ui.controls.all) == (DEMO, {})
        game.send(seconds=2)
        game.send(seconds=70)
        assert playback.position == puzzles[-1].goal
    assert len(set(puzzles)) == 8
    assert len(set(landscapes)) == 6
    assert {each.is_tower_to_tower for each in puzzles} == {True, False}
    limits = {name for each in puzzles for name in each.rules.limits_text()}
    assert limits == {"heights", "loads", "bridges"}
    assert game.sounds == []


def test_a_level_is_known_under_other_peg_names_and_in_the_middle_of_a_solution():
    def spoils(puzzle):
        return programme.spoils(programme.Act("", puzzle, solve(puzzle)), [Puzzle.of(start="102")])

    assert spoils(Puzzle.of(start="120", goal="A"))
    assert spoils(Puzzle.of(start="002"))
    assert not spoils(Puzzle.of(start="022"))


def test_no_puzzle_is_a_level_or_the_daily():
    secrets = [level.puzzle for level in (*ladder(), daily(TODAY))]
    assert [n for n in range(280) if programme.act(n, n, TODAY).puzzle in secrets] == []


def test_the_rush_table_shows_now_and_then(start):
    game, shown = start(ToDemo()), []
    found_a_club(game)
    for _ in range(6):
        game.send(seconds=70)
        shown.append("Rush top ten" in game.text)
    assert shown == [True, False, False, False, True, False]


def test_a_visitor_is_shown_how_wins_and_leaves_no_trace(start, home):
    start().app.close()
    game = start(ToDemo())
    player, before = game.services.store.player, files_in(home)
    game.click((400, 300))
    assert game.app.title == "Tower of Hanoi · Guest · 3 disks · 0 moves"
    game.wait(1)
    assert any("hand" in str(key) for key, _ in game.app.ui.sprites.items())
    game.solve()
    game.use("demo.try_more")
    game.drag(0, 1)
    assert game.app.title == "Tower of Hanoi · Guest · 4 disks · 1 move"
    game.app.close()
    assert files_in(home) == before
    store = start().services.store
    assert (store.player, store.is_newcomer) == (player, True)


@pytest.mark.parametrize(("route", "seconds"), [(ToDemo(), 30), (ToDemo(idle_seconds=5), 5)])
def test_a_game_left_alone_gives_way_to_the_demo(start, route, seconds):
    game = start(route)
    game.keys("space")
    game.send(seconds=seconds - 1)
    game.keys("1 3 f1")
    game.send(seconds=seconds - 1)
    assert scene_of(game) == "GuestScene"
    game.send(seconds=1)
    assert (game.app.title, game.app.is_help_open) == (DEMO, False)


@pytest.mark.parametrize("name", ["q", "enter", "f1", "f2", "f11", "m", "click", "right click"])
def test_input_in_the_menus_demo_only_returns_to_the_menu(start, name):
    game = start()
    settings, at = (
        game.services.settings,
        game.pixel(game.app.ui.controls.all["rush.name"].rect.center),
    )
    game.send(seconds=59)
    assert scene_of(game) == MENU
    game.send(seconds=1)
    assert game.app.title == DEMO
    if name == "click":
        game.send(mouse_event(pygame.MOUSEMOTION, at), mouse_event(pygame.MOUSEBUTTONDOWN, at))
        game.release(at)
    elif name == "right click":
        game.press(at, button=3)
    else:
        game.keys(name)
    assert (scene_of(game), game.services.settings) == (MENU, settings)
    assert game.app.is_running
    assert not game.app.is_help_open


def test_the_demo_waits_for_a_menu_that_is_in_plain_view(start):
    helped, minimised, told = start(), start(), start()
    helped.keys("f1")
    minimised.send(pygame.Event(pygame.WINDOWMINIMIZED))
    told.services.notices.add(Message("ui.copied"))
    for game in (helped, minimised, told, start(Page.SETTINGS), start(reduce_motion=True)):
        game.send(seconds=61)
        assert game.app.title != DEMO


def test_help_left_open_gives_way_to_the_demo(start):
    game = start(ToDemo())
    game.keys("f1")
    game.send(seconds=29)
    assert game.app.is_help_open
    game.send(seconds=1)
    assert not game.app.is_help_open


def test_escape_leaves_an_ordinary_demo(start):
    game = start(ToDemo())
    game.keys("esc")
    assert scene_of(game) == MENU


def test_only_ctrl_q_leaves_a_kiosk(start, home):
    game, rng = start(KIOSK), random.Random(0)
    settings = game.services.settings
    events = [
        *map(
            key_event,
            [
                "esc",
                "esc",
                "esc",
                "f1",
                "f2",
                "f11",
                "m",
                "q",
                "s",
                "w",
                "p",
                "r",
                "n",
                "enter",
                "tab",
                "space",
                "1",
                "2",
                "3",
            ],
        ),
        pygame.Event(pygame.QUIT),
        pygame.Event(pygame.DROPFILE, file=str(DATA / "move-lists/detour.txt")),
    ]
    for _ in range(150):
        game.send(*rng.choices(events, k=2), seconds=rng.choice([0, 0.1, 31]))
        assert scene_of(game) in ("DemoScene", "GuestScene")
        assert (game.app.is_running, game.app.is_help_open) == (True, False)
        assert game.services.settings == settings
    game.send(key_event("q", pygame.KMOD_LCTRL))
    assert not game.app.is_running
    game.app.close()
    assert files_in(home) == {}


@pytest.mark.parametrize("store", ["1", "2", "3", "damaged", "club"])
def test_a_kiosk_reads_the_table_and_changes_no_file(start, home, store):
    home.mkdir(parents=True, exist_ok=True)
    if store == "club":
        club = start()
        found_a_club(club)
        club.app.close()
    elif store == "damaged":
        (home / "hanoi.db").write_bytes(b"not a store" * 1000)
    else:
        shutil.copy(DATA / f"store-version-{store}.db", home / "hanoi.db")
    before = files_in(home)
    game = start(KIOSK)
    game.send(seconds=70)
    assert store != "club" or "Rush top ten" in game.text
    assert bool(game.services.store.players) == (store != "damaged")
    game.keys("space")
    game.solve()
    game.app.close()
    assert files_in(home) == before


def test_the_command(home, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(
        "game.app.window.run",
        lambda config, first, _: opened.append((*first, config.settings.fullscreen)) or 0,
    )
    assert cli.main(["demo"]) == cli.main(["demo", "--kiosk", "--idle", "5"]) == 0
    assert opened == [(ToDemo(), False), (ToDemo(is_kiosk=True, idle_seconds=5), True)]
    for bad in ("0", "soon", "1.5", "86401"):
        assert cli.main(["demo", "--idle", bad]) == 2
        assert "whole number of seconds from 1 to 86" in capsys.readouterr().err
