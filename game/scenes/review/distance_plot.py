"""A reviewed game's distance to the goal after each move, with a dot for each wasted one."""

from bisect import bisect_right

from pygame import FRect

from game.model.coach import Review
from game.ui import wording
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_left, inset
from game.ui.drawing.shapes import Point
from game.ui.parts import frame
from game.ui.parts.playback_bar import PlaybackBar

_MOST_POINTS = 400


class DistancePlot:
    def __init__(self, review: Review, bar: PlaybackBar) -> None:
        self._review, self._bar = review, bar
        low, self._high = min(review.distances), max(review.distances)
        # The axis starts at zero, unless a long way still to go would flatten the line.
        self._low = low if low > 20 * (self._high - low) else 0
        self._length = len(review.distances) - 1

    def next_wasted(self, step: int = 1) -> None:
        if wasted := self._review.wasted:
            index = self._bar.playback.index
            place = bisect_right(wasted, index) if step > 0 else bisect_right(wasted, index - 1) - 1
            self._bar.go_to(wasted[place % len(wasted)])

    def draw(self, ui: Ui, panel: FRect) -> None:
        theme, wasted, k = ui.theme, self._review.wasted, self._bar.playback.index
        inside = frame.draw_panel(ui, panel, ui.tr("review.plot", n=self._review.distances[k]))
        legend, inside = cut_bottom(inside, LINE + TIGHT)
        high, low = (wording.short_count(value) for value in (self._high, self._low))
        axis, area = cut_left(inset(inside, 0, TIGHT), ui.text_width(high, Text.TINY), GAP)
        control = Control("plot", panel, point=lambda at: self._point(area, at))
        ui.declare(control._replace(adjust=self.next_wasted), radius=PAD)
        ui.text(high, axis.topright, Text.TINY, theme.muted, align=1)
        ui.text(low, axis.bottomright, Text.TINY, theme.muted, align=1)
        ui.label(ui.tr("puzzle.moves", n=self._length), legend, Text.TINY, theme.muted, align=1)
        ui.box(cut_bottom(area, 1.5)[0], theme.border, radius=0)
        samples = sorted({self._length * i // _MOST_POINTS for i in range(_MOST_POINTS + 1)})
        ui.lines([[self._place(area, sample) for sample in samples]], theme.highlight, 2.5)
        ui.box(centred(area, 2).move_to(centerx=self._place(area, k)[0]), theme.text, radius=0)
        if wasted:
            ui.dot((legend.centerx - GAP, legend.centery), TIGHT, theme.bad)
            ui.text(ui.tr("review.wasted"), legend.center, Text.TINY, theme.muted)
        for mistake in wasted[:: len(wasted) // _MOST_POINTS + 1]:
            is_shown = mistake == k and not self._bar.playback.busy
            radius, edge = (GAP, theme.text) if is_shown else (TIGHT, None)
            ui.dot(self._place(area, mistake + 1), radius, theme.bad, edge)

    def _place(self, area: FRect, k: int) -> Point:
        share = (self._review.distances[k] - self._low) / max(self._high - self._low, 1)
        return area.left + area.width * k / max(self._length, 1), area.bottom - area.height * share

    def _point(self, area: FRect, at: Point) -> None:
        def away(k: int) -> float:
            return abs(self._place(area, k + 1)[0] - at[0])

        near = min(self._review.wasted, key=away, default=None)
        if near is None or away(near) >= PAD:
            near = round((at[0] - area.left) / area.width * self._length)
        self._bar.go_to(near)
