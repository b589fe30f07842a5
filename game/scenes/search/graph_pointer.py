"""Pointing at a graph's states and choosing one, by mouse or by keys; and zooming and panning."""

import math
from collections.abc import Callable

from game.ui.controls.focus import Control
from game.ui.controls.inputs import NOWHERE, Input, Motion, Press, Wheel
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, PAD
from game.ui.drawing.shapes import Point
from game.ui.graph.graph import Graph
from game.ui.parts.part import Part

_NAME = "graph"


class GraphPointer(Part):
    def __init__(self, graph: Graph, choose: Callable[[int], None]) -> None:
        self._graph, self._choose = graph, choose
        # Only a movement or a press sets this, because a pointer that was merely left on a state
        # must not hide the search.
        self.is_active = False
        self._cursor = 0  # The arrow keys point at this state.
        self._at: Point = NOWHERE
        # During a drag, this holds where the press began and where it has got to.
        self._drag: list[Point] = []
        self._is_panning = False

    def has_keys(self, ui: Ui) -> bool:
        return ui.controls.focus == _NAME

    def intercept(self, event: Input) -> bool:
        if isinstance(event, Motion | Press):  # A finger reads a state by resting on it.
            self.is_active, self._at = True, event.at
        return False

    def handle(self, event: Input) -> None:
        if isinstance(event, Wheel):
            about = self._at if self._graph.rect.collidepoint(self._at) else None
            self._graph.zoom_by(1.25 ** min(max(event.notches, -9), 9), about)

    def suspend(self) -> None:
        self._drag, self._is_panning = [], False

    def declare(self, ui: Ui) -> None:
        """Declares the graph.

        Call it before the controls that lie on the graph, and `draw` after.
        """
        controls = ui.controls

        def choose_by_key() -> None:
            self._choose(self._cursor)
            controls.choose(None)

        control = Control(_NAME, self._graph.rect, choose_by_key, self._point)
        ui.declare(control._replace(steer=self._steer, release=self._release), radius=PAD)
        ui.shortcut("g", lambda: controls.choose(None if self.has_keys(ui) else _NAME))
        if self.has_keys(ui):
            ui.shortcut("esc", lambda: controls.choose(None))

    def draw(self, ui: Ui) -> int | None:
        """Rings the state that is pointed at, and returns it."""
        pointed = None
        if self.has_keys(ui) and (ui.device != "pad" or ui.controls.entered == _NAME):
            pointed = self._cursor
        elif self.is_active and not self._is_panning and ui.controls.hovered == _NAME:
            pointed = self._graph.state_at(ui.controls.pointer)
        if pointed is not None:
            self._graph.ring(ui, pointed, ui.theme.highlight)
        return pointed

    def _steer(self, across: int, down: int) -> None:
        self._cursor = self._graph.neighbour(self._cursor, across, down)
        self._graph.reveal(self._cursor)

    def _point(self, at: Point) -> None:
        origin, last = self._drag or (at, at)
        self._is_panning |= math.dist(origin, at) > GAP
        if self._is_panning:
            self._graph.pan(at[0] - last[0], at[1] - last[1])
        self._drag = [origin, at]

    def _release(self) -> None:
        is_click = self._drag and not self._is_panning
        clicked = self._graph.state_at(self._drag[0]) if is_click else None
        self.suspend()
        if clicked is not None:
            self._choose(clicked)
