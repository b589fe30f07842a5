"""The state graph on its panel, with the rings, tags and legend that go over it."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import partial

from pygame import FRect

from game.core.rules import Rules
from game.ui.controls.widgets import Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import centred, cut_left, cut_right, cut_top
from game.ui.drawing.theme import Colour
from game.ui.graph.layer import Layer, plain_edges
from game.ui.graph.marks import StateMark, Status
from game.ui.graph.sprites import Sizes, state_shape
from game.ui.graph.view import GraphView

_NEAR = 27
_BULLET, _MAGNIFIED = 13, 8


def draw_state(canvas: Canvas, rect: FRect, status: Status, has_label: bool = False) -> None:
    """Draws a state in the shape that it has on the graph."""
    size = canvas.px(rect.width), canvas.px(rect.height)
    make = partial(state_shape, status, canvas.theme, size, canvas.scale, has_label)
    canvas.put_centred(canvas.art(("state", status, size, has_label), make), rect.center)


def draw_legend(ui: Ui, corner: FRect, names: Mapping[Status, str], align: float = 0) -> None:
    for status, name in names.items():
        row, corner = cut_top(corner, LINE)
        bullet, words = (cut_right if align else cut_left)(row, PAD, TIGHT)
        draw_state(ui, centred(bullet, _BULLET, _BULLET), status)
        ui.label(ui.tr(name), words, Text.SMALL, ui.theme.muted, align=align)


class Graph(GraphView):
    def __init__(self, rules: Rules, disks: int, number: int = 0) -> None:
        """`number` tells apart the graphs that are on screen together."""
        super().__init__(disks)
        self.rules, self._number = rules, number
        plain_edges(rules, disks)  # They are found now, while the scene is built off the frame.

    def shown_in(self, rect: FRect) -> "Graph":
        graph = copy(self)
        graph.rect = rect
        return graph

    def draw(self, canvas: Canvas, marks: Sequence[StateMark], count: int) -> None:
        """The graph after the first `count` marks, on a panel."""
        inside = canvas.pixels(self.rect.inflate(-12, -12))
        canvas.panel(self.rect)
        x, y = (units * canvas.scale for units in self.origin)
        origin = x - inside.x, y - inside.y
        layer = canvas.layers.get(self._number)
        if not (isinstance(layer, Layer) and layer.surface.size == inside.size):
            layer = canvas.layers[self._number] = Layer(canvas, inside.size)
        canvas.paint(layer.work_to_show(self.rules, self._sizes(canvas), origin, marks, count))
        canvas.put(layer.surface, inside.topleft)

    def ring(self, canvas: Canvas, state: int, colour: Colour) -> None:
        """Draws attention to a state, if it is in view."""
        if self.shows(state):
            width, height = (max(side / canvas.scale + 11, 17) for side in self._sizes(canvas).node)
            rect = FRect(0, 0, width, height).move_to(center=self.place(state))
            canvas.box(rect, None, colour, radius=height, edge_width=3)

    def magnify(self, canvas: Canvas, states: Iterable[int]) -> None:
        """Where states are mere specks, shows these open ones so that they are seen from afar."""
        if self.spacing < 9:
            for state in filter(self.shows, states):
                rect = FRect(0, 0, _MAGNIFIED, _MAGNIFIED).move_to(center=self.place(state))
                draw_state(canvas, rect, Status.QUEUED)

    def tag(self, canvas: Canvas, state: int, text: str) -> None:
        """On the side where it hides the fewest states."""
        if self.shows(state):
            (x, y), size = self.place(state), (canvas.text_width(text, 14, "bold") + 14, 20)
            width, height = (side / canvas.scale for side in self._sizes(canvas).node)
            across, down = (width + size[0]) / 2 + 6, height / 2 + 15
            down *= 1 if self.places[state][1] > 0.5 else -1
            centres = ((x, y + down), (x, y - down), (x + across, y), (x - across, y))
            rects = (FRect((0, 0), size).move_to(center=c).clamp(self.rect) for c in centres)
            # States near each other on the graph mostly have numbers near each other.
            near = range(max(state - _NEAR, 0), min(state + _NEAR, len(self.places)))
            places = list(map(self.place, near))
            rect = min(rects, key=lambda r: sum(map(r.inflate(width, height).collidepoint, places)))
            canvas.cover(rect)
            canvas.box(rect, canvas.theme.text, radius=6)
            canvas.text(text, rect.center, 14, canvas.theme.sky, face="bold", align=0.5)

    def _sizes(self, canvas: Canvas) -> Sizes:
        return Sizes(self.disks, self.spacing, canvas.scale)
