"""Where a graph's states are on the screen, with zoom and pan, and which one is pointed at."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.lessons.state_graph import TRIANGLE_HEIGHT, triangle
from game.ui.drawing.shapes import Point

_PADDING = 38


class GraphView:
    def __init__(self, disks: int) -> None:
        self.disks, self.places = disks, triangle(disks)
        self.zoom = 1.0
        self._centre: Point = 0.5, TRIANGLE_HEIGHT / 2
        self.rect = FRect(0, 0, 500, 500)
        # Controls cover these places once the graph is zoomed in.
        self.covered: Sequence[FRect] = ()

    @property
    def side(self) -> float:
        width, height = self.rect.width - 2 * _PADDING - 8, self.rect.height - 2 * _PADDING
        return min(width, height / TRIANGLE_HEIGHT) * self.zoom

    @property
    def spacing(self) -> float:
        return self.side / ((1 << self.disks) - 1)

    @property
    def origin(self) -> Point:
        """The top left corner of the box around the whole graph."""
        (x, y), side = self._centre, self.side
        return self.rect.centerx - x * side, self.rect.centery - y * side

    @property
    def most_zoom(self) -> float:
        return max(2 ** (self.disks - 2), 1.0)

    def zoom_by(self, factor: float, about: Point | None = None) -> None:
        x, y = about or self.rect.center
        before = self.side
        self.zoom = min(max(self.zoom * factor, 1), self.most_zoom)
        growth = self.side / before - 1
        self.pan((self.rect.centerx - x) * growth, (self.rect.centery - y) * growth)

    def pan(self, across: float, down: float) -> None:
        slack = (1 - 1 / self.zoom) / 2 * 1.15
        x, y = self._centre[0] - across / self.side, self._centre[1] - down / self.side
        self._centre = (
            min(max(x, 0.5 - slack), 0.5 + slack),
            min(max(y, TRIANGLE_HEIGHT * (0.5 - slack)), TRIANGLE_HEIGHT * (0.5 + slack)),
        )

    def reveal(self, state: int) -> None:
        x, y = self.place(state)
        inside = self.rect.inflate(-2 * _PADDING + 2, -2 * _PADDING + 2)
        if not inside.collidepoint(x, y) or self._is_covered((x, y), _PADDING / 2):
            self.pan(self.rect.centerx - x, self.rect.centery - y)

    def place(self, state: int) -> Point:
        (x, y), side = self.places[state], self.side
        return (
            self.rect.centerx + (x - self._centre[0]) * side,
            self.rect.centery + (y - self._centre[1]) * side,
        )

    def state_at(self, point: Point) -> int | None:
        if not self.rect.collidepoint(point) or self._is_covered(point):
            return None
        # Each choice of the nearest third gives one digit of the state, largest disk first.
        state = 0
        for digit in reversed(range(self.disks)):
            size, corners = 3**digit, (3**digit - 1) // 2

            def away(first: int, corners: int = corners) -> float:
                return sum(
                    math.dist(self.place(first + peg * corners), point) ** 2 for peg in range(3)
                )

            state = min((state + peg * size for peg in range(3)), key=away)
        return (
            state
            if math.dist(self.place(state), point) < min(max(self.spacing / 2, 9), 44)
            else None
        )

    def neighbour(self, state: int, across: int, down: int) -> int:
        """The closest state in a direction, for the arrow keys."""
        x, y = self.places[state]

        def cost(other: int) -> float:
            dx, dy = self.places[other][0] - x, self.places[other][1] - y
            ahead = dx * across + dy * down
            return round(math.hypot(dx, dy) * 2 - ahead, 9) if ahead > 1e-9 else math.inf

        best = min(range(len(self.places)), key=cost)
        return best if cost(best) < math.inf else state

    def shows(self, state: int) -> bool:
        place = self.place(state)
        return self.rect.inflate(-40, -30).collidepoint(place) and not self._is_covered(place)

    def _is_covered(self, point: Point, margin: float = 0) -> bool:
        return self.zoom > 1 and any(
            rect.inflate(2 * margin, 2 * margin).collidepoint(point) for rect in self.covered
        )
