"""The few small pictures that a graph at one zoom is stamped from."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Surface, Vector2

from game.ui.drawing import shapes, svg, typeset
from game.ui.drawing.theme import Colour, Theme
from game.ui.graph.marks import Status

_SMALLEST_LABEL_PIXELS = 10
_SPECK_PIXELS = 5
# Without a label to hold, a state is this much smaller or larger than a closed one.
_DOT_SHARES = {Status.UNSEEN: 0.6, Status.QUEUED: 1.15, Status.VISITED: 1, Status.PATH: 1.5}


class Sizes(NamedTuple):
    """`spacing` is from a state to the next, in layout units. The properties are in pixels."""

    disks: int
    spacing: float
    scale: float

    @property
    def edge(self) -> float:
        return self.spacing * self.scale

    @property
    def thin(self) -> float:
        return min(self.edge / 9, 1.6 * self.scale)

    @property
    def label(self) -> int:
        """0 where there is no room for labels."""
        size = round(min(self.spacing * 0.8 / (0.62 * self.disks + 0.7), 17) * self.scale)
        return size if size >= max(_SMALLEST_LABEL_PIXELS, round(8.5 * self.scale)) else 0

    @property
    def node(self) -> tuple[int, int]:
        if size := self.label:
            return round(size * max(0.62 * self.disks + 0.7, 1.6)), round(size * 1.6)
        across = max(round(min(self.spacing * 0.62, 16) * self.scale), 2)
        return across, across


def _odd(reach: float) -> int:
    """Pixels for this much on each side of a middle one."""
    return 2 * int(reach) + 5


def state_shape(
    status: Status, theme: Theme, size: tuple[int, int], scale: float, has_label: bool
) -> Surface:
    """Draws a state so that its shape tells its status, with no help from colour.

    An untouched state is faint and round, an open one a heavy hollow box, a closed one filled and
    round, and one on the path filled and pointed.
    """
    fill, edge, _ = status.colours(theme)
    if not has_label:
        across = max(round(size[1] * _DOT_SHARES[status]), 2)
        size = across, across
        fill = edge if status is Status.VISITED else fill
    width, height = size
    if status is Status.QUEUED:
        return shapes.rounded(size, height // 10, fill, edge, min(height / 4, 2.6 * scale))
    if status is not Status.PATH:
        return shapes.rounded(size, height, fill, edge, min(height / 4, 1.2 * scale))
    line = min(height / 9, 2 * scale)
    x, y = (width - line) / 2, (height - line) / 2
    flat = x - y * 0.75 if has_label else 0
    outline = f"M{-x} 0L{-flat} {-y}H{flat}L{x} 0L{flat} {y}H{-flat}Z"
    return svg.render(size, svg.line(outline, edge, line, f'fill="{svg.paint(fill)}"'))


class Sprites:
    """Not in the canvas's cache, where every notch of zoom would push other pictures out."""

    def __init__(self, theme: Theme, sizes: Sizes) -> None:
        self._theme, self.sizes = theme, sizes
        self._made: dict[Hashable, Surface] = {}

    def node(self, status: Status) -> Surface:
        def make() -> Surface:
            theme, sizes = self._theme, self.sizes
            if sizes.node[1] > _SPECK_PIXELS:
                return state_shape(status, theme, sizes.node, sizes.scale, bool(sizes.label))
            # A speck has room for only one colour, and for no shape.
            fill, edge, _ = status.colours(theme)
            colour = fill if status is Status.PATH else edge
            return shapes.rounded(sizes.node, _SPECK_PIXELS, colour)

        return self._kept(status, make)

    def digit(self, digit: int, status: Status) -> Surface:
        recipe = self.sizes.label, status.colours(self._theme).label
        return self._kept((digit, status), lambda: typeset.render(str(digit), "code", *recipe))

    def line(self, heading: int, colour: Colour, width: float) -> Surface:
        """An edge, centred. A heading counts sixths of a turn, clockwise from the right."""

        def make() -> Surface:
            half = Vector2(self.sizes.edge / 2, 0).rotate(60 * heading)
            size = _odd(abs(half.x) + width / 2), _odd(abs(half.y) + width / 2)
            # This avoids pygame's aalines, which reads past the end of a list of two points.
            return svg.render(
                size, svg.arrows([[(-half.x, -half.y), (half.x, half.y)]], colour, width, 0)
            )

        return self._kept((heading, colour, width), make)

    def arrowhead(self, heading: int) -> Surface:
        """For the middle of an edge."""

        def make() -> Surface:
            size = min(self.sizes.spacing / 5, 11) * self.sizes.scale
            ahead = Vector2(self.sizes.edge * 0.07, 0).rotate(60 * heading)
            side = _odd(max(size, ahead.length()))
            path = [(0, 0), (ahead.x, ahead.y)]
            return svg.render((side, side), svg.arrows([path], self._theme.text, 0, size))

        return self._kept(heading, make)

    def _kept(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key not in self._made:
            self._made[key] = make()
        return self._made[key]
