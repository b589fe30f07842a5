"""The screen on which a lesson is chosen."""

from typing import NamedTuple

from pygame import FRect

from game.core.puzzle import Puzzle
from game.lessons.state_graph import edges, triangle
from game.routes import Route, ToRecursion, ToSearch
from game.scenes.base import Scene
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, MARGIN, PAD, WIDE, Text
from game.ui.drawing.rects import (
    centred,
    columns,
    cut_top,
    inset,
)
from game.ui.drawing.shapes import Point
from game.ui.parts import frame

_CARDS_SIZE, _SIDE = (900, 430), 260


class _Sketch(NamedTuple):
    nodes: list[tuple[Point, int]]  # Each node has a place, and the colour of a disk.
    links: list[tuple[Point, Point]]


def _tree() -> _Sketch:
    def place(move: int) -> Point:
        return move / 14 - 1 / 14, (4 - (move & -move).bit_length()) * 0.866 / 3

    nodes = [(place(move), (move & -move).bit_length()) for move in range(1, 16)]
    halves = {move: (move & -move) // 2 for move in range(2, 16, 2)}
    links = [(place(m), place(m + side * h)) for m, h in halves.items() for side in (-1, 1)]
    return _Sketch(nodes, links)


def _graph() -> _Sketch:
    places, puzzle = triangle(3), Puzzle.of(3)
    nodes = [(place, 1 + int(place[1] * 4.5)) for place in places]
    links = [(places[a], places[b]) for a, b in sorted(edges(puzzle.rules, 3)) if a < b]
    return _Sketch(nodes, links)


class LearnScene(Scene):
    name = "learn.name"
    scenery = "river"

    def draw(self, ui: Ui) -> None:
        back = frame.back_button(ui, self.navigation)
        frame.draw_header(ui, back, ui.tr(self.name), ui.tr("learn.subtitle"), width=700)
        frame.draw_corner(ui, self.navigation)
        ui.controls.default = "recursion"
        left, right = columns(centred(frame.body(ui, below=WIDE), *_CARDS_SIZE), 2, MARGIN)
        self._draw_card(ui, left, "recursion", ToRecursion(Puzzle.of(3)), _tree())
        self._draw_card(ui, right, "search", ToSearch(Puzzle.of(3)), _graph())

    def _draw_card(self, ui: Ui, rect: FRect, topic: str, route: Route, sketch: _Sketch) -> None:
        def enter() -> None:
            self.navigation.open(self.services.bookmarks.get(f"{topic}.name", route))

        def at(point: Point) -> Point:
            return picture.centerx + (point[0] - 0.5) * _SIDE, picture.top + PAD + point[1] * _SIDE

        main, lesser = ui.tile(Control(topic, rect, enter), radius=MARGIN)
        ui.shortcut(topic[0], enter)
        picture, rest = cut_top(inset(rect, MARGIN), _SIDE, GAP)
        name, words = cut_top(rest, WIDE)
        nodes, links = sketch
        ui.lines([[at(one), at(other)] for one, other in links], ui.theme.border, 2)
        for point, disk in nodes:
            ui.dot(at(point), GAP, ui.theme.disk_colour(disk, 4))
        ui.text(ui.key_label(topic[0]), picture.topright, Text.TINY, lesser, align=1)
        ui.label(ui.tr(f"{topic}.name"), name, Text.TITLE, main, face="bold", align=0.5)
        ui.paragraph(ui.tr(f"learn.{topic}"), words, Text.BODY, lesser, align=0.5)
