"""`hanoi learn` opens the lesson on recursion or on search."""

from typing import NamedTuple

from game.cli.arguments import (
    PLAYER,
    SPEED,
    Command,
    always,
    choice,
)
from game.cli.flags.lesson import LESSON_FLAGS, LESSON_PUZZLE_FLAGS, LESSONS, LessonFlags
from game.cli.flags.players import player_name
from game.cli.window import open_window
from game.config.load import Config
from game.i18n import Translator

ARGUMENTS = (
    choice("lesson", LESSONS)._replace(called="learn"),
    *LESSON_PUZZLE_FLAGS,
    SPEED,
    *LESSON_FLAGS,
    PLAYER,
)


class Request(NamedTuple):
    lesson: str
    lesson_flags: LessonFlags
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    player = player_name(request.player)
    request.lesson_flags.require_only_for(request.lesson, "learn")
    route = request.lesson_flags.route(request.lesson, config.settings)
    return open_window(config, [route], player)


COMMAND = Command(ARGUMENTS, Request, run, opens_window=always)
