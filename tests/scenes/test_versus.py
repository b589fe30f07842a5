from unittest.mock import patch

import pygame
import pytest

from game.core.notation import state_text
from game.model.versus import Match, Side
from game.routes import ToVersus
from game.solver import moves
from game.ui.controls.inputs import PAD_LOST, PAD_PRESS
from game.ui.drawing.sprite_cache import SpriteCache
from tests.driver import finger_event, key_event
from tests.scenes.club import found_a_club
from tests.scenes.steps import press, versus_keys, win_goals

LEFT, RIGHT = Side
DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP


@pytest.fixture
def game(start):
    """A match whose first goal has just appeared."""
    game = start(ToVersus("a"))
    game.keys("a j")
    beat(game)
    return game


def beat(game):
    game.send(seconds=Match.BEAT_SECONDS)


def share(side, peg, across=0.5, down=0.6):
    return (3 * side + peg + across) / 6, down


def column(game, *place):
    (x, y), (width, height) = share(*place), game.app.ui.surface.size
    return x * width, y * height


def way(game, side):
    match = game.scene.match
    return list(moves(match.goal.puzzle.resumed_at(match.positions[side])))


def hand(game, side):
    return game.scene.seats[side].area.hand


def pad(game, number, names):
    for name in names.split():
        game.send(pygame.Event(PAD_PRESS, name=name, pad=number))


def test_the_match_waits_for_both_sides_and_joining_moves_nothing(start):
    game = start(ToVersus("a"))
    game.keys("a s d")
    game.send(seconds=60)
    assert game.app.title == "Tower of Hanoi · Versus"
    game.click(column(game, RIGHT, 2))
    beat(game)
    _, position, goal = game.scene.match.goal.puzzle
    position, goal = state_text(position), state_text(goal)
    assert game.app.title == f"Tower of Hanoi · Versus · {position} and {position} to {goal} · 0:0"
    assert [hand(game, side).source for side in Side] == [None, None]


def test_keys_and_the_mouse_play_at_once(game):
    for move in way(game, LEFT)[:-1]:
        game.press(column(game, RIGHT, move.source))
        game.keys("asd"[move.source])
        game.point(column(game, RIGHT, move.target))
        game.keys("asd"[move.target])
        game.release(column(game, RIGHT, move.target))
    assert [len(way(game, side)) for side in Side] == [1, 1]


def test_two_fingers_drag_at_once(game):
    move, length = way(game, LEFT)[0], len(way(game, LEFT))
    for kind, peg in ((DOWN, move.source), (MOVE, move.target), (UP, move.target)):
        game.send(*[finger_event(kind, share(side, peg), finger=side) for side in Side])
    assert [len(way(game, side)) for side in Side] == [length - 1] * 2


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize(("across", "down"), [(0.01, 0.01), (0.99, 0.5), (0.5, 0.99)])
def test_each_peg_owns_a_third_of_its_half(game, side, across, down):
    for peg in range(3):
        game.press(column(game, side, peg, across, down))
        assert hand(game, side).attention == peg
        game.release(column(game, side, peg, across, down))
        hand(game, side).cancel()


def test_a_click_cannot_drop_the_disk_that_the_keys_hold(game):
    move = way(game, LEFT)[0]
    game.keys("asd"[move.source])
    game.click(column(game, LEFT, move.target))
    assert hand(game, LEFT).source == move.source


def test_each_controller_takes_a_side_and_losing_one_pauses(start):
    game = start(ToVersus("a"))
    pad(game, 5, "enter")
    pad(game, 3, "enter")
    beat(game)
    source = way(game, RIGHT)[0].source
    pad(game, 3, "down " + ("left", "", "right")[source] + " enter")
    assert [hand(game, side).source for side in Side] == [None, source]
    game.send(pygame.Event(PAD_LOST, pad=9))
    assert not game.scene.paused
    game.send(pygame.Event(PAD_LOST, pad=5))
    assert game.scene.paused


def test_a_controller_alone_can_start_against_the_computer(start):
    game = start(ToVersus("a"))
    pad(game, 1, "enter up right down")
    pace = game.app.ui.controls.focus.removeprefix("versus.pace_")
    pad(game, 1, "enter")
    beat(game)
    assert game.scene.seats[RIGHT].pace == pace
    assert game.scene.match.is_live


def test_the_loser_hops_to_the_goal_and_disks_join(game):
    goal = game.scene.match.goal.puzzle.goal
    win_goals(RIGHT, 1)(game)
    assert game.app.title.endswith("0:1")
    assert game.scene.seats[LEFT].area.position == goal
    game.wait(0.1)
    with patch("game.ui.board.board.Board.disks") as disks:
        game.scene.seats[LEFT].draw(game.app.ui, shows_goal=True)
    assert any(pose.is_free for pose in disks.call_args.args[1].values())
    win_goals(RIGHT, 5)(game)
    assert [len(seat.area.position) for seat in game.scene.seats] == [len(goal) + 1] * 2


def test_input_for_the_last_goal_never_counts_against_the_next(game):
    move = way(game, RIGHT)[0]
    game.send(finger_event(DOWN, share(RIGHT, move.source)))
    assert hand(game, RIGHT).source == move.source
    win_goals(LEFT, 1)(game)
    game.keys("a s a d s d j k j l k l")
    beat(game)
    before = game.app.title
    for kind in (MOVE, UP):
        game.send(finger_event(kind, share(RIGHT, move.target)))
    assert game.app.title == before
    assert game.scene.match.positions == [game.scene.match.goal.puzzle.start] * 2
    assert [hand(game, side).source for side in Side] == [None, None]


