"""Chooses the method that suits a puzzle."""

from collections.abc import Iterator, Sequence
from math import floor, isfinite

from game.core.arguments import bad_argument, whole
from game.core.position import Move, Position
from game.core.puzzle import Puzzle, as_puzzle
from game.core.state_space import MAX_STATES, moves_along
from game.core.timeline import MoveList, Timeline
from game.i18n import HanoiError
from game.solver import frame_stewart, three_pegs
from game.solver.distances import distances_to
from game.solver.limits import needs_search
from game.solver.names import HEURISTICS, METHODS, SEARCHES, SHORTEST, Guess, require_heuristic
from game.solver.search import Progress, breadth_first
from game.solver.textbook import Recursion


class Solution(Timeline):
    """What `solve` returns: `length`, `position_at(k)` and `moves(k)`.

    `proved` is false where the length is only the best known, or comes from `dfs`, from `greedy`,
    or from `astar` with a function as its heuristic, which may overestimate.
    `expanded` counts the states that a search took from its frontier; `auto` and `recursive`
    leave it None.
    """

    def __init__(self, timeline: Timeline, proved: bool, expanded: int | None = None) -> None:
        self._timeline = timeline
        self.length = timeline.length
        self.proved = proved
        self.expanded = expanded

    def position_at(self, k: float) -> Position:
        """Part of a move leaves the disks where they were, so `length / 2` is a good `k`."""
        return super().position_at(
            floor(k) if isinstance(k, float) and isfinite(k) else whole("k", k)
        )

    def _checked(self, k: int) -> int:
        return super()._checked(whole("k", k))

    def _position_at(self, k: int) -> Position:
        return self._timeline.position_at(k)

    def _blocks(self, k: int) -> Iterator[Sequence[Move]]:
        return self._timeline.blocks(k)


def solve(
    puzzle: Puzzle | int,
    method: str = "auto",
    *,
    heuristic: Guess = HEURISTICS[0],
    progress: Progress | None = None,
) -> Solution:
    """A solution: a shortest one, if it is `proved`.

    Only `greedy` and `astar` use the heuristic: a name, or a function of a state such as "012".
    A search calls `progress(done, most)` now and then.

    >>> solve(Puzzle.of(start="011", goal="100")).length
    5
    """
    puzzle = as_puzzle(puzzle)
    if method not in METHODS:
        raise HanoiError("puzzle.unknown_method", name=method)
    require_heuristic(heuristic)
    if progress and not callable(progress):
        raise bad_argument("progress", progress, "print")
    if method == "bfs":
        search = breadth_first(puzzle, progress)
        return Solution(MoveList(puzzle.start, search.moves()), True, search.expanded)
    if method in SEARCHES:
        # Importing it here keeps it out of the game's launch.
        from game.solver.outcome import outcome

        states, expanded, _ = outcome(puzzle, method, heuristic, progress)
        found = MoveList(puzzle.start, moves_along(puzzle.rules, puzzle.disks, states))
        may_overestimate = method == "astar" and callable(heuristic)
        is_shortest = method in SHORTEST and not may_overestimate
        return Solution(found, is_shortest or not found.length, expanded)
    if method == "recursive":
        return Solution(Recursion(puzzle), True)
    if needs_search(puzzle):
        path = distances_to(puzzle.rules, puzzle.goal).path(puzzle.start)
        return Solution(MoveList(puzzle.start, list(path)), True)
    if puzzle.pegs == 3:
        return Solution(three_pegs.plan(puzzle), True)
    # Within the state limit, the tests confirm Frame–Stewart by search.
    proved = puzzle.pegs == 4 or puzzle.states <= MAX_STATES or puzzle.start == puzzle.goal
    return Solution(frame_stewart.plan(puzzle), proved)


def moves(puzzle: Puzzle | int) -> Iterator[Move]:
    """A generator of the moves that solve a puzzle, or the usual one with that many disks.

    >>> [tuple(move) for move in moves(2)]
    [(1, 0, 1), (2, 0, 2), (1, 1, 2)]
    """
    return solve(puzzle).moves()


def distance(puzzle: Puzzle | int) -> int:
    """`solve(puzzle).length`, without building the solution.

    >>> distance(Puzzle.of(10, pegs=4))
    49
    """
    puzzle = as_puzzle(puzzle)
    if needs_search(puzzle):
        return distances_to(puzzle.rules, puzzle.goal)[puzzle.start]
    return three_pegs.fewest(puzzle) if puzzle.pegs == 3 else frame_stewart.plan(puzzle).length
