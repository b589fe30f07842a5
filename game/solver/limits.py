"""Which puzzles need a search, and how large a state space may be searched."""

from itertools import count

from game.core.puzzle import Puzzle
from game.core.state_space import MAX_STATES, require_few_states
from game.i18n import HanoiError, Message

# These limits count states. Iterative deepening repeats its work for every depth, and each row of a
# trace lists every state met so far, so the cost of both grows at least with the square.
_EXPANDED, _DEEPENED = 100_000, 2_000
_TRACED, _DEEPENED_AND_TRACED = 2_500, 300


def needs_search(puzzle: Puzzle) -> bool:
    """Whether `solve` searches, for want of a closed form."""
    return puzzle.rules.has_limits or (puzzle.pegs > 3 and not puzzle.is_tower_to_tower)


def require_searchable(puzzle: Puzzle) -> None:
    require_few_states(puzzle.disks, puzzle.pegs)


def state_limit(method: str) -> int:
    """The most states that `solve` searches by this method. Its `bfs` is the fast one."""
    return MAX_STATES if method == "bfs" else _expansion_limit(method)


def most_disks(pegs: int, states: int) -> int:
    return next(disks for disks in count() if pegs ** (disks + 1) > states)


def require_expandable(puzzle: Puzzle, method: str) -> None:
    """Raises HanoiError if the puzzle is too large for a search that yields each expansion."""
    if puzzle.states > _expansion_limit(method):
        raise past_limit(puzzle, method)


def past_limit(puzzle: Puzzle, method: str) -> HanoiError:
    sizes = _sizes(puzzle, _expansion_limit(method))
    return HanoiError("lab.past_limit", method=Message(f"lab.{method}"), **sizes)


def require_traceable(puzzle: Puzzle, method: str) -> None:
    limit = _DEEPENED_AND_TRACED if method == "ids" else _TRACED
    if puzzle.states > limit:
        raise HanoiError("lab.past_trace_limit", name=method, **_sizes(puzzle, limit))


def _expansion_limit(method: str) -> int:
    return _DEEPENED if method == "ids" else _EXPANDED


def _sizes(puzzle: Puzzle, limit: int) -> dict[str, int]:
    most = most_disks(puzzle.pegs, limit)
    return {"limit": limit, "most": most, "pegs": puzzle.pegs, "disks": puzzle.disks}


def knows_every_distance(puzzle: Puzzle) -> bool:
    return puzzle.rules.is_plain_three_pegs or puzzle.states <= MAX_STATES
