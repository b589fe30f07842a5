"""Rush's figures, and how they answer a cleared goal or a wasted move."""

import math
from collections.abc import Callable

from pygame import FRect

from game.core.position import Move
from game.model.results import RushResult
from game.model.rush import MoveEffect, RushRun
from game.ui.board import sparkle
from game.ui.board.board import Board
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, columns, cut_left, cut_top, inset
from game.ui.parts import frame, scoreboard
from game.ui.parts.part import Part

LAST_SECONDS = 5
_FLASH_SECONDS, _SHAKE_SECONDS, _NEWS_SECONDS = 1.2, 0.45, 3.0
_PIP, _MARK, _MOST_MARKS = 24, 24, 22


class RushDisplay(Part):
    def __init__(self, run: RushRun, shows_effects: Callable[[], bool]) -> None:
        self._run, self._shows_effects = run, shows_effects
        self._cleared: MoveEffect | None = None
        self._last_target, self._since_news = 0, _NEWS_SECONDS
        self._since_clear = self._since_waste = _FLASH_SECONDS

    @property
    def has_just_wasted(self) -> bool:
        return self._since_waste < _FLASH_SECONDS

    @property
    def _swell(self) -> float:
        return math.sin(math.pi * min(self._since_clear / _SHAKE_SECONDS, 1))

    def note(self, effect: MoveEffect, move: Move) -> None:
        self._last_target = move.target
        if effect.is_new_stage:
            self._since_news = 0
        if effect.cleared:
            self._cleared, self._since_clear, self._since_waste = effect, 0, _FLASH_SECONDS
        elif effect.is_wasted:
            self._cleared, self._since_waste = None, 0

    def update(self, seconds: float) -> bool:
        was_flashing = min(self._since_clear, self._since_waste) < _FLASH_SECONDS
        was_flashing |= self._since_news < _NEWS_SECONDS
        self._since_news += seconds
        self._since_clear += seconds
        self._since_waste += seconds
        return was_flashing

    def draw(self, ui: Ui, best: RushResult | None) -> None:
        run, theme = self._run, ui.theme
        is_late = run.seconds_left <= LAST_SECONDS
        flash = self._cleared if self._since_clear < _FLASH_SECONDS else None
        scoreboard.draw_fuse(ui, max(1 - run.seconds_left / run.START_SECONDS, 0), is_late)
        seconds = f"{math.ceil(run.seconds_left * 10 - 1e-6) / 10:.1f}"
        colour = theme.bad if is_late else theme.muted if run.holds_clock else None
        right = scoreboard.draw_clock(ui, seconds, Text.HERO - TIGHT, colour)
        if flash:
            beside = right + TIGHT, frame.header(ui).centery
            ui.text(f"+{flash.bonus_seconds:.1f}", beside, Text.HEADING, theme.good, face="bold")
        self._draw_score(ui, cut_left(frame.header(ui), BUTTON_HEIGHT, PAD)[1], flash)
        self._draw_history(ui)
        if best:
            words, under = ui.tr("rush.best", n=best.score), cut_top(frame.body(ui), PAD)[0]
            ui.label(words, under.move(BUTTON_HEIGHT + PAD, 0), Text.TINY, theme.muted)

    def draw_on_board(self, ui: Ui, board: Board, picture: FRect) -> None:
        """Draws what must be seen without looking away from the board.

        That is a cross on a wasted move, a flash round a new goal, and the news of a new stage.
        """
        run, theme = self._run, ui.theme
        if self.has_just_wasted:
            board.badge("cross", self._last_target, theme.bad)
        if self._since_clear < _SHAKE_SECONDS:
            for peg in range(board.layout.pegs):
                ui.box(board.layout.frame(peg), None, theme.good, radius=PAD, edge_width=4)
        if self._shows_effects():
            sparkle.burst(ui, inset(picture, -GAP), self._since_clear / _SHAKE_SECONDS / 2, 12)
        if run.holds_clock or self._since_news < _NEWS_SECONDS:
            news = ui.tr(f"rush.news_{run.goal.stage.news}")
            width = min(ui.text_width(news, Text.HEADING, "bold") + WIDE, ui.area.width - WIDE)
            banner = FRect(0, 0, width, BUTTON_HEIGHT).move_to(
                midtop=picture.move(0, GAP).midbottom
            )
            ui.box(banner, theme.accent, radius=LINE)
            ui.label(
                news, inset(banner, PAD, 0), Text.HEADING, theme.on_accent, face="bold", align=0.5
            )

    def draw_pips(self, ui: Ui, space: FRect) -> FRect:
        """Draws a pip for each move that the goal needs, and returns the space under them."""
        run, (row, rest) = self._run, cut_top(space, _PIP + GAP)
        # After a wasted move, the pips show only the moves that are left.
        count = run.goal.fewest if run.is_clean else run.to_go
        colour = ui.theme.text if run.is_clean else ui.theme.bad
        for pip, place in enumerate(columns(centred(row, min(count * _PIP, row.width)), count)):
            ui.dot(place.center, _PIP / 3, colour if pip < count - run.to_go else None, colour)
        return rest

    def _draw_score(self, ui: Ui, space: FRect, flash: MoveEffect | None) -> None:
        run, theme = self._run, ui.theme
        label, row = cut_top(inset(space, 0, GAP).move(0, TIGHT), PAD)
        ui.label(ui.tr("rush.score"), label, Text.TINY, theme.muted)
        width = ui.label(f"{run.score:,}", row, Text.TITLE + 4, face="bold")
        badge = FRect(0, 0, WIDE, WIDE).move_to(
            midleft=(row.left + max(width, WIDE) + PAD, space.centery + 4)
        )
        fill, ink = (
            (theme.accent, theme.on_accent) if run.multiplier > 1 else (theme.raised, theme.text)
        )
        if self.has_just_wasted:
            fill, ink = theme.bad, theme.card
        if self._shows_effects():
            fading = max(1 - self._since_waste / _SHAKE_SECONDS, 0)
            badge.x += GAP * fading * math.sin(self._since_waste * 45)
            if flash and run.multiplier > 1:
                ui.dot(badge.center, WIDE / 2 + round(GAP * self._swell), None, theme.accent)
        ui.dot(badge.center, WIDE / 2, fill)
        ui.label(f"×{run.multiplier}", badge, Text.HEADING, ink, face="bold", align=0.5)
        if flash:
            beside = badge.right + GAP, badge.centery
            ui.text(f"+{flash.points:,}", beside, Text.HEADING, theme.highlight, face="bold")

    def _draw_history(self, ui: Ui) -> None:
        """Draws a mark for each cleared goal, with a tick if no move was wasted on it."""
        if marks := self._run.history[-_MOST_MARKS:]:
            row = centred(frame.footer(ui), len(marks) * _MARK, _MARK)
            for is_clean, place in zip(marks, columns(row, len(marks)), strict=True):
                ui.box(
                    inset(place, 2), ui.theme.good if is_clean else ui.theme.border, radius=TIGHT
                )
                if is_clean:
                    ui.icon("tick", place.center, PAD, ui.theme.card)
