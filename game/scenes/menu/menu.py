"""The first screen, with a tower that solves itself."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game.model.players import GUEST
from game.routes import (
    Navigation,
    Page,
    Route,
    ToDemo,
    ToPlay,
    ToRush,
    ToSetup,
    ToTutorial,
    ToVersus,
)
from game.scenes.base import Scene
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, WIDE, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import DiskStyle
from game.ui.parts import frame
from game.ui.parts.player_badge import draw_player, player_width, stand_in_note
from game.ui.services import Services

if TYPE_CHECKING:
    from game.scenes.menu.tower import MenuTower

_WIDTH, _MOST_WIDTH, _ITEM_HEIGHT, _TITLE_HEIGHT, _BOARD_HEIGHT = 350, 1300, 50, 68, 380
_SECONDS_TO_DEMO = 60


class _Item(NamedTuple):
    name: str
    icon: str
    key: str
    route: Route
    detail: str = ""
    is_by_hand: bool = False  # Before such an item opens, a newcomer is shown how to play.


_ITEMS = (
    _Item("challenge.name", "flag", "c", Page.LEVELS, is_by_hand=True),
    _Item("rush.name", "bolt", "u", ToRush(), is_by_hand=True),
    _Item("versus.name", "lantern", "v", ToVersus(), is_by_hand=True),
    _Item("play.name", "tower", "p", ToSetup(by_hand=True), is_by_hand=True),
    _Item("autoplay.name", "eye", "a", ToSetup(by_hand=False)),
    _Item("learn.name", "book", "l", Page.LEARN),
)


class MenuScene(Scene):
    name = "menu.name"
    scenery = "garden"

    def __init__(self, services: Services, navigation: Navigation) -> None:
        super().__init__(services, navigation)
        self.tower: MenuTower | None = None

    def appear(self) -> None:
        """Until this is called the menu is only its items, which makes the first frame quick."""
        from game.scenes.menu.tower import MenuTower

        self.tower = self.tower or MenuTower(self.services)
        self.parts = [self.tower]
        self.tower.playback.play(after_seconds=1)

    def left_alone(self, seconds: float) -> None:
        if seconds >= _SECONDS_TO_DEMO and self.services.shows_effects:
            self.navigation.open(ToDemo(is_from_menu=True))

    def disk_style(self) -> DiskStyle | None:
        """The first frame has no tower, and does not wait for the store."""
        return super().disk_style() if self.tower else None

    def draw(self, ui: Ui) -> None:
        items, navigation = self._items(ui), self.navigation
        page = inset(centred(ui.area, min(ui.area.width, _MOST_WIDTH)), WIDE + GAP, MARGIN)
        column, beside = cut_left(page, _WIDTH, 2 * WIDE)
        list_height = len(items) * (_ITEM_HEIGHT + GAP)
        height = _TITLE_HEIGHT + LINE + MARGIN + list_height + PAD + BUTTON_HEIGHT
        title, rest = cut_top(centred(column, height=height), _TITLE_HEIGHT)
        tagline, rest = cut_top(rest, LINE, MARGIN)
        icons, rest = cut_bottom(rest, BUTTON_HEIGHT, PAD + GAP)
        ui.text(ui.tr("ui.product"), title.midleft, Text.HERO, face="bold")
        ui.text(ui.tr("menu.tagline"), tagline.midleft, Text.LEAD, ui.theme.muted)
        ui.controls.default = items[0].name
        ui.shortcut("pad start", lambda: None)  # Start stands for P, which here is not a pause.
        for item, place in zip(items, rows(rest, len(items), GAP), strict=True):
            self._draw_item(ui, place, item)
        small = [
            Button("records.name", partial(navigation.open, Page.RECORDS), "r", icon="trophy"),
            Button("settings.name", partial(navigation.open, Page.SETTINGS), "s", icon="sliders"),
            Button("menu.quit", navigation.quit, "q", icon="power"),
        ]
        ui.icons(small, icons.midleft)
        language = frame.language_button(ui, navigation)
        corner, strip = cut_right(frame.draw_corner(ui, navigation), ui.button_width(language), GAP)
        ui.button(language, corner)
        if self.tower:
            self._draw_player(ui, strip)
            place = inset(beside, -PAD, 0).move_to(height=_BOARD_HEIGHT)
            self.tower.draw(ui, place.move_to(bottom=ui.area.height * 0.88))

    def _items(self, ui: Ui) -> list[_Item]:
        """The items, with what the player has achieved once the menu has appeared."""
        if not self.tower:
            return list(_ITEMS)
        store, (challenge, rush, *others) = self.services.store, _ITEMS
        best = store.records.best_rush
        items = [
            challenge._replace(
                detail=f"{store.records.total_stars()} / {store.records.most_stars}"
            ),
            rush._replace(detail=ui.tr("rush.best", n=best.score) if best else ""),
            *others,
        ]
        if game := store.game:
            detail = ui.tr("puzzle.disks", n=game.puzzle.disks)
            items.insert(0, _Item("menu.continue", "play", "o", ToPlay(game), detail))
        return items

    def _draw_item(self, ui: Ui, rect: FRect, item: _Item) -> None:
        control = Control(item.name, rect, partial(self._enter, item))
        main, lesser = ui.tile(control, lit=ui.controls.focus == item.name)
        ui.shortcut(item.key, partial(self._enter, item))
        icon, rest = cut_left(inset(rect, PAD, 0), LINE, GAP)
        key, rest = cut_right(rest, PAD * ui.shows_keys, GAP * ui.shows_keys)
        ui.icon(item.icon, icon.center, LINE, main)
        ui.label(ui.tr(item.name), rest, Text.LEAD, main, face="bold")
        ui.label(ui.key_label(item.key), key, Text.TINY, lesser, align=0.5)
        if item.route is Page.LEVELS and item.detail:
            star, rest = cut_right(rest, PAD, 4)
            ui.star(star.center, PAD, is_won=True, colour=lesser)
        ui.label(item.detail, rest, Text.TINY, lesser, align=1)

    def _draw_player(self, ui: Ui, strip: FRect) -> None:
        if self.services.store.is_opening:
            return
        player, enter = self.services.store.player, partial(self.navigation.open, Page.PLAYERS)
        key_width = (PAD + GAP) * ui.shows_keys
        place = cut_right(strip, player_width(ui, player, Text.BODY) + 2 * PAD + 2 + key_width)[0]
        main, lesser = ui.tile(Control("players.name", place, enter))
        ui.shortcut("w", enter)
        key, name = cut_right(inset(place, PAD, 0), key_width)
        draw_player(ui, name, player, Text.BODY, main)
        ui.label(ui.key_label("w"), key, Text.TINY, lesser, align=1)
        below = frame.header(ui).move_to(top=strip.bottom + GAP, height=LINE)
        note = ui.tr("players.guest_note") if player == GUEST else stand_in_note(ui, player.name)
        ui.label(note, below, Text.SMALL, align=1)

    def _enter(self, item: _Item) -> None:
        is_new = item.is_by_hand and self.services.store.is_newcomer
        self.navigation.open(ToTutorial(then=item.route) if is_new else item.route)
