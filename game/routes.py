"""Where a scene, or the command line, can send the player."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.core.puzzle import Puzzle
from game.core.timeline import Timeline
from game.i18n import Message
from game.model.attempt import Attempt
from game.model.challenge import Level

if TYPE_CHECKING:  # the checker compiles many patterns as it loads
    from game.checker.verdict import Report


class ToPage(NamedTuple):
    name: Literal["levels", "records", "settings", "learn"]


class ToSetup(NamedTuple):
    mode: Literal["play", "autoplay"]


class ToPlay(NamedTuple):
    attempt: Attempt


class ToChallenge(NamedTuple):
    level: Level


class ToAutoplay(NamedTuple):
    puzzle: Puzzle
    at: int = 0
    paused: bool = False
    loop: bool = False


class ToReview(NamedTuple):
    puzzle: Puzzle
    timeline: Timeline
    replay_of: Message | None = None  # names a record, which starts playing at once


class ToReplay(NamedTuple):
    path: Path
    report: "Report | None" = None  # if the file has been read already


class ToRecursion(NamedTuple):
    puzzle: Puzzle


class ToSearch(NamedTuple):
    puzzle: Puzzle


Route = (
    ToPage
    | ToSetup
    | ToPlay
    | ToChallenge
    | ToAutoplay
    | ToReview
    | ToReplay
    | ToRecursion
    | ToSearch
)


class Open(NamedTuple):
    """On top of the present scene, or in its place."""

    route: Route
    replace: bool = False


class Back:
    pass


class Quit:
    pass


Navigation = Open | Back | Quit
