"""What the commands that search have in common: a flag, their refusals and their messages."""

from collections.abc import Sequence

from game.cli.arguments import choice
from game.cli.console import tell
from game.core.puzzle import Puzzle
from game.i18n import HanoiError, Message, Translator
from game.solver import distance, solve
from game.solver.limits import needs_search, require_searchable
from game.solver.names import HEURISTICS, INFORMED, SHORTEST

HEURISTIC = choice("--heuristic", HEURISTICS)


def chosen_heuristic(given: str | None, methods: Sequence[str]) -> str:
    """Refuses a heuristic that none of `methods` uses, so that it is not credited with a result."""
    if given and not any(method in INFORMED for method in methods):
        raise HanoiError("lab.needs_informed")
    return given or HEURISTICS[0]


def require_watchable(puzzle: Puzzle, at: int | None) -> None:
    """Refuses a puzzle that cannot be solved, and a starting move past the solution's end."""
    if needs_search(puzzle):
        require_searchable(puzzle)
    if puzzle.rules.has_limits:
        distance(puzzle)  # This refuses a goal that cannot be reached.
    if at:
        solve(puzzle).position_at(at)


def tell_cost(method: str, expanded: int, moves: int, tr: Translator) -> None:
    tell(tr("cli.expanded", n=expanded))
    if not moves:
        tell(tr("puzzle.already_solved"))
    elif method not in SHORTEST:
        tell(tr("lab.maybe_longer", method=Message(f"lab.{method}"), n=moves))
