"""`hanoi class` replays the hand-ins for a puzzle set, and gives a row a pupil."""

import json
from pathlib import Path
from typing import NamedTuple

from game.classroom.set_file import read_set, results_folder
from game.classroom.sheet import write_table
from game.classroom.table import ClassReader
from game.cli.arguments import CSV, PLAYER, Argument, Command
from game.cli.console import tell, until_pipe_closes
from game.cli.flags.players import player_name
from game.cli.reports import class_report
from game.cli.signals import ENDING, unwinding_on
from game.cli.students_work import expanded, require_sheet
from game.cli.window import open_window
from game.config.load import Config
from game.i18n import HanoiError, Translator, os_reason
from game.routes import ToClassBoard

ARGUMENTS = (
    Argument("file", "FILE", help_key="classroom.help_file"),
    Argument("paths", "PATH", nargs="*", help_key="classroom.help_paths"),
    Argument("--json", help_key="classroom.help_json"),
    CSV,
    Argument("--window", help_key="classroom.help_window"),
    PLAYER,
)


class Request(NamedTuple):
    file: str
    paths: list[str]
    json: bool
    csv: str | None
    window: bool
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    puzzle_set = read_set(Path(request.file))
    paths = tuple(map(_existing, expanded(request.paths)))
    if request.window:
        if request.json or request.csv is not None:
            raise HanoiError("classroom.window_alone")
        return open_window(config, [ToClassBoard(puzzle_set, paths)], player_name(request.player))
    if request.csv is not None:
        names = [request.file, *map(str, paths)]
        require_sheet(Path(request.csv), names, config, (".json", ".zip"))
    with unwinding_on(ENDING):
        table = ClassReader(puzzle_set, paths).read()
        with until_pipe_closes():
            if request.json:
                for row in table.rows:
                    print(json.dumps(class_report.summary(row)))
            elif table.rows:
                print(*class_report.lines(table, tr), sep="\n")
        for skipped in table.skipped:
            tell(tr(skipped))
        if not table.rows:
            places = ", ".join(map(str, paths or [results_folder(Path(request.file))]))
            tell(tr("classroom.none_yet", places=places))
        if request.csv is not None:
            write_table(Path(request.csv), table)
    return 0


def _existing(name: str) -> Path:
    """A mistyped path would otherwise look like pupils who have handed in nothing."""
    try:
        Path(name).stat()
    except OSError as error:
        raise HanoiError("config.unreadable", file=name, reason=os_reason(error)) from None
    return Path(name)


COMMAND = Command(ARGUMENTS, Request, run, opens_window=lambda request: request.window)
