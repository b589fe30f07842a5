"""A small board on which any disk can be put on any peg, by dragging or by the arrow keys."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.position import Move, Position, after, stack
from game.core.rules import Rules
from game.ui.board.board import Board
from game.ui.board.geometry import Layout, layout_for
from game.ui.board.motion import Pose
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, PAD, Text
from game.ui.drawing.rects import cut_top, inset
from game.ui.drawing.shapes import Point
from game.ui.parts.part import Part


class _Drag(NamedTuple):
    disk: int
    at: Point


class PositionEditor(Part):
    def __init__(self, name: str, change: Callable[[Position], None]) -> None:
        """`name` is a locale key."""
        self._name, self._change = name, change
        self._dragged: _Drag | None = None
        self._chosen = 1  # The arrow keys move this disk.

    def suspend(self) -> None:
        self._dragged = None

    def draw(self, ui: Ui, panel: FRect, rules: Rules, position: Position) -> None:
        theme = ui.theme
        heading, area = cut_top(inset(panel, PAD, GAP), LINE)
        layout = layout_for(tuple(area), rules, len(position), ui.scale, 0)
        control = Control(
            self._name,
            panel,
            point=partial(self._point, layout, position),
            release=partial(self._release, layout, position),
            steer=partial(self._steer, rules, position),
        )
        ui.box(panel, theme.card, theme.border, radius=PAD, alpha=225)
        is_hovered, has_keys = ui.declare(control, PAD), ui.controls.focus == self._name
        ui.label(ui.tr(self._name), heading, Text.BODY, face="bold")
        how = ui.tr("setup.by_keys" if has_keys else "setup.by_drag")
        ui.label(how, heading, Text.TINY, theme.muted, align=1)
        board = Board(ui, layout)
        board.stand()
        if self._dragged and self._dragged.disk <= len(position):
            disk, at = self._dragged
            board.disks(
                _moved(position, disk, layout.peg_at(at[0])), {disk: Pose(*at, is_free=True)}
            )
            return
        board.disks(position)
        pointed = _disk_at(layout, position, ui.controls.pointer) if is_hovered else None
        if ringed := min(self._chosen, len(position)) if has_keys else pointed:
            board.ring(ringed, layout.slot(position, ringed), theme.text)

    def _point(self, layout: Layout, position: Position, at: Point) -> None:
        disk = self._dragged.disk if self._dragged else _disk_at(layout, position, at)
        self._dragged = _Drag(disk, at) if disk else None

    def _release(self, layout: Layout, position: Position) -> None:
        if self._dragged and self._dragged.disk <= len(position):
            disk, (x, _) = self._dragged
            self._change(_moved(position, disk, layout.peg_at(x)))
        self._dragged = None

    def _steer(self, rules: Rules, position: Position, across: int, down: int) -> None:
        disk = self._chosen = min(max(min(self._chosen, len(position)) + down, 1), len(position))
        if across:
            self._change(_moved(position, disk, (position[disk - 1] + across) % rules.pegs))


def _disk_at(layout: Layout, position: Position, at: Point) -> int | None:
    pile = stack(position, layout.peg_at(at[0]))
    return min(pile, key=lambda disk: abs(layout.slot(position, disk)[1] - at[1]), default=None)


def _moved(position: Position, disk: int, peg: int) -> Position:
    return after(position, Move(disk, position[disk - 1], peg))
