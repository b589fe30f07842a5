"""The screen on which players are switched, added, renamed and removed."""

import math
import re
from enum import Enum
from functools import partial
from itertools import count

from pygame import FRect

from game.i18n import Message
from game.model.players import GUEST, MAX_NAME_LENGTH, Player, player_named
from game.routes import Navigation
from game.scenes.base import Scene
from game.storage.store import Reply
from game.ui.controls.focus import Control
from game.ui.controls.inputs import Input, Wheel
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, MARGIN, PAD, TIGHT, Text
from game.ui.drawing.rects import (
    centred,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    inset,
    rows,
)
from game.ui.parts import frame, pager
from game.ui.parts.name_dialog import NameDialog
from game.ui.parts.player_badge import draw_player, stand_in_note
from game.ui.parts.stars import draw_star_count
from game.ui.parts.text_field import TextField
from game.ui.services import Services

_COLUMNS, _ROWS = 4, 6
_PAGE = _COLUMNS * _ROWS
_TILE_WIDTH, _TILE_HEIGHT, _QUESTION_SIZE = 257, 56, (680, 250)
# The button that removes a player may appear under the pointer, so it ignores clicks for this long.
_DOUBLE_CLICK_SECONDS = 0.6


class _Task(Enum):
    """What choosing a player will do. Each value is the line that says so."""

    SWITCH = "players.choose"
    RENAME = "players.choose_to_rename"
    REMOVE = "players.choose_to_remove"


