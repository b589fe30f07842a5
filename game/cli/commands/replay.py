"""`hanoi replay` judges a list of moves, and then shows it in the window."""

from pathlib import Path
from typing import NamedTuple

from game.cli.arguments import (
    PLAYER,
    SPEED,
    Argument,
    Command,
    always,
)
from game.cli.flags.move_lists import READING_FLAGS, ReadingFlags, judge_file, refusal
from game.cli.flags.players import player_name
from game.cli.window import open_window
from game.config.load import Config
from game.i18n import HanoiError, Translator
from game.routes import ToReplay

ARGUMENTS = (Argument("file", "FILE"), *READING_FLAGS, SPEED, PLAYER)


class Request(NamedTuple):
    file: str
    reading_flags: ReadingFlags
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    player = player_name(request.player)
    judgement = judge_file(request.file, request.reading_flags.options())
    if isinstance(judgement, HanoiError):
        raise refusal(request.file, judgement.message)
    return open_window(config, [ToReplay(Path(request.file), judgement)], player)


COMMAND = Command(ARGUMENTS, Request, run, opens_window=always)
