"""Play by finger alone, with the events that SDL sends for a touch screen."""

import random
import threading

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, MOUSEBUTTONDOWN, MOUSEBUTTONUP, MOUSEMOTION

from game import routes
from game.app import stack
from game.model.challenge import chapters
from game.solver import moves
from tests import picture
from tests.driver import finger_event, mouse_event, play
from tests.scenes.tour import TOUR, visit

ECHOES = {FINGERDOWN: MOUSEBUTTONDOWN, FINGERMOTION: MOUSEMOTION, FINGERUP: MOUSEBUTTONUP}
LEVEL = chapters()[0].levels[0]


def touch(game, kind, at, finger=1, device=7):
    """SDL sends a mouse event too, just before the finger's own."""
    width, height = game.app.ui.surface.size
    echo = pygame.Event(ECHOES[kind], pos=at, button=1, touch=True)
    game.send(echo, finger_event(kind, (at[0] / width, at[1] / height), finger, device))


def tap(game, at, **which):
    touch(game, FINGERDOWN, at, **which)
    touch(game, FINGERUP, at, **which)


def place(game, control):
    return picture.control(game, control).center


def drag(game, source, target):
    touch(game, FINGERDOWN, game.column(source))
    touch(game, FINGERMOTION, game.column(target))
    touch(game, FINGERUP, game.column(target))


def rest(game, seconds=2):
    game.wait(seconds, frame=0.1)


def test_a_level_is_won_by_taps_with_its_help_and_its_trick(start):
    game = start(routes.ToChallenge(LEVEL))
    tap(game, place(game, "ui.help"))
    assert game.app.is_help_open
    tap(game, place(game, "ui.close"))
    for move in moves(LEVEL.puzzle):
        tap(game, game.column(move.source))
        tap(game, game.column(move.target))
    game.settle()
    assert game.attempt.solved
    trick = game.app.ui.tr(LEVEL.idea)
    assert trick not in game.text
    tap(game, place(game, "challenge.trick"))
    assert trick in game.text


def test_rush_is_run_by_drags(start):
    game = start(routes.ToRush())
    for _ in range(3):
        for move in moves(game.scene.area.puzzle):
            drag(game, move.source, move.target)
        rest(game, 0.5)
    tap(game, place(game, "play.pause"))
    tap(game, place(game, "rush.end"))
    game.settle()
    assert (game.scene.run.cleared, game.scene.run.over) == (3, True)


def test_a_lesson_is_stepped_and_scrubbed_from_the_edge_of_the_bars_reach(start):
    game = visit(start, TOUR["recursion"])
    before = game.playback.index
    tap(game, place(game, "ui.step"))
    game.settle()
    assert game.playback.index == before + 1
    seek = game.app.ui.controls.all["seek"]
    touch(game, FINGERDOWN, game.pixel((seek.rect.centerx, seek.rect.top - 10)))
    touch(game, FINGERMOTION, (799, 300))
    touch(game, FINGERUP, (799, 300))
    assert game.playback.at_end


def test_a_resting_finger_reads_a_state_and_a_tap_chooses_it(start):
    game = visit(start, TOUR["search"])
    graph, puzzle = game.scene.graph, game.scene.puzzle
    across = ((x, graph.rect.centery) for x in range(int(graph.rect.left), int(graph.rect.right)))
    on_states = [at for at in across if graph.state_at(at) is not None]
    at, before = game.pixel(on_states[4]), game.text
    touch(game, FINGERDOWN, at)
    rest(game)
    assert game.text != before
    touch(game, FINGERUP, at)
    assert (game.text, game.scene.puzzle) == (before, puzzle)
    tap(game, at)
    assert game.scene.puzzle != puzzle


def test_a_trackpads_touches_are_not_counted(start):
    game = start(play(3))
    tap(game, game.column(0), device=-1)
    assert game.hand.source is None


def test_a_second_finger_or_the_mouse_neither_breaks_a_drag_nor_presses_a_button(start):
    game = start(play(3))
    touch(game, FINGERDOWN, game.column(0))
    touch(game, FINGERMOTION, game.column(2))
    rest(game, 3)
    tap(game, game.column(1), finger=2)
    tap(game, place(game, "back"), finger=2)
    game.click(game.column(1))
    touch(game, FINGERUP, game.column(2))
    assert game.attempt.position == (2, 0, 0)


