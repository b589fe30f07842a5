"""A solution written as nested sub-solutions, each of which exists once however often it recurs.

That is what lets 2**64 - 1 moves fit in a few hundred objects and be entered at any point.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property

from game.core.position import Move, Position
from game.core.timeline import Timeline

# Plans up to this length are spelled out once and then handed over whole.
_BLOCK_MOVES = 4096


class Plan(Timeline):
    """The moves of `len(start)` consecutive disks. The `smaller` disks before them stay put."""

    def __init__(self, start: Position, parts: Sequence["PlanPart"], smaller: int = 0) -> None:
        self._disks = slice(smaller, smaller + len(start))
        self._parts = [part for part in parts if length_of(part)]
        self._offsets = [0]
        self._positions = [start]
        pegs = [0] * smaller + list(start)
        for part in self._parts:
            if isinstance(part, Plan):
                pegs[part._disks] = part._positions[-1]
            else:
                pegs[part.disk - 1] = part.target
            self._offsets.append(self._offsets[-1] + length_of(part))
            self._positions.append(tuple(pegs[smaller:]))
        self.length = self._offsets[-1]

    def _position_at(self, k: int) -> Position:
        pegs = list(self._positions[0])
        part: PlanPart = self
        while isinstance(part, Plan):
            index = bisect_right(part._offsets, k) - 1
            pegs[part._disks] = part._positions[index]
            if index == len(part._parts):
                break
            k -= part._offsets[index]
            part = part._parts[index]
        return tuple(pegs)

    def _blocks(self, k: int) -> Iterator[Sequence[Move]]:
        if self.length <= _BLOCK_MOVES:
            yield self._spelled_out[k:]  # A whole slice of a tuple is that same tuple.
            return
        first = bisect_right(self._offsets, k) - 1
        k -= self._offsets[first]
        for part in self._parts[first:]:
            if isinstance(part, Plan):
                yield from part._blocks(k)
            else:
                yield (part,)
            k = 0

    @cached_property
    def _spelled_out(self) -> tuple[Move, ...]:
        moves: list[Move] = []
        for part in self._parts:
            moves += part._spelled_out if isinstance(part, Plan) else (part,)
        return tuple(moves)


PlanPart = Plan | Move


def length_of(part: PlanPart) -> int:
    return part.length if isinstance(part, Plan) else 1
