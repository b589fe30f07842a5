"""A process that plays through the real app, and prints each thing once it has been shown.

Usage: python -m tests.storage.player HOME moves|records|both COUNT [read-only|full]
"""

import sys
import time
from itertools import islice
from pathlib import Path

from game.model.challenge import ladder
from game.routes import ToChallenge
from game.solver import moves
from tests.driver import Game, key_event, play
from tests.storage.opener import cause_trouble


def make(game, move):
    game.send(key_event(str(move.source + 1)), key_event(str(move.target + 1)))


def main(home, what, count, trouble=None):
    cause_trouble(trouble)
    game = Game(Path(home), play(20), inline=False, reduce_motion=True)
    for number, move in enumerate(islice(moves(20), 0 if what == "records" else int(count)), 1):
        make(game, move)
        print("move", number, flush=True)
        time.sleep(0.2)  # Five moves a second is faster than any hand.
    for number in range(1, 1 if what == "moves" else int(count) + 1):
        game.app.navigation.replace(ToChallenge(ladder()[0]))
        game.send()
        for move in moves(3):
            make(game, move)
        if what == "records":
            time.sleep(0.3)  # A result card takes longer than this to appear.
        print("record", number, flush=True)
    time.sleep(0.1)
    game.wait(0.1)
    print("stars", game.services.store.records.total_stars())
    print("screen", ascii(game.text))
    game.app.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
