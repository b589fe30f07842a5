"""Kills, second windows and disks that cannot be written, mostly with the whole game running."""

import random
import time
from datetime import datetime, timedelta
from itertools import islice

import pytest

from game.model.attempt import Attempt
from game.solver import Puzzle, moves
from tests.storage.stores import (
    full_disk,
    keys,
    opened,
    output_of,
    play,
    posix_only,
    process,
    reopened,
    values,
    version_1,
    window,
)


@pytest.mark.slow
@pytest.mark.parametrize("what", ["moves", "records"])
@pytest.mark.parametrize("seed", range(4))
def test_a_kill_loses_at_most_the_move_in_flight_and_never_a_record(home, what, seed):
    rng = random.Random(seed)
    with process("player", home, what, 100_000) as player:
        shown = [player.stdout.readline() for _ in range(rng.randint(1, 12))]
        time.sleep(rng.uniform(0, 0.12))
        player.kill()
        shown += player.stdout.readlines()
    store, notices = opened(home)
    assert notices == []
    if what == "moves":
        history = store.game.history if store.game else []
        assert len(history) >= len(shown) - 1
        assert history == list(islice(moves(20), len(history)))
    else:
        assert len(values(home, "*", "results")) >= len(shown)


@pytest.mark.slow
def test_two_windows_lose_none_of_each_others_records(home):
    with process("player", home, "both", 30) as one, process("player", home, "both", 25) as other:
        outputs = one.stdout.read() + other.stdout.read()
    assert "cannot save" not in outputs
    assert len(values(home, "*", "results")) == 55
    assert reopened(home).game.cursor in (25, 30)


def test_two_windows_on_one_saved_game_never_mix_their_moves(home):
    version_1(home)
    with window(home) as one, window(home) as other:
        for _ in range(5):
            for choice, store in enumerate([one, other]):
                legal = list(store.game.puzzle.rules.legal_moves(store.game.position))
                store.game.move(*legal[choice][1:])
                store.save_game(store.game)
                assert reopened(home).game.history == store.game.history
    assert one.game.history[11] != other.game.history[11]  # Otherwise there was nothing to mix.


def test_closing_a_window_that_made_no_move_keeps_the_others_moves(home, start):
    version_1(home)
    busy, idle = start(), start()
    busy.keys("o"), idle.keys("o")
    play(busy.services.store, busy.attempt, 9)
    busy.app.close()
    idle.keys("h")
    idle.app.close()
    assert (reopened(home).game.cursor, reopened(home).game.assisted) == (20, True)


def test_an_idle_window_neither_keeps_nor_revives_a_solved_game(home):
    version_1(home)
    with window(home) as busy, window(home) as idle:
        game = busy.game
        play(busy, game, 19)
        with window(home) as third:
            third.save_game(third.game)
        play(busy, game, 1)
        idle.save_game(idle.game)
    assert reopened(home).game is None


def test_solving_ends_the_saved_game_unless_another_window_has_saved_since(home):
    with window(home) as one, window(home) as other:
        mine, theirs = Attempt(Puzzle.of(2)), Attempt(Puzzle.of(3))
        play(one, mine, 2)
        play(other, theirs, 4)
        play(one, mine, 1)
        assert reopened(home).game.history == theirs.history
        play(other, theirs, 3)
        assert reopened(home).game is None


def test_a_move_that_is_written_late_yields_to_newer_ones(home, monkeypatch):
    version_1(home)
    with window(home, lambda notice: None) as late, window(home) as busy:
        with full_disk(monkeypatch):
            play(late, late.game, 1)
        play(busy, busy.game, 9)
    assert reopened(home).game.cursor == 20


def test_moves_are_saved_after_the_clock_has_been_put_back(home):
    with window(home) as store:
        play(store, Attempt(Puzzle.of(4)), 2)
    with window(home, now=lambda: datetime.now() - timedelta(days=9000)) as store:
        play(store, Attempt(Puzzle.of(5)), 3)
    assert reopened(home).game.cursor == 3


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("trouble", ["read-only", "full"])
@pytest.mark.parametrize("is_upgraded", [False, True])
def test_the_game_plays_on_and_says_that_it_cannot_save(home, trouble, is_upgraded):
    path = version_1(home)
    if is_upgraded:
        reopened(home)
    before = path.read_bytes()
    if trouble == "read-only":
        path.chmod(0o444), home.chmod(0o555)
    output = output_of("player", home, "moves", 3, trouble)
    home.chmod(0o755)
    assert "move 3\nstars 3" in output
    assert "cannot save" in output
    assert path.read_bytes() == before


def test_what_could_not_be_saved_is_saved_once_it_can_be(home):
    home.write_text("a file where the folder should be")
    notices, attempt = [], Attempt(Puzzle.of(4))
    with window(home, notices.append) as store:
        play(store, attempt, 6)
        assert keys(notices) == ["store.cannot_save"]
        home.unlink()
        store.update(1)
        assert reopened(home).game.history == attempt.history


def test_a_reopened_games_clock_waits_for_the_player(home):
    version_1(home)
    game = reopened(home).game
    game.tick(5)
    assert game.seconds == 41.5
    game.redo()
    game.tick(5)
    assert game.seconds == 46.5
