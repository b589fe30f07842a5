"""The recursion as textbooks write it, plus a way to start in the middle."""

from collections.abc import Iterator, Sequence
from itertools import islice

from game.core.position import Move, Position
from game.core.puzzle import Puzzle
from game.core.timeline import Timeline
from game.i18n import HanoiError
from game.solver import three_pegs


def hanoi(n: int, start: int, spare: int, goal: int, skip: int = 0) -> Iterator[Move]:
    if skip >= 2**n - 1:  # With nothing to skip, this is the base case n == 0.
        return
    half = 2 ** (n - 1)
    yield from hanoi(n - 1, start, goal, spare, skip)
    if skip < half:
        yield Move(n, start, goal)
    yield from hanoi(n - 1, spare, start, goal, max(skip - half, 0))


def applies_to(puzzle: Puzzle) -> bool:
    return puzzle.rules.is_plain_three_pegs and puzzle.rules.is_classic and puzzle.is_tower_to_tower


class Recursion(Timeline):
    def __init__(self, puzzle: Puzzle) -> None:
        if not applies_to(puzzle):
            raise HanoiError("puzzle.recursive_only")
        self._puzzle = puzzle
        # The shortest solution is unique, so the plan has the same moves and can give the
        # positions.
        self._plan = three_pegs.plan(puzzle)
        self.length = self._plan.length

    def _position_at(self, k: int) -> Position:
        return self._plan.position_at(k)

    def _blocks(self, k: int) -> Iterator[Sequence[Move]]:
        start, goal = self._puzzle.start[0], self._puzzle.goal[0]
        if start != goal:
            moves = hanoi(self._puzzle.disks, start, three_pegs.spare_peg(start, goal), goal, k)
            while block := list(islice(moves, 512)):
                yield block
