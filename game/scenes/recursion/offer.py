"""The question that comes before a dropped program is run."""

from functools import partial

from game.routes import Navigation, ToWatch, ToWatchOffer
from game.scenes.base import Scene
from game.text import shorten
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, PAD
from game.ui.drawing.rects import cut_bottom
from game.ui.services import Services

_SIZE = 680, 310


class WatchOfferScene(Scene):
    name = "watch.name"

    def __init__(self, services: Services, navigation: Navigation, route: ToWatchOffer) -> None:
        super().__init__(services, navigation)
        self._path = route.path

    def draw(self, ui: Ui) -> None:
        title = ui.tr("watch.ask", file=shorten(self._path.name, 30))
        inside = ui.dialog(*_SIZE, title, "ui.cancel", dim=0)
        words = cut_bottom(inside, BUTTON_HEIGHT, PAD)[1]
        ui.paragraph(ui.tr("watch.warning"), words, align=0.5, valign=0.3)
        # Running has no key, so that no stray press can start a program.
        run = Button("watch.run", partial(self.navigation.replace, ToWatch(self._path)))
        ui.dialog_buttons(inside, [Button("ui.cancel", self.navigation.back, "esc", lit=True), run])
