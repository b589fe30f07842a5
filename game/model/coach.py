"""Hints before a move, noticing when one is needed, and finding the wasted moves afterwards."""

from itertools import pairwise
from typing import NamedTuple

from game.background import stop_if_cancelled
from game.core.notation import PEG_NAMES, move_message
from game.core.position import Move, Position, after, tower
from game.core.puzzle import Puzzle
from game.core.timeline import Timeline, every_position
from game.i18n import Message
from game.solver import distance, moves, solve, three_pegs

_IDLE_SECONDS, _WASTED_MOVES = 20, 4


class Hint(NamedTuple):
    idea: Message
    move: Move
    key_disk: int
    # The smaller disks must stand like this before the key disk moves. It is empty if that disk
    # moves now.
    subgoal: Position


def hint(puzzle: Puzzle) -> Hint:
    """Advice at `puzzle.start`, which must not be the goal."""
    solution = solve(puzzle)
    move = next(solution.moves())
    if puzzle.rules.is_plain_three_pegs:
        key = three_pegs.key_move(puzzle)
        subgoal = tower(key.disk - 1, three_pegs.spare_peg(key.source, key.target))
    else:
        before, key = max(enumerate(solution.moves()), key=lambda numbered: numbered[1].disk)
        subgoal = solution.position_at(before)[: key.disk - 1]
    is_blocked = not {key.source, key.target}.isdisjoint(puzzle.start[: key.disk - 1])
    if not is_blocked and _moves_left(puzzle, after(puzzle.start, key)) < solution.length:
        move = key  # This starts a shortest way too, and is the easiest to explain.
    aim = _aim(key, puzzle.goal[key.disk - 1])
    smaller = Message("coach.one_smaller" if key.disk == 2 else "coach.smaller", n=key.disk - 1)
    if key == move:
        idea = Message("coach.way_clear", aim=aim)
    elif puzzle.rules.is_plain_three_pegs:
        spare = PEG_NAMES[three_pegs.spare_peg(key.source, key.target)]
        idea = Message("coach.gather", aim=aim, smaller=smaller, spare=spare, n=key.disk - 1)
    elif is_blocked:
        idea = move_message("coach.make_room", key, aim=aim, smaller=smaller)
    else:
        idea = Message("coach.not_yet", aim=aim, smaller=smaller)
    return Hint(idea, move, key.disk, () if key == move else subgoal)


def _aim(key: Move, home: int) -> Message:
    if key.source == home:  # Under limits, a disk on its goal peg can be in the way.
        return move_message("coach.step_aside", key)
    words = "coach.aim" if key.target == home else "coach.aim_via"
    return move_message(words, key, home=PEG_NAMES[home])


class Struggle:
    """Notices a player who has stopped moving, or who keeps moving without getting closer."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._closest = self._to_go = distance(puzzle)
        self._wasted = 0  # This counts from when the player came closest to the goal.
        self._idle = 0.0

    @property
    def is_stuck(self) -> bool:
        return self._idle >= _IDLE_SECONDS or self._wasted >= _WASTED_MOVES

    def tick(self, seconds: float) -> None:
        self._idle += seconds

    def moved(self, position: Position) -> None:
        to_go = distance(self._puzzle.resumed_at(position))
        if to_go < self._closest:
            self._closest, self._wasted = to_go, 0
        elif to_go >= self._to_go:
            self._wasted += 1
        self._to_go, self._idle = to_go, 0


class Review:
    """A whole game measured against the goal. A move is wasted if it gets no closer."""

    def __init__(self, puzzle: Puzzle, timeline: Timeline) -> None:
        self.puzzle = puzzle
        self.timeline = timeline
        positions = every_position(timeline)
        self.distances = [_moves_left(puzzle, position) for position in positions]
        # Each is the number of moves played before the wasted one.
        self.wasted = [k for k, (old, new) in enumerate(pairwise(self.distances)) if new >= old]

    def better_move(self, k: int) -> Move | None:
        """A best move after `k` moves, or None if the game was already solved by then."""
        return next(moves(self.puzzle.resumed_at(self.timeline.position_at(k))), None)


def find_wasted(puzzle: Puzzle, timeline: Timeline, resolution: int) -> list[int]:
    """The first wasted move in each of `resolution` stretches, for a list of any length.

    Moves made plus moves left never falls, and rises exactly at a wasted move, so bisection
    finds one without measuring every position.
    """

    def total(k: int) -> int:
        return k + _moves_left(puzzle, timeline.position_at(k))

    edges = sorted({timeline.length * part // resolution for part in range(resolution + 1)})
    found = []
    for (low, before), (high, later) in pairwise((edge, total(edge)) for edge in edges):
        if later > before:
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (low, middle) if total(middle) > before else (middle, high)
            found.append(low)
    return found


def _moves_left(puzzle: Puzzle, position: Position) -> int:
    stop_if_cancelled()
    return distance(puzzle.resumed_at(position))
