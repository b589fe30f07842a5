import pygame
import pytest

from game.core.notation import state_text
from game.model.rush_goals import daily_seed, goals
from game.routes import ToRush
from game.solver import moves
from tests import picture
from tests.driver import TODAY, key_event

SEEDED = ToRush("a")


def keys_for(puzzle):
    return [key_event(str(peg + 1)) for move in moves(puzzle) for peg in move[1:]]


def waste(game):
    move = next(moves(game.scene.puzzle))
    game.keys(f"{move.source + 1} {move.target + 1} {move.target + 1} {move.source + 1}")


def test_the_title_holds_the_position_and_the_goal(start):
    game, expected = start(SEEDED), goals("a")
    first, second = next(expected), next(expected)
    game.make_moves()
    start_text, goal_text = map(state_text, second.puzzle[1:])
    assert game.app.title == (
        f"Tower of Hanoi · Rush · 3 pegs · {start_text} to {goal_text} · 1 cleared"
        f" · {10 * first.fewest} points"
    )


@pytest.mark.slow
def test_each_goal_is_drawn_in_the_frame_of_the_clearing_move_through_every_stage(start):
    game, sceneries = start(SEEDED), set()
    for _ in range(45):
        assert game.app.step(keys_for(game.scene.puzzle), 0.01)
        assert game.app.ui.presented is game.app.ui.blits
        assert picture.position(game, 1) == game.scene.run.goal.puzzle.goal
        sceneries.add(game.scene.scenery)
    assert (game.scene.run.cleared, len(sceneries) > 3) == (45, True)


def test_keys_in_that_same_frame_count_for_the_next_goal(start):
    game, expected = start(SEEDED), goals("a")
    game.send(*[key for _ in range(30) for key in keys_for(next(expected).puzzle)])
    assert (game.scene.run.cleared, game.scene.run.multiplier) == (30, 5)


def test_a_wasted_move_is_seen_and_heard_at_once(start):
    game = start(SEEDED)
    game.make_moves()
    assert "×2" in game.text
    waste(game)
    assert ("×1" in game.text, "Wasted move" in game.text) == (True, True)
    assert game.sounds.count("waste") == game.sounds.count("combo-2") == 1


def test_the_pips_count_the_moves_that_the_goal_needs(start):
    game, row = start(SEEDED), pygame.Rect(300, 55, 200, 25)
    for _ in range(4):
        game.make_moves()
    solution = list(moves(game.scene.puzzle))
    for made, move in enumerate(solution):
        filled = [fill is not None for fill, _ in picture.dots(game, row)]
        assert filled == [True] * made + [False] * (len(solution) - made)
        game.drag(move.source, move.target)


def test_there_is_no_undo_and_no_hint(start):
    game = start(SEEDED)
    move = next(moves(game.scene.puzzle))
    game.drag(move.source, move.target)
    before = game.app.title, game.text
    game.keys("z h s")
    assert (game.app.title, game.text) == before


@pytest.mark.parametrize("event", [key_event, lambda _: pygame.Event(pygame.WINDOWFOCUSLOST)])
def test_a_pause_stops_the_clock_and_hides_the_board_and_the_goal(start, event):
    game = start(SEEDED)
    game.send(seconds=9)
    game.keys("1 1")
    game.send(seconds=5)
    game.send(event("esc"))
    game.send(seconds=99)
    assert (game.scene.run.seconds_played, picture.sprites(game, "disk")) == (5, [])
    assert game.app.title.endswith("Paused")


def test_a_new_stage_holds_the_clock_until_a_disk_is_picked_up(start):
    game = start(SEEDED)
    while not game.scene.run.goal.stage.number:
        game.make_moves()
    game.send(seconds=3)
    game.keys(str(game.attempt.position[0] + 1))
    game.send(seconds=2)
    assert game.scene.run.seconds_played == 2


def test_the_result_places_the_run_and_one_key_starts_again(start, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    game = start(ToRush(daily_seed(TODAY)))
    for count, place in ((3, 1), (1, 2), (2, 2)):
        for _ in range(count):
            game.make_moves()
        score = game.scene.run.score
        game.press(game.column(game.attempt.position[0]))
        game.send(seconds=999)
        game.release(game.column((game.attempt.position[0] + 1) % 3))
        game.settle()
        assert game.attempt.history == []
        assert f"{score} Score {count} Goals {count} Longest combo Number {place} in" in game.text
        game.keys("c r")
        assert (game.scene.run.score, game.scene.seed) == (0, daily_seed(TODAY))
    assert copied[-1] == f"Tower of Hanoi Rush, 2027-03-10: {score} points · 2 goals · combo 2"


def test_runs_differ_unless_a_seed_is_given(start):
    game = start(ToRush())
    first = game.scene.seed
    game.make_moves()
    game.keys("r")
    assert game.scene.run.cleared == 1  # R lies just under the peg keys
    game.keys("p r")
    assert game.scene.seed != first
    game.keys("d")
    assert game.scene.seed == daily_seed(TODAY)


def test_late_clicks_do_not_press_the_result_away(start):
    game = start(SEEDED, reduce_motion=True)
    game.make_moves()
    game.send(seconds=999)
    game.wait(0.6, frame=0.1)
    game.use("challenge.retry")
    assert game.scene.run.over
    game.wait(1, frame=0.1)
    game.use("challenge.retry")
    assert not game.scene.run.over
