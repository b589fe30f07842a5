"""The flags that `learn` and `export` share, and the lesson that they ask for."""

import unicodedata
from typing import NamedTuple

from game.cli.arguments import Argument, Reader, choice
from game.cli.flags.puzzle import ALL_BUT_DISKS, PuzzleFlags
from game.cli.flags.searches import HEURISTIC, chosen_heuristic
from game.config.values import KINDS, Settings
from game.core.puzzle import MAX_DISKS, Puzzle
from game.i18n import HanoiError, Message
from game.routes import Route, Strategy, ToRecursion, ToSearch
from game.solver.names import HEURISTICS, INFORMED, SEARCHES
from game.text import shorten

LESSONS = ("recursion", "search")


class SecondSearch(NamedTuple):
    """The search that --race runs beside the first."""

    method: str
    heuristic: str | None


def _read_second_search(text: str) -> SecondSearch | None:
    method, colon, heuristic = unicodedata.normalize("NFKC", text).lower().partition(":")
    if colon:
        return (
            SecondSearch(method, heuristic)
            if method in INFORMED and heuristic in HEURISTICS
            else None
        )
    return SecondSearch(method, None) if method in SEARCHES else None


# The disks stay text until the lesson is known, so that a refusal can name that lesson's limit.
LESSON_PUZZLE_FLAGS = (
    Argument("--disks", "N", short="-n", help_key="lab.help_disks", field="disks_text"),
    *ALL_BUT_DISKS,
)
LESSON_FLAGS = (
    choice("--listing", ("python", "c")),
    choice("--base-case", ("0", "1")),
    Argument("--and-or", help_key="cli.help_and_or"),
    choice("--method", SEARCHES)._replace(help_key="lab.help_method"),
    HEURISTIC,
    Argument(
        "--race", "METHOD[:HEURISTIC]", Reader(_read_second_search, Message("lab.allow_rival"))
    ),
)


class LessonFlags(NamedTuple):
    puzzle_flags: PuzzleFlags
    disks_text: str | None
    listing: str | None
    base_case: str | None
    and_or: bool
    method: str | None
    heuristic: str | None
    race: SecondSearch | None

    def require_only_for(self, view: str, chooser: str) -> None:
        """Refuses a flag of another lesson. `chooser` is what the user types before a lesson."""
        given: dict[str, dict[str, object]] = {
            "recursion": {
                "--listing": self.listing,
                "--base-case": self.base_case,
                "--and-or": self.and_or,
            },
            "search": {"--method": self.method, "--heuristic": self.heuristic, "--race": self.race},
        }
        for lesson, flags in given.items():
            for flag, value in flags.items():
                if lesson != view and value:
                    command = f"{chooser} {lesson}"
                    raise HanoiError("lab.only_for_lesson", flag=flag, command=command)

    def with_disks(self, most: int) -> PuzzleFlags:
        """Reads --disks into the puzzle's flags. A refusal names `most` as the limit."""
        if self.disks_text is None:
            return self.puzzle_flags
        disks = KINDS["disks"].read(self.disks_text)
        if not isinstance(disks, int):
            allowed = Message("config.allow_whole", least=1, most=most)
            text = shorten(self.disks_text)
            raise HanoiError("cli.bad_value", name="--disks", allowed=allowed, text=text)
        return self.puzzle_flags._replace(disks=disks)

    def route(self, lesson: str, settings: Settings) -> Route:
        return self._recursion(settings) if lesson == "recursion" else self._search(settings)

    def _recursion(self, settings: Settings) -> ToRecursion:
        from game.lessons import recursion

        puzzle = self._puzzle(settings, recursion.MAX_DISKS)
        recursion.require_teachable(puzzle)
        language, base_case = (self.listing or "python").title(), int(self.base_case or 0)
        return ToRecursion(puzzle, language, base_case, shows_reduction=self.and_or)

    def _search(self, settings: Settings) -> ToSearch:
        from game.lessons.exploration import most_disks, require_graph

        method, rival = self.method or "bfs", self.race
        methods = [method, rival.method] if rival else [method]
        # A rival that names its own heuristic makes no use of --heuristic.
        users = [method] if rival and rival.heuristic else methods
        heuristic = chosen_heuristic(self.heuristic, users)
        puzzle = self._puzzle(settings, most_disks(*methods))
        require_graph(puzzle, *methods)
        race = Strategy(rival.method, rival.heuristic or heuristic) if rival else None
        return ToSearch(puzzle, method, heuristic, race)

    def _puzzle(self, settings: Settings, most: int) -> Puzzle:
        """A lesson shows at most `most` disks. A larger setting is lowered, and a flag refused."""
        flags = self.with_disks(most)
        for end in (flags.start, flags.goal):
            if end and len(state := end.strip()) > MAX_DISKS and state.isdigit():
                raise HanoiError("puzzle.disks_range", disks=len(state), most=most)
        return flags.puzzle(settings._replace(pegs=3, disks=min(settings.disks, most)))
