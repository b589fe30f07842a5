"""A full-window board that plays a timeline, for solutions and for files."""

from collections.abc import Sequence

from game.core.notation import sentence
from game.core.puzzle import Puzzle
from game.scenes.autoplay.go_to import GoToDialog
from game.ui import wording
from game.ui.board.board import Board
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import GAP, LINE, PAD, Text
from game.ui.drawing.rects import centred, cut_left, cut_top, inset
from game.ui.parts import frame, playback_bar
from game.ui.parts.arrangement import Arrangement
from game.ui.parts.caption import Caption
from game.ui.parts.playback_bar import PlaybackBar

KEYS = (*playback_bar.KEYS, "loop", "go_to")
TITLE_WIDTH = 250
_UNREADABLY_FAST_MS = 40
_LONG_WAIT_SECONDS = 60


class Viewer:
    def __init__(self, bar: PlaybackBar, puzzle: Puzzle) -> None:
        self._bar, self._puzzle = bar, puzzle
        self._go_to = GoToDialog(bar)
        bar.rewards = puzzle.goal

    def move_words(self, ui: Ui) -> str:
        playback = self._bar.playback
        if playback.playing and playback.pace_ms < _UNREADABLY_FAST_MS and not playback.finished:
            return ""  # At this speed a caption would only flicker.
        if self._bar.has_solved(self._puzzle):
            return ui.tr("autoplay.solved", n=playback.index)
        return ui.tr(sentence(playback.last_move) if playback.last_move else "autoplay.start")

    def remark(self, ui: Ui) -> str:
        """Returns the smaller line under the caption, which warns of a long or endless wait."""
        playback = self._bar.playback
        if playback.loop:
            return ui.tr("autoplay.looping")
        seconds = (playback.steps.length - playback.index) * playback.pace_ms / 1000
        if seconds < _LONG_WAIT_SECONDS:
            return ""
        return ui.tr("autoplay.remaining", time=wording.duration(ui.tr, seconds))

    def draw_count(self, ui: Ui) -> None:
        playback = self._bar.playback
        space = cut_left(frame.header(ui), TITLE_WIDTH + 4 * PAD)[1]
        space = inset(space, 0, GAP)
        count, total = cut_top(space, LINE + GAP)
        ui.label(f"{playback.index:,}", count, Text.TITLE, face="bold", align=1)
        words = ui.tr("autoplay.of", n=playback.steps.length)
        ui.label(words, total, Text.SMALL, ui.theme.muted, align=1)

    def draw_words(self, ui: Ui, arrangement: Arrangement, caption: Caption, remark: str) -> None:
        first, second = cut_top(centred(arrangement.words, height=2 * LINE + GAP), LINE + GAP)
        ui.label(caption.text, first, Text.HEADING, caption.colour, align=0.5)
        ui.label(remark, second, Text.BODY, ui.theme.muted, align=0.5)

    def draw_board(self, ui: Ui, arrangement: Arrangement) -> Board:
        board = Board(ui, arrangement.layout, self._puzzle.goal, self._bar.effects)
        board.draw(self._bar.playback.position, board.flying(self._bar.playback))
        return board

    def draw_controls(self, ui: Ui, marks: Sequence[int] = ()) -> None:
        is_looping = self._bar.playback.loop
        loop = ui.tr("autoplay.loop") + " ✓" * is_looping
        folded = [
            Button("autoplay.loop", self._toggle_loop, "l", lit=is_looping, text=loop, icon="loop"),
            Button("autoplay.go_to", self._go_to.open, "g", icon="number"),
        ]
        self._bar.draw(ui, marks=marks, folded=folded)

    def draw_dialog(self, ui: Ui) -> None:
        if self._go_to.is_open:
            self._go_to.draw(ui)

    def _toggle_loop(self) -> None:
        self._bar.playback.loop = not self._bar.playback.loop
