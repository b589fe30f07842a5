"""A function that runs up to its first wrong move: its code, stack, tree, board and playback."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.i18n import Message
from game.lessons.listing import Row
from game.lessons.recursion import Pace, step_at
from game.lessons.script import Lazy, Script
from game.lessons.snapshot import ProgramRun, Snapshot, WrongMove
from game.routes import Navigation
from game.scenes.recursion import call_views, code_view
from game.scenes.recursion.panels import CodePanels
from game.scenes.recursion.tree_view import TreeView
from game.ui.board.board import Board
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import cut_left, inset
from game.ui.drawing.theme import mix
from game.ui.parts.more import Field, choice_field
from game.ui.parts.part import Part
from game.ui.parts.playback_bar import PlaybackBar, above_the_bar
from game.ui.parts.wrong_move import draw_wrong_move
from game.ui.services import Services

_CARD_HEIGHT = 112
_MOST_CODE = 0.64  # The code leaves the rest of the height to the stack.
_LEAD_IN_SECONDS = 1.5  # The viewer gets this long to find the marked line before anything moves.
# A run of more lines than this steps by move. If it goes wrong, it opens a few moves before that.
_MOST_LINES, _LAST_MOVES = 80, 4


class Headline(NamedTuple):
    """What the card above the board says of the program."""

    words: Message
    is_right: bool | None  # This is None if the card does not say whether the program is right.


class RunViewer(Part):
    def __init__(self, services: Services, navigation: Navigation, run: ProgramRun) -> None:
        self.bar = PlaybackBar(services, navigation, Script([run.snapshot(0)]))
        self.show(run)

    def show(self, run: ProgramRun) -> None:
        """Starts to play a run, at the speed of the last one."""
        self.run, self._has_refused = run, False
        self.pace = Pace.LINE if run.places[-1] <= _MOST_LINES else Pace.MOVE
        self._script = self._script_at(self.pace)
        is_late = self.pace is Pace.MOVE and run.wrong
        self.bar.load(self._script, self._script.length - _LAST_MOVES if is_late else 0)
        self.bar.playback.play(_LEAD_IN_SECONDS)

    @property
    def snapshot(self) -> Snapshot:
        return self._script.steps[self.bar.playback.index]

    def update(self, seconds: float) -> bool:
        has_changed, wrong = self.bar.update(seconds), self._wrong_move
        if wrong and wrong.refusal and not self._has_refused:
            self.bar.effects.refuse(peg=wrong.move.source)
            has_changed = True
        self._has_refused = wrong is not None
        return has_changed

    def draw(self, ui: Ui, listing: Sequence[Row], finding: Headline, skip_label: str) -> None:
        """`skip_label` is the locale key of the button that goes to the end."""
        now, at_end, theme = self.snapshot, self.bar.playback.at_end, ui.theme
        panels = _panels(above_the_bar(ui), listing)
        _draw_card(ui, panels.banner, finding)
        colour = theme.bad if now.is_alarming else None
        ui.paragraph(ui.tr(now.words), panels.words, Text.LEAD, colour, align=0.5, valign=0.5)
        self._draw_board(ui, panels.board, now)
        code_view.draw_code(ui, panels.code, listing, now.line, at_end)
        parameters = call_views.in_words(ui, self.run.parameters)
        deepest = max(self.run.puzzle.disks + 1, len(now.stack))
        call_views.draw_stack(ui, panels.stack, now.stack, parameters, deepest, theme.bad)
        to_the_end = partial(self.bar.go_to, self._script.length)
        self.bar.draw(ui, [Button(skip_label, to_the_end, "end", not at_end)])
        if self.run.tree:
            tree, stack = TreeView(ui, panels.tree, self.run.tree), [f.entry for f in now.stack]
            tree.draw(stack, now.moves_made, stack[-1] if stack and self._wrong_move else None)
            tree.declare(self._go_to_place, self._step)

    def pace_field(self, ui: Ui) -> Field:
        paces = {pace: ui.tr(f"recursion.pace_{pace.value}") for pace in (Pace.LINE, Pace.MOVE)}
        return choice_field("pace", "fault.pace", paces, self.pace, self._set_pace, "v")

    @property
    def _wrong_move(self) -> WrongMove | None:
        """The wrong move, once it has been refused or has landed, and until then None."""
        playback = self.bar.playback
        return self.run.wrong if playback.at_end and not playback.flight else None

    def _draw_board(self, ui: Ui, area: FRect, now: Snapshot) -> None:
        board, wrong = Board.within(ui, area, self.run.puzzle, self.bar.effects), self._wrong_move
        airborne = board.flying(self.bar.playback)
        if now.task:
            board.stand(call_views.peg_labels(ui, now.task, self.run.peg_names), lit=now.task.goal)
        else:
            board.stand(self.run.peg_names)
        if now.task and not wrong:
            call_views.draw_goal(ui, board.layout, now.task, now.position, airborne)
        board.disks(now.position, airborne)
        if not wrong:
            return
        if right := wrong.expected:
            if right.target != wrong.move.target:
                board.arrow(wrong.before, right, ui.theme.good)
            elif right.source != wrong.move.source:
                # A second arrow would land on the first, so the right disk is ringed instead.
                board.ring(right.disk, board.layout.slot(wrong.before, right.disk), ui.theme.good)
        draw_wrong_move(board, wrong.before, wrong.move.source, wrong.move.target, ui.theme.bad)

    def _script_at(self, pace: Pace) -> Script[Snapshot]:
        places = self.run.places
        keys = range(places[-1] + 1) if pace is Pace.LINE else places
        return Script(Lazy(keys, self.run.snapshot))

    def _set_pace(self, pace: Pace) -> None:
        place, self.pace, self._script = self.snapshot.place, pace, self._script_at(pace)
        was_playing = self.bar.playback.playing
        self.bar.load(self._script, step_at(self._script, place))
        if was_playing and not self.bar.playback.at_end:
            self.bar.playback.play()

    def _go_to_place(self, place: int) -> None:
        self._set_pace(Pace.LINE)
        self.bar.go_to(place)

    def _step(self, step: int) -> None:
        self.bar.go_to(self.bar.playback.index + step)


def _panels(body: FRect, listing: Sequence[Row]) -> CodePanels:
    tallest = CodePanels.of(body, _CARD_HEIGHT, body.height * _MOST_CODE).code
    height = min(code_view.height_for(listing, tallest.width), tallest.height)
    return CodePanels.of(body, _CARD_HEIGHT, height)


def _draw_card(ui: Ui, card: FRect, finding: Headline) -> None:
    theme = ui.theme
    icon, colour = {
        True: ("tick", theme.good),
        False: ("cross", theme.bad),
        None: ("eye", theme.muted),
    }[finding.is_right]
    ui.box(card, mix(theme.panel, colour, 0.08), colour, radius=PAD, edge_width=1)
    sign, words = cut_left(inset(card, PAD, TIGHT), LINE, GAP)
    ui.icon(icon, sign.center, LINE, colour)
    ui.paragraph(ui.tr(finding.words), words, Text.LEAD, valign=0.5)
