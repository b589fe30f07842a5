"""The screen of the player's own set: its list, the chosen puzzle, and saving it as a file."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.classroom.saving import Saved, save_in, sets_folder
from game.classroom.set_file import read_set
from game.files import ASSETS
from game.i18n import Message, refusal_in
from game.model.attempt import Attempt
from game.model.players import GUEST
from game.model.puzzle_sets import MOST_NAME_LENGTH
from game.routes import Navigation, ToPlay, ToSet, ToSetup
from game.scenes.base import Scene
from game.scenes.setup.own_set import OwnSet
from game.text import printable
from game.ui import wording
from game.ui.board.board import Board
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, TIGHT, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.parts import frame, pager
from game.ui.parts.player_badge import stand_in_note
from game.ui.parts.text_dialog import TextDialog
from game.ui.parts.text_field import TextField
from game.ui.services import Services

_EXAMPLE = ASSETS / "sets" / "example.yaml"
_PAGE, _BOARD_HEIGHT = 8, 320
_MOST_SIZE, _LIST_WIDTH, _NUMBER_WIDTH = (1200, 620), 420, 30
_QUESTION_SIZE, _SAVED_SIZE = (680, 220), (760, 330)


class OwnSetScene(Scene):
    name = "own_set.name"
    keys = ("pages",)
    scenery = "garden"

    def __init__(self, services: Services, navigation: Navigation) -> None:
        super().__init__(services, navigation)
        self._set = OwnSet(services)
        self._chosen = max(len(self._set.puzzles) - 1, 0)
        self._typing: TextDialog | None = None
        self._is_removing = self._is_saving = False
        self._saved_as: Path | None = None

    def appear(self) -> None:
        self._set.refresh()
        self._choose(self._chosen)

    def text_field(self) -> TextField | None:
        return self._typing.field if self._typing else None

    def arrange(self, canvas: Canvas) -> None:
        if self._typing:
            self._typing.arrange(canvas)

    def draw(self, ui: Ui) -> None:
        self._draw_header(ui)
        body = frame.body(ui, below=MARGIN)
        if self._set.puzzles:
            left, right = cut_left(
                centred(body, *map(min, body.size, _MOST_SIZE)), _LIST_WIDTH, PAD
            )
            self._draw_list(ui, left)
            self._draw_chosen(ui, right)
        else:
            self._draw_empty(ui, centred(body, *_QUESTION_SIZE))
        if self._typing:
            self._typing.draw(ui)
        elif self._is_removing:
            self._draw_question(ui)
        elif self._saved_as:
            self._draw_saved(ui, self._saved_as)

    def _draw_header(self, ui: Ui) -> None:
        count = len(self._set.puzzles)
        buttons = [
            Button("own_set.retitle", self._ask_for_a_title),
            Button("own_set.save", self._save, "", count > 0 and not self._is_saving, icon="down"),
        ]
        strip = frame.draw_corner(ui, self.navigation)
        taken = ui.row(buttons, strip.midright, align=1)
        is_guest = self.services.store.player == GUEST
        note = ui.tr("own_set.guest") if is_guest else ui.tr("own_set.count", n=count)
        width = taken.left - frame.header(ui).left - BUTTON_HEIGHT - 2 * PAD
        frame.draw_header(ui, frame.back_button(ui, self.navigation), self._set.title, note, width)

    def _draw_empty(self, ui: Ui, card: FRect) -> None:
        ui.card(card)
        buttons, words = cut_bottom(inset(card, MARGIN), BUTTON_HEIGHT, GAP)
        ui.paragraph(ui.tr("own_set.empty"), words, align=0.5, valign=0.5)
        ui.row([Button("own_set.example", self._read_example, lit=True)], buttons.center, align=0.5)

    def _draw_list(self, ui: Ui, card: FRect) -> None:
        ui.card(card)
        tools, space = cut_bottom(inset(card, PAD), BUTTON_HEIGHT, GAP)
        chosen, count = self._chosen, len(self._set.puzzles)
        first = chosen - chosen % _PAGE
        for index, place in zip(range(first, count), rows(space, _PAGE, TIGHT), strict=False):
            control = Control(f"puzzle{index}", place, partial(self._choose, index))
            inks = ui.tile(control, index == chosen, PAD)
            number, words = cut_left(inset(place, PAD, 0), _NUMBER_WIDTH, TIGHT)
            ui.label(str(index + 1), number, Text.BODY, inks.lesser)
            ui.label(self._set.puzzles[index].name, words, Text.BODY, inks.main, face="bold")
        up = Button("own_set.up", partial(self._move, -1), enabled=chosen > 0, icon="up")
        down = Button("own_set.down", partial(self._move, 1), "", chosen + 1 < count, icon="down")
        ui.icons([up, down], tools.midleft)
        place, pages = cut_right(tools, pager.WIDTH)[0], math.ceil(count / _PAGE)
        pager.draw_pager(ui, place, chosen // _PAGE, pages, lambda n: self._choose(n * _PAGE))

    def _draw_chosen(self, ui: Ui, card: FRect) -> None:
        name, puzzle = self._set.puzzles[self._chosen]
        ui.card(card)
        heading, rest = cut_top(inset(card, MARGIN, PAD), BUTTON_HEIGHT)
        line, rest = cut_top(rest, LINE, GAP)
        buttons, picture = cut_bottom(rest, BUTTON_HEIGHT, PAD)
        ui.label(name, heading, Text.HEADING, face="bold", align=0.5)
        about = stand_in_note(ui, name, self._set.title) or wording.describe(ui.tr, puzzle)
        ui.label(about, line, Text.SMALL, ui.theme.muted, align=0.5)
        Board.within(ui, centred(picture, height=_BOARD_HEIGHT), puzzle).draw(puzzle.start)
        ui.controls.default = "own_set.play"
        actions = [
            Button("own_set.play", self._play, lit=True, icon="play"),
            Button("own_set.edit", self._edit),
            Button("own_set.rename", self._ask_for_a_name),
            Button("own_set.remove", self._ask_to_remove),
        ]
        ui.row(actions, buttons.center, align=0.5)

    def _draw_question(self, ui: Ui) -> None:
        inside = ui.dialog(*_QUESTION_SIZE, ui.tr("own_set.remove_title"), "ui.cancel")
        ui.label(self._set.puzzles[self._chosen].name, cut_top(inside, LINE)[0], align=0.5)
        cancel = Button("ui.cancel", self._close_dialog, "esc", lit=True)
        ui.dialog_buttons(inside, [cancel, Button("own_set.remove", self._remove)])

    def _draw_saved(self, ui: Ui, path: Path) -> None:
        inside = ui.dialog(*_SAVED_SIZE, ui.tr("own_set.saved"), "ui.close")
        advice, where = cut_bottom(cut_bottom(inside, BUTTON_HEIGHT, PAD)[1], 2 * LINE, GAP)
        ui.paragraph(printable(str(path)), where, align=0.5, valign=0.5)
        ui.paragraph(ui.tr("own_set.share"), advice, Text.SMALL, ui.theme.muted, align=0.5)
        buttons = [
            Button("own_set.open_folder", partial(self.services.reveal, path.parent)),
            Button("own_set.open_set", partial(self._open_set, path)),
            Button("ui.close", self._close_dialog, "esc", lit=True),
        ]
        ui.dialog_buttons(inside, buttons)

    def _choose(self, index: int) -> None:
        self._chosen = max(min(index, len(self._set.puzzles) - 1), 0)

    def _read_example(self) -> None:
        self.services.executor.submit(partial(read_set, _EXAMPLE), self._set.start_from)

    def _move(self, step: int) -> None:
        self._set.swap(self._chosen, self._chosen + step)
        self._chosen += step

    def _play(self) -> None:
        self.navigation.open(ToPlay(Attempt(self._set.puzzles[self._chosen].puzzle)))

    def _edit(self) -> None:
        self.appear()  # Another window may have shortened the set.
        if self._set.puzzles:
            self.navigation.open(ToSetup(by_hand=True, editing=self._chosen))

    def _ask_for_a_name(self) -> None:
        name = self._set.puzzles[self._chosen].name
        self._ask("own_set.name_it", name, partial(self._set.rename, self._chosen))

    def _ask_for_a_title(self) -> None:
        self._ask("own_set.title_it", self._set.title, self._set.retitle)

    def _ask(self, question: str, text: str, use: Callable[[str], None]) -> None:
        def accept(typed: str) -> None:
            use(typed)
            self._close_dialog()

        field = TextField(text, MOST_NAME_LENGTH)
        field.anchor = 0  # The old text is selected, so that typing replaces it.
        self._typing = TextDialog(Message(question), field, accept, self._close_dialog, text)

    def _ask_to_remove(self) -> None:
        self._is_removing = True

    def _remove(self) -> None:
        self._set.remove(self._chosen)
        self._choose(self._chosen)
        self._close_dialog()

    def _save(self) -> None:
        self._is_saving = True
        whole, earlier = self._set.whole, self._set.earlier_saves
        self.services.executor.submit(
            lambda: save_in(sets_folder(), whole, earlier), self._show_saved, self._cannot_save
        )

    def _show_saved(self, saved: Saved) -> None:
        self._set.remember_save(saved)
        self._is_saving, self._saved_as = False, saved.path

    def _cannot_save(self, error: Exception) -> None:
        self._is_saving = False
        self.services.notices.add(refusal_in(error))

    def _open_set(self, path: Path) -> None:
        self._close_dialog()
        self.navigation.open(ToSet(path))

    def _close_dialog(self) -> None:
        self._typing, self._is_removing, self._saved_as = None, False, None
