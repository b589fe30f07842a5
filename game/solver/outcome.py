"""A search run to its end: the path that it found, and what that cost."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.puzzle import Puzzle
from game.solver.methods import expansions
from game.solver.names import Guess
from game.solver.search import Progress, breadth_first

_REPORT_EVERY = 1024


class Outcome(NamedTuple):
    path: Sequence[int]  # The states run from the start to the goal.
    expanded: int
    peak_frontier: int


def outcome(
    puzzle: Puzzle, method: str, heuristic: Guess, progress: Progress | None = None
) -> Outcome:
    """Runs a search. Progress counts distinct states, since some methods expand one many times."""
    if method == "bfs":
        search = breadth_first(puzzle, progress)
        return Outcome(search.path(), search.expanded, search.peak_frontier())
    events = expansions(puzzle, method, heuristic)
    peak, met = 1, bytearray(puzzle.states)
    for expanded, (node, _, waiting, _) in enumerate(events, 1):
        met[node.state] = True
        if waiting > peak:
            peak = waiting
        if progress and expanded % _REPORT_EVERY == 0:
            progress(met.count(True), puzzle.states)
    return Outcome(node.path(), expanded, peak)
