from datetime import date

from game.model.attempt import Attempt
from game.model.results import Result
from game.solver import Puzzle, moves
from tests.storage.stores import reopened, values, window

PUZZLE = Puzzle.of(3, pegs=4, heights="3,1,2,3", loads="3,2,3,3", bridges="A-B,A-C,B-D,C-D")


def test_a_saved_game_keeps_its_limits(home):
    attempt = Attempt(PUZZLE)
    attempt.move(0, 1)
    with window(home) as store:
        store.save_game(attempt)
    game = reopened(home).game
    assert (game.puzzle, game.history) == (PUZZLE, attempt.history)


def test_a_result_keeps_its_limits(home):
    played = tuple(move[1:] for move in moves(PUZZLE))
    result = Result("some-level", date(2027, 1, 1), 9.5, len(played), PUZZLE, played)
    with window(home) as store:
        store.add_result(result.entry())
    assert reopened(home).records.best_of("some-level") == (result, result)


def test_a_game_without_limits_is_stored_as_released(home):
    attempt = Attempt(Puzzle.of(3))
    attempt.move(0, 1)
    with window(home) as store:
        store.save_game(attempt)
    assert values(home, "puzzle", "games") == [("classic 3 000 222",)]
