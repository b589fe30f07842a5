"""Tries moves as they are written, before the puzzle is known, to see whether they make sense."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.core.position import Move, after, top_disk, tower
from game.core.rules import CLASSIC, MAX_PEGS, Rules

Said = tuple[str, str, str]  # A move's source, target and disk as written. The disk may be empty.
_RULES = Rules.named(CLASSIC, MAX_PEGS)
_TALL_TOWER = tower(16, 0)


def count_illegal(moves: Iterable[Said]) -> int:
    """How many moves break the rules, with a tall tower where the first one begins.

    >>> count_illegal([("a", "c", ""), ("a", "c", ""), ("a", "b", "")])
    1
    """
    pegs: dict[str, int] = {}
    position, count = _TALL_TOWER, 0
    for move in moves:
        source, target = (min(pegs.setdefault(name, len(pegs)), MAX_PEGS - 1) for name in move[:2])
        count += _RULES.why_illegal(position, source, target) is not None
        if disk := top_disk(position, source):
            position = after(position, Move(disk, source, target))
    return count


def count_misplaced(moves: Iterable[Said]) -> int:
    """How often a numbered disk leaves a peg that it is not on, or covers a smaller disk.

    This holds from any start, since a disk is only known from its first move on.

    >>> count_misplaced([("1", "3", "1"), ("1", "3", "2"), ("2", "1", "1")])
    2
    """
    count = 0
    last_seen: dict[str, str] = {}
    for source, target, written in moves:
        disk = written.zfill(3)  # Padded numbers compare rightly as text.
        count += last_seen.get(disk, source) != source
        count += any(peg == target for other, peg in last_seen.items() if other < disk)
        last_seen[disk] = target
    return count


def count_impossible(moves: Iterable[Said]) -> int:
    """How often a move between numbered pegs stays on its peg, or names one past the last.

    >>> count_impossible([("1", "1", ""), ("1", "7", ""), ("1", "3", "")])
    2
    """
    return sum((a == b) + (max(int(a), int(b)) > MAX_PEGS) for a, b, _ in moves)


def is_aimless(moves: Sequence[Said]) -> bool:
    """One disk is carried about. That is always legal, and so it is no evidence of anything.

    >>> is_aimless([("a", "b", ""), ("b", "c", ""), ("c", "a", "")])
    True
    """
    return all(earlier[1] == later[0] for earlier, later in pairwise(moves))
