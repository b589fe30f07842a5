"""Shares the window between the words, the goal's picture, a full-size board and a result."""

from pygame import FRect

from game.core.position import Position
from game.core.puzzle import Puzzle
from game.ui.board.geometry import Layout, fit_board
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import GAP, MARGIN
from game.ui.drawing.rects import cut_top, inset
from game.ui.parts.goal_picture import goal_frame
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
        always_pictured: bool = False,
    ) -> None:
        """`result_beside` is the position that a result must not cover, once one is showing."""
        goal = goal_frame(canvas, puzzle, always_pictured)
        words, rest = cut_top(body, max(_WORDS_HEIGHT, goal.bottom - body.top))
        self.words = inset(words, goal.width + GAP if goal else MARGIN, 0)
        rest.height = min(rest.height, canvas.area.height * _GROUND - rest.top)
        area = self.result = inset(rest, -MARGIN, 0)
        self.layout = fit_board(area, puzzle, canvas.scale)
        if result_beside is None:
            return
        if span := free_span(self.layout, result_beside):
            self.result = span
        else:
            self.result, area = make_room(area)
            self.layout = fit_board(area, puzzle, canvas.scale)
