"""The tree of calls: those that have printed their move are filled, the running ones joined."""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.lessons.calls import Call, CallNode, Moment
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, TIGHT, Text
from game.ui.drawing.rects import cut_top, inset

_RADIUS = 10
# A large tree is drawn in pieces of this many calls. No sprite is then slow to make, and a step
# draws again only the pieces that it changes.
_PIECE = 32


class TreeView:
    """The tree of calls as it stands in one frame."""

    def __init__(self, ui: Ui, rect: FRect, nodes: Sequence[CallNode], moment: Moment) -> None:
        self._ui, self._rect, self._nodes, self._moment = ui, rect, nodes, moment
        inside, disks = inset(rect, GAP, _RADIUS + 3), max(node.call.n for node in nodes)
        depth = disks - min(node.call.n for node in nodes)
        self._step, self._drop = inside.width / (len(nodes) + 1), inside.height / max(depth, 2)
        self._disks, self._is_whole = disks, len(nodes) == 2**disks - 1
        self._radii = [self._radius(n) for n in range(disks + 1)]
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
        ui, nodes, places = self._ui, self._nodes, self._places
        pieces = [nodes[first : first + _PIECE] for first in range(0, len(nodes), _PIECE)]
        running = [call.entry for call, _ in self._moment.stack if call.entry in places]
        for piece in pieces:
            ui.group(("branches", self._key(piece)), partial(self._draw_branches, piece))
        # Each branch is a sprite of its own, so a new path is mostly made of old ones.
        for caller, callee in pairwise(running):
            ui.lines([[places[caller], places[callee]]], ui.theme.highlight, 2.5)
        for piece in pieces:
            looks = tuple((self._is_done(node), node.call.entry in running) for node in piece)
            ui.group(("calls", self._key(piece), looks), partial(self._draw_dots, piece, running))
        for node in nodes:
            place = places[node.call.entry]
            if node.call == crossed:
                ui.dot(place, _RADIUS + 2, ui.theme.bad)
                ui.icon("cross", place, _RADIUS + TIGHT, ui.theme.sky)
            elif self._radii[node.call.n] >= _RADIUS - 1:
                ink = ui.theme.on_disk if self._is_done(node) else ui.theme.muted
                ui.text(str(node.call.n), place, Text.TINY, ink, face="bold", align=0.5)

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

    def _key(self, piece: Sequence[CallNode]) -> Hashable:
        """Returns what settles where a piece's calls and branches lie."""
        return tuple(self._rect), self._disks, len(self._nodes), piece[0].call

    def _is_done(self, node: CallNode) -> bool:
        return node.own_move is not None and node.own_move <= self._moment.moves_made

    def _draw_branches(self, piece: Sequence[CallNode]) -> None:
        places = self._places
        branches = [[places[n.call.entry], places[n.caller.entry]] for n in piece if n.caller]
        for x, y in (places[node.call.entry] for node in piece if node.is_folded):
            branches.append(
                [(x - _RADIUS, y + _RADIUS + 3), (x, y), (x + _RADIUS, y + _RADIUS + 3)]
            )
        if branches:
            self._ui.lines(branches, self._ui.theme.border, 1.5 if len(places) < 100 else 1)

    def _draw_dots(self, piece: Sequence[CallNode], running: Sequence[int]) -> None:
        theme = self._ui.theme
        for node in piece:
            call, is_done = node.call, self._is_done(node)
            is_running = call.entry in running
            edge = theme.text if is_running else None if is_done else theme.border
            fill = theme.disk_colour(call.n, self._disks) if is_done else theme.sky
            self._ui.dot(self._places[call.entry], self._radii[call.n] + 2 * is_running, fill, edge)

    def _radius(self, n: int) -> float:
        if self._is_whole:
            return min(_RADIUS, self._drop * 0.42, self._step * 2.0**n * 0.42)
        return min(_RADIUS, math.hypot(self._step, self._drop) * 0.48)
