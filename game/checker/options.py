"""What the user says about a list, which overrides what the list suggests."""

from typing import NamedTuple

from game.core.puzzle import Puzzle, with_defaults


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
        return with_defaults(
            disks,
            pegs,
            disks=self.disks,
            pegs=self.pegs,
            rules=self.rules,
            start=self.start if self.start is not None or self.scramble is not None else start,
            goal=self.goal,
            scramble=self.scramble,
        )
