"""Plays claimed moves through the rules, quickly."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple, overload

from game.checker.reading.reader import Claim
from game.core.position import Move, Position, after
from game.core.puzzle import MAX_DISKS
from game.core.rules import MAX_PEGS, Rules

_EVERY_MOVE = [Move(*m) for m in product(range(MAX_DISKS + 1), range(MAX_PEGS), range(MAX_PEGS))]
_MOST_REMEMBERED_POSITIONS = 2500


class PackedMoves(Sequence[Move]):
    """Two bytes a move."""

    def __init__(self, codes: "array[int]") -> None:
        self._codes = codes

    def __len__(self) -> int:
        return len(self._codes)

    def __iter__(self) -> Iterator[Move]:
        return map(_EVERY_MOVE.__getitem__, self._codes)

    @overload
    def __getitem__(self, index: int) -> Move: ...

    @overload
    def __getitem__(self, index: slice) -> "PackedMoves": ...

    def __getitem__(self, index: int | slice) -> "Move | PackedMoves":
        if isinstance(index, slice):
            return PackedMoves(self._codes[index])
        return _EVERY_MOVE[self._codes[index]]


class Walk(NamedTuple):
    moves: PackedMoves  # the legal ones
    position: Position  # after them
    stopped_at: int | None  # the statement that could not be played


class _Known(dict[int, tuple["_Known", int]]):
    """One arrangement of the small disks, and where each statement seen there has led."""

    def __init__(self, small: Position) -> None:
        self.small = small


def walk(rules: Rules, start: Position, claims: Mapping[int, Claim], stream: Iterable[int]) -> Walk:
    """Nearly every move is a small disk's, and then the large ones cannot change the answer.

    So the rules are asked once for each statement and arrangement of the small disks. Only on
    short pegs do the large ones count, and there what is known is kept by how many stand where.
    """
    split = max(n for n in range(9) if rules.pegs**n <= _MOST_REMEMBERED_POSITIONS)
    here, large = _Known(start[:split]), start[split:]
    known = {here.small: here}
    by_crowding = {tuple(sorted(large)): known}
    codes = array("H")
    for number in stream:
        if number in here:
            here, code = here[number]
        else:
            position, claim = here.small + large, claims.get(number)
            if not claim or not is_on_board(claim, rules) or rules.why_illegal(position, *claim):
                return Walk(PackedMoves(codes), position, number)
            move = Move(position.index(claim.source) + 1, claim.source, claim.target)
            code = (move.disk * MAX_PEGS + move.source) * MAX_PEGS + move.target
            position = after(position, move)
            if move.disk <= split:
                there = known.setdefault(position[:split], _Known(position[:split]))
                here[number] = there, code
                here = there
            elif rules.heights:
                known = by_crowding.setdefault(tuple(sorted(position[split:])), {})
                here = known.setdefault(here.small, _Known(here.small))
            large = position[split:]
        codes.append(code)
    return Walk(PackedMoves(codes), here.small + large, None)


def is_on_board(claim: Claim, rules: Rules) -> bool:
    return 0 <= claim.source < rules.pegs and 0 <= claim.target < rules.pegs
