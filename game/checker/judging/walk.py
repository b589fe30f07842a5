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
    """A sequence of moves that takes two bytes for each."""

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
    """The legal moves that a list begins with, and the position that they lead to."""

    moves: PackedMoves
    position: Position
    stopped_at: int | None  # This is the number of the statement that could not be played.


class _Known(dict[int, tuple["_Known", int]]):
    """One arrangement of the small disks, and where each statement seen there has led."""

    def __init__(self, small: Position) -> None:
        self.small = small


def walk(rules: Rules, start: Position, claims: Mapping[int, Claim], stream: Iterable[int]) -> Walk:
    """Plays the claims that `stream` numbers, up to the first illegal one.

    Nearly every move is a small disk's, and the large disks cannot make it illegal. So the rules
    are asked once for each statement and arrangement of the small disks. On short pegs the large
    disks take up room, so there the answers are also filed by how many of them each peg holds.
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
