"""The tree of calls: those that have printed their move are filled, the running ones joined."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.lessons.snapshot import TreeNode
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

    def __init__(self, ui: Ui, rect: FRect, nodes: Sequence[TreeNode]) -> None:
        self._ui, self._rect, self._nodes = ui, rect, nodes
        inside, depth = inset(rect, GAP, _RADIUS + 3), max(node.depth for node in nodes)
        self._step, self._drop = inside.width / (len(nodes) + 1), inside.height / max(depth, 2)
        self._disks = max(node.disks for node in nodes)
        self._radii = [self._radius(depth + 1 - level) for level in range(depth + 1)]
        # A folded call hangs this much lower, to stay clear of a shallow branch.
        sag = max(2 * _RADIUS - self._drop, 0)
        self._places = {
            node.entry: (
                inside.left + k * self._step,
                inside.top + node.depth * self._drop + sag * node.is_folded,
            )
            for k, node in enumerate(nodes, 1)
        }

    def draw(self, stack: Sequence[int], moves_made: int, crossed: int | None = None) -> None:
        """Calls are named by their entries. `crossed` is one whose move was wrong."""
        ui, nodes, places = self._ui, self._nodes, self._places
        pieces = [tuple(nodes[first : first + _PIECE]) for first in range(0, len(nodes), _PIECE)]
        running = [entry for entry in stack if entry in places]
        done = {n.entry for n in nodes if n.done_at is not None and n.done_at <= moves_made}
        shape = tuple(self._rect), self._drop, len(nodes)
        for piece in pieces:
            ui.group(("branches", shape, piece), partial(self._draw_branches, piece))
        # Each branch is a sprite of its own, so a new path is mostly made of old ones.
        for caller, callee in pairwise(running):
            ui.lines([[places[caller], places[callee]]], ui.theme.highlight, 2.5)
        for piece in pieces:
            looks = tuple((node.entry in done, node.entry in running) for node in piece)
            ui.group(("calls", shape, piece, looks), partial(self._draw_dots, piece, looks))
        for node in nodes:
            place = places[node.entry]
            if node.entry == crossed:
                ui.dot(place, _RADIUS + 2, ui.theme.bad)
                ui.icon("cross", place, _RADIUS + TIGHT, ui.theme.sky)
            elif node.disks and self._radii[node.depth] >= _RADIUS - 1:
                ink = ui.theme.on_disk if node.entry in done else ui.theme.muted
                ui.text(str(node.disks), place, Text.TINY, ink, face="bold", align=0.5)

    def declare(self, visit: Callable[[int], object], adjust: Callable[[int], object]) -> None:
        """Lets the nodes be pointed at and visited. `visit` gets a call's entry."""
        ui, places = self._ui, self._places

        def nearest(at: tuple[float, float]) -> TreeNode:
            return min(self._nodes, key=lambda node: math.dist(places[node.entry], at))

        control = Control(
            "tree", self._rect, point=lambda at: visit(nearest(at).entry), adjust=adjust
        )
        if ui.declare(control):
            node, colour = nearest(ui.controls.pointer), ui.theme.highlight
            ui.dot(places[node.entry], _RADIUS + 3, None, colour)
            corner = inset(cut_top(self._rect, LINE)[0], TIGHT, 0)
            ui.label(node.text, corner, Text.BODY, colour, face="code")

    def _draw_branches(self, piece: Sequence[TreeNode]) -> None:
        places = self._places
        branches = [[places[n.entry], places[n.caller]] for n in piece if n.caller is not None]
        for x, y in (places[node.entry] for node in piece if node.is_folded):
            branches.append(
                [(x - _RADIUS, y + _RADIUS + 3), (x, y), (x + _RADIUS, y + _RADIUS + 3)]
            )
        if branches:
            self._ui.lines(branches, self._ui.theme.border, 1.5 if len(places) < 100 else 1)

    def _draw_dots(self, piece: Sequence[TreeNode], looks: Sequence[tuple[bool, bool]]) -> None:
        theme = self._ui.theme
        for node, (is_done, is_running) in zip(piece, looks, strict=True):
            edge = theme.text if is_running else None if is_done else theme.border
            colour = theme.disk_colour(node.disks, self._disks) if node.disks else theme.accent
            radius = self._radii[node.depth] + 2 * is_running
            self._ui.dot(self._places[node.entry], radius, colour if is_done else theme.sky, edge)

    def _radius(self, height: int) -> float:
        """Few calls need only clear the next one. Many must also clear those of their level."""
        if len(self._nodes) < _PIECE:
            return min(_RADIUS, math.hypot(self._step, self._drop) * 0.48)
        return min(_RADIUS, self._drop * 0.42, self._step * 2.0**height * 0.42)
