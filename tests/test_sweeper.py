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


def test_a_closed_screen_is_freed_when_the_window_rests(start):
    game = start()
    sweeper = Sweeper(game.scene)
    game.app.navigation.open(routes.ToRush("a"))
    game.send()
    closed = weakref.ref(game.scene)
    sweeper.follow(game.scene, is_resting=False)
    game.keys("esc")
    sweeper.follow(game.scene, is_resting=False)
    assert closed()
    sweeper.follow(game.scene, is_resting=True)
    assert closed() is None


def test_a_long_rest_collects_only_once(start):
    game = start(routes.Page.SETTINGS)
    sweeper = Sweeper(game.scene)
    game.keys("esc")
    before = gc.get_stats()[-1]["collections"]
    for _ in range(3):
        sweeper.follow(game.scene, is_resting=True)
    assert gc.get_stats()[-1]["collections"] == before + 1


@pytest.mark.parametrize("rival", [None, routes.Strategy("astar", "largest")])
def test_a_search_or_a_race_is_freed_with_no_rest(start, rival):
    game = start(routes.ToSearch(Puzzle.of(3), rival=rival))
    closed = weakref.ref(game.scene)
    game.keys("t esc")
    assert closed() is None


def test_a_search_is_freed_when_another_method_is_chosen(start):
    game = start(routes.ToSearch(Puzzle.of(3)))
    replaced = weakref.ref(game.scene.lesson)
    game.keys("t")
    assert replaced() is None
