"""`hanoi config` prints the settings in force, and where each came from."""

from typing import NamedTuple

from game.cli.arguments import Command
from game.config.load import Config
from game.config.values import as_yaml
from game.i18n import Translator


class Request(NamedTuple):
    """This command has no arguments of its own."""


def run(request: Request, config: Config, tr: Translator) -> int:
    print("#", tr("config.player_file", file=config.player_file))
    for key, value in config.settings._asdict().items():
        setting = f"{key}: {as_yaml(value)}"
        print(f"{setting:<21} # {tr(config.origins[key])}")
    return 0


COMMAND = Command([], Request, run)
