"""`hanoi` with flags but no command opens the menu."""

from typing import NamedTuple

from game.cli.arguments import (
    PLAYER,
    Command,
    always,
)
from game.cli.flags.players import player_name
from game.cli.window import open_window
from game.config.load import Config
from game.i18n import Translator


class Request(NamedTuple):
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    return open_window(config, [], player_name(request.player))


COMMAND = Command([PLAYER], Request, run, opens_window=always)
