"""`hanoi config`."""

from argparse import Namespace

from game.config.load import Config
from game.config.values import as_yaml
from game.i18n import Translator


def run(args: Namespace, config: Config, tr: Translator) -> int:
    print("#", tr("config.player_file", file=config.player_file))
    for key, value in config.settings._asdict().items():
        setting = f"{key}: {as_yaml(value)}"
        print(f"{setting:<21} # {tr(config.origins[key])}")
    return 0
