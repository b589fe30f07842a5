"""Every state's distance to one goal under the classic rules, with or without limits.

Without them, a whole level of the search is one big integer, bit s standing for state s. Making
one kind of move in all those states at once is then a mask and a shift. Limits can stretch the
search to a million narrow levels, so there it takes one state at a time.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations

from game.background import stop_if_cancelled
from game.core.notation import state_number
from game.core.position import Move, Position, after
from game.core.puzzle import Puzzle
from game.core.rules import Rules
from game.core.state_space import depths_from, descent, moves_along
from game.i18n import HanoiError
from game.solver.limits import require_searchable


class Distances:
    def __init__(self, rules: Rules, goal: Position) -> None:
        puzzle = Puzzle(rules, goal, goal)
        require_searchable(puzzle)
        self._rules, self._goal = rules, goal
        # Classic moves can be reversed, so distances from the goal are distances to it.
        self._depth: Callable[[int], int] = (
            depths_from(rules, goal).__getitem__ if rules.has_limits else _depths(puzzle)
        )

    def __contains__(self, position: Position) -> bool:
        """Whether the goal can be reached from `position`."""
        return self._depth(state_number(position, self._rules.pegs)) >= 0

    def __getitem__(self, position: Position) -> int:
        depth = self._depth(state_number(position, self._rules.pegs))
        if depth < 0:
            raise HanoiError("puzzle.unreachable")
        return depth

    def path(self, position: Position) -> Iterator[Move]:
        length = self[position]
        if self._rules.has_limits:  # Such a path can be far too long to ask the rules at each step.
            states = descent(self._rules, self._goal, position)
            yield from moves_along(self._rules, len(position), states)
            return
        for left in reversed(range(length)):
            legal = self._rules.legal_moves(position)
            move = next(move for move in legal if self[after(position, move)] == left)
            position = after(position, move)
            yield move


@lru_cache(maxsize=8)
def distances_to(rules: Rules, goal: Position) -> Distances:
    return Distances(rules, goal)


def _depths(puzzle: Puzzle) -> Callable[[int], int]:
    # Plane b holds bit b of every state's distance, which is compact and quick to read.
    planes: list[int] = []
    for depth, level in enumerate(_levels(puzzle)):
        planes += [0] * (depth.bit_length() - len(planes))
        for bit in range(depth.bit_length()):
            if depth >> bit & 1:
                planes[bit] |= level
    packed = [plane.to_bytes(puzzle.states // 8 + 1, "little") for plane in planes]

    def depth_of(state: int) -> int:
        byte, place = divmod(state, 8)
        return sum((plane[byte] >> place & 1) << bit for bit, plane in enumerate(packed))

    return depth_of


def _levels(puzzle: Puzzle) -> Iterator[int]:
    kinds = list(_kinds_of_move(puzzle))
    level = 1 << state_number(puzzle.goal, puzzle.pegs)
    unseen = (1 << puzzle.states) - 1
    while level:
        stop_if_cancelled()
        yield level
        unseen ^= level
        reached = 0
        for mask, shift in kinds:
            reached |= (level & mask) << shift | (level >> shift) & mask
        level = reached & unseen


def _kinds_of_move(puzzle: Puzzle) -> Iterator[tuple[int, int]]:
    """Yields a mask and a shift for each disk and each number of pegs that it moves rightwards.

    The mask has a bit for each state that allows the move, and the shift is what the move adds to
    the state's number.
    """
    pegs = puzzle.pegs
    # For each pair of pegs, this has a bit for each placing of the smaller disks that leaves both
    # pegs clear.
    clear = dict.fromkeys(combinations(range(pegs), 2), 1)
    for place in range(puzzle.disks):
        unit = pegs**place
        for gap in range(1, pegs):
            pattern = sum(clear[peg, peg + gap] << peg * unit for peg in range(pegs - gap))
            yield _repeated(pattern, unit * pegs, puzzle.states), gap * unit
        clear = {
            pair: sum(placings << peg * unit for peg in range(pegs) if peg not in pair)
            for pair, placings in clear.items()
        }


def _repeated(pattern: int, period: int, width: int) -> int:
    while period < width:
        pattern |= pattern << period
        period *= 2
    return pattern & ((1 << width) - 1)
