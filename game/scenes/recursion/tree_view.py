"""The tree of calls: those that have printed their move are filled, the running ones joined."""

import math
from collections.abc import Callable, Sequence

from pygame import FRect

from game.lessons.calls import Call, CallNode, Moment
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, TIGHT, Text
from game.ui.drawing.rects import cut_top, inset

_RADIUS = 10


class TreeView:
    """The tree of calls as it stands in one frame."""

    def __init__(self, ui: Ui, rect: FRect, nodes: Sequence[CallNode], moment: Moment) -> None:
        self._ui, self._rect, self._nodes, self._moment = ui, rect, nodes, moment
        inside, disks = inset(rect, GAP, _RADIUS + 3), max(node.call.n for node in nodes)
        depth = disks - min(node.call.n for node in nodes)
        self._step, self._drop = inside.width / (len(nodes) + 1), inside.height / max(depth, 2)
        self._disks, self._is_whole = disks, len(nodes) == 2**disks - 1
        # A folded call hangs this much lower, to stay clear of a shallow branch.
        sag = max(2 * _RADIUS - self._drop, 0)
        self._places = {
            node.call.entry: (
                inside.left + k * self._step,
                inside.top + (disks - node.call.n) * self._drop + sag * node.is_folded,
            )
            for k, node in enumerate(nodes, 1)
        }

    def draw(self, crossed: Call | None = None) -> None:
        """`crossed` is a call whose move was wrong."""
        ui, theme, places, disks = self._ui, self._ui.theme, self._places, self._disks
        branches = [[places[n.call.entry], places[n.caller.entry]] for n in self._nodes if n.caller]
        for x, y in (places[node.call.entry] for node in self._nodes if node.is_folded):
            branches.append(
                [(x - _RADIUS, y + _RADIUS + 3), (x, y), (x + _RADIUS, y + _RADIUS + 3)]
            )
        if branches:
            ui.lines(branches, theme.border, 1.5 if len(places) < 100 else 1)
        running = [call.entry for call, _ in self._moment.stack if call.entry in places]
        if len(running) > 1:
            ui.lines([[places[entry] for entry in running]], theme.highlight, 2.5)
        colours = [theme.disk_colour(n, disks) for n in range(1, disks + 1)]
        for call, _, own_move, _ in self._nodes:
            place, radius = places[call.entry], self._radius(call)
            if call == crossed:
                ui.dot(place, _RADIUS + 2, theme.bad)
                ui.icon("cross", place, _RADIUS + TIGHT, theme.sky)
                continue
            is_done = own_move is not None and own_move <= self._moment.moves_made
            is_running = call.entry in running
            edge = theme.text if is_running else None if is_done else theme.border
            fill = colours[call.n - 1] if is_done else theme.sky
            ui.dot(place, radius + 2 * is_running, fill, edge)
            if radius >= _RADIUS - 1:
                ink = theme.on_disk if is_done else theme.muted
                ui.text(str(call.n), place, Text.TINY, ink, face="bold", align=0.5)

    def declare(self, visit: Callable[[CallNode], object], adjust: Callable[[int], object]) -> None:
        """Lets the nodes be pointed at and visited."""
        ui, places = self._ui, self._places

        def nearest(at: tuple[float, float]) -> CallNode:
            return min(self._nodes, key=lambda node: math.dist(places[node.call.entry], at))

        control = Control("tree", self._rect, point=lambda at: visit(nearest(at)), adjust=adjust)
        if ui.declare(control):
            call, colour = nearest(ui.controls.pointer).call, ui.theme.highlight
            ui.dot(places[call.entry], _RADIUS + 3, None, colour)
            corner = inset(cut_top(self._rect, LINE)[0], TIGHT, 0)
            ui.label(str(call), corner, Text.BODY, colour, face="code")

    def _radius(self, call: Call) -> float:
        if self._is_whole:
            return min(_RADIUS, self._drop * 0.42, self._step * 2.0**call.n * 0.42)
        return min(_RADIUS, math.hypot(self._step, self._drop) * 0.48)
