"""Guesses at the moves left from a state. No named one is ever too high, so A* stays exact."""

from collections.abc import Callable
from math import inf
from numbers import Real

from game.core.notation import from_state_number, state_number, state_text
from game.core.position import Position, largest_misplaced
from game.core.puzzle import Puzzle
from game.core.state_space import depths_from
from game.i18n import HanoiError
from game.solver import three_pegs
from game.solver.names import Guess, require_heuristic
from game.text import shorten

Heuristic = Callable[[int], float]  # A heuristic takes a state's number.


def misplaced(position: Position, goal: Position) -> int:
    """Each disk that is off its goal peg has to move.

    >>> misplaced((2, 0, 0), (2, 2, 2))
    2
    """
    return sum(peg != home for peg, home in zip(position, goal, strict=True))


def largest(position: Position, goal: Position) -> int:
    """A disk that is in place, but in the largest misplaced one's way, has to leave and return.

    >>> largest((2, 0, 0), (2, 2, 2))
    4
    """
    if not (disk := largest_misplaced(position, goal)):
        return 0
    in_the_way = position[disk - 1], goal[disk - 1]
    smaller = zip(position[: disk - 1], goal, strict=False)
    return 1 + sum(1 if peg != home else 2 * (peg in in_the_way) for peg, home in smaller)


def heuristic_for(guess: Guess, puzzle: Puzzle) -> Heuristic:
    require_heuristic(guess)
    if callable(guess):
        return _checked(guess, puzzle)
    disks, pegs, goal = puzzle.disks, puzzle.pegs, puzzle.goal
    if guess == "zero":
        return lambda state: 0
    if guess == "misplaced":
        return _by_halves(puzzle)
    if guess == "largest":
        return lambda state: largest(from_state_number(state, disks, pegs), goal)
    # Only the cyclic rules have ways that cannot be reversed.
    if any(way[::-1] not in puzzle.rules.ways for way in puzzle.rules.ways):
        return lambda s: three_pegs.fewest(puzzle.resumed_at(from_state_number(s, disks, pegs)))
    # Moves can be reversed, so distances from the goal are distances to it.
    depths = depths_from(puzzle.rules, goal)
    if depths[state_number(puzzle.start, pegs)] < 0:
        raise HanoiError("puzzle.unreachable")
    return depths.__getitem__


def _checked(function: Callable[[str], float], puzzle: Puzzle) -> Heuristic:
    """A user's function takes a written state, and may return anything."""

    def heuristic(state: int) -> float:
        text = state_text(from_state_number(state, puzzle.disks, puzzle.pegs))
        h = function(text)
        if not (isinstance(h, int | float | Real) and 0 <= h < inf):
            raise HanoiError("lab.bad_guess", value=shorten(repr(h)), state=text)
        return h

    return heuristic


def _by_halves(puzzle: Puzzle) -> Heuristic:
    """`misplaced` is a sum over the disks, so two small tables hold it for every state."""

    def table(goal: Position) -> list[int]:
        states = range(puzzle.pegs ** len(goal))
        return [misplaced(from_state_number(s, len(goal), puzzle.pegs), goal) for s in states]

    small, large = table(puzzle.goal[: puzzle.disks // 2]), table(puzzle.goal[puzzle.disks // 2 :])
    size = len(small)
    return lambda state: small[state % size] + large[state // size]
