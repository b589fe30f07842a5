"""Turns the pages of a list whose length, and whose room on the screen, can both change."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, TIGHT, Text
from game.ui.drawing.rects import cut_left, cut_right, rows


@dataclass
class Pager:
    name: str  # This locale key names the items. With "_earlier" or "_later" it names a button.
    keys: tuple[str, str]
    icons: tuple[str, str]
    count: int = 0
    room: int = 1
    _kept_in_view: int = 0

    @property
    def shown(self) -> range:
        first = max(min(self._kept_in_view, self.count - 1), 0) // self.room * self.room
        return range(first, min(first + self.room, self.count))

    @property
    def is_needed(self) -> bool:
        return self.count > self.room

    def turn(self, pages: int) -> None:
        first = self.shown.start + pages * self.room
        if 0 <= first < self.count:
            self._kept_in_view = first

    def draw(self, ui: Ui, place: FRect) -> None:
        shown = self.shown
        left, rest = cut_left(place, BUTTON_HEIGHT, TIGHT)
        right, middle = cut_right(rest, BUTTON_HEIGHT, TIGHT)
        earlier = Button(f"{self.name}_earlier", partial(self.turn, -1), enabled=shown.start > 0)
        has_later = shown.stop < self.count
        later = Button(f"{self.name}_later", partial(self.turn, 1), enabled=has_later)
        for button, key, icon, rect in zip(
            (earlier, later), self.keys, self.icons, (left, right), strict=True
        ):
            ui.icon_button(button._replace(key=key, icon=icon), rect, shows_key=False)
        name, figures = rows(middle.inflate(0, -TIGHT), 2)
        span = f"{shown.start + 1}–{shown.stop}" if len(shown) > 1 else str(shown.stop)
        ui.label(ui.tr(self.name), name, Text.TINY, ui.theme.muted, align=0.5)
        ui.label(f"{span} / {self.count}", figures, Text.SMALL, face="bold", align=0.5)
