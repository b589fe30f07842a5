"""A search as a lab report shows it: a row for each expansion, with the open and closed lists."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.core.notation import from_state_number, state_text
from game.core.puzzle import Puzzle, as_puzzle
from game.solver.limits import require_traceable
from game.solver.names import HEURISTICS, Guess


class Step(NamedTuple):
    """One expansion, with the open and closed lists as it leaves them.

    States are written as they are typed, such as "012".
    """

    step: int  # Steps count from 1.
    state: str
    parent: str | None  # The start has none. It also begins each round of `ids`.
    g: int
    h: float  # This is 0 if the method has no heuristic.
    f: float  # This is g + h.
    open: tuple[str, ...]  # The next state to leave comes first.
    closed: tuple[str, ...]  # The oldest state comes first.


def trace(puzzle: Puzzle | int, method: str, *, heuristic: Guess = HEURISTICS[0]) -> Iterator[Step]:
    """The last step is the goal's. Any HanoiError comes from this call, before the first step."""
    # Importing the searches here keeps them out of the game's launch.
    from game.solver.methods import Lists, expansions

    puzzle = as_puzzle(puzzle)
    require_traceable(puzzle, method)
    events = list(expansions(puzzle, method, heuristic))

    @cache
    def text(state: int) -> str:
        return state_text(from_state_number(state, puzzle.disks, puzzle.pegs))

    def steps() -> Iterator[Step]:
        lists = Lists()
        for number, event in enumerate(events, 1):
            lists.add(event)
            _, _, state, g, h, origin = event.node
            parent = text(origin.state) if origin else None
            waiting = tuple(text(node.state) for node in lists.open)
            closed = tuple(map(text, lists.closed))
            yield Step(number, text(state), parent, g, h, g + h, waiting, closed)

    return steps()
