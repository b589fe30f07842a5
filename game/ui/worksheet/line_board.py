"""The board in outline, since a photocopier turns shading into blots."""

from pygame import FRect, Surface

from game.core.notation import PEG_NAMES
from game.core.position import Position
from game.core.rules import Rules
from game.ui.board import limits
from game.ui.board.board import Board
from game.ui.board.geometry import Layout
from game.ui.board.islands import draw_islands, island_size
from game.ui.board.stand import draw_labels
from game.ui.drawing import svg, typeset
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import BLACK, WHITE
from game.ui.worksheet.paper import STROKE

_SMALLEST_NUMBER = 9  # This is 5 points.


class _LineBoard(Board):
    def peg(self, peg: int, x: float, down_to: float, kind: str = "tip") -> None:
        width, top = self.layout.peg_width, self.layout.tip(peg)
        self._canvas.box(FRect(x - width / 2, top, width, down_to - top), BLACK, radius=2)

    def _make_disk(self, disk: int, faded: bool, is_home: bool) -> Surface:
        ring, scale = self._ring(disk), self._canvas.scale
        paint = f'fill="#fff" stroke="#000" stroke-width="{STROKE * scale}"'
        body = ring.bar(paint)
        if ring.rim:
            top = f'<ellipse cy="{-ring.height / 2}" rx="{ring.radius}" ry="{ring.rim}" {paint}/>'
            body = f'<path d="{ring.side()}" {paint}/>{top}'
        surface = svg.render((ring.size[0] + 8, ring.size[1] + 8), body)
        points = round(ring.height * 0.76)
        if points >= _SMALLEST_NUMBER * scale:
            number = typeset.render(str(disk), "bold", points, BLACK)
            centre = surface.width / 2, surface.height / 2 + ring.rim
            surface.blit(number, number.get_rect(center=centre))
        return surface


def draw_position(
    canvas: Canvas, area: FRect, rules: Rules, position: Position, tallest: int
) -> None:
    """Pictures with the same `tallest` stack are drawn to the same scale."""
    layout = Layout(tuple(area), rules, len(position), canvas.scale, 0, True, tallest)
    if layout.walkways:
        draw_islands(canvas, layout, None, None)
        _draw_shores(canvas, layout)
    else:
        canvas.box(layout.stand, WHITE, BLACK, radius=6, edge_width=STROKE)
    limits.draw_ice(canvas, layout, None)
    # On islands the letters stand on dark plates.
    canvas.theme = canvas.theme._replace(on_wood=WHITE if layout.walkways else BLACK)
    draw_labels(canvas, layout, PEG_NAMES[: rules.pegs], None, False)
    _LineBoard(canvas, layout).disks(position)


def _draw_shores(canvas: Canvas, layout: Layout) -> None:
    """An island's pale top prints as white, so it needs an edge."""
    width, height = island_size(canvas, layout)
    edge = f'fill="none" stroke="#000" stroke-width="{STROKE * canvas.scale}"'
    body = f'<ellipse rx="{width / 2 - 2}" ry="{height / 2}" {edge}/>'
    shore = svg.render((width + 8, height + 8), body)
    for peg in range(layout.pegs):
        canvas.put_centred(shore, (layout.peg_x(peg), layout.floor))
