"""The table itself: a row for each pupil and a column for each puzzle, a page at a time."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.classroom.table import ClassTable, PupilRow, Solved
from game.model.puzzle_sets import NamedPuzzle
from game.scenes.class_board.pager import Pager
from game.text import printable
from game.ui.board.board import Board
from game.ui.board.geometry import fit_picture
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import centred, columns, cut_bottom, cut_left, cut_top, inset, rows
from game.ui.drawing.theme import mix

_HEADING_HEIGHT, _ROW_HEIGHT, _NAME_WIDTH, _RANK_WIDTH, _PAGER_WIDTH = 122, 46, 270, 48, 214
_NARROWEST_COLUMN, _WIDEST_COLUMN, _PICTURE_WIDTH, _SIGN = 148, 220, 136, 26


class Grid:
    def __init__(self, replay: Callable[[PupilRow, NamedPuzzle, Solved], None]) -> None:
        self._replay = replay
        self.pupils = Pager("class_board.pupils", ("page up", "page down"), ("up", "down"))
        self.puzzles = Pager("class_board.puzzles", ("[", "]"), ("back", "next"))

    def arrange(self, space: FRect, table: ClassTable) -> None:
        self.pupils.count, self.puzzles.count = len(table.rows), len(table.set.puzzles)
        self.pupils.room = int(under_the_headings(space).height // _ROW_HEIGHT)
        self.puzzles.room = int((space.width - _NAME_WIDTH) // _NARROWEST_COLUMN)

    def draw(self, ui: Ui, space: FRect, table: ClassTable) -> None:
        headings = cut_top(space, _HEADING_HEIGHT)[0]
        self._draw_pagers(ui, cut_left(headings, _PAGER_WIDTH)[0].move(TIGHT, 0))
        for column, place in self._columns(headings):
            solved = sum(row.cells[column] is not None for row in table.rows)
            _draw_heading(ui, inset(place, TIGHT, 0), table.set.puzzles[column], solved)
        lines = rows(under_the_headings(space), self.pupils.room)
        for stripe, (number, line) in enumerate(zip(self.pupils.shown, lines, strict=False)):
            self._draw_row(ui, line, table, number, is_striped=stripe % 2 == 0)

    def _columns(self, line: FRect) -> list[tuple[int, FRect]]:
        """Each puzzle in view, with its part of the line. Every page has the shape of the first."""
        count, cells = min(self.puzzles.count, self.puzzles.room), cut_left(line, _NAME_WIDTH)[1]
        cells.width = min(cells.width, count * _WIDEST_COLUMN)
        return list(zip(self.puzzles.shown, columns(cells, max(count, 1)), strict=False))

    def _draw_pagers(self, ui: Ui, corner: FRect) -> None:
        for pager, place in zip((self.puzzles, self.pupils), rows(corner, 2), strict=True):
            if pager.is_needed:
                pager.draw(ui, centred(place, height=BUTTON_HEIGHT))

    def _draw_row(
        self, ui: Ui, line: FRect, table: ClassTable, number: int, is_striped: bool
    ) -> None:
        row, theme = table.rows[number], ui.theme
        if is_striped:
            ui.box(line, mix(theme.card, theme.raised, 0.6))
        rank, name = cut_left(cut_left(line, _NAME_WIDTH - GAP)[0], _RANK_WIDTH, GAP)
        ui.label(str(row.rank), rank, Text.BODY, theme.muted, face="bold", align=0.6)
        ui.label(printable(row.player), name, Text.LEAD, face="bold")
        for column, place in self._columns(line):
            if solved := row.cells[column]:
                replay = partial(self._replay, row, table.set.puzzles[column], solved)
                # The pupil's name is in the id, so that the focus follows a row that moves.
                _draw_cell(
                    ui, Control(f"{row.player}:{column}", inset(place, 2, 1), replay), solved
                )
            else:
                ui.label("–", place, Text.BODY, theme.muted, align=0.5)


def under_the_headings(space: FRect) -> FRect:
    return cut_top(space, _HEADING_HEIGHT, TIGHT)[1]


def draw_sign(ui: Ui, place: FRect, is_fewest: bool, is_helped: bool) -> None:
    theme = ui.theme
    if is_helped:
        ui.icon("hint", place.center, place.width, theme.muted)
    elif is_fewest:
        ui.star(place.center, place.width * 1.1, True)
    else:
        ui.dot(place.center, place.width / 2, mix(theme.card, theme.good, 0.22))
        ui.icon("tick", place.center, place.width * 0.65, theme.good)


def _draw_heading(ui: Ui, place: FRect, named: NamedPuzzle, solved: int) -> None:
    count, rest = cut_bottom(place, LINE - TIGHT)
    name, picture = cut_bottom(rest, LINE, TIGHT)  # A rule's arrows hang under the board.
    rules, start, _ = named.puzzle
    board = Board(ui, fit_picture(centred(picture, _PICTURE_WIDTH), rules, ui.scale, start))
    board.draw(start)
    ui.label(printable(named.name), name, Text.BODY, face="bold", align=0.5)
    if solved:
        ui.label(ui.tr("class_board.solved", n=solved), count, Text.TINY, ui.theme.muted, align=0.5)


def _draw_cell(ui: Ui, control: Control, solved: Solved) -> None:
    if ui.declare(control):
        ui.box(control.rect, ui.theme.raised, ui.theme.muted)
    sign, words = cut_left(centred(control.rect, _NARROWEST_COLUMN - 2 * PAD), _SIGN, GAP)
    draw_sign(ui, sign, solved.is_fewest, solved.is_helped)
    words.width += GAP
    ui.label(ui.tr("class_board.moves", n=solved.moves), words)
