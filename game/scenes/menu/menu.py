"""The first screen, with a tower that solves itself."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.puzzle import Puzzle
from game.model.challenge import ladder
from game.model.playback import Playback
from game.model.players import GUEST
from game.routes import Navigation, Page, Route, ToPlay, ToRush, ToSetup, ToTutorial
from game.scenes.base import Scene
from game.solver import solve
from game.ui.board.board import Board
from game.ui.board.geometry import fit_board
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, WIDE, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.parts import frame
from game.ui.parts.player_badge import draw_player, player_width, stand_in_note
from game.ui.services import Services

_WIDTH, _MOST_WIDTH, _ENTRY_HEIGHT, _TITLE_HEIGHT, _BOARD_HEIGHT = 350, 1300, 54, 68, 380


class _Item(NamedTuple):
    name: str
    icon: str
    key: str
    route: Route
    detail: str = ""
    is_by_hand: bool = False  # Before such an item opens, a newcomer is shown how to play.


class MenuScene(Scene):
    name = "menu.name"
    scenery = "garden"

    def __init__(self, services: Services, navigation: Navigation) -> None:
        super().__init__(services, navigation)
        self._demo = Puzzle.of(6)
        self._playback = Playback(solve(self._demo), 750)

    def appear(self) -> None:
        self._playback.play(after_seconds=1)

    def update(self, seconds: float) -> bool:
        playback = self._playback
        if not self.services.shows_effects:
            playback.progress = 1
            return False
        before = playback.index, playback.progress
        playback.advance(seconds)
        return before != (playback.index, playback.progress)

    def draw(self, ui: Ui) -> None:
        entries, navigation = self._entries(ui), self.navigation
        page = inset(centred(ui.area, min(ui.area.width, _MOST_WIDTH)), WIDE + GAP, MARGIN)
        column, stage = cut_left(page, _WIDTH, 2 * WIDE)
        list_height = len(entries) * (_ENTRY_HEIGHT + GAP)
        height = _TITLE_HEIGHT + LINE + MARGIN + list_height + PAD + BUTTON_HEIGHT
        title, rest = cut_top(centred(column, height=height), _TITLE_HEIGHT)
        tagline, rest = cut_top(rest, LINE, MARGIN)
        icons, rest = cut_bottom(rest, BUTTON_HEIGHT, PAD + GAP)
        ui.text(ui.tr("ui.product"), title.midleft, Text.HERO, face="bold")
        ui.text(ui.tr("menu.tagline"), tagline.midleft, Text.LEAD, ui.theme.muted)
        ui.controls.default = entries[0].name
        for entry, place in zip(entries, rows(rest, len(entries), GAP), strict=True):
            self._draw_entry(ui, place, entry)
        small = [
            Button("records.name", partial(navigation.open, Page.RECORDS), "r", icon="trophy"),
            Button("settings.name", partial(navigation.open, Page.SETTINGS), "s", icon="sliders"),
            Button("menu.quit", navigation.quit, "q", icon="power"),
        ]
        ui.icons(small, icons.midleft)
        self._draw_player(ui, frame.draw_corner(ui, self.services.preferences, navigation))

        stage = (
            inset(stage, -PAD, 0)
            .move_to(height=_BOARD_HEIGHT)
            .move_to(bottom=ui.area.height * 0.88)
        )
        board = Board(ui, fit_board(stage, self._demo, ui.scale, is_labelled=False))
        board.draw(self._playback.position, board.flying(self._playback))

    def _entries(self, ui: Ui) -> list[_Item]:
        store = self.services.store
        stars = f"{store.records.total_stars()} / {3 * len(ladder())}"
        rush = store.records.best_rush
        best = ui.tr("rush.best", n=rush.score) if rush else ""
        entries = [
            _Item("challenge.name", "flag", "c", Page.LEVELS, stars, is_by_hand=True),
            _Item("rush.name", "bolt", "u", ToRush(), best, is_by_hand=True),
            _Item("play.name", "tower", "p", ToSetup(by_hand=True), is_by_hand=True),
            _Item("autoplay.name", "eye", "a", ToSetup(by_hand=False)),
            _Item("learn.name", "book", "l", Page.LEARN),
        ]
        if game := store.game:
            detail = ui.tr("puzzle.disks", n=game.puzzle.disks)
            entries.insert(0, _Item("menu.continue", "play", "o", ToPlay(game), detail))
        return entries

    def _draw_entry(self, ui: Ui, rect: FRect, entry: _Item) -> None:
        control = Control(entry.name, rect, partial(self._enter, entry))
        main, lesser = ui.tile(control, lit=ui.controls.focus == entry.name)
        ui.shortcut(entry.key, partial(self._enter, entry))
        icon, rest = cut_left(inset(rect, PAD, 0), LINE, GAP)
        key, rest = cut_right(rest, PAD, GAP)
        ui.icon(entry.icon, icon.center, LINE, main)
        ui.label(ui.tr(entry.name), rest, Text.LEAD, main, face="bold")
        ui.label(ui.key_label(entry.key), key, Text.TINY, lesser, align=0.5)
        if entry.route is Page.LEVELS:
            star, rest = cut_right(rest, PAD, 4)
            ui.star(star.center, PAD, is_won=True, colour=lesser)
        ui.label(entry.detail, rest, Text.TINY, lesser, align=1)

    def _draw_player(self, ui: Ui, strip: FRect) -> None:
        if self.services.store.is_opening:
            return
        player, enter = self.services.store.player, partial(self.navigation.open, Page.PLAYERS)
        place = cut_right(strip, player_width(ui, player, Text.BODY) + 3 * PAD + GAP)[0]
        main, lesser = ui.tile(Control("players.name", place, enter))
        ui.shortcut("w", enter)
        key, name = cut_right(inset(place, PAD, 0), PAD)
        draw_player(ui, name, player, Text.BODY, main)
        ui.label(ui.key_label("w"), key, Text.TINY, lesser, align=1)
        below = frame.header(ui).move_to(top=strip.bottom + GAP, height=LINE)
        note = ui.tr("players.guest_note") if player == GUEST else stand_in_note(ui, player.name)
        ui.label(note, below, Text.SMALL, align=1)

    def _enter(self, entry: _Item) -> None:
        is_new = entry.is_by_hand and self.services.store.is_newcomer
        self.navigation.open(ToTutorial(then=entry.route) if is_new else entry.route)