def test_both_score_when_they_finish_in_one_frame(game):
    match = game.scene.match
    game.send(*versus_keys(match, LEFT), *versus_keys(match, RIGHT))
    game.send()
    assert match.score == [1, 1]


@pytest.mark.parametrize(("score", "is_lit"), [(5, True), (6, False)])
def test_a_tie_lights_lanterns_unless_it_is_for_the_last_point(game, score, is_lit):
    match = game.scene.match
    match.score = [score, score]
    game.send(*versus_keys(match, LEFT), *versus_keys(match, RIGHT))
    game.send(), game.send(seconds=0.2)
    ui = game.app.ui
    sparks = {id(sprite) for key, sprite in ui.sprites.items() if key[0] == "spark"}
    at_the_top = [place for sprite, place in ui.blits if id(sprite) in sparks and place[1] < 60]
    assert (match.score, bool(at_the_top)) == ([6, 6], is_lit)


def test_late_presses_start_no_rematch_and_then_one_press_does(game):
    win_goals(LEFT, 7)(game)
    for _ in range(12):
        game.send(key_event("enter"), key_event("r"), seconds=0.2)
    assert game.app.title.endswith("7:0 · Won")
    game.wait(1.5)
    game.keys("enter")
    assert "1 move ahead" in game.text
    beat(game)
    assert len(way(game, LEFT)) - len(way(game, RIGHT)) == 1
    assert [seat.area.position for seat in game.scene.seats] == game.scene.match.positions


def test_a_beaten_computer_is_given_no_head_start(start):
    game = start(ToVersus("a", "easy"))
    game.keys("a")
    win_goals(LEFT, 7)(game)
    game.wait(3)
    assert "you both start level" in game.text
    game.keys("enter")
    beat(game)
    assert game.scene.match.number == 1
    assert len(way(game, LEFT)) == len(way(game, RIGHT))


def test_named_players_keep_a_tally(start):
    game = start(ToVersus("a"))
    found_a_club(game)
    store = game.app.store
    rival = next(player for player in store.players if player != store.player)
    press("versus.who1")(game)
    assert f"player {store.player.id}" not in game.app.ui.controls.all
    press(f"player {rival.id}")(game)
    game.keys("a j")
    win_goals(RIGHT, 7)(game)
    game.wait(2)
    assert store.tally(store.player, rival) == (0, 1)
    assert f"0, {game.app.ui.tr(rival.label)} 1" in game.text


@pytest.mark.parametrize("event", [key_event, lambda _: pygame.Event(pygame.WINDOWFOCUSLOST)])
def test_a_pause_hides_both_boards(game, event):
    def disks_shown():
        ui = game.app.ui
        disks = {id(sprite) for key, sprite in ui.sprites.items() if key[0] == "disk"}
        return [place for sprite, place in ui.blits if id(sprite) in disks]

    assert disks_shown()
    game.send(event("p"))
    assert disks_shown() == []
    game.keys("a s d")
    assert game.app.title.endswith("Paused")
    game.keys("esc")
    assert game.scene.match.positions[LEFT] == game.scene.match.goal.puzzle.start


@pytest.mark.parametrize("pace", ["easy", "fair", "hard"])
def test_the_computer_wins_alone_through_pauses_and_slow_frames(start, pace):
    game = start(ToVersus("a", pace))
    game.keys("a")
    for frame in range(3000):
        game.pass_unseen(2 if frame % 7 == 0 else 0.2)
        if frame % 40 == 20 and not game.scene.match.over:
            game.keys("p p")
    assert game.app.title.endswith("0:7 · Won")


def test_the_computers_disks_cannot_be_touched(start):
    game = start(ToVersus("a"))
    press("versus.pace_easy")(game)
    game.keys("j")
    beat(game)
    source = way(game, LEFT)[0].source
    game.click(column(game, RIGHT, source))
    game.keys("jkl"[source])
    assert [hand(game, side).source for side in Side] == [source, None]


def test_a_new_goal_has_been_rehearsed(start):
    game = start(ToVersus("a"))
    game.keys("a j")
    for _ in range(7):
        game.wait(Match.BEAT_SECONDS - 0.05, frame=0.05, draws_every=1)
        assert not game.scene.match.is_live
        made, get = [], SpriteCache.get

        def spy(cache, key, make, made=made, get=get):
            return get(cache, key, lambda: made.append(key) or make())

        with patch.object(SpriteCache, "get", spy):
            game.app.step([], 0.1)
        assert game.scene.match.is_live
        assert made == []
        win_goals(LEFT, 1)(game)


def test_the_menu_opens_versus(start):
    game = start()
    game.app.store.remember_a_move()
    game.keys("v")
    assert game.app.title == "Tower of Hanoi · Versus"


def test_the_commands_match_begins_without_waiting_for_anyone(start):
    game = start(ToVersus("a", at_once=True))
    game.wait(3)
    assert game.app.title.endswith(" · 0:0")
    before = game.scene.match.positions[1]
    move = next(moves(game.scene.puzzle.resumed_at(before)))
    game.keys(f"{'jkl'[move.source]} {'jkl'[move.target]}")
    assert game.scene.match.positions[1] != before
