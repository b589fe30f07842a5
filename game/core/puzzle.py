"""A puzzle is rules, a start and a goal."""

import unicodedata
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from game.core.arguments import bad_argument, text_or_list, whole
from game.core.limits import Bridges, Numbers
from game.core.notation import (
    PEG_NAMES,
    end_name,
    from_state_number,
    from_state_text,
    state_number,
)
from game.core.position import Position, is_tower, tower
from game.core.rules import CLASSIC, Rules
from game.core.state_space import depths_from
from game.i18n import HanoiError, Message
from game.text import shorten

MAX_DISKS = 64

End = str | int | Sequence[int]  # A start or a goal is a peg, a written state or a position.


class Puzzle(NamedTuple):
    """Make one with `Puzzle.of`, which checks its arguments."""

    rules: Rules
    start: Position
    goal: Position

    @classmethod
    def of(
        cls,
        disks: int | None = None,
        *,
        pegs: int = 3,
        rules: str = CLASSIC,
        start: End | None = None,
        goal: End | None = None,
        scramble: int | str | None = None,
        heights: Numbers | None = None,
        loads: Numbers | None = None,
        bridges: Bridges | None = None,
    ) -> "Puzzle":
        """`start` and `goal` are each a peg's letter or number, or else a state or a position.

        A state or a position implies `disks`. Limits are text, such as "5,1,3" and "A-B,B-C",
        or sequences of numbers and of pairs.

        >>> Puzzle.of(start="011", goal="C").goal
        (2, 2, 2)
        """
        disks, pegs = None if disks is None else whole("disks", disks), whole("pegs", pegs)
        checked_rules = Rules.named(rules, pegs).limited(
            text_or_list("heights", heights, "[5, 1, 3]"),
            text_or_list("loads", loads, "[5, 1, 3]"),
            text_or_list("bridges", bridges, "[(0, 1), (1, 2)]"),
        )
        if scramble is not None and start is not None:
            raise HanoiError("puzzle.scramble_and_start")
        first = 0 if start is None else _given_end("start", start, pegs)
        last = pegs - 1 if goal is None else _given_end("goal", goal, pegs)
        disks = _count_disks(disks, [len(end) for end in (first, last) if isinstance(end, tuple)])
        first, last = (tower(disks, end) if isinstance(end, int) else end for end in (first, last))
        checked_rules.require_within_limits(last, "goal")
        if scramble is None:
            checked_rules.require_within_limits(first, "start")
        else:
            first = scrambled_start(checked_rules, scramble, last)
        return cls(checked_rules, first, last)

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def pegs(self) -> int:
        return self.rules.pegs

    @property
    def states(self) -> int:
        return int(self.pegs**self.disks)

    @property
    def is_tower_to_tower(self) -> bool:
        return is_tower(self.start) and is_tower(self.goal)

    def resumed_at(self, position: Position) -> "Puzzle":
        return Puzzle(self.rules, position, self.goal)


def as_puzzle(given: Puzzle | int) -> Puzzle:
    """A number stands for the usual puzzle with that many disks."""
    if isinstance(given, Puzzle) and isinstance(given.rules, Rules):
        return given
    if isinstance(given, Sequence) or given is None:
        raise bad_argument("puzzle", given, "Puzzle.of(3)")
    return Puzzle.of(given)


def with_defaults(
    default_disks: int,
    default_pegs: int,
    *,
    disks: int | None,
    pegs: int | None,
    rules: str | None,
    start: str | None,
    goal: str | None,
    scramble: str | None,
    heights: str | None = None,
    loads: str | None = None,
    bridges: str | None = None,
) -> Puzzle:
    """The puzzle that command-line flags describe.

    The default disks apply only if no state implies a number, and the default pegs only under the
    classic rules.
    """
    has_state = any(end and end.strip().isdigit() for end in (start, goal))
    return Puzzle.of(
        disks or (None if has_state else default_disks),
        pegs=pegs or (default_pegs if rules in (None, CLASSIC) else 3),
        rules=rules or CLASSIC,
        start=start,
        goal=goal,
        scramble=scramble,
        heights=heights,
        loads=loads,
        bridges=bridges,
    )


