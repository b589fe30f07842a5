"""What the user says about a list, which overrides what the list suggests."""

from typing import NamedTuple

from game.core.puzzle import Puzzle


class Options(NamedTuple):
    disks: int | None = None
    pegs: int | None = None
    rules: str | None = None
    start: str | None = None
    goal: str | None = None
    scramble: str | None = None
    fields: str | None = None  # roles for the unlabelled numbers on a line
    first_peg: int | None = None

    def puzzle(self, disks: int, pegs: int, start: str | None) -> Puzzle:
        """The arguments fill in what the options leave open."""
        has_state = any(end and end.strip().isdigit() for end in (self.start, self.goal))
        return Puzzle.of(
            self.disks or (None if has_state else disks),
            pegs=self.pegs or (pegs if self.rules in (None, "classic") else 3),
            rules=self.rules or "classic",
            start=self.start if self.start is not None or self.scramble is not None else start,
            goal=self.goal,
            scramble=self.scramble,
        )
