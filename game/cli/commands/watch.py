"""`hanoi watch` runs a student's Python function, and shows it in the window."""

from pathlib import Path
from typing import NamedTuple

from game.cli.arguments import PLAYER, SPEED, Argument, Command, always
from game.cli.flags.players import player_name
from game.cli.flags.puzzle import DISKS
from game.cli.window import open_window
from game.config.load import Config
from game.i18n import HanoiError, Message, Translator, os_reason
from game.lessons.recursion import MAX_DISKS
from game.routes import ToWatch

ARGUMENTS = (
    Argument("file", "FILE.py", help_key="watch.help_file"),
    DISKS._replace(help_key="watch.help_disks"),
    Argument("--call", "EXPRESSION", help_key="watch.help_call"),
    SPEED,
    PLAYER,
)


class Request(NamedTuple):
    file: str
    disks: int | None
    call: str | None
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    player, path = player_name(request.player), Path(request.file)
    if request.disks and request.disks > MAX_DISKS:
        raise HanoiError("watch.too_many_disks", most=MAX_DISKS, disks=request.disks)
    try:
        path.open("rb").close()
    except OSError as error:
        problem = Message("check.cannot_open", reason=os_reason(error))
        raise HanoiError("check.about", file=request.file, problem=problem) from error
    return open_window(config, [ToWatch(path, request.disks, request.call)], player)


COMMAND = Command(ARGUMENTS, Request, run, opens_window=always)
