"""What every screen shares: pressing, focus and the way back."""

import pygame

from game.routes import Page, ToAutoplay
from game.solver import Puzzle
from tests import picture
from tests.driver import key_event

PAUSED = ToAutoplay(Puzzle.of(3), paused=True)


def test_sliding_off_a_button_calls_the_press_off(start):
    game = start(PAUSED)
    button = picture.control(game, "ui.step").center
    game.press(button)
    game.release(game.column(1))
    assert game.playback.index == 0
    game.click(button)
    assert game.playback.index == 1


def test_shift_tab_retraces_tab(start):
    game, trail = start(PAUSED), []
    for _ in range(4):
        game.keys("tab")
        trail.append(game.app.ui.controls.focus)
    for control in reversed(trail[:-1]):
        game.send(key_event("tab", pygame.KMOD_LSHIFT))
        assert game.app.ui.controls.focus == control


def test_the_back_button_names_the_screen_it_leads_to(start):
    game = start(Page.RECORDS, PAUSED)
    for name in ("Records", "Menu"):
        game.point(picture.control(game, "back").center)
        assert game.app.ui.texts[-1].text == name
        game.use("back")
        assert game.app.title.endswith(name)
