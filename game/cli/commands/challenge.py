"""`hanoi challenge` opens the map or a level, or prints the list of levels."""

import unicodedata
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.cli.arguments import (
    PLAYER,
    Argument,
    Command,
    read_natural,
)
from game.cli.flags.players import player_name
from game.cli.window import open_window
from game.config.load import Config
from game.core.puzzle import Puzzle, flags_of
from game.i18n import HanoiError, Translator
from game.model.challenge import Level, daily, ladder
from game.model.puzzle_sets import PuzzleSet, fewest_moves
from game.routes import Page, Route, ToChallenge, ToSet
from game.text import shorten

ARGUMENTS = (
    Argument("level", "NUMBER|ID|daily", nargs="?"),
    Argument("--set", "FILE", help_key="classroom.help_set"),
    Argument("--list"),
    PLAYER,
)


class Request(NamedTuple):
    level: str | None
    set: str | None
    list: bool
    player: str | None


def run(request: Request, config: Config, tr: Translator) -> int:
    if request.set is not None:
        return _run_set(Path(request.set), request, config)
    if request.list:
        for level in ladder() if request.level is None else [_level_named(request.level)]:
            _print_line(level.number, level.id, level.chapter, level.puzzle)
        return 0
    player = player_name(request.player)
    first: list[Route] = [Page.LEVELS]
    if request.level is not None:
        first.append(ToChallenge(_level_named(request.level)))
    return open_window(config, first, player)


def _run_set(path: Path, request: Request, config: Config) -> int:
    from game.classroom.set_file import read_set  # A built-in level should not wait for this.

    puzzle_set = read_set(path)
    chosen = None if request.level is None else _number_in(puzzle_set, request.level)
    if not request.list:
        first = [ToSet(path.absolute())]
        if chosen is not None:
            first.append(ToSet(path.absolute(), chosen))
        return open_window(config, first, player_name(request.player))
    for number, (name, puzzle) in enumerate(puzzle_set.puzzles, 1):
        if chosen in (None, number):
            _print_line(number, name, puzzle_set.title, puzzle)
    return 0


def _print_line(number: int | None, id: str, chapter: str, puzzle: Puzzle) -> None:
    print(number or "", id, chapter, fewest_moves(puzzle), flags_of(puzzle), sep="\t")


def _number_in(puzzle_set: PuzzleSet, text: str) -> int:
    """Finds a puzzle by its number, or else by its name."""
    names = [named.name for named in puzzle_set.puzzles]
    number = read_natural(text)
    if number is not None and 1 <= number <= len(names):
        return number
    if text in names:
        return names.index(text) + 1
    raise HanoiError("classroom.no_such_puzzle", text=shorten(text), most=len(names))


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
