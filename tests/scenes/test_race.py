import shutil
from pathlib import Path

import pytest

from game.model.challenge import daily, ladder
from game.model.playback import Playback
from game.model.race import medals, medals_won
from game.routes import Page, ToChallenge
from game.solver import Puzzle, moves, solve
from game.storage.store import Reply
from tests import picture
from tests.driver import TODAY, WIN, key_event, play

FIRST = ToChallenge(ladder()[0])


def make(game, solution, seconds):
    for move, taken in zip(solution, seconds, strict=False):
        game.keys(str(move.source + 1))
        game.send(key_event(str(move.target + 1)), seconds=taken)


def rival_share(game):
    """How far the rival has run. The player must still be at the start."""
    you, rival = (place for key, place in picture.sprites(game, "icon") if key[0] == "runner")
    ink = game.app.ui.theme.text
    finish = min(p.left for fill, _, p in picture.rounded(game) if fill == ink and p.top > you.top)
    return (rival.left - you.left) / (finish - 2 - you.right)


def test_the_best_run_advances_as_it_was_played(start):
    game = start(FIRST, reduce_motion=True)
    make(game, moves(3), (1, 1, 8, 1, 1, 1, 1))
    game.keys("r 1 1")
    assert "Best 0:14.00" in game.text
    for seconds, made in ((0.5, 0), (2, 2), (7, 2), (1, 3), (9, 7)):
        game.send(seconds=seconds)
        assert rival_share(game) == pytest.approx(made / 7, abs=0.02)


@pytest.mark.parametrize(
    ("each", "split", "margin"),
    [(0.75, "−1.00", "1.75 s faster"), (1.25, "+1.00", "Best 0:07.00 · last 2 average 0:07.87")],
)
def test_a_split_and_then_the_margin_or_the_average(start, each, split, margin):
    game, solution = start(FIRST), list(moves(3))
    make(game, solution, [1] * 7)
    game.keys("r")
    make(game, solution[:3], [each] * 3)
    assert split not in game.text
    make(game, solution[3:4], [each])
    assert split in game.text
    make(game, solution[4:], [each] * 3)
    game.settle()
    assert margin in game.text


def test_the_average_is_of_the_last_five(start):
    game = start(FIRST)
    for seconds in (50, 1, 2, 3, 4, 5):
        game.keys("r")
        make(game, moves(3), [seconds, *[0] * 6])
    game.settle()
    assert "last 5 average 0:03.00" in game.text


def test_medals_lie_beyond_par_by_the_stated_formula():
    assert medals(ladder()[0]) == [("bronze", 11.4), ("silver", 7.25), ("gold", 4.15)]
    won = [len(medals_won(ladder()[0], s)) for s in (11.41, 11.409, 7.25, 4.16, 4.15)]
    assert won == [0, 1, 2, 2, 3]
    assert all(medals(level)[0].seconds < level.par_seconds for level in ladder())


def test_the_result_names_the_medal_and_the_way_to_the_next(start):
    game = start(FIRST)
    make(game, moves(3), [1] * 7)
    game.settle()
    assert "Bronze Silver 4.15 s" in game.text
    assert [blank is None for (_, _, blank), _ in picture.sprites(game, "medal")] == [1, 1, 0]


@pytest.mark.parametrize("level", [ladder()[0], daily(TODAY)], ids=["level", "daily"])
def test_the_result_says_when_another_players_record_falls(start, level):
    def run(seconds, undos):
        game = start(ToChallenge(level))
        first = next(moves(level.puzzle))
        game.keys(f"{first.source + 1} {first.target + 1} z " * undos)
        make(game, moves(level.puzzle), [seconds, *[0] * level.fewest])
        game.settle()
        return game

    store = run(9, undos=1).services.store
    store.add_player("Ann", Reply(store.switch_to, pytest.fail))
    store.close()
    assert "You beat" not in run(12, undos=1).text
    assert f"You beat Player 1's record of {level.fewest + 2} moves!" in run(11, undos=0).text
    assert "You beat Player 1's record of 0:09.00!" in run(8, undos=0).text
    assert "A new best, 1.00 s faster!" in run(7, undos=0).text


@pytest.mark.parametrize("rate", [10, 144])
def test_a_timed_playback_lands_each_move_at_its_time(rate):
    times, playback = (1, 1, 5, 5.1, 6, 9, 9.5), Playback(solve(Puzzle.of(3)), 600)
    playback.times = times
    playback.play()
    for frame in range(1, 10 * rate):
        playback.advance(1 / rate)
        landed = playback.index - (playback.flight is not None)
        now = frame / rate
        assert sum(t < now - 1e-6 for t in times) <= landed <= sum(t < now + 1e-6 for t in times)
    assert (playback.finished, playback.playing) == (True, False)


def test_a_record_replays_at_its_own_pace_after_a_restart(start):
    game = start(FIRST)
    make(game, moves(3), (1, 1, 8, 1, 1, 1, 1))
    game.app.close()
    game = start(Page.RECORDS)
    game.use("first_tower:0")
    game.wait(9, frame=0.1)
    assert (game.playback.index, "As it was played" in game.text) == (2, True)
    game.keys("=")
    game.wait(3, frame=0.1)
    assert game.playback.finished


def test_a_released_record_races_and_replays_at_an_even_pace(start, home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "data/store-version-1.db", home / "hanoi.db")
    game = start(FIRST, reduce_motion=True)  # its best is 9.25 s, for 8 moves with one wasted
    game.keys("1 1")
    game.send(seconds=9.25 * 5.5 / 8)
    assert rival_share(game) == pytest.approx(4 / 7, abs=0.02)
    game = start(Page.RECORDS)
    game.use("first_tower:0")
    game.wait(0.7 + 9.25 * 4.2 / 8, frame=0.05)
    assert game.playback.index == 4


def test_play_keeps_a_best_time_and_count_for_its_puzzle_unless_it_was_helped(start):
    game = start(play(3))
    game.keys("1 1")
    game.send(seconds=5)
    game.keys(f"{WIN} r")
    make(game, moves(3), [2] * 7)
    game.keys("r h")
    game.solve()
    game.app.close()
    assert "best: 0:05.00, 7 moves" in start(play(3)).text
    assert "best" not in start(play(3, goal="B")).text
    assert start().services.store.records.total_stars() == 0
