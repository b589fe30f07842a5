"""`hanoi play` opens the board with a puzzle to solve by hand."""

from typing import NamedTuple

from game.cli.arguments import (
    PLAYER,
    Command,
    always,
)
from game.cli.flags.players import player_name
from game.cli.flags.puzzle import BARE_DISKS, PUZZLE_FLAGS, PuzzleFlags
from game.cli.window import open_window
from game.config.load import Config
from game.i18n import Translator
from game.model.attempt import Attempt, require_playable
from game.routes import ToPlay

ARGUMENTS = (BARE_DISKS, *PUZZLE_FLAGS, PLAYER)


class Request(NamedTuple):
    puzzle_flags: PuzzleFlags
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    player = player_name(request.player)
    puzzle = request.puzzle_flags.puzzle(config.settings)
    require_playable(puzzle)
    return open_window(config, [ToPlay(Attempt(puzzle))], player)


COMMAND = Command(ARGUMENTS, Request, run, opens_window=always)
