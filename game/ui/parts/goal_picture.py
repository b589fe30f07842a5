"""The goal as a picture in the corner, for goals that are not a tower."""

from pygame import FRect

from game.core.position import is_tower
from game.core.puzzle import Puzzle
from game.ui.board.board import draw_position
from game.ui.board.geometry import tallest_stack
from game.ui.controls.widgets import Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import GAP, LINE, MARGIN, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import cut_top, inset

_WIDTH, _LEAST_HEIGHT, _MOST_HEIGHT, _A_DISK = 330, 124, 164, 20


def goal_frame(canvas: Canvas, puzzle: Puzzle, always: bool = False) -> FRect:
    """Returns the place of the goal's picture, which is empty if the goal is a tower.

    A picture that is `always` shown keeps one size from goal to goal.
    """
    corner = canvas.area.right - MARGIN, PAD + TIGHT
    if always:
        return FRect(0, 0, _WIDTH + WIDE, _MOST_HEIGHT - GAP).move_to(topright=corner)
    if is_tower(puzzle.goal):
        return FRect(corner, (0, 0))
    height = min(_LEAST_HEIGHT + _A_DISK * max(tallest_stack(puzzle.goal) - 2, 0), _MOST_HEIGHT)
    return FRect(0, 0, _WIDTH, height).move_to(topright=corner)


def draw_goal(ui: Ui, puzzle: Puzzle, always: bool = False) -> None:
    if rect := goal_frame(ui, puzzle, always):
        ui.box(rect, ui.theme.card, ui.theme.border, radius=PAD, edge_width=1)
        heading, picture = cut_top(inset(rect, GAP, TIGHT), LINE)
        ui.label(ui.tr("ui.goal"), inset(heading, TIGHT, 0), Text.TINY, ui.theme.muted, face="bold")
        draw_position(ui, picture.move(0, -4), puzzle.rules, puzzle.goal)
