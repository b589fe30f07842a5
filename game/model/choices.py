"""What the setup screen lets a player choose, kept within the limits."""

from itertools import combinations
from typing import NamedTuple

from game.core.position import stack
from game.core.puzzle import MAX_DISKS, Puzzle
from game.core.rules import CLASSIC, Rules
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


def with_limits_of(earlier: Puzzle, puzzle: Puzzle) -> Puzzle:
    """A classic puzzle with those limits of an earlier one, of another size, that still fit it.

    A peg's limit fits if the start and the goal keep to it. A new peg has every bridge.

    >>> earlier = Puzzle.of(3, pegs=4, heights="3,1,2,3")
    >>> with_limits_of(earlier, Puzzle.of(5)).rules.heights
    (5, 1, 5)
    """
    old, disks, pegs, ends = earlier.rules, puzzle.disks, puzzle.pegs, (puzzle.start, puzzle.goal)

    def fitted(limits: tuple[int, ...], needs: list[int]) -> list[int]:
        kept = {
            peg: limit
            for peg, (limit, need) in enumerate(zip(limits, needs, strict=False))
            if need <= limit < min(earlier.disks, disks)
        }
        return [kept.get(peg, disks) for peg in range(pegs)] if kept else []

    piles = [[stack(end, peg) for end in ends] for peg in range(pegs)]
    heights = fitted(old.heights, [max(map(len, pair)) for pair in piles])
    loads = fitted(old.loads, [max((0, *first, *last)) for first, last in piles])
    pairs = set(combinations(range(pegs), 2))
    taken_away = set(combinations(range(old.pegs), 2)) - old.ways if old.bridges else set()
    bridges = pairs - taken_away
    rules = Rules.named(pegs=pegs).limited(heights, loads, () if bridges == pairs else bridges)
    return puzzle._replace(rules=rules)
