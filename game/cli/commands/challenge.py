"""`hanoi challenge` opens the map or a level, or prints the list of levels."""

import unicodedata
from datetime import date
from typing import NamedTuple

from game.cli.arguments import (
    PLAYER,
    Argument,
    Command,
)
from game.cli.players import player_name
from game.cli.window import open_window
from game.config.load import Config
from game.core.puzzle import flags_of
from game.i18n import HanoiError, Translator
from game.model.challenge import Level, daily, ladder
from game.routes import Page, Route, ToChallenge
from game.text import shorten

ARGUMENTS = (Argument("level", "NUMBER|ID|daily", nargs="?"), Argument("--list"), PLAYER)


class Request(NamedTuple):
    level: str | None
    list: bool
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    if request.list:
        for level in ladder() if request.level is None else [_level_named(request.level)]:
            flags = flags_of(level.puzzle)
            print(level.number or "", level.id, level.chapter, level.fewest, flags, sep="\t")
        return 0
    player = player_name(request.player)
    first: list[Route] = [Page.LEVELS]
    if request.level is not None:
        first.append(ToChallenge(_level_named(request.level)))
    return open_window(config, first, player)


def _level_named(text: str) -> Level:
    """Finds a level by its number or its id, whether or not the player has unlocked it."""
    word = unicodedata.normalize("NFKC", text).strip().lower()
    if word == "daily":
        return daily(date.today())
    for level in ladder():
        if word == level.id or word.lstrip("0") == str(level.number):
            return level
    raise HanoiError("challenge.no_such_level", text=shorten(text), most=len(ladder()))


COMMAND = Command(ARGUMENTS, Request, run, opens_window=lambda request: not request.list)
