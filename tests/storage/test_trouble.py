"""Full disks, locks, slow disks and network shares, as the player meets them."""

import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pygame
import pytest

from game.i18n import Message
from game.model.attempt import Attempt
from game.model.players import GUEST
from game.routes import ToChallenge
from game.solver import Puzzle
from game.storage import database
from tests.driver import key_event
from tests.storage.stores import (
    LEVEL,
    RESULT,
    full_disk,
    locked,
    opened,
    play,
    posix_only,
    reopened,
    until,
    values,
    version_1,
    window,
)

QUIT = pygame.Event(pygame.QUIT)


def until_shown(game, words):
    until(lambda: (game.app.step([], 0.05), words in game.text)[1])


@pytest.fixture
def stuck_disk(monkeypatch):
    """Once `is_free` is cleared, every use of the file waits. `threads` are those that used it."""
    is_free, threads, connect = threading.Event(), set(), database.connect

    def stuck(path, options):
        threads.add(threading.current_thread())
        assert is_free.wait(20)
        return connect(path, options)

    monkeypatch.setattr(database, "connect", stuck)
    is_free.set()
    yield is_free, threads
    is_free.set()


def test_each_time_the_disk_fills_there_is_a_notice(home, monkeypatch):
    notices, attempt = [], Attempt(Puzzle.of(5))
    with window(home, notices.append) as store:
        for times in (1, 2, 3):
            with full_disk(monkeypatch):
                play(store, attempt, 2)
            play(store, attempt, 1)
            assert [notice.key for notice in notices] == ["store.cannot_save"] * times


def test_a_result_waits_for_a_lock_and_is_written_once_the_store_is_free(home, start):
    version_1(home), reopened(home)
    game = start(ToChallenge(LEVEL), inline=False)
    with database.lock(home / "hanoi.db"):
        game.services.notices.add(Message("ui.sound_on"))  # It must not hold back the warning.
        game.make_moves()
        until(lambda: (game.send(), game.services.notices.waiting[-1].key != "ui.sound_on")[1])
        until_shown(game, "This result is not saved. Keep this window open, and close the other")
    until_shown(game, "now saved")
    assert len(values(home, "*", "results")) == 4


def test_the_first_close_warns_of_unsaved_progress_and_the_second_quits(home, start, monkeypatch):
    version_1(home)
    game = start()
    with full_disk(monkeypatch):
        game.keys("o")
        play(game.services.store, game.attempt, 1)
        game.send(QUIT)
        assert game.app.is_running
        assert "Close again" in game.text
        game.send(QUIT)
        assert not game.app.is_running


def test_with_nothing_to_lose_a_locked_store_does_not_hold_the_window_open(home, start):
    version_1(home)
    with locked(home):
        game = start(inline=False)
        until_shown(game, "another program is using")
        assert game.services.store.player == GUEST
        game.send(QUIT)
        assert not game.app.is_running


def test_no_frame_touches_the_file_and_a_stuck_disk_is_announced(home, start, stuck_disk):
    is_free, threads = stuck_disk
    game = start(inline=False)
    is_free.clear()
    game.services.store.add_result(RESULT.entry())
    until_shown(game, "The disk is slow")
    is_free.set()
    until_shown(game, "now saved")
    assert threading.current_thread() not in threads


def test_input_waits_for_the_player_and_in_the_end_goes_to_a_guest(home, start, stuck_disk):
    game = start(inline=False)
    store, is_free = game.services.store, stuck_disk[0]
    is_free.clear()
    store.switch_to(store.player)
    game.app.step([key_event("s")], 5)
    assert game.scene.name == "menu.name"
    until_shown(game, "the disk does not answer")
    until(lambda: (game.app.step([], 0), game.scene.name == "settings.name")[1])
    assert store.player == GUEST
    is_free.set()


@posix_only
def test_a_network_share_is_opened_by_its_own_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # here the whole name is that of one file
    share = PureWindowsPath(r"\\server\pupils\李 100%?#\hanoi.db")
    database.connect(share, "mode=rwc").close()
    assert [path.name for path in tmp_path.iterdir()] == [str(share)]


def test_a_plain_sqlite_error_is_not_damage(home, monkeypatch):
    path, original = version_1(home), database.connect
    monkeypatch.setattr(database, "connect", lambda path, _: original(path, "vfs=missing"))
    assert opened(home)[1] == ["store.cannot_open"]
    assert list(home.iterdir()) == [path]


@posix_only
@pytest.mark.parametrize("is_new", [True, False])
def test_without_shared_memory_it_saves_and_reopens(home, is_new):
    home.mkdir() if is_new else version_1(home)
    (home / "hanoi.db-shm").symlink_to(home / "no/where")
    for moves in (2, 3):
        with window(home) as store:
            play(store, Attempt(Puzzle.of(4)), moves)
            assert reopened(home).game.cursor == moves
    assert reopened(home).records.total_stars() == (0 if is_new else 3)


@posix_only
@pytest.mark.parametrize("has_shared_memory", [True, False])
def test_a_log_that_a_killed_release_left_is_read(home, tmp_path, has_shared_memory):
    with closing(sqlite3.connect(version_1(home), isolation_level=None)) as db:
        db.executescript("PRAGMA journal_mode = WAL; UPDATE game SET cursor = 3")
        share = Path(shutil.copytree(home, tmp_path / "share", ignore=lambda *_: ["hanoi.db-shm"]))
    if not has_shared_memory:
        (share / "hanoi.db-shm").symlink_to(share / "no/where")
    with window(share) as store:
        play(store, store.game, 1)
    assert reopened(share).game.cursor == 4


def test_a_commit_cut_short_under_a_rollback_journal_is_undone(home):
    script = """import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.executescript('''PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1;
BEGIN; DELETE FROM results; INSERT INTO choices VALUES ('big', zeroblob(900000));''')
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", script, version_1(home)], check=True)
    assert (home / "hanoi.db-journal").exists()
    assert reopened(home).records.total_stars() == 3
