"""What the user says about a list, which overrides what the list suggests."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.limits import count_numbers, read_bridges
from game.core.puzzle import Puzzle, with_defaults
from game.core.rules import MAX_PEGS, MIN_PEGS


class Options(NamedTuple):
    disks: int | None = None
    pegs: int | None = None
    rules: str | None = None
    start: str | None = None
    goal: str | None = None
    scramble: str | None = None
    fields: str | None = None  # This gives the roles of the unlabelled numbers on a line.
    first_peg: int | None = None
    heights: str | None = None
    loads: str | None = None
    bridges: str | None = None
    # These names come from a longer list that the same program printed.
    peg_names: Mapping[str, int] | None = None

    @property
    def has_limits(self) -> bool:
        return (self.heights, self.loads, self.bridges) != (None, None, None)

    @property
    def listed_pegs(self) -> int | None:
        """The number of pegs that the heights or loads imply, with one number for each peg."""
        text = self.heights or self.loads
        return min(max(count_numbers(text), MIN_PEGS), MAX_PEGS) if text else None

    @property
    def bridged_pegs(self) -> list[int]:
        pairs = read_bridges(self.bridges, MAX_PEGS) if self.bridges else ()
        return [peg for pair in pairs for peg in pair]

    def require_possible(self) -> None:
        """Refuses options that fit no list at all."""
        plain = self._replace(heights=None, loads=None, bridges=None)
        rules, start, goal = plain.puzzle(1, self.listed_pegs or MAX_PEGS, None)
        rules = rules.limited(self.heights, self.loads, self.bridges)
        if self.start is not None:
            rules.require_within_limits(start, "start")
        if self.goal is not None:
            rules.require_within_limits(goal, "goal")

    def puzzle(self, disks: int, pegs: int, start: str | None) -> Puzzle:
        """The puzzle that the options describe. The arguments fill in what they leave open."""
        if self.start is not None or self.scramble is not None:
            start = self.start
        # A goal still to be inferred must not be refused for breaking a limit; the start stands in.
        stand_in = start if self.has_limits else None
        return with_defaults(
            disks,
            pegs,
            disks=self.disks,
            pegs=self.pegs,
            rules=self.rules,
            start=start,
            goal=stand_in if self.goal is None else self.goal,
            scramble=self.scramble,
            heights=self.heights,
            loads=self.loads,
            bridges=self.bridges,
        )
