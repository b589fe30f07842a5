"""The end of a chapter."""

from game.routes import Navigation, ToChapterEnd
from game.scenes.base import Scene
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import Text
from game.ui.parts import frame
from game.ui.services import Services


class ChapterEndScene(Scene):
    name = "chapter.name"

    def __init__(self, services: Services, navigation: Navigation, route: ToChapterEnd) -> None:
        super().__init__(services, navigation)
        self.chapter, self.scenery = route.chapter, route.chapter.id

    def draw(self, ui: Ui) -> None:
        frame.draw_header(ui, frame.back_button(ui, self.navigation), "")
        ui.label(ui.tr(self.chapter.name), frame.body(ui), Text.HERO, face="bold", align=0.5)
