"""How large a state space may be searched."""

from game.core.puzzle import MAX_DISKS, Puzzle
from game.i18n import HanoiError

MAX_STATES = 2_000_000


def most_searchable_disks(pegs: int) -> int:
    return max(disks for disks in range(MAX_DISKS) if pegs**disks <= MAX_STATES)


def require_searchable(puzzle: Puzzle) -> None:
    if puzzle.states > MAX_STATES:
        raise HanoiError(
            "puzzle.too_many_states",
            disks=puzzle.disks,
            pegs=puzzle.pegs,
            limit=MAX_STATES,
            most=most_searchable_disks(puzzle.pegs),
        )


def knows_every_distance(puzzle: Puzzle) -> bool:
    return puzzle.pegs == 3 or puzzle.states <= MAX_STATES
