"""The few small pictures that a graph at one zoom is stamped from."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Surface, Vector2

from game.ui.drawing import shapes, svg, typeset
from game.ui.drawing.theme import Colour, Theme
from game.ui.graph.marks import Status

_SMALLEST_LABEL_PIXELS = 10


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


class Sprites:
    """Not in the canvas's cache, where every notch of zoom would push other pictures out."""

    def __init__(self, theme: Theme, sizes: Sizes) -> None:
        self._theme, self.sizes = theme, sizes
        self._made: dict[Hashable, Surface] = {}

    def node(self, status: Status) -> Surface:
        size, (fill, edge, _) = self.sizes.node, status.colours(self._theme)
        width = min(size[1] / 4, (2.4 if status is Status.QUEUED else 1.2) * self.sizes.scale)
        if size[1] <= 5:  # A speck has room for only one colour.
            fill = edge = fill if status is Status.PATH else edge
        return self._kept(status, lambda: shapes.rounded(size, size[1], fill, edge, width))

    def digit(self, digit: int, status: Status) -> Surface:
        recipe = self.sizes.label, status.colours(self._theme)[2]
        return self._kept((digit, status), lambda: typeset.render(str(digit), "code", *recipe))

    def line(self, heading: int, colour: Colour, width: float) -> Surface:
        """An edge, centred. A heading counts sixths of a turn, clockwise from the right."""

        def make() -> Surface:
            half = Vector2(self.sizes.edge / 2, 0).rotate(60 * heading)
            size = _odd(abs(half.x) + width / 2), _odd(abs(half.y) + width / 2)
            # Not pygame's aalines, which reads past the end of a list of two points.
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
