"""The screen that is shown while another scene is still being built."""

import math

from game.scenes.base import Scene
from game.ui.controls.widgets import Ui
from game.ui.parts import frame


class LoadingScene(Scene):
    name = "ui.loading"
    age = 0.0

    def update(self, seconds: float) -> bool:
        self.age += seconds
        return True

    def draw(self, ui: Ui) -> None:
        frame.draw_header(ui, frame.back_button(ui, self.navigation), ui.tr(self.name))
        x, y = ui.area.center
        for place in range(5):
            hop = max(math.sin(7 * self.age - place * 0.7), 0) * self.services.shows_effects
            ui.dot((x + (place - 2) * 34, y - 18 * hop), 10, ui.theme.disk_colour(place + 1, 5))
