"""The methods and heuristics by name, so that a command can offer them without loading them."""

from collections.abc import Callable

from game.i18n import HanoiError

SEARCHES = ("bfs", "dfs", "ids", "greedy", "astar")
INFORMED = ("greedy", "astar")  # These searches use a heuristic.
SHORTEST = ("bfs", "ids", "astar")
METHODS = ("auto", "recursive", *SEARCHES)
HEURISTICS = ("misplaced", "largest", "exact", "zero")  # The first is the default.

Guess = str | Callable[[str], float]  # This is a name, or a function of a written state.


def require_heuristic(heuristic: Guess) -> None:
    if not callable(heuristic) and heuristic not in HEURISTICS:
        raise HanoiError("lab.unknown_heuristic", name=heuristic)
