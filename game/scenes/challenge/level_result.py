"""The result of a finished level: its record, how it compares and where to go next."""

import math
from collections.abc import Sequence
from datetime import date
from functools import partial
from statistics import fmean

from game.model.attempt import Attempt
from game.model.challenge import DAILY_PREFIX, Level, chapters, ladder, next_level
from game.model.race import result_of
from game.model.sharing import daily_line
from game.routes import Navigation, Page, ToChallenge
from game.scenes.challenge.medals import draw_medals
from game.ui import wording
from game.ui.controls.widgets import Button, Ui
from game.ui.parts.play_area import PlayArea
from game.ui.services import Services

_AVERAGED = 5


class LevelResult:
    def __init__(
        self, services: Services, navigation: Navigation, level: Level, attempt: Attempt
    ) -> None:
        self._services, self._navigation = services, navigation
        self._level, self._attempt = level, attempt
        records, milestones = services.store.records, self._milestones()
        self._before = records.best(level)
        services.store.add_result(result_of(attempt, level.id, services.today()).entry())
        self.stars = level.stars(attempt.count, attempt.seconds)
        self.is_new_best = self._before not in (None, records.best(level))
        self._ends_journey = self._milestones() != milestones
        self._recent = records.last_times(level.id, _AVERAGED)

    def draw(self, ui: Ui, area: PlayArea, more: Sequence[Button], trick: str = "") -> None:
        level, attempt, tr = self._level, self._attempt, ui.tr
        won = "challenge.won" if level.number else "play.won"
        best = min(attempt.seconds, self._before.fastest.seconds if self._before else math.inf)
        area.card.draw(
            ui,
            area.arrangement.result,
            tr("challenge.new_best" if self.is_new_best else won),
            trick or "\n".join(filter(None, (self._average(ui), self._remark(ui)))),
            self._onward(),
            more[:2],
            partial(draw_medals, level=level, seconds=best) if best <= level.par_seconds else None,
        )

    def _average(self, ui: Ui) -> str:
        if len(self._recent) < 2:
            return ""
        return ui.tr(
            "race.average", n=len(self._recent), time=wording.exact_clock(fmean(self._recent))
        )

    def _remark(self, ui: Ui) -> str:
        level, attempt = self._level, self._attempt
        if level.number is None:
            return ui.tr("records.streak", n=self._streak)
        if attempt.seconds > level.limit_seconds:
            return ui.tr("challenge.was_late")
        if not self.stars.fewest:
            return ui.tr("challenge.undo_costs" if attempt.undos else "challenge.shorter_way")
        if not self.stars.par:
            return ui.tr("challenge.par_for_star", par=wording.clock(level.par_seconds))
        return ""

    @property
    def _streak(self) -> int:
        return self._services.store.records.streak(self._services.today())

    def _milestones(self) -> tuple[bool, bool]:
        """Returns whether the last chapter is finished and whether every star is won.

        Reaching either one earns an ending.
        """
        records = self._services.store.records
        has_every_star = records.total_stars() == 3 * len(ladder())
        return all(map(records.best, chapters()[-1].levels)), has_every_star

    def _onward(self) -> Button:
        records, replace = self._services.store.records, self._navigation.replace
        if self._level.number is None:
            return Button("ui.copy", self._copy, "c", icon="copy")
        if self._ends_journey:
            return Button("ending.name", partial(replace, Page.ENDING), "n", icon="play")
        following = next_level(self._level)
        if not (following and records.is_open(following)):
            following = records.upcoming()
        if following == self._level:
            return Button("challenge.levels", self._navigation.back, "n", icon="flag")
        return Button("challenge.next", partial(replace, ToChallenge(following)), "n", icon="play")

    def _copy(self) -> None:
        day = date.fromisoformat(self._level.id.removeprefix(DAILY_PREFIX))
        time = wording.exact_clock(self._attempt.seconds)
        self._services.copy(daily_line(day, self.stars, time, self._streak))
