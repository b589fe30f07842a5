"""The function behind a wrong move list, running up to its first wrong move."""

from functools import partial

from game.checker.judging.diagnose import Cause
from game.checker.judging.verdict import Report
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.lessons.faulty_run import FaultyRun
from game.lessons.listing import LANGUAGES
from game.routes import Navigation, ToReplay
from game.scenes.base import Scene
from game.scenes.recursion.code_view import language_field
from game.scenes.recursion.run_viewer import Headline, RunViewer
from game.text import shorten
from game.ui.controls.widgets import Button, Ui
from game.ui.parts import frame, playback_bar
from game.ui.parts.more import More
from game.ui.services import Services

_TITLE_WIDTH = 400


def _run_of(report: Report, cause: Cause) -> FaultyRun:
    program, n, pegs = cause.call
    if report.refused:
        names_disk = report.refused.disk is not None
    else:
        # No move was refused, so the list can have named disks only if they were the ones that
        # moved.
        names_disk = list(report.legal) == list(program.run(n, pegs))
    return FaultyRun(report.puzzle, program, n, pegs, names_disk)


class FaultScene(Scene):
    name = "fault.name"
    keys = (*playback_bar.KEYS, "fault")
    puzzle: Puzzle

    def __init__(
        self, services: Services, navigation: Navigation, route: ToReplay, report: Report
    ) -> None:
        super().__init__(services, navigation)
        assert report.cause
        self._finding = Headline(report.cause.gist, is_right=False)
        self._run = _run_of(report, report.cause)
        self._whole_list = ToReplay(route.path, report, whole_list=True)
        self.puzzle, self._language = self._run.puzzle, LANGUAGES[0]
        self._viewer = RunViewer(services, navigation, self._run)
        self.bar, self.parts = self._viewer.bar, [self._viewer]
        self._more = More(self.bar)

    def title(self) -> list[Message]:
        return [Message("check.replay"), Message(self.name)]

    def draw(self, ui: Ui) -> None:
        file_name = shorten(self._whole_list.path.name, 22)
        subtitle = f"{file_name} · {ui.tr('puzzle.disks', n=self.puzzle.disks)}"
        back = frame.back_button(ui, self.navigation)
        frame.draw_header(ui, back, ui.tr(self.name), subtitle, _TITLE_WIDTH)
        self._viewer.draw(ui, self._run.listings[self._language], self._finding, "fault.skip")
        fields = [self._viewer.pace_field(ui), language_field(self._language, self._set_language)]
        switch = Button("fault.show_list", partial(self.navigation.replace, self._whole_list), "c")
        self._more.draw(ui, fields, [switch])

    def _set_language(self, language: str) -> None:
        self._language = language
