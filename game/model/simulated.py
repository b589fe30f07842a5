"""Simulated players. They are the computer in Versus, and Rush and Versus are tuned with them."""

from random import Random
from typing import NamedTuple

from game.core.position import Move, Position, after
from game.core.puzzle import Puzzle
from game.core.rules import Rules
from game.model.rush_goals import moves_to_go

# A fourth peg adds this share to looking and to slips, and limits add it again.
_HARDER = 0.25


class Turn(NamedTuple):
    move: Move
    seconds: float
    is_slip: bool


class Skill(NamedTuple):
    look: float  # The player looks at each new goal for this many seconds.
    move: float  # A move takes this many seconds on average.
    slips: float  # This share of the moves is wasted.

    def look_seconds(self, rules: Rules) -> float:
        return self.look * _difficulty(rules)

    def turn(self, puzzle: Puzzle, position: Position, chance: Random) -> Turn:
        """The player's next move, from a position that is not the goal."""
        seconds = self.move * chance.uniform(0.5, 1.5)
        closer, wasted = sorted_moves(puzzle, position)
        is_slip = bool(wasted) and chance.random() < self.slips * _difficulty(puzzle.rules)
        return Turn(chance.choice(wasted if is_slip else closer), seconds, is_slip)


PEOPLE = {
    "beginner": Skill(3.0, 2.0, 0.2),
    "casual": Skill(2.0, 1.2, 0.1),
    "good": Skill(1.2, 0.6, 0.05),
    "expert": Skill(0.7, 0.35, 0.02),
}


class LegalMoves(NamedTuple):
    closer: list[Move]
    wasted: list[Move]


def sorted_moves(puzzle: Puzzle, position: Position) -> LegalMoves:
    legal, to_go = list(puzzle.rules.legal_moves(position)), moves_to_go(puzzle, position)
    closer = [move for move in legal if moves_to_go(puzzle, after(position, move)) < to_go]
    return LegalMoves(closer, [move for move in legal if move not in closer])


def _difficulty(rules: Rules) -> float:
    return 1 + _HARDER * ((rules.pegs > 3) + rules.has_limits)
