"""What reaches SQLite, in what order, and what happens when a write goes wrong."""

import threading
from datetime import datetime
from itertools import islice
from random import Random

import pytest

from game.background import Executor
from game.model import written
from game.model.attempt import Attempt
from game.solver import Puzzle, moves
from game.storage import database, opening, writes
from game.storage.store import Store
from tests.storage.stores import (
    LEVEL,
    RESULT,
    keys,
    play,
    reopened,
    until,
    values,
    win,
    window,
)


def test_each_commit_waits_for_the_disk(home):
    with database.lock(home / "hanoi.db"), opening.writing(home / "hanoi.db") as db:
        names = ("synchronous", "fullfsync", "journal_mode")
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in names] == [3, 1, "delete"]


def test_inline_everything_is_on_file_before_the_call_returns(home, monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    with window(home) as store:
        store.remember("colour", "red")
        assert reopened(home).choices == {"colour": "red"}
        store.add_result(RESULT.entry())
        assert reopened(home).records.best(LEVEL).fastest == RESULT
        play(store, Attempt(Puzzle.of(4)), 1)
        assert reopened(home).game.cursor == 1


def test_the_same_clock_and_chance_give_the_same_rows_inline_and_on_threads(tmp_path):
    def rows(home, inline):
        store = Store(home, pytest.fail, Executor(inline), lambda: datetime(2027, 1, 1), Random(0))
        until(lambda: (store.update(0), not store.is_opening)[1])
        win(store, RESULT, RESULT), play(store, Attempt(Puzzle.of(4)), 5)
        store.close()
        return [values(home, "*", table) for table in ("players", "games", "results")]

    assert rows(tmp_path / "inline", True) == rows(tmp_path / "threads", False)


def test_a_write_that_is_repeated_changes_nothing(home, monkeypatch):
    def twice(db, original=writes.add_entry, **row):
        original(db, **row), original(db, **row)

    monkeypatch.setattr(writes, "add_entry", twice)
    with window(home) as store:
        win(store, RESULT)
    assert len(values(home, "*", "results")) == 1


def test_behind_a_stuck_disk_only_the_latest_of_each_thing_is_written(home, monkeypatch):
    is_stuck, is_freed, commits = threading.Event(), threading.Event(), []

    def stuck(db, original=database.transaction):
        is_stuck.set()
        assert is_freed.wait(10)
        commits.append(db)
        return original(db)

    attempt = Attempt(Puzzle.of(4))
    reopened(home)
    with window(home, inline=False) as store:
        until(lambda: (store.update(0), not store.is_opening)[1])
        monkeypatch.setattr(database, "transaction", stuck)
        store.remember("colour", "red")
        assert is_stuck.wait(10)
        play(store, attempt, 5)
        attempt.undo()
        attempt.move(2, 1)
        store.save_game(attempt)
        store.remember("colour", "green"), store.remember("colour", "blue")
        is_freed.set()
    assert len(commits) == 3
    assert reopened(home).game.history == attempt.history
    assert reopened(home).choices == {"colour": "blue"}


def test_saving_move_10000_spells_out_only_that_move(home, monkeypatch):
    attempt, spelled = Attempt(Puzzle.of(20)), []
    for move in islice(moves(20), 9_999):
        attempt.move(*move[1:])
    with window(home) as store:
        store.save_game(attempt)
        original = written.times_text
        monkeypatch.setattr(written, "times_text", lambda t: spelled.append(len(t)) or original(t))
        play(store, attempt, 1)
    assert (spelled, reopened(home).game.history) == ([1], attempt.history)


@pytest.mark.parametrize("inline", [True, False])
def test_an_unexpected_error_is_reported_and_saving_goes_on(home, monkeypatch, inline):
    def fail(*arguments, **options):
        raise ZeroDivisionError

    def until_told(count):
        until(lambda: (store.update(0.1 * bool(notices)), len(notices) == count)[1])

    notices, attempt = [], Attempt(Puzzle.of(4))
    with window(home, notices.append, inline=inline) as store:
        until(lambda: (store.update(0), not store.is_opening)[1])
        with monkeypatch.context() as patch:
            patch.setattr(opening, "writing", fail)
            play(store, attempt, 1), win(store, RESULT)
            until_told(2)
        until_told(3)
    assert keys(notices) == ["store.cannot_save", "store.now_unsaved_result", "store.now_saved"]
    assert "unexpected error (ZeroDivisionError)" in str(notices[0])
    assert reopened(home).game.history == attempt.history
    assert reopened(home).records.best(LEVEL).fastest == RESULT


@pytest.mark.parametrize("bad", [{"seconds": float("nan")}, {"moves": 2**70}, {"level": "\udc80"}])
def test_a_row_that_is_always_refused_blocks_nothing(home, bad):
    notices = []
    with window(home, notices.append) as store:
        win(store, RESULT._replace(**bad), RESULT)
        play(store, Attempt(Puzzle.of(4)), 2)
        assert store.may_close()
    assert keys(notices) == ["store.refused"]
    assert (reopened(home).game.cursor, len(values(home, "*", "results"))) == (2, 1)
