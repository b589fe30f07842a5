"""One match of Versus: two positions, one goal and the score. docs/versus.md explains the numbers.

In each frame the screen passes on both sides' moves with `move`, and then calls `settle` and
`tick` once each. The match opens with a beat, so it waits for as long as `tick` is not called.
"""

from enum import IntEnum
from typing import NamedTuple

from game.core.notation import from_state_number
from game.core.position import Move, Position, after
from game.core.state_space import descent
from game.model.rush_goals import Goal
from game.model.versus_goals import RULES, goals


class Side(IntEnum):
    """A side is also its index in `positions`, `starts` and `score`."""

    LEFT = 0
    RIGHT = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)


class HeadStart(NamedTuple):
    """`side` starts each goal this many moves along a shortest way."""

    side: Side = Side.LEFT
    moves: int = 0

    def moves_of(self, side: Side) -> int:
        return self.moves if side == self.side else 0

    def towards(self, loser: Side) -> "HeadStart":
        if self.moves_of(loser.other):
            return self._replace(moves=self.moves - 1)
        return HeadStart(loser, min(self.moves + 1, MOST_HEAD_START))


NO_HEAD_START = HeadStart()
MOST_HEAD_START = 20  # Five disks always leave room for a goal that is one move longer.


class Round(NamedTuple):
    """A goal, and the position from which each side sets out for it."""

    goal: Goal
    starts: tuple[Position, ...]


class Match:
    POINTS_TO_WIN = 7
    BEAT_SECONDS = 1.5

    def __init__(self, seed: str, head_start: HeadStart = NO_HEAD_START, number: int = 0) -> None:
        """`number` counts the rematches, each of which has its own goals."""
        self.seed, self.head_start, self.number = seed, head_start, number
        self._goals = goals(f"{seed}/{number}", head_start.moves)
        # During a beat this is the round that follows it, so the boards can get ready.
        self.upcoming = self._next_round()
        self.goal = self.upcoming.goal
        self.positions = list(self.upcoming.starts)
        self.score = [0, 0]
        self.beat_left = self.BEAT_SECONDS
        self.is_live = False  # Moves count only while this is true.
        self.seconds_played = 0.0

    @property
    def winner(self) -> Side | None:
        """Compare it with None, because Side.LEFT is false."""
        return next((side for side in Side if self.score[side] == self.POINTS_TO_WIN), None)

    @property
    def over(self) -> bool:
        return self.winner is not None

    def move(self, side: Side, source: int, target: int) -> bool:
        """Returns whether the move counted. One that would count must be legal.

        None counts in a beat, after the match, or from a side that has reached the goal.
        """
        position = self.positions[side]
        if not self.is_live or position == self.goal.puzzle.goal:
            return False
        if fault := RULES.why_illegal(position, source, target):
            raise ValueError(f"illegal move from peg {source} to peg {target}: {fault.value}")
        self.positions[side] = after(position, Move(position.index(source) + 1, source, target))
        return True

    def settle(self) -> tuple[Side, ...]:
        """Returns the sides that reached the goal in this frame, and then puts both on it.

        Each of them wins a point, unless both would win the match, which takes another goal.
        """
        end = self.goal.puzzle.goal
        arrived = tuple(side for side in Side if self.is_live and self.positions[side] == end)
        if arrived:
            score = [self.score[side] + (side in arrived) for side in Side]
            if min(score) < self.POINTS_TO_WIN:
                self.score = score
            self.positions, self.is_live = [end, end], False
            if not self.over:
                self.upcoming, self.beat_left = self._next_round(), self.BEAT_SECONDS
        return arrived

    def tick(self, seconds: float) -> bool:
        """Returns whether a beat has just ended, which brings the next goal and its starts."""
        if self.over:
            return False
        self.seconds_played += seconds
        self.beat_left = max(0.0, self.beat_left - seconds)
        if self.is_live or self.beat_left:
            return False
        self.goal, self.positions = self.upcoming.goal, list(self.upcoming.starts)
        self.is_live = True
        return True

    def next_head_start(self, computer: Side | None = None) -> HeadStart:
        """After a win it moves one move towards the loser, but the computer is never given one."""
        if self.winner is None:
            return self.head_start
        head_start = self.head_start.towards(self.winner.other)
        return NO_HEAD_START if head_start.side == computer else head_start

    def rematch(self, computer: Side | None = None) -> "Match":
        return Match(self.seed, self.next_head_start(computer), self.number + 1)

    def _next_round(self) -> Round:
        goal = next(self._goals)
        rules, start, end = goal.puzzle
        *way, _ = descent(rules, end, start)
        states = (way[min(self.head_start.moves_of(side), len(way) - 1)] for side in Side)
        return Round(goal, tuple(from_state_number(n, len(start), rules.pegs) for n in states))
