"""All the states of a puzzle as numbers: which are allowed, and which lie next to which."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import count, islice, pairwise

from game.background import stop_if_cancelled
from game.core.notation import from_state_number, state_number
from game.core.position import Move, Position
from game.core.rules import Rules
from game.i18n import HanoiError

MAX_STATES = 2_000_000
_CANCEL_EVERY = 1 << 15


def most_searchable_disks(pegs: int) -> int:
    return next(disks for disks in count() if pegs ** (disks + 1) > MAX_STATES)


def require_few_states(disks: int, pegs: int) -> None:
    if pegs**disks > MAX_STATES:
        most = most_searchable_disks(pegs)
        raise HanoiError(
            "puzzle.too_many_states", disks=disks, pegs=pegs, limit=MAX_STATES, most=most
        )


def allowed_states(rules: Rules, disks: int) -> bytearray:
    """One byte for each state: 1 if it keeps to the heights and loads, and otherwise 0."""
    if not (rules.heights or rules.loads):
        return bytearray(b"\1") * int(rules.pegs**disks)
    loads = rules.loads or (disks,) * rules.pegs

    @cache
    def placings(disk: int, room: tuple[int, ...]) -> bytes:
        """The bytes for disks 1 to `disk`, given the room that the larger ones left on each peg."""
        if disk == 0:
            return b"\1"
        return b"".join(
            placings(disk - 1, tuple(min(r - (p == peg), disk - 1) for p, r in enumerate(room)))
            if room[peg] and disk <= loads[peg]
            else bytes(rules.pegs ** (disk - 1))
            for peg in range(rules.pegs)
        )

    allowed = bytearray(placings(disks, rules.heights or (disks,) * rules.pegs))
    placings.cache_clear()  # It refers to itself, so its megabytes would wait for the collector.
    return allowed


@lru_cache(maxsize=8)
def depths_from(rules: Rules, origin: Position) -> Sequence[int]:
    """The fewest moves from `origin` to each state, or -1 where there is no way."""
    require_few_states(len(origin), rules.pegs)
    neighbours, unseen = _neighbours(rules, len(origin)), allowed_states(rules, len(origin))
    common, size = neighbours.common, len(neighbours.common)
    first = state_number(origin, rules.pegs)
    depths = array("i", [-1]) * len(unseen)
    if not unseen[first]:
        return depths
    depths[first], unseen[first] = 0, False
    queue = array("I", [first])
    waiting = iter(queue)  # An array's iterator also yields what is appended later.
    for _ in range(0, len(depths), _CANCEL_EVERY):
        stop_if_cancelled()
        for state in islice(waiting, _CANCEL_EVERY):
            depth = depths[state] + 1
            for offset in common[state % size] or neighbours.offsets(state):
                neighbour = state + offset
                if unseen[neighbour]:
                    unseen[neighbour] = False
                    depths[neighbour] = depth
                    queue.append(neighbour)
    return depths


def descent(rules: Rules, origin: Position, position: Position) -> Iterator[int]:
    """The states of a shortest way from `position` to `origin`. Ties go to the smallest disk."""
    depths, neighbours = depths_from(rules, origin), _neighbours(rules, len(origin))
    common, size = neighbours.common, len(neighbours.common)
    state = state_number(position, rules.pegs)
    yield state
    for left in reversed(range(depths[state])):
        if left % _CANCEL_EVERY == 0:
            stop_if_cancelled()
        for offset in common[state % size] or neighbours.offsets(state):
            if depths[state + offset] == left:
                state += offset
                break
        yield state


@lru_cache(maxsize=8)
def _moves_by_change(rules: Rules, disks: int) -> dict[int, tuple[int, dict[int, Move]]]:
    """A move changes one digit. The size of the change gives the disk's unit, and the old digit
    gives the source."""
    by_change: dict[int, tuple[int, dict[int, Move]]] = {}
    for disk in range(1, disks + 1):
        unit = rules.pegs ** (disk - 1)
        for source, target in rules.ways:
            _, by_source = by_change.setdefault((target - source) * unit, (unit, {}))
            by_source[source] = Move(disk, source, target)
    return by_change


def moves_along(rules: Rules, disks: int, states: Iterable[int]) -> list[Move]:
    by_change, moves = _moves_by_change(rules, disks), []
    for state, following in pairwise(states):
        unit, by_source = by_change[following - state]
        moves.append(by_source[state // unit % rules.pegs])
    return moves


def _neighbours(rules: Rules, disks: int) -> "Neighbours":
    """Puzzles that differ only in heights and loads share their tables."""
    return _shared_neighbours(rules._replace(heights=(), loads=()), disks)


class Neighbours:
    """What each legal move adds to a state's number, from tables for its two halves.

    The small disks move whatever the large ones do. A large disk moves only between two pegs
    that hold no small disk, which is rare, so one look-up in `common` usually tells all.
    Heights and loads are left to `allowed_states`.
    """

    def __init__(self, rules: Rules, disks: int) -> None:
        rules = rules._replace(heights=(), loads=())
        small = (disks + 1) // 2
        self._small: list[tuple[tuple[int, ...], int]] = []
        self.common: list[tuple[int, ...]] = []
        for number in range(rules.pegs**small):
            position = from_state_number(number, small, rules.pegs)
            offsets = tuple(_offset(move, rules.pegs) for move in rules.legal_moves(position))
            taken = set(position)
            self._small.append((offsets, sum(1 << peg for peg in taken)))
            self.common.append(offsets if rules.pegs - len(taken) < 2 else ())
        self._large = [
            [
                (1 << move.source | 1 << move.target, _offset(move, rules.pegs) * len(self.common))
                for move in rules.legal_moves(from_state_number(number, disks - small, rules.pegs))
            ]
            for number in range(rules.pegs ** (disks - small))
        ]

    def offsets(self, state: int) -> tuple[int, ...]:
        large, small = divmod(state, len(self.common))
        offsets, taken = self._small[small]
        for pegs, offset in self._large[large]:
            if not pegs & taken:
                offsets += (offset,)
        return offsets


_shared_neighbours = lru_cache(maxsize=8)(Neighbours)


def _offset(move: Move, pegs: int) -> int:
    return int((move.target - move.source) * pegs ** (move.disk - 1))