class PlayersScene(Scene):
    name = "players.name"
    keys = ("players", "pages")
    scenery = "garden"

    def __init__(self, services: Services, navigation: Navigation) -> None:
        super().__init__(services, navigation)
        self._task = _Task.SWITCH
        self._naming: NameDialog | None = None
        self._removing: Player | None = None
        self._guard_seconds = 0.0
        self._turned_to: int | None = None

    def appear(self) -> None:
        self.services.store.refresh()

    def text_field(self) -> TextField | None:
        return self._naming.field if self._naming else None

    def arrange(self, canvas: Canvas) -> None:
        if self._naming:
            self._naming.arrange(canvas)

    def update(self, seconds: float) -> bool:
        before = self._guard_seconds
        self._guard_seconds = max(before - seconds, 0)
        return before > 0 and not self._guard_seconds

    def handle(self, event: Input) -> None:
        if isinstance(event, Wheel) and event.notches:
            self._turn(-1 if event.notches > 0 else 1)

    def draw(self, ui: Ui) -> None:
        shown = self._players()[self._page * _PAGE :][:_PAGE]
        note = stand_in_note(ui, *(player.name for player in shown))
        frame.draw_header(ui, self._back_button(ui), ui.tr(self.name), note, width=700)
        frame.draw_corner(ui, self.navigation)
        tiles = min(len(self._players()), _PAGE)  # Every page has the shape of the first.
        across, down = min(max(tiles, 2), _COLUMNS), math.ceil(tiles / _COLUMNS)
        width = across * (_TILE_WIDTH + GAP) - GAP + 2 * PAD
        height = down * (_TILE_HEIGHT + GAP) - GAP + 2 * (BUTTON_HEIGHT + 2 * PAD)
        card = centred(frame.body(ui, below=MARGIN), width, height)
        ui.card(card)
        heading, rest = cut_top(inset(card, PAD), BUTTON_HEIGHT, PAD)
        actions, grid = cut_bottom(rest, BUTTON_HEIGHT, PAD)
        ui.label(ui.tr(self._task.value), heading, Text.HEADING, face="bold", align=0.5)
        places = [p for row in rows(grid, down, GAP) for p in columns(row, min(tiles, across), GAP)]
        playing = self.services.store.player
        ui.controls.default = _control_id(playing if playing in shown else shown[0])
        for player, place in zip(shown, places, strict=False):
            self._draw_tile(ui, place, player)
        ui.row(self._actions(), actions.center, align=0.5)
        place, turn_to = cut_right(actions, pager.WIDTH)[0], partial(setattr, self, "_turned_to")
        pager.draw_pager(ui, place, self._page, self._pages, turn_to)
        if self._naming:
            self._naming.draw(ui)
        elif self._removing:
            self._draw_question(ui, self._removing)

    def _players(self) -> list[Player]:
        return [*sorted(self.services.store.players, key=_alphabetical), GUEST]

    @property
    def _pages(self) -> int:
        return math.ceil(len(self._players()) / _PAGE)

    @property
    def _page(self) -> int:
        if self._turned_to is None:
            return self._players().index(self.services.store.player) // _PAGE
        return min(max(self._turned_to, 0), self._pages - 1)

    def _turn(self, step: int) -> None:
        self._turned_to = self._page + step

    def _back_button(self, ui: Ui) -> Button:
        back = frame.back_button(ui, self.navigation)
        if self._task is _Task.SWITCH:
            return back
        return back._replace(action=self._finish, text=ui.tr("ui.cancel"))

    def _actions(self) -> list[Button]:
        def toggle(label: str, task: _Task, key: str) -> Button:
            is_on = self._task is task
            begin = partial(setattr, self, "_task", task)
            return Button(label, self._finish if is_on else begin, key, lit=is_on)

        return [
            Button("players.add", self._ask_for_a_name, "n", icon="plus"),
            toggle("players.rename", _Task.RENAME, "r"),
            toggle("players.remove", _Task.REMOVE, "x"),
        ]

    def _draw_tile(self, ui: Ui, place: FRect, player: Player) -> None:
        store = self.services.store
        control = Control(_control_id(player), place, partial(self._choose, player))
        main, lesser = ui.tile(control, radius=PAD)
        name, details = rows(inset(place, GAP, TIGHT), 2)
        draw_player(ui, name, player, Text.BODY, main)
        if player == GUEST:
            ui.label(ui.tr("players.not_saved"), details, Text.TINY, lesser)
        else:
            draw_star_count(ui, details, str(store.stars_of(player)), Text.TINY, 0)
        if player == store.player:
            ui.box(place, None, ui.theme.accent, radius=PAD, edge_width=2)
            ui.label(ui.tr("players.playing"), details, Text.TINY, lesser, align=1)

    def _draw_question(self, ui: Ui, player: Player) -> None:
        title = ui.tr("players.remove_title", name=player.label)
        inside = ui.dialog(*_QUESTION_SIZE, title, "ui.cancel")
        stars = self.services.store.stars_of(player)
        words = cut_bottom(inside, BUTTON_HEIGHT, PAD)[1]
        ui.paragraph(ui.tr("players.remove_loses", n=stars), words, align=0.5, valign=0.3)
        remove = Button(
            "players.remove_for_good",
            partial(self._remove, player),
            enabled=not self._guard_seconds,
            icon="cross",
        )
        ui.dialog_buttons(inside, [Button("ui.cancel", self._finish, "esc", lit=True), remove])

    def _choose(self, player: Player) -> None:
        match self._task:
            case _Task.SWITCH:
                self._play_as(player)
            case _ if player == GUEST:
                self.services.notices.flash(Message("players.guest_note"))
            case _Task.RENAME:
                title = Message("players.rename_title", name=player.label)
                rename = partial(self.services.store.rename_player, player)
                self._naming = NameDialog(title, player.name, rename, lambda _: None, self._finish)
            case _Task.REMOVE:
                self._removing, self._guard_seconds = player, _DOUBLE_CLICK_SECONDS

    def _ask_for_a_name(self) -> None:
        store, tr = self.services.store, self.services.preferences.tr
        numbered = (tr("players.name_numbered", n=n) for n in count(len(store.players) + 1))
        offered = next(name for name in numbered if not player_named(name, store.players))

        title = Message("players.add")
        self._naming = NameDialog(title, "", store.add_player, self._play_as, self._finish, offered)

    def _play_as(self, player: Player) -> None:
        self.services.store.switch_to(player)
        self.navigation.back()

    def _remove(self, player: Player) -> None:
        self.services.store.remove_player(player, Reply(lambda _: None, self.services.notices.add))
        self._finish()

    def _finish(self) -> None:
        self._task, self._naming, self._removing = _Task.SWITCH, None, None


def _alphabetical(player: Player) -> str:
    """Returns a sort key by which Pupil 9 comes before Pupil 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(MAX_NAME_LENGTH), player.name.casefold())


def _control_id(player: Player) -> str:
    return f"player:{player.id}"
