"""The result of a finished level: its record, the one thing worth saying, and where to go next."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from statistics import fmean

from game.i18n import Message
from game.model import rewards
from game.model.attempt import Attempt
from game.model.challenge import DAILY_PREFIX, Level, Stars, chapter_of, levels_of, next_level
from game.model.players import Player
from game.model.race import hundredths, result_of
from game.model.results import HELPED, Result
from game.model.sharing import daily_line
from game.routes import Navigation, Page, ToChallenge, ToChapterEnd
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
        store, had_every_star = services.store, services.store.records.has_every_star
        self._before, holders = store.records.best(level), store.bests_of_all(level.id)
        was_finished = store.records.has_finished(level.id)
        entry = result_of(attempt, level.id, services.today()).entry()
        if attempt.assisted:
            store.add_result(entry._replace(mode=HELPED))
            self.stars = Stars(finished=True)
        else:
            store.add_result(entry)
            self.stars = level.stars(attempt.count, attempt.seconds)
        self._best = store.records.best(level)
        self._has_improved = self._before not in (None, self._best)
        fallen = self._fallen_record(holders)
        self.is_new_best = self._has_improved or fallen is not None
        self._line = fallen or self._remark()
        self._wins_last_star = store.records.has_every_star and not had_every_star
        if not was_finished and self._is_chapter_finished:
            store.remember(rewards.UNSEEN_END, chapter_of(level).id)

    def draw(self, ui: Ui, area: PlayArea, quiet: Sequence[Button], trick: str = "") -> None:
        attempt, medals = self._attempt, None
        # The time matters only once there is a time to beat and no move left to save.
        if self._before and self.stars.fewest:
            heading = wording.exact_clock(attempt.seconds)
        else:
            heading = ui.tr("puzzle.moves", n=attempt.count)
        if self._best and all(self.stars):
            medals = partial(draw_medals, level=self._level, seconds=self._best.fastest.seconds)
        line = trick or ui.tr(self._line)
        area.card.draw(ui, area.arrangement.result, heading, line, self._onward(), quiet, medals)

    def _fallen_record(self, holders: Sequence[tuple[Player, Result]]) -> Message | None:
        """Names another player whose record has fallen. `holders` are from before the run."""
        store = self._services.store
        now = store.bests_of_all(self._level.id)
        keys = "race.beat_time", "race.beat_moves"
        for key, (holder, old), (_, new) in zip(keys, holders, now, strict=False):
            # An equal count in a better time takes over the record of moves, but does not beat it.
            is_beaten = new.seconds < old.seconds if key == keys[0] else new.moves < old.moves
            if is_beaten and holder.id != store.player.id:
                time = wording.exact_clock(old.seconds)
                return Message(key, name=holder.label, time=time, n=old.moves)
        return None

    def _remark(self) -> Message:
        if self._attempt.assisted:
            return Message("challenge.helped")
        aim = self._next_star()
        if aim and self._has_improved:
            return Message("ui.two_sentences", first=Message("challenge.new_best"), second=aim)
        return aim or self._comparison()

    def _next_star(self) -> Message | None:
        """Asks for a star that the player has not yet won in any run."""
        level, won = self._level, self._services.store.records.stars(self._level)
        if not won.fewest:
            undos_spoilt_it = self._attempt.cursor == level.fewest
            key = "challenge.try_no_undo" if undos_spoilt_it else "challenge.try_fewest"
            return Message(key, n=level.fewest)
        if not won.par:
            return Message("challenge.try_par", time=wording.clock(level.par_seconds))
        return None

    def _comparison(self) -> Message:
        if self._before is None:
            return Message("challenge.perfect")
        best = self._before.fastest.seconds
        margin = hundredths(best) - hundredths(self._attempt.seconds)
        if margin > 0:
            return Message("race.faster", seconds=margin / 100)
        if self._has_improved:
            return Message("challenge.new_best")
        recent = self._services.store.records.last_times(self._level.id, _AVERAGED)
        average = wording.exact_clock(fmean(recent))
        return Message("race.average", best=wording.exact_clock(best), n=len(recent), time=average)

    @property
    def _is_chapter_finished(self) -> bool:
        records, level = self._services.store.records, self._level
        return level.number is not None and records.has_finished_chapter(chapter_of(level))

    def _onward(self) -> Button:
        records, replace = self._services.store.records, self._navigation.replace
        if self._level.is_daily:
            return Button("ui.copy", self._copy, "c", icon="copy")
        if self._level.puzzle_set:
            levels, place = levels_of(self._level.puzzle_set), self._level.place
            return self._button_to(records.first_unfinished(levels[place:] + levels[:place]))
        if chapter := rewards.unseen_end(self._services.store.choices):
            end = ToChapterEnd(chapter)
            return Button("challenge.next", partial(replace, end), "n", icon="play")
        if self._wins_last_star:
            return Button("ending.name", partial(replace, Page.ENDING), "n", icon="play")
        following = next_level(self._level)
        if not (following and records.is_open(following)):
            following = records.upcoming()
        return self._button_to(None if following == self._level else following)

    def _button_to(self, level: Level | None) -> Button:
        if level is None:
            return Button("challenge.levels", self._navigation.back, "n", icon="flag")
        go_on = partial(self._navigation.replace, ToChallenge(level))
        return Button("challenge.next", go_on, "n", icon="play")

    def _copy(self) -> None:
        day = date.fromisoformat(self._level.id.removeprefix(DAILY_PREFIX))
        time = wording.exact_clock(self._attempt.seconds)
        streak = self._services.store.records.streak(self._services.today())
        self._services.copy(daily_line(day, self.stars, time, streak))
