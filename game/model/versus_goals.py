"""The goals of a Versus match, from Rush's search. They follow from the seed and the head start."""

from collections.abc import Iterator
from itertools import count

from game.core.position import tower
from game.core.rules import Rules
from game.model.rush_goals import Goal, Stage, Trail, pick

RULES = Rules.named(pegs=3)  # Each side has three keys.
_USUAL_LENGTH = 5
_FIRST_DISKS, _MOST_DISKS = 3, 5
_GOALS_A_DISK = 4
_REMEMBERED = 3  # Three disks have few positions, so only the last goals can be barred.


def goals(seed: str, head_start: int) -> Iterator[Goal]:
    """Yields goals without end. Each starts where the last one ended.

    There are at most 243 positions to search, so a frame can ask for the next goal.
    """
    length = max(_USUAL_LENGTH, head_start + 1)
    first_disks = next(disks for disks in count(_FIRST_DISKS) if _reach(disks) >= length)
    start = tower(first_disks, pick(range(RULES.pegs), f"versus/{seed}/start"))
    trail, stage = Trail(start, _REMEMBERED), Stage(0, "lanterns", RULES, first_disks, "")
    for number in count():
        if number and number % _GOALS_A_DISK == 0 and stage.disks < _MOST_DISKS:
            stage = stage._replace(number=stage.number + 1, disks=stage.disks + 1, news="disk")
            trail.add_disk()
        yield trail.next_goal(stage, length, f"versus/{seed}")


def _reach(disks: int) -> int:
    """From any position, some other is at least this many moves away.

    >>> _reach(3), _reach(4), _reach(5)
    (5, 10, 21)
    """
    return (2 << disks) // 3
