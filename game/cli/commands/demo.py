"""`hanoi demo` plays by itself until someone walks up."""

from typing import NamedTuple

from game.cli.arguments import PLAYER, Argument, Command, Reader, always, read_natural
from game.cli.flags.players import player_name
from game.cli.window import open_window
from game.config.load import Config
from game.i18n import Message, Translator
from game.routes import ToDemo

_MOST_IDLE_SECONDS = 86_400


def _read_idle(text: str) -> int | None:
    seconds = read_natural(text)
    return seconds if seconds and seconds <= _MOST_IDLE_SECONDS else None


ARGUMENTS = (
    Argument("--kiosk"),
    Argument(
        "--idle", "SECONDS", Reader(_read_idle, Message("demo.allow_idle", most=_MOST_IDLE_SECONDS))
    ),
    PLAYER,
)


class Request(NamedTuple):
    kiosk: bool
    idle: int | None
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    route = ToDemo(is_kiosk=request.kiosk)
    if request.idle:
        route = route._replace(idle_seconds=request.idle)
    if request.kiosk:
        config.apply_flag("--kiosk", "fullscreen", True)
    player = player_name(request.player)  # The menu behind the demo greets them.
    return open_window(config, [route], "" if request.kiosk else player)


COMMAND = Command(ARGUMENTS, Request, run, opens_window=always)
