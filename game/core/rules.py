"""The one rule check. A variant is a set of allowed ways between pegs; limits are data too."""

from collections.abc import Iterator
from enum import Enum
from itertools import permutations
from typing import NamedTuple

from game.core.limits import Bridges, Numbers, read_bridges, read_numbers
from game.core.notation import PEG_NAMES
from game.core.position import Move, Position, stack, top_disk
from game.i18n import HanoiError, Message

MIN_PEGS, MAX_PEGS = 3, 6
CLASSIC = "classic"
# A way is a (source, target) pair. None stands for every way, on any number of pegs.
_VARIANTS: dict[str, frozenset[tuple[int, int]] | None] = {
    CLASSIC: None,
    "adjacent": frozenset({(0, 1), (1, 0), (1, 2), (2, 1)}),
    "cyclic": frozenset({(0, 1), (1, 2), (2, 0)}),
}
RULE_NAMES = tuple(_VARIANTS)


class Fault(Enum):
    EMPTY_PEG = "empty_peg"
    NOT_ON_TOP = "not_on_top"
    SAME_PEG = "same_peg"
    FORBIDDEN_WAY = "forbidden_way"
    LARGER_ON_SMALLER = "larger_on_smaller"
    PEG_FULL = "peg_full"
    TOO_HEAVY = "too_heavy"
    NO_BRIDGE = "no_bridge"


class Rules(NamedTuple):
    """The ways in which disks may move, and any limits on the pegs.

    `heights` has the most disks that each peg holds, and `loads` the largest disk that each peg
    bears anywhere in its stack. `bridges` are sorted pairs with the lower peg first, and `ways`
    follows from them.
    """

    name: str
    pegs: int
    ways: frozenset[tuple[int, int]]
    heights: tuple[int, ...] = ()
    loads: tuple[int, ...] = ()
    bridges: tuple[tuple[int, int], ...] = ()

    @classmethod
    def named(cls, name: str = CLASSIC, pegs: int = 3) -> "Rules":
        if name not in RULE_NAMES:
            raise HanoiError("puzzle.unknown_rules", name=name)
        if not MIN_PEGS <= pegs <= MAX_PEGS:
            raise HanoiError("puzzle.pegs_range", pegs=pegs, least=MIN_PEGS, most=MAX_PEGS)
        ways = _VARIANTS[name]
        if ways is None:
            return cls(name, pegs, frozenset(permutations(range(pegs), 2)))
        if pegs != 3:
            raise HanoiError("puzzle.needs_three_pegs", name=name, pegs=pegs)
        return cls(name, pegs, ways)

    def limited(
        self,
        heights: Numbers | None = None,
        loads: Numbers | None = None,
        bridges: Bridges | None = None,
    ) -> "Rules":
        """These rules with the limits that are given. An empty sequence gives none."""
        rules = self
        if heights or heights == "":
            rules = rules._replace(heights=read_numbers("heights", heights, self.pegs))
        if loads or loads == "":
            rules = rules._replace(loads=read_numbers("loads", loads, self.pegs))
        if bridges or bridges == "":
            pairs = read_bridges(bridges, self.pegs)
            ways = frozenset(way for a, b in pairs for way in ((a, b), (b, a)))
            rules = rules._replace(bridges=pairs, ways=ways)
        if rules.has_limits and not self.is_classic:
            raise HanoiError("puzzle.limits_need_classic", name=self.name)
        return rules

    @property
    def is_classic(self) -> bool:
        """Whether the variant is the classic one, with or without limits."""
        return self.name == CLASSIC

    @property
    def has_limits(self) -> bool:
        return bool(self.heights or self.loads or self.bridges)

    @property
    def is_plain_three_pegs(self) -> bool:
        """Whether there are three pegs and no limits, so that no distance needs a search."""
        return self.pegs == 3 and not self.has_limits

    def limits_text(self) -> dict[str, str]:
        """Each limit that is set, by name, as `limited` reads it."""
        texts = {
            "heights": ",".join(map(str, self.heights)),
            "loads": ",".join(map(str, self.loads)),
            "bridges": ",".join(f"{PEG_NAMES[a]}-{PEG_NAMES[b]}" for a, b in self.bridges),
        }
        return {name: text for name, text in texts.items() if text}

    def require_within_limits(self, position: Position, end: str) -> None:
        """Raises HanoiError if the position breaks a height or a load.

        `end` is "start" or "goal".
        """
        which = Message(f"puzzle.the_{end}")
        for peg, most in enumerate(self.heights):
            if (n := position.count(peg)) > most:
                raise HanoiError(
                    "puzzle.end_too_high", end=which, peg=PEG_NAMES[peg], n=n, most=most
                )
        for peg, most in enumerate(self.loads):
            if (disk := max(stack(position, peg), default=0)) > most:
                raise HanoiError(
                    "puzzle.end_too_heavy", end=which, peg=PEG_NAMES[peg], disk=disk, most=most
                )

    def why_illegal(
        self, position: Position, source: int, target: int, disk: int | None = None
    ) -> Fault | None:
        """The rule that a move breaks, or None. A `disk`, if given, must be on top of `source`."""
        moving = top_disk(position, source)
        if moving is None:
            return Fault.EMPTY_PEG
        if disk is not None and disk != moving:
            return Fault.NOT_ON_TOP
        if source == target:
            return Fault.SAME_PEG
        if (source, target) not in self.ways:
            return Fault.NO_BRIDGE if self.bridges else Fault.FORBIDDEN_WAY
        if self.loads and moving > self.loads[target]:
            return Fault.TOO_HEAVY
        if self.heights and position.count(target) >= self.heights[target]:
            return Fault.PEG_FULL
        below = top_disk(position, target)
        return Fault.LARGER_ON_SMALLER if below is not None and below < moving else None

    def refusal(
        self, position: Position, source: int, target: int, disk: int | None = None
    ) -> Message | None:
        """The fault that `why_illegal` finds, as a message for the player."""
        fault = self.why_illegal(position, source, target, disk)
        if fault is None:
            return None
        return Message(
            f"puzzle.{fault.value}",
            source=PEG_NAMES[source],
            target=PEG_NAMES[target],
            top=top_disk(position, source),
            below=top_disk(position, target),
            disk=disk,
            height=self.heights[target] if self.heights else None,
            load=self.loads[target] if self.loads else None,
        )

    def legal_moves(self, position: Position) -> Iterator[Move]:
        """Yields the moves in the order of their disks, and then of their target pegs."""
        for source in dict.fromkeys(position):
            for target in range(self.pegs):
                if self.why_illegal(position, source, target) is None:
                    yield Move(position.index(source) + 1, source, target)