def flags_of(puzzle: Puzzle) -> str:
    """The flags that give exactly this puzzle, whatever the user's settings are.

    >>> flags_of(Puzzle.of(start="011", heights=[3, 2, 3]))
    '--disks 3 --pegs 3 --start 011 --goal C --heights 3,2,3'
    """
    flags = {
        "disks": puzzle.disks,
        "pegs": puzzle.pegs,
        **({} if puzzle.rules.is_classic else {"rules": puzzle.rules.name}),
        "start": end_name(puzzle.start),
        "goal": end_name(puzzle.goal),
        **puzzle.rules.limits_text(),
    }
    return " ".join(f"--{name} {value}" for name, value in flags.items())


def _given_end(name: str, end: End, pegs: int) -> int | Position:
    if isinstance(end, str):
        return read_end(end, pegs)
    if not isinstance(end, Sequence):
        return _peg(name, end, pegs)
    return tuple(_peg(f"{name}[{place}]", peg, pegs) for place, peg in enumerate(end))


def _peg(name: str, given: object, pegs: int) -> int:
    """A peg's number, or its digit as a written state has it."""
    if str(given) in map(str, range(pegs)):
        return int(str(given))
    allowed = Message("config.allow_whole", least=0, most=pegs - 1)
    raise HanoiError("cli.bad_value", name=name, allowed=allowed, text=shorten(repr(given)))


def read_end(text: str, pegs: int) -> int | Position:
    """A start or goal as typed: the peg that a letter names, or the position of a state."""
    plain = unicodedata.normalize("NFKC", text).strip().upper()
    if len(plain) == 1 and plain in PEG_NAMES[:pegs]:
        return PEG_NAMES.index(plain)
    if not (plain.isascii() and plain.isdigit()):
        raise HanoiError("puzzle.bad_end", text=shorten(text), last=PEG_NAMES[pegs - 1])
    position = from_state_text(plain)
    if max(position) >= pegs:
        raise HanoiError(
            "puzzle.bad_digit", text=shorten(text), digit=max(position), pegs=pegs, most=pegs - 1
        )
    return position


def _count_disks(asked: int | None, implied: list[int]) -> int:
    if len(set(implied)) > 1:
        raise HanoiError("puzzle.lengths_differ", start=implied[0], goal=implied[1])
    if implied and asked not in (None, implied[0]):
        raise HanoiError("puzzle.disks_differ", asked=asked, implied=implied[0])
    disks = implied[0] if implied else asked
    if disks is None:
        raise HanoiError("puzzle.no_disks")
    if not 1 <= disks <= MAX_DISKS:
        raise HanoiError("puzzle.disks_range", disks=disks, most=MAX_DISKS)
    return disks


def seeded_number(seed: str) -> int:
    """A number that depends only on the seed.

    It comes from SHA-256, because `random` does not promise the same draws on every Python version.
    """
    import hashlib  # This loads OpenSSL, which `hanoi solve` should not wait for.

    return int.from_bytes(hashlib.sha256(seed.encode("utf-8", "replace")).digest(), "big")


def scrambled_start(rules: Rules, seed: int | str, goal: Position) -> Position:
    if rules.has_limits:
        return _scrambled_within(rules, seed, goal)
    return _scrambled(seed, goal, rules.pegs)


def _scrambled(seed: int | str, goal: Position, pegs: int) -> Position:
    """A start that looks mixed and whose largest disk still has to move."""
    draws = (
        from_state_number(seeded_number(f"{seed}/{draw}"), len(goal), pegs) for draw in count()
    )
    return next(p for p in draws if p[-1] != goal[-1] and (len(p) == 1 or not is_tower(p)))


def _scrambled_within(rules: Rules, seed: int | str, goal: Position) -> Position:
    """A mixed start from which the goal can be reached.

    Limits may pin the largest disks, so the start differs from the goal in the largest disk that
    can move at all.
    """
    disks, pegs = len(goal), rules.pegs
    joined = [state for state, depth in enumerate(depths_from(rules, goal)) if depth > 0]
    home = state_number(goal, pegs)
    towers = {state_number(tower(disks, peg), pegs) for peg in range(pegs)}
    for unit in (pegs**place for place in reversed(range(disks))):
        if moved := [state for state in joined if state // unit != home // unit]:
            mixed = [state for state in moved if state not in towers] or moved
            return from_state_number(mixed[seeded_number(str(seed)) % len(mixed)], disks, pegs)
    raise HanoiError("puzzle.nothing_to_scramble")
