"""The tutorial, the first hint, setting up a puzzle, and the small things that trip people."""

from datetime import timedelta

import pygame
import pytest

from game.model.challenge import daily, ladder
from game.routes import Page, ToAutoplay, ToChallenge, ToRecursion, ToSetup, ToTutorial
from game.solver import Puzzle
from tests import picture
from tests.driver import TODAY, WIN, play

FIRST = ToChallenge(ladder()[0])


def test_a_newcomer_is_led_through_one_two_and_three_disks_once(start):
    game = start()
    game.use("play.name")
    for disks in (1, 2, 3):
        assert game.scene.puzzle == Puzzle.of(disks)
        game.solve()
        game.wait(1, frame=0.05)
    game.use("tutorial.onward")
    assert game.app.title.endswith("Setup")
    game.app.close()
    again = start()
    again.keys("p")
    assert again.app.title.endswith("Setup")
    again.keys("f1 t")
    assert "First steps" in again.app.title
    again.keys("esc")
    assert again.app.title.endswith("Setup")


def test_the_guide_shows_the_drag_and_then_rests(start):
    game, places = start(ToTutorial()), []
    for _ in range(300):
        game.send(seconds=0.05)
        places += [
            place.centerx for key, place in picture.sprites(game, "icon") if key[0] == "hand"
        ]
    first, _, last = picture.boards(game)[0]
    assert (min(places), max(places) >= last.centerx) == (pytest.approx(first.centerx, abs=9), True)
    assert (game.attempt.count, game.send(seconds=0.05)) == (0, False)


def test_the_guide_shows_one_refusal_and_gives_way_to_the_player(start):
    game = start(ToTutorial())
    game.keys("1 3 1 1 2")
    game.wait(2.2, frame=0.05)
    assert game.hand.held == 2
    game.keys("2 3")
    assert game.attempt.position == (2, 0)
    game.wait(12, frame=0.05)
    assert (game.sounds.count("refuse"), game.attempt.count) == (1, 2)


def test_the_first_hint_outlines_the_sub_goal_or_rings_a_disk_that_can_move(start):
    game = start(play(4))
    game.keys("h")
    assert [[disk for disk, _ in pile] for pile in picture.on_pegs(game, "mark")] == [
        [],
        [3, 2, 1],
        [],
    ]
    game = start(play(start="011"))
    game.keys("h")
    assert [[disk for disk, _ in pile] for pile in picture.on_pegs(game, "ring")] == [[3], [], []]


def test_setup_takes_any_start_and_goal_by_mouse_or_keys(start):
    game = start(ToSetup(by_hand=True))
    game.use("ui.more")
    board = min((0, 1), key=lambda board: picture.boards(game)[board][0].y)
    game.press(dict(picture.on_pegs(game, "disk", board)[0])[3].center)
    game.point(picture.boards(game)[board][1].center)
    game.release(picture.boards(game)[board][1].center)
    while game.app.ui.controls.focus != "ui.goal":
        game.keys("tab")
    game.keys("down left left")
    game.use("rules", across=0.9)
    game.use("setup.start")
    assert game.attempt.puzzle == Puzzle.of(start="100", goal="202", rules="cyclic")


def test_setup_does_not_start_a_puzzle_that_is_solved_already(start):
    game = start(ToSetup(by_hand=True), disks=1)
    game.use("ui.more")
    game.keys("tab right right")
    game.use("setup.start")
    assert "already the goal" in game.text


@pytest.mark.parametrize("keys", ["esc esc", "f1 esc esc", "p esc"])
def test_esc_never_throws_a_running_challenge_away(start, keys):
    game = start(FIRST)
    game.keys(f"1 3 {keys}")
    assert game.app.title == "Tower of Hanoi · Challenge · 3 disks · 1 move"
    game.use("play.pause")
    assert game.app.title.endswith("1 move · Paused")
    game.keys("q")
    assert game.app.title.endswith("Menu")


def test_the_par_star_goes_out_when_par_has_passed(start):
    game = start(FIRST)
    game.solve()
    game.keys("r 1 3")
    for clock, is_ahead in (("0:19", True), ("0:38", False)):
        game.send(seconds=19)
        assert (clock in game.text, picture.stars(game)) == (True, [is_ahead])


def test_review_counts_undos_as_the_result_does(start):
    game = start(FIRST)
    game.keys("1 2 z")
    game.solve()
    assert "9 moves" in game.text
    game.keys("v n")
    assert "9 moves, 2 wasted" in game.text
    assert "Move 2, an undo: B → A" in game.text
    game.keys("esc esc r")
    game.use("first_tower:0")
    assert "9 moves, 2 wasted" in game.text


def test_a_button_behind_a_dialog_stays_dark(start):
    game = start(play(3))
    button = picture.control(game, "play.restart")
    game.use("play.pause")
    before = picture.colours(game, button)
    game.point(button.center)
    assert picture.colours(game, button) == before


def test_the_speed_signs_take_clicks(start):
    game = start(ToAutoplay(Puzzle.of(3)), speed_ms=600)
    for control, speed in (("ui.faster", 500), ("ui.slower", 600)):
        game.use(control)
        assert game.playback.speed_ms == speed


def test_the_daily_puzzle_states_its_rule(start):
    assert "only go to the next peg" in start(ToChallenge(daily(TODAY))).text
    assert "one way round" in start(ToChallenge(daily(TODAY + timedelta(2)))).text


def test_one_more_disk_is_only_for_towers(start):
    game = start(play(start="01", goal="B"))
    game.solve()
    assert "One more disk" not in game.text
    game = start(play(2, start="C", goal="B", rules="cyclic"))
    game.solve()
    game.keys("n")
    assert game.scene.puzzle == Puzzle.of(3, start="C", goal="B", rules="cyclic")


@pytest.mark.parametrize("route", [FIRST, ToRecursion(Puzzle.of(3)), Page.RECORDS, ToSetup(False)])
def test_the_language_switches_anywhere_and_nothing_else_changes(start, route):
    game = start(route)
    game.keys("1 3 right")
    game.settle()
    before = pygame.image.tobytes(game.app.ui.surface, "RGB")
    game.keys("f2")
    assert game.app.title.startswith("汉诺塔")
    game.keys("f2")
    assert pygame.image.tobytes(game.app.ui.surface, "RGB") == before


@pytest.mark.parametrize("route", [lambda: play(3), lambda: FIRST, lambda: ToSetup(True)])
def test_the_fewest_moves_can_be_kept_secret_until_the_end(start, route):
    assert "7" in start(route()).text
    game = start(route(), hide_fewest=True)
    assert "7" not in game.text
    if game.app.title.endswith("Setup"):
        game.keys("enter")
    game.keys(f"{WIN} 1")
    assert "7" in game.text
