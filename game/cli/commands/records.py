"""`hanoi records` prints each player's bests, and can write them as a spreadsheet."""

from pathlib import Path
from typing import NamedTuple

from game.cli.arguments import (
    CSV,
    PLAYER,
    Command,
)
from game.cli.flags.players import player_name
from game.cli.flags.spreadsheet import require_writable
from game.config.load import Config
from game.csv_file import write_csv
from game.i18n import Translator
from game.storage.summary import Standing, summary
from game.text import printable

_HEADER = ("player", "level", "stars", "seconds", "moves", "score", "date")

ARGUMENTS = (CSV, PLAYER)


class Request(NamedTuple):
    csv: str | None
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    store = config.player_file.with_name("hanoi.db")
    name = player_name(request.player)
    rows = [_cells(line, tr) for line in summary(store, name)]
    if request.csv is not None:
        require_writable(Path(request.csv), config)
        write_csv(Path(request.csv), _HEADER, rows)
    for row in (_HEADER, *rows):
        print(*row, sep="\t")
    return 0


def _cells(line: Standing, tr: Translator) -> list[object]:
    name, seconds = tr(line.player.label), None if line.seconds is None else f"{line.seconds:.2f}"
    cells = name, printable(line.level), line.stars, seconds, line.moves, line.score, line.day
    return ["" if cell is None else cell for cell in cells]


COMMAND = Command(ARGUMENTS, Request, run)
