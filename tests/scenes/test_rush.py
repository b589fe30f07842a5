import re
from datetime import timedelta
from unittest.mock import patch

import pygame
import pytest

from game.core.notation import state_text
from game.model.results import RushResult
from game.model.rush_goals import daily_seed, goals
from game.routes import ToRush
from game.solver import moves
from game.ui.drawing.sprite_cache import SpriteCache
from tests import picture
from tests.driver import TODAY, clock, key_event
from tests.storage.stores import join

SEEDED = ToRush("a")
TOMORROW = TODAY + timedelta(days=1)


def keys_for(puzzle):
    return [key_event(str(peg + 1)) for move in moves(puzzle) for peg in move[1:]]


def clear(game, count, seconds_each=0):
    for _ in range(count):
        game.send(seconds=seconds_each)
        game.send(*keys_for(game.scene.puzzle))


def run_out(game):
    game.send(seconds=999)
    game.settle()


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


def test_the_goals_number_the_combo_and_the_moves_to_go_are_shown(start):
    game = start(SEEDED)
    clear(game, 4)
    assert ("Goal 5" in game.text, "4 in a row" in game.text) == (True, True)
    solution = list(moves(game.scene.puzzle))
    for made, move in enumerate(solution):
        left = len(solution) - made
        assert (f"{left} moves to go" if left > 1 else "1 move to go") in game.text
        game.drag(move.source, move.target)


@pytest.mark.parametrize(
    ("seconds", "words"), [(1, "ahead of your best"), (3, "Level with"), (6, "behind your best")]
)
def test_the_lead_is_over_the_best_run_at_the_same_time(start, seconds, words):
    game = start(SEEDED)
    clear(game, 5, seconds_each=3)
    run_out(game)
    game.keys("r")
    clear(game, 2, seconds_each=seconds)
    assert words in game.text


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_long_combo_grows_past_the_largest_multiplier_until_a_move_is_wasted(start, is_calm):
    game, stars, sparks = start(SEEDED, reduce_motion=is_calm), [], []

    def look():
        game.wait(1.5, frame=0.05, draws_every=30)
        stars.append(len(picture.stars(game)))
        sparks.append(len(picture.sprites(game, "spark")))

    for count in (4, 1, 5):
        clear(game, count)
        look()
    waste(game)
    look()
    assert stars == [0, 1, 2, 0]
    assert [count - sparks[0] for count in sparks] == ([0] * 4 if is_calm else [0, 10, 20, 0])
    heard = [name for name in game.sounds if name.startswith(("combo", "heat"))]
    assert heard[3:] == ["combo-5", *["heat-1"] * 4, "heat-2"]


def test_the_fuse_burns_when_more_time_is_left_than_at_the_start(start):
    game = start(SEEDED)
    clear(game, 5)
    game.send(seconds=game.scene.run.seconds_left / 4)
    accent = game.app.ui.theme.accent
    (fuse,) = (place for fill, _, place in picture.rounded(game) if (fill, place.y) == (accent, 0))
    assert game.scene.run.seconds_left > 45
    assert fuse.left == pytest.approx(game.app.ui.surface.width / 4, abs=1)


def test_clearing_a_goal_makes_no_sprite_but_the_clocks(start):
    game = start(SEEDED)
    for _ in range(5):
        *earlier, lift, drop = keys_for(game.scene.puzzle)
        game.wait(0.5, draws_every=1)
        game.send(*earlier)
        with patch.object(SpriteCache, "_add", autospec=True, side_effect=SpriteCache._add) as add:
            game.app.step([lift, drop], 0.05)
        made = [call.args[1][0] for call in add.call_args_list]
        assert [key for key in made if not re.fullmatch(r"\d+\.\d", str(key))] == []


def test_there_is_no_undo_and_no_hint(start):
    game = start(SEEDED)
    move = next(moves(game.scene.puzzle))
    game.keys(f"{move.source + 1} {move.target + 1}")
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


def test_the_result_compares_the_run_with_the_best_and_one_key_starts_again(start, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    game = start(ToRush(daily_seed(TODAY)))
    best = 0
    for count in (3, 1, 2):
        for _ in range(count):
            game.make_moves()
        score = game.scene.run.score
        game.press(game.column(game.attempt.position[0]))
        game.send(seconds=999)
        game.release(game.column((game.attempt.position[0] + 1) % 3))
        game.settle()
        assert game.attempt.history == []
        line = f"Time's up: {best - score} short of your best" if best else "A new best!"
        assert f"{score} points {line}" in game.text
        best = max(best, score)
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


@pytest.mark.parametrize(("record", "is_beaten"), [(10, True), (9000, False)])
def test_the_result_says_when_another_players_record_falls(start, record, is_beaten):
    game = start(SEEDED)
    store = game.services.store
    join(store, "Ann")
    store.add_result(RushResult(TODAY, "b", record, 1, 1, 50).entry())
    join(store, "Bo")
    clear(game, 2)
    run_out(game)
    assert ("You beat Ann's record!" in game.text) == is_beaten
    game.keys("r")
    clear(game, 3)
    run_out(game)
    assert "A new best!" in game.text


def test_a_run_that_is_ended_early_does_not_say_that_time_is_up(start):
    game = start(SEEDED)
    clear(game, 2)
    run_out(game)
    assert game.app.title.endswith("points · Time's up")
    game.keys("r")
    clear(game, 1)
    game.keys("p q")
    game.settle()
    assert game.app.title.endswith("points · Run ended")
    assert ("Run ended" in game.text, "Time's up" in game.text) == (True, False)


@pytest.mark.parametrize(("route", "keys"), [(SEEDED, "d"), (ToRush(daily_seed(TODAY)), "")])
def test_past_midnight_a_waiting_screen_starts_the_new_days_run(start, route, keys):
    game = start(route)
    game.services.now = clock(TOMORROW)
    game.keys(keys)
    game.wait(0.1)
    assert game.scene.seed == daily_seed(TOMORROW)


def test_a_daily_run_that_passes_midnight_is_shared_under_its_own_day(start, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    game = start(ToRush(daily_seed(TODAY)))
    clear(game, 1)
    game.services.now = clock(TOMORROW)
    run_out(game)
    game.keys("c r")
    assert copied[0].startswith(f"Tower of Hanoi Rush, {TODAY}:")
    assert game.scene.seed == daily_seed(TOMORROW)
