"""The function behind a wrong move list, running up to its first wrong move."""

from functools import partial

from pygame import FRect

from game.checker.judging.diagnose import Cause
from game.checker.judging.verdict import Report
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.lessons.calls import Moment
from game.lessons.faulty_run import FaultyRun, WrongMove
from game.lessons.recursion import Pace, step_at
from game.routes import Navigation, ToReplay
from game.scenes.base import Scene
from game.scenes.recursion import call_views
from game.scenes.recursion.code_view import CodeView
from game.scenes.recursion.panels import CodePanels
from game.scenes.recursion.tree_view import TreeView
from game.text import shorten
from game.ui.board.board import Board
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import cut_left, inset
from game.ui.drawing.theme import mix
from game.ui.parts import frame, playback_bar
from game.ui.parts.more import More, choice_field
from game.ui.parts.playback_bar import PlaybackBar, above_the_bar
from game.ui.parts.wrong_move import draw_wrong_move
from game.ui.services import Services

_CAUSE_HEIGHT, _CODE_MARGINS = 112, 52
_TITLE_WIDTH = 400
_LEAD_IN_SECONDS = 1.5  # The viewer gets this long to find the marked line before anything moves.
# A run of more lines than this opens a few moves before its end, and steps by move.
_MOST_LINES, _LAST_MOVES = 80, 4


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
        self._cause, self.run = report.cause.gist, _run_of(report, report.cause)
        self._whole_list = ToReplay(route.path, report, whole_list=True)
        self.puzzle, self.code = self.run.puzzle, CodeView()
        self.pace = Pace.LINE if self.run.end <= _MOST_LINES else Pace.MOVE
        self.script = self.run.script(self.pace)
        at = 0 if self.pace is Pace.LINE else self.script.length - _LAST_MOVES
        self.bar = PlaybackBar(services, navigation, self.script, at)
        self.parts = [self.bar]
        self._more, self._has_refused = More(self.bar), False
        self.bar.playback.play(_LEAD_IN_SECONDS)

    @property
    def moment(self) -> Moment:
        return self.script.steps[self.bar.playback.index]

    def title(self) -> list[Message]:
        return [Message("check.replay"), Message(self.name)]

    def update(self, seconds: float) -> bool:
        has_changed, wrong = super().update(seconds), self._wrong_move
        if wrong and wrong.refusal and not self._has_refused:
            self.bar.effects.refuse(peg=wrong.move.source)
            has_changed = True
        self._has_refused = wrong is not None
        return has_changed

    def draw(self, ui: Ui) -> None:
        moment, listing = self.moment, self.run.listings[self.code.language]
        body = above_the_bar(ui)
        code_height = min(_CODE_MARGINS + len(listing) * (LINE + 2), body.height * 0.64)
        panels = CodePanels.of(body, _CAUSE_HEIGHT, code_height)
        self._draw_header(ui)
        self._draw_cause(ui, panels.banner)
        is_alarming = self.bar.playback.at_end or self.run.is_guilty(moment)
        words, colour = ui.tr(self.run.narrate(moment)), ui.theme.bad if is_alarming else None
        ui.paragraph(words, panels.words, Text.LEAD, colour, align=0.5, valign=0.5)
        self._draw_board(ui, panels.board, moment)
        self.code.draw(ui, panels.code, listing, moment, self.bar.playback.at_end)
        self._draw_stack(ui, panels.stack, moment)
        tree = TreeView(ui, panels.tree, self.run.tree, moment)
        tree.draw(crossed=moment.stack[-1].call if self._wrong_move else None)
        to_the_end = partial(self.bar.go_to, self.script.length)
        skip = Button("fault.skip", to_the_end, "end", not self.bar.playback.at_end)
        self.bar.draw(ui, [skip])
        tree.declare(lambda node: self._go_to_place(node.call.entry), self._step)
        self._draw_more(ui)

    @property
    def _wrong_move(self) -> WrongMove | None:
        """The wrong move, once it has been refused or has landed, and until then None."""
        playback = self.bar.playback
        return self.run.wrong if playback.at_end and not playback.flight else None

    def _draw_header(self, ui: Ui) -> None:
        file_name = shorten(self._whole_list.path.name, 22)
        subtitle = f"{file_name} · {ui.tr('puzzle.disks', n=self.puzzle.disks)}"
        back = frame.back_button(ui, self.navigation)
        frame.draw_header(ui, back, ui.tr(self.name), subtitle, _TITLE_WIDTH)

    def _draw_more(self, ui: Ui) -> None:
        paces = {pace: ui.tr(f"recursion.pace_{pace.value}") for pace in (Pace.LINE, Pace.MOVE)}
        pace = choice_field("pace", "fault.pace", paces, self.pace, self._set_pace, "v")
        switch = Button("fault.show_list", partial(self.navigation.replace, self._whole_list), "c")
        self._more.draw(ui, [pace, self.code.language_field()], [switch])

    def _draw_cause(self, ui: Ui, card: FRect) -> None:
        theme = ui.theme
        ui.box(card, mix(theme.panel, theme.bad, 0.08), theme.bad, radius=PAD, edge_width=1)
        sign, words = cut_left(inset(card, PAD, TIGHT), LINE, GAP)
        ui.icon("cross", sign.center, LINE, theme.bad)
        ui.paragraph(ui.tr(self._cause), words, Text.LEAD, valign=0.5)

    def _draw_stack(self, ui: Ui, panel: FRect, moment: Moment) -> None:
        notes = [""] * len(moment.stack)
        if found := self.run.first_wrong_call(moment):
            depth, right_call = found
            notes[depth] = ui.tr("fault.should_be", arguments=right_call.arguments)
        call_views.draw_stack(ui, panel, moment, self.run.root.n + 1, notes, ui.theme.bad)

    def _draw_board(self, ui: Ui, area: FRect, moment: Moment) -> None:
        board, wrong = Board.within(ui, area, self.puzzle, self.bar.effects), self._wrong_move
        call = moment.stack[-1].call if moment.stack else self.run.root
        airborne = board.flying(self.bar.playback)
        board.stand(call_views.peg_labels(ui, call), lit=call.goal)
        if not wrong:
            call_views.draw_goal(ui, board.layout, call, moment.position, airborne)
        board.disks(moment.position, airborne)
        if not wrong:
            return
        if right := wrong.expected:
            if right.target != wrong.move.target:
                board.arrow(wrong.before, right, ui.theme.good)
            elif right.source != wrong.move.source:
                # A second arrow would land on the first, so the right disk is ringed instead.
                board.ring(right.disk, board.layout.slot(wrong.before, right.disk), ui.theme.good)
        draw_wrong_move(board, wrong.before, wrong.move.source, wrong.move.target, ui.theme.bad)

    def _set_pace(self, pace: Pace) -> None:
        place, self.pace, self.script = self.moment.place, pace, self.run.script(pace)
        was_playing = self.bar.playback.playing
        self.bar.load(self.script, step_at(self.script, place))
        if was_playing and not self.bar.playback.at_end:
            self.bar.playback.play()

    def _go_to_place(self, place: int) -> None:
        self._set_pace(Pace.LINE)
        self.bar.go_to(place)

    def _step(self, step: int) -> None:
        self.bar.go_to(self.bar.playback.index + step)
