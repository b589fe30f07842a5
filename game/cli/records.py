"""`hanoi records`: each player's bests, printed or as a spreadsheet."""

from argparse import Namespace
from pathlib import Path

from game.cli.spreadsheet import require_writable, write_csv
from game.config.load import Config
from game.i18n import Translator
from game.model.players import clean_name
from game.storage.summary import Standing, summary
from game.text import printable

_HEADER = ("player", "level", "stars", "seconds", "moves", "score", "date")


def run(args: Namespace, config: Config, tr: Translator) -> int:
    store = config.player_file.with_name("hanoi.db")
    name = "" if args.player is None else clean_name(args.player)
    rows = [_cells(line, tr) for line in summary(store, name)]
    if args.csv is not None:
        require_writable(Path(args.csv), config)
        write_csv(Path(args.csv), _HEADER, rows)
    for row in (_HEADER, *rows):
        print(*row, sep="\t")
    return 0


def _cells(line: Standing, tr: Translator) -> list[object]:
    name, seconds = tr(line.player.label), f"{line.seconds:.2f}"
    cells = name, printable(line.level), line.stars, seconds, line.moves, line.score, line.day
    return ["" if cell is None else cell for cell in cells]
