"""Stores that do each piece of work before its call returns, and the trouble that they can meet."""

import multiprocessing
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from datetime import date, datetime
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from game.background import Executor
from game.i18n import HanoiError
from game.model.challenge import ladder
from game.model.results import Result, RushResult
from game.solver import moves
from game.storage import database
from game.storage.store import Reply, Store

ROOT = Path(__file__).parents[2]
PAGE = 4096
DAY = date(2027, 1, 1)
LEVEL = ladder()[0]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX limits and modes")


def solved(level, seconds=9.5):
    played = tuple(move[1:] for move in moves(level.puzzle))
    return Result(level.id, DAY, seconds, len(played), level.puzzle, played)


RESULT = solved(LEVEL)


def rush(score, seed="seed"):
    return RushResult(DAY, seed, score, 4, 2, 61.5)


def window(home, notify=pytest.fail, name="", inline=True, now=datetime.now):
    return closing(Store(home, notify, Executor(inline), now, Random(), name))


def reopened(home):
    with window(home) as store:
        return store


def opened(home):
    """The store, and the keys of its notices."""
    notices = []
    with window(home, notices.append) as store:
        return store, keys(notices)


def keys(notices):
    return [notice.key for notice in notices]


def win(store, *results):
    for result in results:
        store.add_result(result.entry())
    store.update(0)


def play(store, attempt, count):
    for move in islice(moves(attempt.puzzle.resumed_at(attempt.position)), count):
        attempt.move(*move[1:])
        store.save_game(attempt)
    store.update(0)


def refresh(store):
    store.refresh()
    store.update(0)


def switch(store, player):
    store.switch_to(player)
    store.update(0)


def ask(store, request, *arguments):
    """Makes a request about a player, and returns that player or raises its refusal."""
    done, refused = [], []
    request(*arguments, Reply(done.append, refused.append))
    store.update(0)
    if refused:
        raise HanoiError(refused[0].key, **refused[0].values)
    return done[0]


def join(store, name):
    """Adds a player and switches to them."""
    switch(store, ask(store, store.add_player, name))


def released_store(home, version):
    home.mkdir(parents=True)
    return Path(shutil.copy(ROOT / f"tests/data/store-version-{version}.db", home / "hanoi.db"))


def version_1(home):
    """A released store: a saved game with a move to redo, results, a daily and choices."""
    return released_store(home, 1)


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def values(home, columns, table, name="hanoi.db"):
    return sql(home / name, f"SELECT {columns} FROM {table}")


def root_page(path, name):
    return sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")[0][0]


def zero_page(path, number):
    with path.open("r+b") as stream:
        stream.seek((number - 1) * PAGE)
        stream.write(bytes(PAGE))


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home / "hanoi.db", isolation_level=None)) as db:
        db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        yield


@contextmanager
def full_disk(monkeypatch):
    def fail(db):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(database, "transaction", fail)
        yield


def process(module, *arguments):
    command = [sys.executable, "-m", f"tests.storage.{module}", *map(str, arguments)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8", cwd=ROOT)


def exit_code_of(function, *arguments):
    """Calls it in a process that is forked where possible, since Python takes long to start."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    context.set_forkserver_preload([function.__module__])
    child = context.Process(target=function, args=arguments)
    child.start()
    child.join()
    return child.exitcode


def output_of(module, *arguments):
    with process(module, *arguments) as child:
        output = child.communicate()[0]
    assert child.returncode == 0
    return output


def until(is_true):
    for _ in range(2000):
        if is_true():
            return
        time.sleep(0.01)
    pytest.fail("it never happened")
