"""Rush's figures, and how they answer a cleared goal or a wasted move."""

import math
from collections.abc import Callable

from pygame import FRect

from game.core.position import Move
from game.model.results import RushResult
from game.model.rush import MoveEffect, RushRun
from game.scenes.rush import combo
from game.ui.board.board import Board
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, cut_left, cut_right, cut_top, inset
from game.ui.parts import frame, scoreboard
from game.ui.parts.caption import Caption
from game.ui.parts.part import Part

LAST_SECONDS = 5
_FLASH_SECONDS, _SHAKE_SECONDS, _NEWS_SECONDS = 1.2, 0.45, 3.0
_CORNER_WIDTH = 330


class RushDisplay(Part):
    def __init__(self, run: RushRun, shows_effects: Callable[[], bool]) -> None:
        self._run, self._shows_effects = run, shows_effects
        self._bonus_seconds = 0.0
        self._last_target, self._since_news = 0, _NEWS_SECONDS
        self._since_clear = self._since_waste = _FLASH_SECONDS

    @property
    def _has_just_wasted(self) -> bool:
        return self._since_waste < _FLASH_SECONDS

    def note(self, effect: MoveEffect, move: Move) -> None:
        self._last_target = move.target
        if effect.is_new_stage:
            self._since_news = 0
        if effect.cleared:
            self._bonus_seconds = effect.bonus_seconds
            self._since_clear, self._since_waste = 0, _FLASH_SECONDS
        elif effect.is_wasted:
            self._since_clear, self._since_waste = _FLASH_SECONDS, 0

    def foresee(self) -> "RushDisplay":
        """Returns the display as it will be when this goal has just been cleared."""
        run, effect = self._run.foresee()
        future = RushDisplay(run, self._shows_effects)
        future.note(effect, Move(1, 0, 0))  # Only a wasted move is marked, so any move will do.
        return future

    def update(self, seconds: float) -> bool:
        was_flashing = min(self._since_clear, self._since_waste) < _FLASH_SECONDS
        was_flashing |= self._since_news < _NEWS_SECONDS
        self._since_news += seconds
        self._since_clear += seconds
        self._since_waste += seconds
        return was_flashing

    def caption(self, ui: Ui) -> Caption:
        if self._has_just_wasted:
            return Caption(ui.tr("rush.wasted", n=self._run.to_go), ui.theme.bad)
        return Caption(ui.tr("rush.to_go", n=self._run.to_go))

    def draw(self, ui: Ui, best: RushResult | None) -> None:
        """Draws everything that the board may cover."""
        run, header = self._run, frame.header(ui)
        if self._shows_effects():
            combo.draw_embers(ui, run)
        self._draw_time(ui)
        left = cut_left(cut_left(header, BUTTON_HEIGHT, PAD)[1], _CORNER_WIDTH)[0]
        score, lead = _two_lines(left)
        self._draw_score(ui, score)
        if best:
            self._draw_lead(ui, lead, best)
        number, row = _two_lines(cut_right(header, _CORNER_WIDTH)[0])
        combo.draw_count(ui, row, run, self._since_clear if self._shows_effects() else math.inf)
        goal = ui.tr("rush.goal", n=run.cleared + 1)
        ui.label(goal, number, Text.HEADING + 2, face="bold", align=1)

    def draw_news(self, ui: Ui) -> None:
        if self._run.holds_clock or self._since_news < _NEWS_SECONDS:
            news, footer = ui.tr(f"rush.news_{self._run.goal.stage.news}"), frame.footer(ui)
            width = min(ui.text_width(news, Text.HEADING, "bold") + WIDE, footer.width)
            banner = centred(footer, width, BUTTON_HEIGHT)
            ui.box(banner, ui.theme.accent, radius=LINE)
            words = inset(banner, PAD, 0)
            ui.label(news, words, Text.HEADING, ui.theme.on_accent, face="bold", align=0.5)

    def mark_waste(self, ui: Ui, board: Board) -> None:
        if self._has_just_wasted:
            board.badge("cross", self._last_target, ui.theme.bad)

    def _draw_time(self, ui: Ui) -> None:
        run, theme = self._run, ui.theme
        is_late = run.seconds_left <= LAST_SECONDS
        scoreboard.draw_fuse(ui, 1 - run.seconds_left / run.most_seconds, is_late)
        seconds = f"{math.ceil(run.seconds_left * 10 - 1e-6) / 10:.1f}"
        colour = theme.bad if is_late else theme.muted if run.holds_clock else None
        right = scoreboard.draw_clock(ui, seconds, Text.HERO, colour)
        if self._since_clear < _FLASH_SECONDS:
            beside = right + GAP, frame.header(ui).centery + TIGHT
            ui.text(f"+{self._bonus_seconds:.1f}", beside, Text.HEADING, theme.good, face="bold")

    def _draw_score(self, ui: Ui, row: FRect) -> None:
        run, theme = self._run, ui.theme
        width = ui.label(f"{run.score:,}", row, Text.FIGURE - 2, face="bold")
        badge = FRect(0, 0, BUTTON_HEIGHT, BUTTON_HEIGHT)
        badge.midleft = row.left + width + PAD, row.centery
        if self._has_just_wasted:
            fill, ink = theme.bad, theme.card
        elif run.multiplier > 1:
            fill, ink = theme.accent, theme.on_accent
        else:
            return
        if self._shows_effects():
            fading = max(1 - self._since_waste / _SHAKE_SECONDS, 0)
            badge.x += GAP * fading * math.sin(self._since_waste * 45)
        ui.dot(badge.center, badge.width / 2, fill)
        ui.label(f"×{run.multiplier}", badge, Text.LEAD + 2, ink, face="bold", align=0.5)

    def _draw_lead(self, ui: Ui, row: FRect, best: RushResult) -> None:
        run, theme = self._run, ui.theme
        lead = run.lead_over(best)
        if not run.cleared:
            ui.label(ui.tr("rush.your_best", n=best.score), row, Text.BODY, theme.muted)
        elif not lead:
            ui.label(ui.tr("rush.level"), row, Text.BODY, theme.muted)
        else:
            arrow, words = cut_left(row, PAD, TIGHT)
            colour = theme.good if lead > 0 else theme.muted
            ui.icon("up" if lead > 0 else "down", arrow.center, Text.LEAD, colour)
            text = ui.tr("rush.ahead" if lead > 0 else "rush.behind", n=abs(lead))
            ui.label(text, words, Text.BODY, colour, face="bold")


def _two_lines(corner: FRect) -> tuple[FRect, FRect]:
    """Returns the places of a large figure and of the line under it."""
    figure = cut_top(corner, BUTTON_HEIGHT)[0].move(0, PAD)
    return figure, FRect(figure.left, figure.bottom, figure.width, LINE + 2)
