"""The AND/OR tree: whole while it fits, and otherwise opened only down to the problem in hand."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.lessons.calls import Moment
from game.lessons.reduction import Subproblem, path_to
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import centred, columns, cut_bottom, cut_left, inset, rows
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import Colour, mix
from game.ui.drawing.typeset import CODE_WIDTH

# For each number of disks, these are the columns between sub-problems, level by level.
_SPREADS: dict[int, tuple[float, ...]] = {1: (), 2: (1,), 3: (2, 1), 4: (3.2, 1.55, 1)}
MOST_DISKS_WHOLE = max(_SPREADS)
_LONGEST_DROP, _ARC_STEPS, _TICK = 110, 16, 8


class _Node(NamedTuple):
    problem: Subproblem
    rect: FRect
    lines: tuple[str, ...]
    is_folded: bool


class _Layout(NamedTuple):
    nodes: dict[Subproblem, _Node]
    fans: list[list[list[Point]]]  # A fan holds the branches from an open node, and then their arc.
    text_size: float


@lru_cache(maxsize=8)
def _lay_out(
    area: tuple[float, ...], root: Subproblem, opened: tuple[Subproblem, ...] | None
) -> _Layout:
    """Places the nodes. With `opened`, only those are unfolded, in three columns a level."""
    inside, disks = FRect(area), root.call.n
    # The widest whole tree fits only if each node has one state above the other.
    is_stacked = opened is None and disks == MOST_DISKS_WHOLE
    spreads = (1,) * (disks - 1) if opened else _SPREADS[disks]
    across = 3 if opened else 2 * sum(spreads) + 1
    column, letters = inside.width / across, disks + 3 if is_stacked else 2 * disks + 5
    padding, gap = (GAP + 2, TIGHT) if is_stacked else (PAD, GAP + 2)
    size = min((column - padding - gap) / letters / CODE_WIDTH, Text.HEADING)
    size = min(size, inside.height / disks * 0.32)
    shape = FRect(0, 0, letters * size * CODE_WIDTH + padding, size * (1.6 + is_stacked))
    drop = min((inside.height - shape.height) / max(disks - 1, 1), _LONGEST_DROP)
    top = inside.centery - drop * (disks - 1) / 2
    layout = _Layout({}, [], size)

    def place(problem: Subproblem, x: float, level: int) -> FRect:
        rect, parts = shape.move_to(center=(x, top + level * drop)), problem.parts()
        is_folded = bool(parts) and opened is not None and problem not in opened
        before, after = problem.states
        lines = (f" {before}", f"→{after}") if is_stacked else (str(problem),)
        layout.nodes[problem] = _Node(problem, rect, lines, is_folded)
        if parts and not is_folded:
            middle, spread = inside.centerx if opened else x, spreads[level] * column
            ends = [place(p, middle + k * spread, level + 1) for k, p in enumerate(parts, -1)]
            layout.fans.append(_fan(rect.midbottom, [end.midtop for end in ends]))
        return rect

    place(root, inside.centerx, 0)
    return layout


def _fan(start: Point, ends: Sequence[Point]) -> list[list[Point]]:
    """Returns the branches and their AND arc, which is an ellipse to clear a shallow branch."""
    (x, y), fall = start, ends[0][1] - start[1]
    down = min(fall * 0.55, LINE)
    across = max(down, 0.2 * max(abs(end[0] - x) for end in ends))
    first, last = (math.atan2(fall / down, (end[0] - x) / across) for end in (ends[0], ends[-1]))
    angles = (first + (last - first) * k / _ARC_STEPS for k in range(_ARC_STEPS + 1))
    arc = [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]
    return [*([start, end] for end in ends), arc]


class ReductionView:
    """The AND/OR tree as it stands in one frame."""

    def __init__(self, ui: Ui, panel: FRect, root: Subproblem, moment: Moment) -> None:
        self._ui, self._panel, self._made = ui, panel, moment.moves_made
        self._path = path_to(root, moment)
        opened = None
        if root.call.n > MOST_DISKS_WHOLE:
            is_shut = bool(self._path) and self._path[-1].is_solved(self._made)
            opened = tuple(self._path[: -1 if is_shut else None]) or (root,)
        self._layout = _lay_out(tuple(inset(panel, GAP, PAD)), root, opened)

    def draw(self) -> None:
        ui, theme, nodes = self._ui, self._ui.theme, self._layout.nodes
        ui.panel(self._panel)
        for *branches, arc in self._layout.fans:
            ui.lines(branches, mix(theme.border, theme.muted, 0.4), 1.5)
            ui.lines([arc], theme.text, 2)
        for above, below in pairwise(nodes[problem].rect for problem in self._path):
            ui.lines([[above.midbottom, below.midtop]], theme.highlight, 3)
        for node in nodes.values():
            self._draw_node(node)

    def declare(
        self, visit: Callable[[Subproblem], object], adjust: Callable[[int], object]
    ) -> None:
        """Lets the nodes be pointed at and visited."""
        ui, nodes = self._ui, self._layout.nodes.values()

        def nearest(at: Point) -> _Node:
            return min(
                nodes, key=lambda node: math.dist(FRect(at, (0, 0)).clamp(node.rect)[:2], at)
            )

        control = Control(
            "tree", self._panel, point=lambda at: visit(nearest(at).problem), adjust=adjust
        )
        if ui.declare(control, PAD):
            node = nearest(ui.controls.pointer)
            ring = inset(node.rect, -3)
            ui.box(ring, None, ui.theme.text, radius=_radius(node) + 3, edge_width=2)

    def _draw_node(self, node: _Node) -> None:
        ui, theme, (problem, rect, lines, is_folded) = self._ui, self._ui.theme, node
        is_solved = problem.is_solved(self._made)
        fill, edge = _solved_colours(ui) if is_solved else (theme.raised, theme.border)
        ink = theme.text
        if problem in self._path[-1:]:
            fill, edge, ink = theme.accent, theme.highlight, theme.on_accent
        elif problem in self._path:
            edge = theme.highlight
        if is_folded:  # A folded node looks like a pile of cards, to show that more lies under it.
            ui.box(rect.move(4, 4), theme.panel, edge, radius=_radius(node), edge_width=1)
        ui.box(rect, fill, edge, radius=_radius(node), edge_width=1.8)
        size = self._layout.text_size
        for k, line in enumerate(lines):
            at = rect.centerx, rect.centery + (k - (len(lines) - 1) / 2) * size * 1.12
            ui.text(line, at, size, ink, face="code", align=0.5)
        if is_solved:
            _draw_tick(ui, (rect.right - TIGHT, rect.top - 3))


def draw_key(ui: Ui, panel: FRect, disks: int) -> None:
    """Draws the key that says how to read the tree."""
    theme = ui.theme
    ui.panel(panel)
    signs, words = cut_bottom(inset(panel, PAD, GAP), 3 * LINE, TIGHT)
    ui.paragraph(ui.tr("recursion.reduce_notation"), words, Text.SMALL, valign=0.5)
    joined, primitive, last = rows(signs, 3)
    places = {"and": joined, "leaf": primitive}
    places["solved"], beside = columns(last, 2)
    if disks > MOST_DISKS_WHOLE:
        places["folded"] = beside
    for name, row in places.items():
        sign, rest = cut_left(row, 36, GAP)
        ui.label(ui.tr(f"recursion.reduce_{name}"), rest, Text.SMALL, theme.muted)
        sign = centred(sign, height=PAD)
        if name == "and":
            *branches, arc = _fan(sign.midtop, [sign.bottomleft, sign.midbottom, sign.bottomright])
            ui.lines(branches, theme.muted, 1.3)
            ui.lines([arc], theme.text, 2)
            continue
        fill, edge = _solved_colours(ui) if name == "solved" else (theme.raised, theme.muted)
        if name == "folded":
            ui.box(sign.move(3, 3), theme.panel, edge, radius=3, edge_width=1)
        ui.box(sign, fill, edge, radius=PAD if name == "leaf" else 3)
        if name == "solved":
            ui.icon("tick", sign.center, PAD, theme.good)


def _radius(node: _Node) -> float:
    return node.rect.height / (1 + len(node.lines)) if node.problem.is_primitive else 3


def _solved_colours(ui: Ui) -> tuple[Colour, Colour]:
    return mix(ui.theme.panel, ui.theme.good, 0.2), ui.theme.good


def _draw_tick(ui: Ui, at: Point) -> None:
    ui.dot(at, _TICK, ui.theme.good)
    ui.icon("tick", at, 1.6 * _TICK, ui.theme.panel)
