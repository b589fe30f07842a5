"""The computer's side of a Versus match, as the timed actions of a person's hand."""

from collections import deque
from collections.abc import Iterator
from enum import Enum
from random import Random
from typing import NamedTuple

from game.core.position import Position, after
from game.core.puzzle import Puzzle
from game.model.simulated import PEOPLE, Skill
from game.model.versus import Match, Side

PACES = {
    "easy": Skill(4.0, 2.6, 0.25),  # It is slower than a beginner, so that a child can win.
    "fair": PEOPLE["casual"],
    "hard": PEOPLE["expert"],
}
_NOTICING = 0.5  # Noticing a slip takes this share of the time spent looking at a new goal.
_REACHING, _LIFTING, _CARRYING = 0.35, 0.2, 0.45  # These are shares of a move's time.


class Gesture(Enum):
    LOOK = "look"  # The hand rests while the player takes in a new goal.
    PICK_UP = "pick_up"
    CARRY = "carry"  # The disk sets off for the peg, and is dropped there next.
    DROP = "drop"
    NOTICE = "notice"  # The player has just seen that the last move was wrong.


class Action(NamedTuple):
    gesture: Gesture
    peg: int  # LOOK and NOTICE name the peg that the hand is over.
    at: float  # It happens this many seconds after the goal appeared.


def plan(pace: Skill, puzzle: Puzzle, position: Position, chance: Random) -> Iterator[Action]:
    """Yields everything that a player does on the way from `position` to the goal."""
    yield Action(Gesture.LOOK, position[0], 0.0)
    at = pace.look_seconds(puzzle.rules) * chance.uniform(0.5, 1.5)
    while position != puzzle.goal:
        move, seconds, is_slip = pace.turn(puzzle, position, chance)
        at += seconds * _REACHING
        yield Action(Gesture.PICK_UP, move.source, at)
        at += seconds * _LIFTING
        yield Action(Gesture.CARRY, move.target, at)
        at += seconds * _CARRYING
        yield Action(Gesture.DROP, move.target, at)
        position = after(position, move)
        if is_slip:
            yield Action(Gesture.NOTICE, move.target, at)
            at += pace.look_seconds(puzzle.rules) * _NOTICING


class Computer:
    """Plays one side of one match. It makes no move itself: its actions go to that side's hand."""

    def __init__(self, match: Match, side: Side, pace: Skill) -> None:
        self._match, self.side, self._pace = match, side, pace
        self._goal_number: int | None = None
        self._actions: deque[Action] = deque()
        self.seconds = 0.0  # The goal appeared this long ago.

    @property
    def coming(self) -> Action | None:
        """The next action, for a hand to reach towards."""
        return self._actions[0] if self._actions else None

    def update(self, seconds: float) -> list[Action]:
        """Returns the actions that have come due. A plan ends with its goal, even in mid-move."""
        match = self._match
        if not match.is_live:
            return []
        if self._goal_number != match.goal.number:
            self._goal_number, self.seconds = match.goal.number, 0.0
            chance = Random(f"{match.seed}/{match.number}/{match.goal.number}/{self.side.name}")
            start = match.positions[self.side]
            self._actions = deque(plan(self._pace, match.goal.puzzle, start, chance))
        self.seconds += seconds
        due = []
        while self._actions and self._actions[0].at <= self.seconds:
            due.append(self._actions.popleft())
        return due
