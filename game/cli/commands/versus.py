"""`hanoi versus` starts a match of Versus."""

from typing import NamedTuple

from game.cli.arguments import PLAYER, Command, always, choice
from game.cli.flags.players import player_name
from game.cli.flags.seeds import SEED, checked_seed
from game.cli.window import open_window
from game.config.load import Config
from game.i18n import Translator
from game.model.versus_computer import PACES
from game.routes import ToVersus

ARGUMENTS = (SEED, choice("--computer", tuple(PACES)), PLAYER)


class Request(NamedTuple):
    seed: str | None
    computer: str | None
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    route = ToVersus(checked_seed(request.seed), request.computer, at_once=True)
    return open_window(config, [route], player_name(request.player))


COMMAND = Command(ARGUMENTS, Request, run, opens_window=always)
