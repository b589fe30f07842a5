"""Settings. Each applies at once and is written to the player's config.yaml."""

from collections.abc import Mapping

from pygame import FRect

from game.config.values import THEMES, Value
from game.model.speeds import next_speed, slider_place, speed_at
from game.scenes.base import Scene
from game.ui import wording
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, MARGIN, PAD, Text
from game.ui.drawing.rects import centred, cut_left, cut_right, inset, rows
from game.ui.parts import frame

_SIZE, _LABEL_WIDTH, _VALUE_WIDTH = (800, 500), 290, 200


class SettingsScene(Scene):
    name = "settings.name"
    scenery = "garden"

    def draw(self, ui: Ui) -> None:
        tr = ui.tr
        frame.draw_header(ui, frame.back_button(ui, self.navigation), tr(self.name))
        ui.controls.default = "language.name"
        switch: dict[Value, str] = {False: tr("settings.off"), True: tr("settings.on")}
        choices: dict[str, Mapping[Value, str]] = {
            "theme": {name: tr(f"settings.{name}") for name in THEMES},
            "fullscreen": switch,
            "reduce_motion": switch,
            "hide_fewest": switch,
            "sound": switch,
        }
        card = centred(frame.body(ui, below=PAD), *_SIZE)
        ui.card(card)
        form = inset(card, MARGIN, PAD)
        keys = ["language", *choices, "volume", "speed_ms"]
        for key, row in zip(keys, rows(form, len(keys)), strict=True):
            name, field = cut_left(centred(row, height=BUTTON_HEIGHT), _LABEL_WIDTH, PAD)
            ui.label(tr(f"settings.{key}"), name)
            if key == "language":
                ui.button(frame.language_button(ui, self.navigation), field)
            elif key in choices:
                self._draw_choice(ui, field, key, choices[key])
            else:
                self._draw_slider(ui, field, key)
        frame.draw_corner(ui, self.navigation)

    def _draw_choice(self, ui: Ui, rect: FRect, key: str, options: Mapping[Value, str]) -> None:
        value = getattr(self.services.settings, key)
        ui.choice(
            key,
            rect,
            options,
            value,
            lambda chosen: self.services.preferences.change(**{key: chosen}),
        )

    def _draw_slider(self, ui: Ui, rect: FRect, key: str) -> None:
        settings, change = self.services.settings, self.services.preferences.change
        value, track = cut_right(rect, _VALUE_WIDTH, GAP)
        if key == "volume":
            text = f"{settings.volume}%"
            ui.slider(
                key,
                track,
                settings.volume / 100,
                lambda share: self._set_volume(5 * round(share * 20)),
                lambda step: self._set_volume(settings.volume + 5 * step),
            )
        else:
            text = wording.speed(ui.tr, settings.speed_ms)
            ui.slider(
                key,
                track,
                slider_place(settings.speed_ms),
                lambda share: change(speed_ms=speed_at(share)),
                lambda step: change(speed_ms=next_speed(settings.speed_ms, faster=step > 0)),
            )
        ui.label(text, value, Text.SMALL, align=1)

    def _set_volume(self, volume: int) -> None:
        volume = min(max(volume, 0), 100)
        if volume != self.services.settings.volume:
            self.services.preferences.change(volume=volume)
            self.services.audio.land(1, 1)
