"""The list of languages, each in its own name, so that a player who is lost can find theirs."""

from functools import partial

from game.i18n import LANGUAGES
from game.scenes.base import Scene
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import GAP, MARGIN, PAD
from game.ui.drawing.rects import centred, columns, inset, rows
from game.ui.parts import frame

_SIZE, _COLUMNS = (780, 340), 3


class LanguagesScene(Scene):
    name = "language.name"
    scenery = "garden"

    def draw(self, ui: Ui) -> None:
        frame.draw_header(ui, frame.back_button(ui, self.navigation), ui.tr(self.name))
        card = centred(frame.body(ui, below=PAD), *_SIZE)
        ui.card(card)
        names = {code: language.name for code, language in LANGUAGES.items()}
        names["auto"] = ui.tr("settings.auto")
        lines = rows(inset(card, MARGIN), -(-len(names) // _COLUMNS), GAP)
        places = (place for line in lines for place in columns(line, _COLUMNS, GAP))
        ui.controls.default = chosen = self.services.settings.language
        for (code, name), place in zip(names.items(), places, strict=False):
            button = Button(code, partial(self._choose, code), text=name)
            ui.button(button._replace(lit=True, icon="tick") if code == chosen else button, place)

    def _choose(self, code: str) -> None:
        self.services.preferences.change(language=code)
        self.navigation.back()
