"""The few buttons round a board."""

import pytest

from game.routes import ToRush
from tests import picture
from tests.driver import play


def test_redo_shows_only_while_there_is_a_move_to_redo_and_shifts_no_other_button(start):
    game = start(play(3))
    game.drag(0, 2)
    assert "play.redo" not in game.app.ui.controls.all
    restart = picture.control(game, "play.restart")
    game.use("play.undo")
    assert picture.control(game, "play.restart") == restart
    game.use("play.redo")
    assert game.attempt.position == (2, 0, 0)
    assert "play.redo" not in game.app.ui.controls.all


@pytest.mark.parametrize("route", [play(3), ToRush("a")], ids=["play", "rush"])
def test_the_mouse_reaches_help_through_the_pause(start, route):
    game = start(route)
    game.click(game.column(game.attempt.position[0]))
    assert "ui.help" not in game.app.ui.controls.all
    game.use("play.pause")
    game.use("ui.help")
    assert "How to play" in game.text


def test_p_pauses_a_run_although_no_button_has_that_key(start):
    game = start(ToRush("a"))
    game.click(game.column(game.attempt.position[0]))
    game.keys("p")
    assert game.scene.area.paused
