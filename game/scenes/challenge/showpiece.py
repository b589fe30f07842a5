"""One tower on a stand of its own, to show off a style of disks."""

from pygame import FRect

from game.core.puzzle import Puzzle
from game.ui.board.board import Board
from game.ui.board.geometry import fit_picture
from game.ui.board.motion import Pose
from game.ui.board.stand import draw_wood
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import DiskStyle


def draw_showpiece(
    canvas: Canvas, area: FRect, style: DiskStyle | None, disks: int, built: float = 1
) -> None:
    """The disks drop into place, the largest first, as `built` runs from 0 to 1."""
    puzzle = Puzzle.of(disks)
    # The tower is the middle third of a board.
    layout = fit_picture(area.inflate(2 * area.width, 0), puzzle.rules, canvas.scale, puzzle.start)
    board = Board(canvas, layout)
    board.style = style
    draw_wood(canvas, layout, layout.stand.inflate(-2 * layout.spacing, 0))
    board.peg(1, area.centerx, layout.floor)
    for below in range(disks):
        if (fallen := min(built * disks - below, 1)) > 0:
            x, y = layout.level(1, below)
            y += (layout.peg_top - y) * (1 - fallen**2)
            board.disk(disks - below, Pose(x, y), opacity=min(4 * fallen, 1))
            board.peg(1, x, y - layout.pitch / 2)
