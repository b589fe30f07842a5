"""A timeline is a sequence of moves that can be entered anywhere."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import accumulate

from game.background import stop_if_cancelled
from game.core.position import Move, Position, after
from game.i18n import HanoiError


class Timeline(ABC):
    # This is an attribute, because len() refuses a number as large as 2**64 - 1.
    length: int

    def position_at(self, k: int) -> Position:
        """The position after `k` moves."""
        return self._position_at(self._checked(k))

    def moves(self, k: int = 0) -> Iterator[Move]:
        """A generator of the moves that follow the first `k`."""
        return _flatten(self.blocks(k))

    def blocks(self, k: int = 0) -> Iterator[Sequence[Move]]:
        """Yields `moves(k)` in blocks.

        A block that recurs may be the same object, so that its text can be reused.
        """
        return self._blocks(self._checked(k))

    def _checked(self, k: int) -> int:
        if not 0 <= k <= self.length:
            raise HanoiError("puzzle.no_such_move", k=k, length=self.length)
        return k

    @abstractmethod
    def _position_at(self, k: int) -> Position: ...

    @abstractmethod
    def _blocks(self, k: int) -> Iterator[Sequence[Move]]: ...


def _flatten(blocks: Iterator[Sequence[Move]]) -> Iterator[Move]:
    for block in blocks:
        yield from block


class MoveList(Timeline):
    """Legal moves held in memory, with a position kept every so often to seek from."""

    _STRIDE = 512

    def __init__(self, start: Position, moves: Sequence[Move]) -> None:
        self.length = len(moves)
        self._moves = moves
        self._milestones = [start]
        for begin in range(0, self.length, self._STRIDE):
            stop_if_cancelled()
            run = moves[begin : begin + self._STRIDE]
            self._milestones.append(after_all(self._milestones[-1], run))

    def _position_at(self, k: int) -> Position:
        milestone, rest = divmod(k, self._STRIDE)
        return after_all(self._milestones[milestone], self._moves[k - rest : k])

    def _blocks(self, k: int) -> Iterator[Sequence[Move]]:
        for begin in range(k, self.length, self._STRIDE):
            yield self._moves[begin : begin + self._STRIDE]


def every_position(timeline: Timeline) -> Iterator[Position]:
    return accumulate(timeline.moves(), after, initial=timeline.position_at(0))


def after_all(position: Position, moves: Sequence[Move]) -> Position:
    pegs = list(position)
    for disk, _, target in moves:
        pegs[disk - 1] = target
    return tuple(pegs)
