"""The state-space method: breadth-first search with a queue and a parent array."""

from array import array
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from game.background import stop_if_cancelled
from game.core.notation import state_number
from game.core.position import Move
from game.core.puzzle import Puzzle
from game.core.state_space import Neighbours, allowed_states, moves_along
from game.i18n import HanoiError
from game.solver.limits import require_searchable

Progress = Callable[[int, int], None]  # It takes the work done and the most that there can be.
_REPORT_EVERY = 1 << 15


class Search(NamedTuple):
    """All that a finished search knows.

    States are numbers in base `pegs`. `queue` has every state that was found, in order. The first
    `expanded` of them have left the frontier, and the last of those is the goal.
    """

    puzzle: Puzzle
    queue: Sequence[int]
    parents: Sequence[int]
    expanded: int

    def path(self) -> Sequence[int]:
        """The states from start to goal, read back through the parents."""
        states = array("I", [self.queue[self.expanded - 1]])
        while states[-1] != self.queue[0]:
            states.append(self.parents[states[-1]])
        return states[::-1]

    def moves(self) -> list[Move]:
        return moves_along(self.puzzle.rules, self.puzzle.disks, self.path())

    def peak_frontier(self) -> int:
        """The most states that waited at once. Each one's children stand together in the queue."""
        queue, parents, expanded, peak = self.queue, self.parents, 1, 1
        for found, state in enumerate(islice(queue, 1, None), 2):
            while queue[expanded - 1] != parents[state]:
                expanded += 1
            peak = max(peak, found - expanded)
        return peak


def breadth_first(puzzle: Puzzle, progress: Progress | None = None) -> Search:
    """Raises HanoiError if limits put the goal out of reach."""
    require_searchable(puzzle)
    start, goal = (state_number(end, puzzle.pegs) for end in (puzzle.start, puzzle.goal))
    neighbours = Neighbours(puzzle.rules, puzzle.disks)
    common, size = neighbours.common, len(neighbours.common)
    # The arrays are unsigned, because `array` stores those numbers faster.
    parents = array("I", [start]) * puzzle.states
    unseen = allowed_states(puzzle.rules, puzzle.disks)
    unseen[start] = False
    queue = array("I", [start])
    enqueue = queue.append
    waiting = iter(queue)  # An array's iterator also yields what is appended later.
    for expanded in range(0, puzzle.states, _REPORT_EVERY):
        stop_if_cancelled()
        if progress:
            progress(expanded, puzzle.states)
        for state in islice(waiting, _REPORT_EVERY):
            if state == goal:
                return Search(puzzle, queue, parents, queue.index(goal, expanded) + 1)
            for offset in common[state % size] or neighbours.offsets(state):
                neighbour = state + offset
                if unseen[neighbour]:
                    unseen[neighbour] = False
                    parents[neighbour] = state
                    enqueue(neighbour)
    raise HanoiError("puzzle.unreachable")
