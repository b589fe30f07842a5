"""The methods and heuristics by name, so that a command can offer them without loading them."""

from game.i18n import HanoiError

SEARCHES = ("bfs", "dfs", "ids", "greedy", "astar")
INFORMED = ("greedy", "astar")  # These searches use a heuristic.
SHORTEST = ("bfs", "ids", "astar")
METHODS = ("auto", "recursive", *SEARCHES)
HEURISTICS = ("misplaced", "largest", "exact")  # The first is the default.


def require_heuristic(name: str) -> None:
    if name not in HEURISTICS:
        raise HanoiError("lab.unknown_heuristic", name=name)