@pytest.mark.parametrize("where", ["disk", "button"])
def test_a_palm_that_rests_first_gives_way_and_does_nothing(start, where):
    game = start(play(3))
    at = game.column(0) if where == "disk" else place(game, "back")
    touch(game, FINGERDOWN, at, finger=9)
    rest(game)
    drag(game, 0, 1)
    touch(game, FINGERUP, at, finger=9)
    assert (game.attempt.position, game.hand.source) == ((1, 0, 0), None)


def test_a_long_press_names_a_button_and_does_not_press_it(start):
    game = start(play(3))
    drag(game, 0, 1)
    at = place(game, "play.undo")
    touch(game, FINGERDOWN, at)
    rest(game)
    assert "Undo" in game.text
    touch(game, FINGERUP, at)
    assert "Undo" not in game.text
    assert game.attempt.position == (1, 0, 0)


def test_a_slow_frame_does_not_turn_a_tap_into_a_long_press(start):
    game = start(play(3))
    touch(game, FINGERDOWN, game.column(0))
    game.send(seconds=3)
    touch(game, FINGERUP, game.column(0))
    assert game.hand.source == 0


def test_a_lifted_finger_stirs_no_disk(start):
    game = start(play(3))
    drag(game, 0, 1)
    game.settle()
    assert (game.scene.area.effects.pointed_at, game.hand.attention) == (None, None)


def test_a_finger_that_is_never_lifted_returns_its_disk(start):
    game = start(play(3))
    touch(game, FINGERDOWN, game.column(0))
    touch(game, FINGERMOTION, game.column(1))
    game.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert (game.hand.source, game.hand.attention) == (None, None)
    tap(game, game.column(0), finger=2)
    tap(game, game.column(2), finger=2)
    assert game.attempt.position == (2, 0, 0)


def test_a_drag_that_loses_its_release_does_not_lock_the_others_out(start):
    game = start(play(3))
    touch(game, FINGERDOWN, game.column(0), finger=9)
    touch(game, FINGERMOTION, game.column(1), finger=9)
    rest(game, 11)
    drag(game, 0, 2)
    assert game.attempt.position == (2, 0, 0)


def test_a_scene_of_many_pointers_gets_all_but_the_one_on_a_control(start):
    game = start(play(3))
    got = []
    game.scene.takes_many_pointers, game.scene.intercept = True, got.append
    touch(game, FINGERDOWN, place(game, "back"))
    got.clear()
    touch(game, FINGERMOTION, place(game, "back"))
    tap(game, game.column(0), finger=2)
    tap(game, game.column(1), finger=3)
    assert [event.pointer for event in got] == [2, 2, 3, 3]
    assert game.attempt.position == (1, 0, 0)
    assert game.app.ui.controls.pressed == "back"


@pytest.mark.parametrize("seed", range(6))
def test_no_click_is_lost_however_the_steps_divide_them(start, seed):
    """The first clicks arrive as the level opens, and others in its fade and in held frames."""
    rng, game, level = random.Random(seed), start(), chapters()[seed % 2].levels[seed % 4]
    puzzle = level.puzzle
    solution = list(moves(puzzle))
    events = [
        mouse_event(kind, ((peg + 0.5) * 800 / puzzle.pegs, 300))
        for move in solution
        for peg in (move.source, move.target)
        for kind in (MOUSEMOTION, MOUSEBUTTONDOWN, MOUSEBUTTONUP)
    ]
    game.app.navigation.open(routes.ToChallenge(level))
    while events:
        count = rng.choice([0, 1, 2, 5, 13])
        game.app.step(events[:count], rng.choice([0, 0.025, 0.025, 0.3]))
        del events[:count]
    game.settle()
    assert (game.attempt.solved, game.attempt.count) == (True, len(solution))
    assert game.hand.source is None


@pytest.mark.parametrize(("seconds", "held"), [(0.1, 0), (0.2, None)])
def test_a_click_waits_for_a_level_unless_the_loading_screen_is_up(
    start, monkeypatch, seconds, held
):
    game, may_build, build = start(inline=False), threading.Event(), stack.build_scene
    monkeypatch.setattr(stack, "build_scene", lambda *args: may_build.wait() and build(*args))
    game.app.navigation.open(routes.ToChallenge(LEVEL))
    game.app.step([], 0)
    game.app.step([mouse_event(k, (130, 300)) for k in (MOUSEBUTTONDOWN, MOUSEBUTTONUP)], seconds)
    may_build.set()
    game.send()
    assert game.hand.source == held
