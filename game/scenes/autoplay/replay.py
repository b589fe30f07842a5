"""Someone's move list, played up to its first illegal move."""

from functools import partial

from game.checker.judging.verdict import Report, Verdict, check_file
from game.checker.options import Options
from game.core.puzzle import Puzzle
from game.core.timeline import MoveList
from game.i18n import HanoiError, Message
from game.model.coach import find_wasted
from game.routes import Navigation, ToReplay
from game.scenes.autoplay import viewer
from game.scenes.autoplay.viewer import TITLE_WIDTH, Viewer
from game.scenes.base import Scene
from game.solver import distance
from game.solver.limits import knows_every_distance
from game.text import shorten
from game.ui.board.board import Board
from game.ui.controls.widgets import Button, Ui
from game.ui.parts import frame
from game.ui.parts.arrangement import Arrangement
from game.ui.parts.caption import Caption
from game.ui.parts.playback_bar import LEAD_IN_SECONDS, PlaybackBar, above_the_bar
from game.ui.parts.wrong_move import draw_wrong_move
from game.ui.services import Services

_MARKS_ON_THE_BAR = 400


def report_for(route: ToReplay) -> Report:
    try:
        report = route.report or check_file(route.path, Options())
    except HanoiError as error:
        raise HanoiError("check.about", file=route.path.name, problem=error.message) from error
    return report if report.cause and report.cause.can_be_shown else report._replace(cause=None)


class ReplayScene(Scene):
    name = "check.replay"
    keys = viewer.KEYS
    scenery = "river"
    puzzle: Puzzle

    def __init__(
        self, services: Services, navigation: Navigation, route: ToReplay, report: Report
    ) -> None:
        super().__init__(services, navigation)
        self.report, self._fault_route = report, ToReplay(route.path, report)
        self.puzzle, self._file_name = report.puzzle, shorten(route.path.name, 22)
        timeline = MoveList(report.puzzle.start, report.legal)
        self.marks: list[int] = []
        if report.verdict is not Verdict.OPTIMAL and knows_every_distance(report.puzzle):
            self.marks = [k + 1 for k in find_wasted(report.puzzle, timeline, _MARKS_ON_THE_BAR)]
        self.bar = PlaybackBar(services, navigation, timeline)
        self._viewer = Viewer(self.bar, self.puzzle)
        self.parts = [self.bar]
        self.bar.playback.play(LEAD_IN_SECONDS)

    def title(self) -> list[Message]:
        parts = self.bar.title(self.name, self.puzzle)
        return parts if self._is_solved else parts[:2]

    def draw(self, ui: Ui) -> None:
        subtitle = f"{self._file_name} · {ui.tr(f'check.is_{self.report.verdict.value}')}"
        back = frame.back_button(ui, self.navigation)
        frame.draw_header(ui, back, ui.tr(self.name), subtitle, TITLE_WIDTH)
        arrangement = Arrangement(ui, above_the_bar(ui), self.puzzle)
        self._viewer.draw_count(ui)
        self._viewer.draw_words(ui, arrangement, self._caption(ui), self._remark(ui))
        self._draw_refused_move(ui, self._viewer.draw_board(ui, arrangement))
        self._viewer.draw_controls(ui, self.marks)
        if self.report.cause:
            switch = Button(
                "fault.show_fault", partial(self.navigation.replace, self._fault_route), "c"
            )
            ui.row([switch], frame.header(ui).center, align=0.5)
        self._viewer.draw_dialog(ui)

    @property
    def _is_solved(self) -> bool:
        return self.bar.has_solved(self.puzzle) and self.report.verdict is not Verdict.ILLEGAL

    def _caption(self, ui: Ui) -> Caption:
        report, playback = self.report, self.bar.playback
        if playback.finished and report.verdict is not Verdict.OPTIMAL:
            tone = ui.theme.highlight if report.verdict is Verdict.SOLVED else ui.theme.bad
            return Caption(ui.tr(report.message), tone)
        text = self._viewer.move_words(ui)
        if text and self.marks and playback.index and self._was_wasted(playback.index):
            return Caption(ui.tr("check.wasted_move", move=text), ui.theme.bad)
        return Caption(text)

    def _remark(self, ui: Ui) -> str:
        playback = self.bar.playback
        is_at_rest = playback.index == 0 or (playback.at_end and not self._is_solved)
        return ui.tr(self.report.notes[0]) if is_at_rest else self._viewer.remark(ui)

    def _draw_refused_move(self, ui: Ui, board: Board) -> None:
        claim, position = self.report.refused, self.bar.playback.position
        if claim and self.bar.playback.finished:
            draw_wrong_move(board, position, claim.source, claim.target, ui.theme.bad)

    def _was_wasted(self, index: int) -> bool:
        before, now = (self.bar.playback.steps.position_at(k) for k in (index - 1, index))
        return distance(self.puzzle.resumed_at(now)) >= distance(self.puzzle.resumed_at(before))
