"""A process that opens a store as a window does, and prints its notices and its players' stars.

Usage: python -m tests.storage.opener HOME [--win COUNT] [--trouble full|read-only] [--steps]

It prints `ready`, and starts once its input is closed, so that several can start together.
A step is a statement or a change to the folder. `--steps` prints the kind of each.
"""

import argparse
import os
import sys
import time
from datetime import date, datetime
from itertools import count
from pathlib import Path
from random import Random

from game.background import Executor
from game.model.players import GUEST
from game.model.results import RushResult
from game.storage import database
from game.storage.store import Store


def cause_trouble(trouble):
    if trouble == "full":
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    if trouble == "read-only" and os.geteuid() == 0:
        import ctypes

        # Root ignores permissions. Without its capabilities it obeys them, and keeps its files.
        header, nothing = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
        assert ctypes.CDLL(None).capset(header, nothing) == 0


def watch_steps(on_step):
    connect = database.connect

    def watched(path, options):
        db = connect(path, options)
        db.set_trace_callback(lambda _: on_step("statement"))
        return db

    database.connect = watched
    sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove") and on_step("file"))


def open_and_die_at(home, step):
    sys.dont_write_bytecode = True
    steps = count()
    watch_steps(lambda _: next(steps) == step and os._exit(9))
    Store(home, lambda _: None, Executor(inline=True), datetime.now, Random()).close()


def main(args):
    print("ready", flush=True)
    sys.stdin.read()
    cause_trouble(args.trouble)
    if args.steps:
        watch_steps(lambda kind: print("step", kind))
    told = []

    def tell(notice):
        told.append(notice.key)
        print(notice.key)

    executor = Executor(inline=not args.win)  # Inline, the steps always come in the same order.
    store = Store(args.home, tell, executor, datetime.now, Random())
    while args.win and store.player == GUEST:
        time.sleep(0.01)
        store.update(0.01)
    for number in range(args.win):
        store.add_result(RushResult(date.today(), f"{os.getpid()}-{number}", 10, 1, 1, 5).entry())
    if not store.may_close():  # A player would wait, as the warning says.
        while "store.now_saved" not in told:
            time.sleep(0.01)
            store.update(0.01)
    store.close()
    print("stars", *map(store.stars_of, store.players))


if __name__ == "__main__":
    sys.dont_write_bytecode = True  # Writing it would count as steps.
    parser = argparse.ArgumentParser()
    parser.add_argument("home", type=Path)
    parser.add_argument("--win", type=int, default=0)
    parser.add_argument("--trouble")
    parser.add_argument("--steps", action="store_true")
    main(parser.parse_args())
