import pytest

from game.core.position import after
from game.core.rules import Rules
from game.model.surprises import DIFFICULTIES, surprise
from game.solver import distance


@pytest.mark.parametrize("difficulty", DIFFICULTIES, ids=lambda each: each.name)
def test_every_obvious_opening_of_a_surprise_is_wrong(difficulty):
    puzzle = surprise(difficulty, seed=1)
    free = puzzle._replace(rules=Rules.named(pegs=puzzle.pegs))
    openings = [after(puzzle.start, move) for move in puzzle.rules.legal_moves(puzzle.start)]
    obvious = [step for step in openings if distance(free.resumed_at(step)) < distance(free)]
    assert difficulty.least_moves <= distance(puzzle) <= difficulty.most_moves
    assert obvious
    assert all(distance(puzzle.resumed_at(step)) >= distance(puzzle) for step in obvious)
