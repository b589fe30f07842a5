"""The flags that describe a puzzle."""

from typing import NamedTuple

from game.cli.arguments import Argument, choice, like_setting
from game.config.values import Settings
from game.core.puzzle import Puzzle, with_defaults
from game.core.rules import RULE_NAMES
from game.i18n import HanoiError

BARE_DISKS = Argument("bare_disks", "N", like_setting("disks"), nargs="?", called="disks")
DISKS = Argument("--disks", "N", like_setting("disks"), short="-n")
ALL_BUT_DISKS = (
    Argument("--pegs", "P", like_setting("pegs")),
    choice("--rules", RULE_NAMES),
    Argument("--start", "S"),
    Argument("--goal", "G"),
    Argument("--scramble", "SEED"),
    Argument("--heights", "5,1,3"),
    Argument("--loads", "5,2,5"),
    Argument("--bridges", "A-B,B-C"),
)
PUZZLE_FLAGS = (DISKS, *ALL_BUT_DISKS)


class PuzzleFlags(NamedTuple):
    pegs: int | None
    rules: str | None
    start: str | None
    goal: str | None
    scramble: str | None
    heights: str | None
    loads: str | None
    bridges: str | None
    disks: int | None = None
    bare_disks: int | None = None  # This is the 5 of `hanoi play 5`.

    def puzzle(self, settings: Settings) -> Puzzle:
        """The settings fill in what the flags leave open."""
        if None not in (self.disks, self.bare_disks) and self.disks != self.bare_disks:
            raise HanoiError("cli.disks_twice", first=self.bare_disks, second=self.disks)
        return with_defaults(
            settings.disks,
            settings.pegs,
            disks=self.disks or self.bare_disks,
            pegs=self.pegs,
            rules=self.rules,
            start=self.start,
            goal=self.goal,
            scramble=self.scramble,
            heights=self.heights,
            loads=self.loads,
            bridges=self.bridges,
        )
