"""The five searches of an AI course, as generators with an event for each expansion.

They differ only in which node leaves the frontier first. `search.py` has the fast breadth-first.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from sys import maxsize
from typing import NamedTuple

from game.background import stop_if_cancelled
from game.core.notation import state_number
from game.core.puzzle import Puzzle
from game.core.state_space import Neighbours, allowed_states
from game.i18n import HanoiError
from game.solver.heuristics import Heuristic, heuristic_for
from game.solver.limits import require_expandable
from game.solver.names import HEURISTICS, INFORMED, SEARCHES, Guess, require_heuristic


class Node(NamedTuple):
    """A state that a search has reached.

    Nodes sort in the order in which they leave the frontier. `state` is a number in base `pegs`,
    `g` counts the moves from the start, and `h` is the guess at the moves left.
    """

    priority: float
    arrival: int
    state: int
    g: int
    h: float
    parent: "Node | None"

    def path(self) -> list[int]:
        """The states from the start to here."""
        node, states = self, [self.state]
        while node.parent:
            node = node.parent
            states.append(node.state)
        return states[::-1]


class Expansion(NamedTuple):
    """One step of a search: `node` has left the frontier, and `children` have joined it.

    Each child replaces any other node for its state. A node with no parent begins a search, or a
    new round of one. `waiting` is the size of the frontier afterwards.
    """

    node: Node
    children: list[Node]
    waiting: int
    depth_limit: int | None = None


_new = tuple.__new__  # This makes a named tuple in half the time that calling its class takes.


class Problem:
    def __init__(self, puzzle: Puzzle, heuristic: Heuristic) -> None:
        self.start, self.goal = (
            state_number(end, puzzle.pegs) for end in (puzzle.start, puzzle.goal)
        )
        self.heuristic = heuristic
        self.neighbours = Neighbours(puzzle.rules, puzzle.disks)
        # Each state's least g starts here. A state that the limits forbid starts at 0, which no
        # path can beat, so it is never entered.
        self.unreached = [maxsize * ok for ok in allowed_states(puzzle.rules, puzzle.disks)]


def best_first(
    problem: Problem,
    priority: Callable[[int, float], float],
    reopens: bool = False,
    depth_limit: int | None = None,
) -> Iterator[Expansion]:
    """Expands the node of least `priority(g, h)` until it meets the goal or the frontier is empty.

    If it `reopens`, a state that is reached again by a shorter way returns to the frontier.
    """
    start, goal, heuristic = problem.start, problem.goal, problem.heuristic
    common, offsets = problem.neighbours.common, problem.neighbours.offsets
    arrivals, h, least_g = 0, heuristic(start), problem.unreached.copy()
    root = Node(priority(0, h), arrivals, start, 0, h, None)
    heap, frontier, least_g[start] = [root], {start: root}, 0
    while frontier:
        node = heappop(heap)
        state, g, children = node.state, node.g + 1, []
        if frontier.get(state) is not node:
            continue  # A shorter way to this state has replaced the node.
        del frontier[state]
        if state != goal and node.g != depth_limit:
            # Children come smallest disk first, and then in the order of the target pegs.
            for offset in common[state % len(common)] or offsets(state):
                if g < least_g[reached := state + offset]:
                    least_g[reached] = g if reopens else 0
                    arrivals, h = arrivals + 1, heuristic(reached)
                    child = _new(Node, (priority(g, h), arrivals, reached, g, h, node))
                    frontier[reached] = child
                    heappush(heap, child)
                    children.append(child)
        yield _new(Expansion, (node, children, len(frontier), depth_limit))
        if state == goal:
            return


def breadth_first(problem: Problem) -> Iterator[Expansion]:
    return best_first(problem, lambda g, h: g)


def depth_first(problem: Problem) -> Iterator[Expansion]:
    return best_first(problem, lambda g, h: -g)


def greedy(problem: Problem) -> Iterator[Expansion]:
    return best_first(problem, lambda g, h: h)


def a_star(problem: Problem) -> Iterator[Expansion]:
    return best_first(problem, lambda g, h: g + h, reopens=True)


def iterative_deepening(problem: Problem) -> Iterator[Expansion]:
    """Each round remembers the states it has met, since checking only the path is far too slow."""
    met_before = 0
    for depth_limit in count():
        met = set()
        for expansion in best_first(problem, lambda g, h: -g, True, depth_limit):
            met.add(expansion.node.state)
            yield expansion
        if problem.goal in met or len(met) == met_before:
            return
        met_before = len(met)


_GENERATORS = dict(
    zip(SEARCHES, (breadth_first, depth_first, iterative_deepening, greedy, a_star), strict=True)
)


def expansions(
    puzzle: Puzzle, method: str, heuristic: Guess = HEURISTICS[0]
) -> Iterator[Expansion]:
    """The expansions of one search, of which the last is the goal's.

    Raises HanoiError at once past the method's limit, and by the end if the goal is out of reach.
    """
    if method not in SEARCHES:
        raise HanoiError("lab.unknown_search", name=method)
    require_heuristic(heuristic)
    require_expandable(puzzle, method)
    guess = heuristic_for(heuristic, puzzle) if method in INFORMED else lambda state: 0
    return _to_goal(Problem(puzzle, guess), method)


def _to_goal(problem: Problem, method: str) -> Iterator[Expansion]:
    for step, expansion in enumerate(_GENERATORS[method](problem)):
        if step % 1024 == 0:
            stop_if_cancelled()
        yield expansion
    if expansion.node.state != problem.goal:
        raise HanoiError("puzzle.unreachable")


class Lists:
    """The open and closed lists, as the expansions so far have left them."""

    def __init__(self) -> None:
        self._open: dict[int, Node] = {}
        self.closed: dict[int, Node] = {}  # The keys are states, and the oldest comes first.

    @property
    def open(self) -> list[Node]:
        """The nodes of the frontier, in the order in which they will leave it."""
        return sorted(self._open.values())

    def add(self, expansion: Expansion) -> None:
        node = expansion.node
        if node.parent is None:
            self._open, self.closed = {}, {}
        self._open.pop(node.state, None)
        self.closed[node.state] = node
        for child in expansion.children:
            self.closed.pop(child.state, None)
            self._open[child.state] = child
