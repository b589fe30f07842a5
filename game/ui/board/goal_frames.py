"""The frames in which a goal hangs, one above each peg. The board draws the disks in them."""

from collections.abc import Collection

from pygame import FRect

from game.core.position import Position, stack
from game.ui.board.geometry import Layout
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import PAD

_TICK_RADIUS = 13


def matching_pegs(
    layout: Layout, goal: Position, position: Position, airborne: Collection[int]
) -> list[int]:
    """Returns the pegs on which their share of the goal is at rest, with nothing else."""
    return [
        peg
        for peg in range(layout.pegs)
        if stack(position, peg) == stack(goal, peg)
        and not any(goal[disk - 1] == peg for disk in airborne)
    ]


def draw_frame(canvas: Canvas, layout: Layout, peg: int, is_ticked: bool) -> None:
    theme, frame, small = canvas.theme, layout.frame(peg), layout.miniature
    edge, edge_width = (theme.good, min(frame.height / 30, 3)) if is_ticked else (theme.border, 1)
    radius = min(frame.height / 7, PAD)
    canvas.box(frame, theme.card, edge, radius=radius, edge_width=edge_width, alpha=215)
    shelf = FRect(0, 0, small.widest * 1.1, frame.height / 20)
    canvas.box(shelf.move_to(midtop=(frame.centerx, small.floor)), theme.wood, radius=3)
    if is_ticked:
        radius = min(frame.height / 7, _TICK_RADIUS)
        centre = frame.right - radius / 3, frame.top + radius / 3
        canvas.dot(centre, radius, theme.good)
        canvas.icon("tick", centre, radius * 1.4, theme.card)
