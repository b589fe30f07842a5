"""Shares the window between the words, a full-size board and a result."""

from pygame import FRect

from game.core.position import Position
from game.core.puzzle import Puzzle
from game.ui.board.geometry import Layout, fit_board
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import MARGIN
from game.ui.drawing.rects import cut_top, inset
from game.ui.parts.result_card import free_span, make_room

_WORDS_HEIGHT = 54
# The stand goes no lower than this share of the window's height, so that it stays on the
# landscape's ground.
_GROUND = 0.88


class Arrangement:
    layout: Layout

    def __init__(
        self,
        canvas: Canvas,
        body: FRect,
        puzzle: Puzzle,
        result_beside: Position | None = None,
        always_hung: bool = False,
    ) -> None:
        """`result_beside` is the position that a result must not cover, once one is showing."""
        words, rest = cut_top(body, _WORDS_HEIGHT)
        self.words = inset(words, MARGIN, 0)
        rest.height = min(rest.height, canvas.area.height * _GROUND - rest.top)
        area = self.result = inset(rest, -MARGIN, 0)
        self.layout = fit_board(area, puzzle, canvas.scale, always_hung=always_hung)
        if result_beside is None:
            return
        if span := free_span(self.layout, result_beside):
            self.result = span
        else:
            self.result, area = make_room(area)
            self.layout = fit_board(area, puzzle, canvas.scale, always_hung=always_hung)
