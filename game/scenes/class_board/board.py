"""The class board: every pupil's result for each puzzle of a set, as the hand-ins arrive."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.classroom.sheet import write_table
from game.classroom.table import PupilRow, Solved
from game.i18n import Message
from game.model.puzzle_sets import NamedPuzzle
from game.routes import Navigation, ToClassBoard, ToReview
from game.scenes.base import Scene
from game.scenes.class_board.feed import Feed
from game.scenes.class_board.grid import Grid, draw_sign, under_the_headings
from game.scenes.class_board.saving import save
from game.scenes.class_board.skipped import SkippedFiles
from game.text import printable, shorten
from game.ui.controls.inputs import Input, Wheel
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_left, cut_top, inset
from game.ui.parts import frame
from game.ui.parts.player_badge import stand_in_note
from game.ui.services import Services
from game.ui.worksheet.writing import write_worksheet

_HAND_IN_SUFFIXES = ".zip", ".json"
_SAVE_TABLE, _WORKSHEET = "class_board.save", "class_board.worksheet"
_WAITING_SIZE, _KEY_SIGN = (760, 190), 18
# Each entry of the key has its words, and then whether it stands for fewest moves and for help.
_KEY = ("fewest", True, False), ("done", False, False), ("helped", False, True)


class ClassBoardScene(Scene):
    name = "class_board.name"
    keys = ("pages", "puzzle_pages")
    scenery = "garden"

    def __init__(self, services: Services, navigation: Navigation, route: ToClassBoard) -> None:
        super().__init__(services, navigation)
        self._set = route.set
        self.feed = Feed(services.executor, route.set, route.paths)
        self._grid, self._skipped = Grid(self._replay), SkippedFiles()
        self._saving = ""  # This is the label of the button whose file is being written.
        self.parts = [self.feed]

    def leave(self) -> None:
        self.feed.stop()

    def take_drop(self, path: Path) -> bool:
        if not (path.suffix.lower() in _HAND_IN_SUFFIXES or path.is_dir()):
            return False
        self.feed.add(path)
        self.services.notices.flash(Message("class_board.added", name=shorten(path.name)))
        return True

    def handle(self, event: Input) -> None:
        if isinstance(event, Wheel) and event.notches:
            self._grid.pupils.turn(-1 if event.notches > 0 else 1)

    def arrange(self, canvas: Canvas) -> None:
        self._grid.arrange(_places(canvas).grid, self.feed.table)
        self._skipped.arrange(self.feed.table.skipped)

    def draw(self, ui: Ui) -> None:
        table, (card, grid, key) = self.feed.table, _places(ui)
        self._draw_header(ui)
        ui.card(card)
        self._grid.draw(ui, grid, table)
        if table.rows:
            self._draw_key(ui, inset(key, PAD, 0))
        else:
            self._draw_waiting(ui, centred(under_the_headings(grid), *_WAITING_SIZE))
        self._skipped.draw(ui, table.skipped)

    def _draw_header(self, ui: Ui) -> None:
        table, back = self.feed.table, frame.back_button(ui, self.navigation)
        strip = frame.draw_corner(ui, self.navigation)
        buttons = [
            self._save_button(ui, _SAVE_TABLE, self._save_table, bool(table.rows)),
            self._save_button(ui, _WORKSHEET, self._save_worksheet, True),
        ]
        if table.skipped:
            count = ui.tr("class_board.skipped", n=len(table.skipped))
            buttons.insert(0, Button("class_board.skipped", self._skipped.toggle, text=count))
        room = ui.row(buttons, strip.midright, align=1).left - strip.left - BUTTON_HEIGHT - 2 * PAD
        solved = sum(row.solved for row in table.rows)
        summary = ui.tr(
            "class_board.summary",
            pupils=Message("class_board.summary_pupils", n=len(table.rows)),
            solved=Message("class_board.summary_solved", n=solved),
        )
        subtitle = summary if table.rows else ui.tr(self.name)
        frame.draw_header(ui, back, printable(self._set.title), subtitle, width=room)

    def _save_button(self, ui: Ui, label: str, save: Callable[[], None], can_save: bool) -> Button:
        text = ui.tr("class_board.saving") if label == self._saving else ""
        return Button(label, save, enabled=can_save and not self._saving, text=text)

    def _draw_key(self, ui: Ui, line: FRect) -> None:
        for name, is_fewest, is_helped in _KEY:
            sign, line = cut_left(line, _KEY_SIGN, TIGHT)
            draw_sign(ui, sign, is_fewest, is_helped)
            taken = ui.label(ui.tr(f"class_board.{name}"), line, Text.TINY, ui.theme.muted)
            line = cut_left(line, taken, MARGIN)[1]
        names = [self.feed.table.rows[number].player for number in self._grid.pupils.shown]
        note = stand_in_note(ui, *names) or ui.tr("class_board.choose")
        ui.label(note, line, Text.TINY, ui.theme.muted, align=1)

    def _draw_waiting(self, ui: Ui, space: FRect) -> None:
        heading, rest = cut_top(space, WIDE, GAP)
        advice, where = cut_bottom(rest, LINE, GAP)
        ui.label(ui.tr("class_board.waiting"), heading, Text.HEADING, face="bold", align=0.5)
        if place := self.feed.main_place:
            words = ui.tr("class_board.where", place=place.absolute())
            ui.paragraph(words, where, align=0.5, valign=0.3)
        ui.label(ui.tr("class_board.drop"), advice, Text.BODY, ui.theme.muted, align=0.5)

    def _save_table(self) -> None:
        write, source = partial(write_table, table=self.feed.table), self._set.path
        self._saving = _SAVE_TABLE
        folder = source.parent if source else None
        save(self.services, f"{self._stem}-results.csv", folder, write, self._end_saving)

    def _save_worksheet(self) -> None:
        """It has the answers, so it stays out of the folder that the pupils share."""
        write = partial(write_worksheet, puzzle_set=self._set, tr=self.services.preferences.tr)
        self._saving = _WORKSHEET
        save(self.services, f"{self._stem}-worksheet.pdf", None, write, self._open_saved)

    @property
    def _stem(self) -> str:
        return self._set.path.stem if self._set.path else "puzzles"

    def _end_saving(self, _: Path | None) -> None:
        self._saving = ""

    def _open_saved(self, path: Path | None) -> None:
        self._end_saving(path)
        if path:
            self.services.reveal(path)

    def _replay(self, row: PupilRow, named: NamedPuzzle, solved: Solved) -> None:
        title = Message("class_board.replay", player=row.player, puzzle=named.name)
        self.navigation.open(ToReview(named.puzzle, solved.timeline, title))


class _Places(NamedTuple):
    card: FRect
    grid: FRect
    key: FRect  # This line, under the grid, explains its signs.


def _places(canvas: Canvas) -> _Places:
    card = frame.body(canvas, below=PAD)
    key, grid = cut_bottom(inset(card, GAP, TIGHT), LINE + TIGHT)
    return _Places(card, grid, key)
