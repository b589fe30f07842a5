"""Choosing a search's method, heuristic, rules and disks, and preparing what was chosen."""

from collections.abc import Callable
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.background import Job
from game.core.puzzle import Puzzle
from game.core.rules import RULE_NAMES, Rules
from game.i18n import Message
from game.lessons.exploration import most_disks
from game.routes import Strategy, ToSearch
from game.solver.names import HEURISTICS, INFORMED, SEARCHES
from game.ui.controls.widgets import Button, Ui
from game.ui.parts.disk_counter import disks_field
from game.ui.parts.more import Field, choice_field
from game.ui.services import Services

_Made = TypeVar("_Made")


class _Keys(NamedTuple):
    method: str
    heuristic: str


_KEYS = (_Keys("t", "h"), _Keys("j", "k"))  # The second pair is the rival's.


class SearchChoices(Generic[_Made]):
    """`route` changes at once; `make` runs in the background, and then `show` gets its result."""

    def __init__(
        self,
        services: Services,
        route: ToSearch,
        make: Callable[[ToSearch], _Made],
        show: Callable[[_Made], None],
    ) -> None:
        self.route, self._services, self._make, self._show = route, services, make, show
        self._job: Job | None = None

    @property
    def searches(self) -> list[Strategy]:
        route = self.route
        return [Strategy(route.method, route.heuristic), *([route.rival] if route.rival else [])]

    def set_puzzle(self, puzzle: Puzzle) -> None:
        self._change(self.route._replace(puzzle=puzzle))

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def puzzle_fields(self, ui: Ui) -> list[Field]:
        puzzle = self.route.puzzle

        def set_disks(disks: int) -> None:
            self.set_puzzle(Puzzle.of(disks, rules=puzzle.rules.name))

        def set_rules(name: str) -> None:
            self.set_puzzle(puzzle._replace(rules=Rules.named(name)))

        most = most_disks(*(method for method, _ in self.searches))
        rules = {name: ui.tr(f"puzzle.{name}") for name in RULE_NAMES}
        return [
            disks_field(puzzle.disks, most, set_disks),
            choice_field("rules", "search.rules", rules, puzzle.rules.name, set_rules, "v"),
        ]

    def draw_method(self, ui: Ui, rect: FRect, side: int = 0) -> None:
        method, heuristic = self.searches[side]

        def choose(name: str) -> None:
            if self.route.puzzle.disks > most_disks(name):
                if ui.controls.pressed:
                    self._services.notices.flash(Message("search.too_deep", most=most_disks(name)))
                    return
                # Keys step through the methods, and must be able to pass this one.
                name = SEARCHES[2 * SEARCHES.index(name) - SEARCHES.index(method)]
            self._set_search(side, name, heuristic)

        names = {name: ui.tr(f"search.method_{name}") for name in SEARCHES}
        ui.choice(f"method{side}", rect, names, method, choose, key=_KEYS[side].method)

    def draw_heuristic(self, ui: Ui, rect: FRect, side: int = 0) -> None:
        method, heuristic = self.searches[side]
        if method in INFORMED:
            following = HEURISTICS[(HEURISTICS.index(heuristic) + 1) % len(HEURISTICS)]
            step = partial(self._set_search, side, method, following)
            text = ui.tr("search.h_is", name=Message(f"search.heuristic_{heuristic}"))
            ui.button(Button(f"heuristic{side}", step, _KEYS[side].heuristic, text=text), rect)

    def _set_search(self, side: int, method: str, heuristic: str) -> None:
        if side:
            self._change(self.route._replace(rival=Strategy(method, heuristic)))
        else:
            self._change(self.route._replace(method=method, heuristic=heuristic))

    def _change(self, route: ToSearch) -> None:
        self.cancel()
        self.route = route._replace(at=0)
        self._job = self._services.executor.submit(lambda: self._make(route), self._show)
        self._services.executor.deliver_soon(self._job)
