"""`hanoi autoplay` plays a solution, in the window or in the terminal."""

from typing import NamedTuple

from game.cli.arguments import (
    AT,
    PLAYER,
    SPEED,
    Argument,
    Command,
)
from game.cli.flags.players import player_name
from game.cli.flags.puzzle import BARE_DISKS, PUZZLE_FLAGS, PuzzleFlags
from game.cli.flags.searches import require_watchable
from game.cli.window import open_window
from game.config.load import Config
from game.i18n import Translator
from game.routes import ToAutoplay

ARGUMENTS = (
    BARE_DISKS,
    *PUZZLE_FLAGS,
    SPEED,
    Argument("--step"),
    AT,
    Argument("--loop"),
    Argument("--terminal"),
    PLAYER,
)


class Request(NamedTuple):
    puzzle_flags: PuzzleFlags
    step: bool
    at: int | None
    loop: bool
    terminal: bool
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    if request.terminal:
        from game.cli.terminal.animation import animate

        animate(_route(request, config), config.settings.speed_ms, tr)
        return 0
    player = player_name(request.player)
    route = _route(request, config)
    require_watchable(route.puzzle, route.at)
    return open_window(config, [route], player)


def _route(request: Request, config: Config) -> ToAutoplay:
    puzzle = request.puzzle_flags.puzzle(config.settings)
    return ToAutoplay(puzzle, request.at or 0, paused=request.step, loop=request.loop)


COMMAND = Command(ARGUMENTS, Request, run, opens_window=lambda request: not request.terminal)
