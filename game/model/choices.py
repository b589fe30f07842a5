"""What the setup screen lets a player choose, kept within the limits."""

from typing import NamedTuple

from game.core.puzzle import MAX_DISKS, Puzzle
from game.core.rules import CLASSIC
from game.core.state_space import most_searchable_disks


class Choices(NamedTuple):
    disks: int
    pegs: int
    rules: str = CLASSIC
    scrambled: bool = False

    def most_disks(self, by_hand: bool) -> int:
        needs_search = self.pegs > 3 and (by_hand or self.scrambled)
        return most_searchable_disks(self.pegs) if needs_search else MAX_DISKS

    def within_limits(self, by_hand: bool) -> "Choices":
        disks = min(max(self.disks, 1), self.most_disks(by_hand))
        return self._replace(disks=disks, rules=self.rules if self.pegs == 3 else CLASSIC)

    def puzzle(self, seed: int) -> Puzzle:
        scramble = seed if self.scrambled else None
        return Puzzle.of(self.disks, pegs=self.pegs, rules=self.rules, scramble=scramble)

    def as_text(self, configured: "Choices") -> str:
        """The text to store.

        It includes the settings in force, so that editing them overrides an older choice.
        """
        return " ".join(map(str, (configured.disks, configured.pegs, *self)))

    @classmethod
    def from_text(cls, text: str, configured: "Choices") -> "Choices":
        try:
            _, _, disks, pegs, rules, scrambled = text.split()
            choices = cls(int(disks), int(pegs), rules, scrambled == "True")
            choices.puzzle(0)
        except ValueError:
            return configured
        return choices if choices.as_text(configured) == text else configured
