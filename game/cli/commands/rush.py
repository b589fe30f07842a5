"""`hanoi rush` starts a run of Rush."""

from datetime import date
from typing import NamedTuple

from game.cli.arguments import PLAYER, Command, always, choice
from game.cli.flags.players import player_name
from game.cli.flags.seeds import SEED, checked_seed
from game.cli.window import open_window
from game.config.load import Config
from game.i18n import HanoiError, Translator
from game.model.rush_goals import daily_seed
from game.routes import ToRush

ARGUMENTS = (
    choice("daily", ("daily",))._replace(nargs="?", called="rush"),
    SEED,
    PLAYER,
)


class Request(NamedTuple):
    daily: str | None
    seed: str | None
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    player = player_name(request.player)
    return open_window(config, [ToRush(_seed(request))], player)


def _seed(request: Request) -> str | None:
    if request.seed is None:
        return daily_seed(date.today()) if request.daily else None
    if request.daily:
        raise HanoiError("rush.daily_and_seed")
    return checked_seed(request.seed)


COMMAND = Command(ARGUMENTS, Request, run, opens_window=always)
