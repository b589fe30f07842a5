import sys

import pygame
import pytest

from game.app.controllers import Controllers
from game.routes import Page, ToAutoplay, ToRush
from game.solver import Puzzle
from tests.driver import key_event, play
from tests.pads import Socket
from tests.scenes.tour import TOUR, visit

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="virtual pads need Linux")


@pytest.fixture
def plug_in(monkeypatch):
    """The test's window never has the keyboard's focus, without which SDL ignores a pad."""
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    sockets = {}

    def plug_in(game):
        if game not in sockets:
            sockets[game] = game.socket = Socket(game)
        return game.socket.plug_in()

    yield plug_in
    for socket in sockets.values():
        for pad in socket.pads:
            pad.unplug()


def texts(game):
    return {box.text for box in game.app.ui.texts}


def test_start_does_not_open_play_from_the_menu(start, plug_in):
    game = start()
    plug_in(game).press("down start")
    assert game.scene.name == "menu.name"
    game.keys("p")
    assert game.scene.name != "menu.name"


def test_a_puzzle_is_played_with_undo_hint_and_pause(start, plug_in):
    game = start(play(2))
    pad = plug_in(game)
    pad.press("A right B")
    assert game.hand.source is None
    pad.press("left A right A X")
    assert game.attempt.position == (0, 0)
    pad.press("RB Y")
    assert game.attempt.position == (1, 0)
    assert game.scene.hint
    pad.press("start")
    assert game.scene.area.paused
    pad.press("start down up left A left A left A right A")
    assert game.attempt.solved


def test_a_playback_steps_plays_and_changes_speed(start, plug_in):
    game = start(ToAutoplay(Puzzle.of(3)))
    pad, playback = plug_in(game), game.playback
    pad.press("start")
    assert not playback.playing
    pad.press("down RB RB LB")
    game.settle()
    assert playback.index == 1
    speed = playback.speed_ms
    pad.press("RT")
    assert playback.speed_ms < speed
    pad.press("LT")
    assert playback.speed_ms == speed


def test_the_stick_has_a_dead_zone_and_repeats(start, plug_in):
    game = start(play(3, pegs=6))
    pad = plug_in(game)
    pad.tilt("x", 0.3)
    assert game.app.ui.device == "pointer"
    for share in (0.6, 0.5, 0.6, 1):
        pad.tilt("x", share)
    pad.tilt("y", 0.7)
    game.socket.deliver(0.3)
    assert (game.hand.attention, game.app.ui.controls.focus) == (1, None)
    game.socket.deliver(0.15)
    game.socket.deliver(0.15)
    assert game.hand.attention == 3
    pad.tilt("y", 0)
    pad.tilt("x", 0)
    assert game.socket.deliver(1) == []


def test_what_is_held_does_not_reach_the_next_screen(start, plug_in):
    game = start()
    pad = plug_in(game)
    pad.hold("down")
    game.send(key_event("s"))
    assert game.socket.deliver(1) == []
    pad.hold("B")
    assert game.socket.deliver(1) == []


def test_only_the_loss_of_the_players_pad_pauses(start, plug_in):
    game = start(ToRush())
    spare, pad = plug_in(game), plug_in(game)
    pad.press("A right A right A")
    game.wait(0.1)
    spare.unplug()
    assert not game.scene.area.paused
    pad.unplug()
    assert game.scene.area.paused
    plug_in(game).press("start")
    assert not game.scene.area.paused


def test_captions_and_help_follow_the_device(start, plug_in):
    game = start(play(3))
    pad = plug_in(game)
    pad.press("right")
    assert texts(game) & {"X", "Y", "Start", "Z", "1"} == {"X", "Y", "Start"}
    pad.press("back")
    assert "LB, RB" in texts(game)
    pad.press("B")
    game.keys("right")
    assert texts(game) & {"X", "Start", "Z", "1"} == {"Z", "1"}
    game.point((5, 5))
    assert not texts(game) & {"X", "Start", "Z", "1"}


def test_the_chosen_peg_shows_before_the_first_press_on_the_board(start, plug_in):
    def pictures():
        return {key for key, _ in game.app.ui.sprites.items() if "down" in key}

    game = start(play(3))
    assert not pictures()
    plug_in(game).press("X")
    assert pictures()


def test_a_player_is_added_under_the_offered_name(start, plug_in):
    game = start(Page.PLAYERS)
    pad, before = plug_in(game), game.app.store.player
    game.app.ui.controls.choose("players.add")
    pad.press("A right")
    assert game.app.ui.controls.focus == "ui.cancel"
    pad.press("left A")
    game.settle()
    assert game.app.store.player != before


def test_the_lessons_turn_is_played_on_the_board(start, plug_in):
    game = visit(start, next(stop for stop in TOUR.values() if stop.scene == "Recursion"))
    game.keys("t")
    game.settle()
    plug_in(game).press("A")
    assert game.hand.source == 0


def test_the_graph_is_entered_with_a_and_left_with_b(start, plug_in):
    game = visit(start, next(stop for stop in TOUR.values() if stop.scene == "Search"))
    pad, controls, puzzle = plug_in(game), game.app.ui.controls, game.scene.puzzle
    controls.choose("graph")
    pad.press("A down up right B")
    assert (controls.focus, game.scene.puzzle) == ("graph", puzzle)
    pad.press("A A")
    game.settle()
    assert game.scene.puzzle != puzzle


def test_the_game_plays_on_where_controllers_cannot_start(monkeypatch):
    def refuse():
        raise pygame.error("no joysticks")

    monkeypatch.setattr("pygame._sdl2.controller.init", refuse)
    event = pygame.Event(pygame.QUIT)
    assert Controllers().filter([event], 0, None) == [event]
