"""A function of a written state as the heuristic."""

from fractions import Fraction
from math import inf, nan

import pytest

from game.solver import HanoiError, Puzzle, solve, trace


@pytest.mark.parametrize("method", ["greedy", "astar"])
def test_a_function_searches_as_the_name_does_but_proves_nothing(method):
    def misplaced(state):
        return sum(peg != home for peg, home in zip(state, "1203", strict=True))

    puzzle = Puzzle.of(pegs=4, start="0012", goal="1203")
    assert list(trace(puzzle, method, heuristic=misplaced)) == list(trace(puzzle, method))
    own, named = solve(puzzle, method, heuristic=misplaced), solve(puzzle, method)
    assert (list(own.moves()), own.expanded) == (list(named.moves()), named.expanded)
    assert not own.proved


@pytest.mark.parametrize("h", [0.5, Fraction(1, 3), True])
def test_any_real_number_is_kept(h):
    assert [(s.h, s.f) for s in trace(1, "astar", heuristic=lambda _: h)][-1] == (h, 1 + h)


@pytest.mark.parametrize("h", [None, "1", [1], -1, -0.5, inf, nan, 1j])
@pytest.mark.parametrize("run", [solve, trace])
def test_a_bad_result_is_refused_with_its_state(run, h):
    with pytest.raises(HanoiError, match="for the state 02"):
        run(2, "greedy", heuristic=lambda state: h if state == "02" else 0)


@pytest.mark.parametrize("run", [solve, trace])
def test_the_functions_own_exception_passes_through(run):
    with pytest.raises(KeyError, match="00"):
        run(2, "astar", heuristic=lambda state: {}[state])


def test_a_search_with_no_heuristic_never_calls_it():
    assert solve(2, "ids", heuristic=pytest.fail).proved
