"""The commands that draw. Whatever can be refused is refused before pygame is loaded."""

import gc
import os
import signal
from argparse import Namespace
from datetime import date
from pathlib import Path

from game import routes
from game.cli.arguments import puzzle_from, read_disks
from game.cli.console import ProgressLine, tell
from game.cli.levels import level_named
from game.cli.signals import ENDING, unwinding_on
from game.config.load import Config
from game.config.values import Settings
from game.core.puzzle import MAX_DISKS, Puzzle
from game.i18n import HanoiError, Translator
from game.model.attempt import Attempt, require_playable
from game.model.players import clean_name
from game.routes import Page, Route
from game.solver import distance, solve
from game.solver.limits import needs_search, require_searchable

_LONGEST_SEED = 100
OBJECTS_A_COLLECTION = 10_000  # at Python's 700, launch spends a tenth of its time collecting


def run(args: Namespace, config: Config, tr: Translator) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    player_name = "" if args.player is None else clean_name(args.player)
    first = _routes(args, config.settings)
    if args.command == "export":
        from game.app.export import export

        with unwinding_on(ENDING), ProgressLine(tr("export.drawing")) as progress:
            frames = export(config, first[0], Path(args.out), args.at, progress)
        tell(tr("export.done", file=args.out, n=frames))
        return 0

    gc.set_threshold(OBJECTS_A_COLLECTION)
    from game.app.window import run as run_window

    # SDL turns SIGTERM into a request to close the window, but only if nothing else handles it.
    with unwinding_on(ENDING - {signal.SIGTERM}):
        return run_window(config, first, player_name)


def _routes(args: Namespace, settings: Settings) -> list[Route]:
    """The scenes to stack on the menu."""
    match args:
        case Namespace(command="challenge", level=None):
            return [Page.LEVELS]
        case Namespace(command="challenge"):
            return [Page.LEVELS, routes.ToChallenge(level_named(args.level))]
        case Namespace(command="rush"):
            return [routes.ToRush(_rush_seed(args))]
        case Namespace(command="replay"):
            from game.cli.check import replay_route

            return [replay_route(args)]
        case Namespace(command="play"):
            puzzle = puzzle_from(args, settings)
            require_playable(puzzle)
            return [routes.ToPlay(Attempt(puzzle))]
        case Namespace(command="export", view="board"):
            from game.cli.lessons import require_flags_of

            require_flags_of(args.view, args)
            args.disks = read_disks(args.disks, MAX_DISKS)
            return [routes.ToAutoplay(_solvable_puzzle(args, settings), paused=True)]
        case Namespace(command="learn" | "export"):
            from game.cli.lessons import lesson_route

            lesson = args.lesson if args.command == "learn" else args.view
            return [lesson_route(lesson, args, settings)]
        case Namespace(command="autoplay"):
            puzzle = _solvable_puzzle(args, settings)
            return [routes.ToAutoplay(puzzle, args.at or 0, args.step, args.loop)]
        case _:
            return []


def _rush_seed(args: Namespace) -> str | None:
    from game.model.rush_goals import daily_seed

    if args.run and args.seed is not None:
        raise HanoiError("rush.daily_and_seed")
    if args.seed is not None and not (
        0 < len(args.seed) <= _LONGEST_SEED and args.seed.isprintable()
    ):
        raise HanoiError("rush.bad_seed", most=_LONGEST_SEED)
    seed: str | None = daily_seed(date.today()) if args.run else args.seed
    return seed


def _solvable_puzzle(args: Namespace, settings: Settings) -> Puzzle:
    puzzle = puzzle_from(args, settings)
    if needs_search(puzzle):
        require_searchable(puzzle)
    if puzzle.rules.has_limits:
        distance(puzzle)  # refuses a goal that cannot be reached
    if args.at:
        solve(puzzle).position_at(args.at)
    return puzzle
