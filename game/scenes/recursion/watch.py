"""A student's own function on the board. It runs again whenever she saves its file."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.background import Job
from game.checker.function.examination import Examination
from game.checker.function.examine import examine
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.lessons.listing import Row
from game.lessons.recursion import MAX_DISKS
from game.routes import Navigation, ToWatch
from game.scenes.base import Scene
from game.scenes.recursion.own_listing import listing_of
from game.scenes.recursion.own_run import OwnRun
from game.scenes.recursion.run_viewer import Headline, RunViewer
from game.scenes.recursion.save_watcher import SaveWatcher
from game.text import shorten
from game.ui.controls.widgets import Ui
from game.ui.parts import frame, playback_bar
from game.ui.parts.disk_counter import disks_field
from game.ui.parts.more import More
from game.ui.services import Services

_TITLE_WIDTH = 500
_USUAL_DISKS = 3
_CLOSING_SECONDS = 2  # A closing window waits at most this long for her program to be ended.


class _Shown(NamedTuple):
    examination: Examination
    run: OwnRun
    listing: list[Row]

    @classmethod
    def of(cls, examination: Examination) -> "_Shown":
        return cls(examination, OwnRun(examination), listing_of(examination))


def _examined(path: Path, disks: int | None, call: str | None) -> _Shown:
    return _Shown.of(examine(path, disks, call))


class WatchScene(Scene):
    name = "watch.name"
    keys = (*playback_bar.KEYS, "disks", "watch")
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToWatch) -> None:
        super().__init__(services, navigation)
        self._route, self._file_name = route, shorten(route.path.name, 30)
        self.puzzle = Puzzle.of(route.disks or _USUAL_DISKS)
        self._shown: _Shown | None = None
        self._job: Job | None = None
        self._viewer = RunViewer(services, navigation, OwnRun(Examination((), self.puzzle)))
        self._saves = SaveWatcher(route.path, self._run_again)
        self.bar, self.parts = self._viewer.bar, [self._viewer, self._saves]
        self._more = More(self.bar)

    def title(self) -> list[Message]:
        parts = self.bar.title(self.name, self.puzzle)
        return parts if self._shown and self._shown.run.is_right else parts[:2]

    def appear(self) -> None:
        if not (self._shown or self._job):
            self._run_again()

    def leave(self) -> None:
        if self._job:
            self._job.cancel()

    def close(self) -> None:
        if self._job:
            self._job.cancel()
            self._job.wait(_CLOSING_SECONDS)
            self._saves.forget()  # If closing is refused, the run must begin again.

    def draw(self, ui: Ui) -> None:
        subtitle = f"{self._file_name} · {ui.tr('puzzle.disks', n=self.puzzle.disks)}"
        back = frame.back_button(ui, self.navigation)
        frame.draw_header(ui, back, ui.tr(self.name), subtitle, _TITLE_WIDTH)
        skip = "fault.skip" if self._viewer.run.wrong else "watch.skip"
        self._viewer.draw(ui, self._shown.listing if self._shown else [], self._finding, skip)
        disks = (self._job and self._route.disks) or self.puzzle.disks
        fields = [disks_field(disks, MAX_DISKS, self._set_disks), self._viewer.pace_field(ui)]
        self._more.draw(ui, fields, [])

    @property
    def _finding(self) -> Headline:
        if self._job or not self._shown:
            return Headline(Message("watch.running", file=self._file_name), is_right=None)
        examination = self._shown.examination
        if examination.mend:
            return Headline(examination.mend.text, is_right=False)
        if examination.trouble:
            return Headline(examination.trouble.message, is_right=False)
        if examination.wrong:
            return Headline(Message("watch.no_mend"), is_right=False)
        if examination.lucky:
            return Headline(Message("watch.lucky", n=self.puzzle.disks), is_right=False)
        if not self.bar.playback.finished:
            return Headline(Message("watch.following", file=self._file_name), is_right=None)
        moves = self._viewer.snapshot.moves_made
        disks = Message("puzzle.disks", n=self.puzzle.disks)
        text = Message("watch.right", disks=disks, moves=Message("puzzle.moves", n=moves))
        return Headline(text, is_right=True)

    def _set_disks(self, disks: int) -> None:
        self._route = self._route._replace(disks=disks)
        self._run_again()

    def _run_again(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.services.executor.submit(partial(_examined, *self._route), self._show)

    def _show(self, shown: _Shown) -> None:
        self._shown, self._job, self.puzzle = shown, None, shown.run.puzzle
        self._viewer.show(shown.run)
