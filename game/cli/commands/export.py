"""`hanoi export` writes the board or a lesson as a GIF or a PNG."""

from pathlib import Path
from typing import NamedTuple

from game.cli.arguments import (
    AT,
    SPEED,
    Argument,
    Command,
    choice,
)
from game.cli.console import ProgressLine, tell
from game.cli.lesson_flags import LESSON_FLAGS, LESSON_PUZZLE_FLAGS, LESSONS, LessonFlags
from game.cli.players import player_name
from game.cli.searches import require_watchable
from game.cli.signals import ENDING, unwinding_on
from game.cli.window import hide_pygame_greeting
from game.config.load import Config
from game.config.values import Settings
from game.core.puzzle import MAX_DISKS
from game.i18n import Translator
from game.routes import Route, ToAutoplay

ARGUMENTS = (
    Argument("out", "OUT.gif|OUT.png"),
    *LESSON_PUZZLE_FLAGS,
    choice("--view", ("board", *LESSONS), default="board"),
    SPEED,
    AT,
    *LESSON_FLAGS,
)


class Request(NamedTuple):
    out: str
    view: str
    at: int | None
    lesson_flags: LessonFlags
    player: str | None  # This can be given only before the command.


def run(request: Request, config: Config, tr: Translator) -> int:
    player_name(request.player)  # A picture has no player, but a bad name is still refused.
    route = _route(request, config.settings)
    hide_pygame_greeting()
    from game.app.export import export

    with unwinding_on(ENDING), ProgressLine("export.drawing", tr) as progress:
        frames = export(config, route, Path(request.out), request.at, progress)
    tell(tr("export.done", file=request.out, n=frames))
    return 0


def _route(request: Request, settings: Settings) -> Route:
    flags = request.lesson_flags
    flags.require_only_for(request.view, "--view")
    if request.view in LESSONS:
        return flags.route(request.view, settings)
    puzzle = flags.with_disks(MAX_DISKS).puzzle(settings)
    require_watchable(puzzle, request.at)
    return ToAutoplay(puzzle, paused=True)


COMMAND = Command(ARGUMENTS, Request, run)
