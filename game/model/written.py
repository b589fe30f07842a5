"""Puzzles, moves and times as the text that is stored. Garbled text raises ValueError."""

from collections.abc import Iterable
from functools import lru_cache
from math import isfinite
from typing import Any

from game.core.notation import PEG_NAMES, state_text
from game.core.puzzle import Puzzle
from game.model.attempt import require_well_formed

Way = tuple[int, int]  # A way is a move's source and target.


def puzzle_text(puzzle: Puzzle) -> str:
    """The rules, pegs, start and goal, followed by any limits.

    >>> puzzle_text(Puzzle.of(2)), puzzle_text(Puzzle.of(2, loads="2,1,2"))
    ('classic 3 00 22', 'classic 3 00 22 loads=2,1,2')
    """
    rules, start, goal = puzzle
    limits = (f"{name}={text}" for name, text in rules.limits_text().items())
    return " ".join([rules.name, str(rules.pegs), state_text(start), state_text(goal), *limits])


@lru_cache(maxsize=64)
def read_puzzle(text: str) -> Puzzle:
    rules, pegs, start, goal, *rest = text.split()
    limits: dict[str, Any] = dict(limit.split("=") for limit in rest)
    try:
        puzzle = Puzzle.of(pegs=int(pegs), rules=rules, start=start, goal=goal, **limits)
    except TypeError as error:  # The text names a limit that does not exist.
        raise ValueError(text) from error
    require_well_formed(puzzle)
    return puzzle


def ways_text(ways: Iterable[Way]) -> str:
    """Two peg letters for each move.

    >>> ways_text([(0, 2), (0, 1)])
    'AC AB'
    """
    return " ".join(PEG_NAMES[source] + PEG_NAMES[target] for source, target in ways)


def read_ways(text: str, puzzle: Puzzle) -> tuple[Way, ...]:
    known = {ways_text([way]): way for way in puzzle.rules.ways}
    try:
        return tuple(known[word] for word in text.split())
    except KeyError as error:
        raise ValueError(text) from error


def times_text(times: Iterable[float]) -> str:
    return " ".join(map(repr, times))


def read_times(text: str) -> tuple[float, ...]:
    return tuple(duration(float(word)) for word in text.split())


def duration(seconds: float) -> float:
    if not isfinite(seconds) or seconds < 0:
        raise ValueError(seconds)
    return seconds
