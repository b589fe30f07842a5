"""Where a scene, or the command line, can send the player."""

from collections import deque
from collections.abc import Collection, Sequence
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.core.puzzle import Puzzle
from game.core.timeline import Timeline
from game.i18n import Message

if TYPE_CHECKING:  # The first frame does not wait for these to load.
    from game.checker.judging.verdict import Report
    from game.model.attempt import Attempt
    from game.model.challenge import Chapter, Level
    from game.model.puzzle_sets import PuzzleSet


class Page(Enum):
    """The screens that need to be told nothing."""

    LEVELS = "levels"
    RECORDS = "records"
    PLAYERS = "players"
    SETTINGS = "settings"
    LANGUAGES = "languages"
    LEARN = "learn"
    DISKS = "disks"
    OWN_SET = "own set"
    ENDING = "ending"


class ToSetup(NamedTuple):
    by_hand: bool  # This is true for Play and false for autoplay.
    editing: int | None = None  # This puzzle of the player's own set, counted from 0, is changed.


class ToPlay(NamedTuple):
    attempt: "Attempt"


class ToTutorial(NamedTuple):
    then: "Route | None" = None  # The player was on the way to this route.


class ToChallenge(NamedTuple):
    level: "Level"


class ToSet(NamedTuple):
    """Opening this puts the set on the Challenge map."""

    path: Path
    number: int | None = None  # This puzzle, counted from 1, opens instead of the map.


class ToChapterEnd(NamedTuple):
    chapter: "Chapter"


class ToClassBoard(NamedTuple):
    set: "PuzzleSet"
    paths: tuple[Path, ...] = ()  # Without any, the set's results folder is read.


class ToRush(NamedTuple):
    seed: str | None = None  # Without a seed, each run gets a new one.


class ToVersus(NamedTuple):
    seed: str | None = None  # Without a seed, each match gets a new one.
    computer: str | None = None  # The computer takes the right side, at this pace.
    at_once: bool = False  # The match begins without waiting for the sides to join.


class ToDemo(NamedTuple):
    is_from_menu: bool = False  # Any input then returns to the menu, and starts no game.
    is_kiosk: bool = False
    idle_seconds: float = 30  # A visitor's game gives way to the demo when left for this long.
    act: int = 0  # This counts the puzzles shown, so that a visitor does not restart the round.


class ToGuest(NamedTuple):
    demo: ToDemo


class ToAutoplay(NamedTuple):
    puzzle: Puzzle
    at: int = 0
    paused: bool = False
    loop: bool = False


class ToReview(NamedTuple):
    puzzle: Puzzle
    timeline: Timeline
    replay_of: Message | None = None  # This names a record, which starts playing at once.
    undos: Collection[int] = ()  # These moves of the timeline, counted from 0, took another back.
    unseen: int = 0  # This many moves and undos counted, but the record does not keep them.
    times: Sequence[float] = ()  # A record has the time at which each move was made.


class ToReplay(NamedTuple):
    path: Path
    report: "Report | None" = None  # A report saves reading the file again.
    whole_list: bool = False  # This replays the list even if the fault behind it is known.


class ToWatch(NamedTuple):
    """Opening this runs the program."""

    path: Path
    disks: int | None = None  # Without it, the program's own number is used.
    call: str | None = None  # This expression calls the function, if it cannot be worked out.


class ToWatchOffer(NamedTuple):
    path: Path


class ToRecursion(NamedTuple):
    puzzle: Puzzle
    language: str = "Python"  # The listing is written in this programming language.
    base_case: int = 0  # The listing stops calling itself at this n, which is 0 or 1.
    pace: str = "move"
    at: int = 0  # This counts steps at that pace.
    shows_reduction: bool = False
    your_turn: bool = False
    place_before_big: int = 0  # Leaving the big steps returns to this place in the trace.


class Strategy(NamedTuple):
    """A search method, and the heuristic that it uses if it is an informed one."""

    method: str
    heuristic: str


class ToSearch(NamedTuple):
    puzzle: Puzzle
    method: str = "bfs"
    heuristic: str = "misplaced"
    rival: Strategy | None = None  # With a rival, the two searches race.
    at: int = 0


Route = (
    Page
    | ToSetup
    | ToPlay
    | ToTutorial
    | ToChallenge
    | ToSet
    | ToChapterEnd
    | ToClassBoard
    | ToRush
    | ToVersus
    | ToDemo
    | ToGuest
    | ToAutoplay
    | ToReview
    | ToReplay
    | ToWatch
    | ToWatchOffer
    | ToRecursion
    | ToSearch
)


def opens_kiosk(first: Sequence[Route]) -> bool:
    return any(isinstance(route, ToDemo) and route.is_kiosk for route in first)


class Open(NamedTuple):
    """A request to open a route on top of the present scene, or in its place."""

    route: Route
    replace: bool = False


class AppCommand(Enum):
    APPEAR = "appear"  # The menu of the first frame gains its tower and its player.
    BACK = "back"
    FADE = "fade"
    HELP = "help"
    QUIT = "quit"


Request = Open | AppCommand


class Navigation:
    """What scenes ask for. The app acts on it once the scene has returned."""

    def __init__(self) -> None:
        self.requests: deque[Request] = deque()
        self.back_label = "menu.name"  # This locale key names the scene that Esc leads to.

    def open(self, route: Route) -> None:
        self.requests.append(Open(route))

    def replace(self, route: Route) -> None:
        self.requests.append(Open(route, replace=True))

    def back(self) -> None:
        self.requests.append(AppCommand.BACK)

    def fade(self) -> None:
        """Softens a sudden change within a scene."""
        self.requests.append(AppCommand.FADE)

    def show_help(self) -> None:
        self.requests.append(AppCommand.HELP)

    def quit(self) -> None:
        self.requests.append(AppCommand.QUIT)
