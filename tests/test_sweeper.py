import gc
import weakref

import pytest

from game import routes
from game.app.sweeper import Sweeper
from game.solver import Puzzle


@pytest.fixture(autouse=True)
def _no_automatic_collections():
    gc.disable()
    yield
    gc.enable()


def test_a_closed_lesson_is_freed_when_the_window_rests(start):
    game = start()
    sweeper = Sweeper(game.scene)
    game.app.navigation.open(routes.ToSearch(Puzzle.of(3)))
    game.send()
    lesson = weakref.ref(game.scene.lesson)
    sweeper.follow(game.scene, is_resting=False)
    game.keys("esc")
    sweeper.follow(game.scene, is_resting=False)
    assert lesson()
    sweeper.follow(game.scene, is_resting=True)
    assert lesson() is None


def test_a_long_rest_collects_only_once(start):
    game = start(routes.Page.SETTINGS)
    sweeper = Sweeper(game.scene)
    game.keys("esc")
    before = gc.get_stats()[-1]["collections"]
    for _ in range(3):
        sweeper.follow(game.scene, is_resting=True)
    assert gc.get_stats()[-1]["collections"] == before + 1
