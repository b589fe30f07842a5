"""Where a scene, or the command line, can send the player."""

from collections import deque
from collections.abc import Collection, Sequence
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.core.puzzle import Puzzle
from game.core.timeline import Timeline
from game.i18n import Message
from game.model.attempt import Attempt
from game.model.challenge import Level

if TYPE_CHECKING:  # the checker compiles many patterns as it loads
    from game.checker.judging.verdict import Report


class Page(Enum):
    """The screens that need to be told nothing."""

    LEVELS = "levels"
    RECORDS = "records"
    PLAYERS = "players"
    SETTINGS = "settings"
    LEARN = "learn"
    ENDING = "ending"


class ToSetup(NamedTuple):
    by_hand: bool  # for Play, or else for autoplay


class ToPlay(NamedTuple):
    attempt: Attempt


class ToTutorial(NamedTuple):
    then: "Route | None" = None  # where the player was going


class ToChallenge(NamedTuple):
    level: Level
    offers_trick: bool = False  # after a try that failed or wasted moves


class ToRush(NamedTuple):
    seed: str | None = None  # by default, a new one for each run


class ToAutoplay(NamedTuple):
    puzzle: Puzzle
    at: int = 0
    paused: bool = False
    loop: bool = False


class ToReview(NamedTuple):
    puzzle: Puzzle
    timeline: Timeline
    replay_of: Message | None = None  # names a record, which starts playing at once
    undos: Collection[int] = ()  # the moves of the timeline, from 0, that took another back
    unseen: int = 0  # moves and undos that counted, but that a record does not keep
    times: Sequence[float] = ()  # when each move of a record was made


class ToReplay(NamedTuple):
    path: Path
    report: "Report | None" = None  # if the file has been read already
    whole_list: bool = False  # even if the fault behind it is known


class ToRecursion(NamedTuple):
    puzzle: Puzzle
    language: str = "Python"  # of the listing
    base_case: int = 0  # the n at which the listing stops calling itself: 0 or 1
    pace: str = "move"
    at: int = 0  # a step at that pace
    shows_reduction: bool = False
    your_turn: bool = False
    place_before_big: int = 0  # in the trace: where leaving the big steps leads


class ToSearch(NamedTuple):
    puzzle: Puzzle
    method: str = "bfs"
    heuristic: str = "misplaced"
    rival: tuple[str, str] | None = None  # the method and heuristic to race against
    at: int = 0


Route = (
    Page
    | ToSetup
    | ToPlay
    | ToTutorial
    | ToChallenge
    | ToRush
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


class Command(Enum):
    BACK = "back"
    FADE = "fade"
    HELP = "help"
    QUIT = "quit"


Request = Open | Command


class Navigation:
    """What scenes ask for. The app acts on it once the scene has returned."""

    def __init__(self) -> None:
        self.requests: deque[Request] = deque()
        self.back_label = "menu.name"  # names the scene that Esc leads to

    def open(self, route: Route) -> None:
        self.requests.append(Open(route))

    def replace(self, route: Route) -> None:
        self.requests.append(Open(route, replace=True))

    def back(self) -> None:
        self.requests.append(Command.BACK)

    def fade(self) -> None:
        """Softens a sudden change within a scene."""
        self.requests.append(Command.FADE)

    def show_help(self) -> None:
        self.requests.append(Command.HELP)

    def quit(self) -> None:
        self.requests.append(Command.QUIT)
