"""The lesson that the flags of `learn` or `export` ask for."""

from argparse import Namespace

from game.cli.arguments import LESSON_FLAGS, puzzle_from, read_disks
from game.cli.searches import heuristic_from
from game.config.values import Settings
from game.core.puzzle import MAX_DISKS, Puzzle
from game.i18n import HanoiError
from game.routes import Route, Strategy, ToRecursion, ToSearch


def lesson_route(lesson: str, args: Namespace, settings: Settings) -> Route:
    require_flags_of(lesson, args)
    return _recursion(args, settings) if lesson == "recursion" else _search(args, settings)


def require_flags_of(view: str, args: Namespace) -> None:
    """Refuses a flag that belongs to another lesson."""
    for lesson, flags in LESSON_FLAGS.items():
        for flag in flags:
            if lesson != view and getattr(args, flag[2:].replace("-", "_")) is not None:
                command = "learn" if args.command == "learn" else "--view"
                raise HanoiError("lab.only_for_lesson", flag=flag, command=f"{command} {lesson}")


def _recursion(args: Namespace, settings: Settings) -> ToRecursion:
    from game.lessons import recursion

    puzzle = _puzzle(args, settings, recursion.MAX_DISKS)
    recursion.require_teachable(puzzle)
    return ToRecursion(puzzle, (args.listing or "python").title(), int(args.base_case or 0))


def _search(args: Namespace, settings: Settings) -> ToSearch:
    from game.lessons.exploration import most_disks, require_graph

    method = args.method or "bfs"
    rival, its_own = args.race or (None, None)
    heuristic = heuristic_from(args, method, None if its_own else rival)
    methods = (method, rival) if rival else (method,)
    puzzle = _puzzle(args, settings, most_disks(*methods))
    require_graph(puzzle, *methods)
    return ToSearch(
        puzzle, method, heuristic, Strategy(rival, its_own or heuristic) if rival else None
    )


def _puzzle(args: Namespace, settings: Settings, most: int) -> Puzzle:
    """A setting yields to the lesson's limit, and a refusal names that limit, not the game's."""
    args.disks = read_disks(args.disks, most)
    for end in (args.start, args.goal):
        if end and len(state := end.strip()) > MAX_DISKS and state.isdigit():
            raise HanoiError("puzzle.disks_range", disks=len(state), most=most)
    return puzzle_from(args, settings._replace(pegs=3, disks=min(settings.disks, most)))
