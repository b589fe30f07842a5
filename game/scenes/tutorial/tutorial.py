"""The first minutes: one disk, then two, then three, with a hand that shows how."""

from game.core.puzzle import Puzzle
from game.i18n import Message
from game.model.attempt import Attempt
from game.routes import Navigation, ToTutorial
from game.scenes.base import Scene
from game.ui.controls.inputs import Input, Key, Press, is_key
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, PAD, Text
from game.ui.drawing.rects import centred, columns
from game.ui.parts import frame
from game.ui.parts.caption import Caption
from game.ui.parts.guide import Guide
from game.ui.parts.play_area import PlayArea
from game.ui.services import Services

# For each number of disks, the player is left this long to think before the guide appears.
_PATIENCE_SECONDS = {1: 0.4, 2: 1.5, 3: 4}
_CHEER_SECONDS = 1.9


class TutorialScene(Scene):
    name = "tutorial.name"
    keys = ("mouse", "pegs", "arrows")
    scenery = "garden"
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToTutorial) -> None:
        super().__init__(services, navigation)
        self._onward = route.then
        self._begin(1, owes_refusal=True)

    def title(self) -> list[Message]:
        return self.area.title(self.name)

    def update(self, seconds: float) -> bool:
        if self._is_between_towers:
            self._cheered += seconds
            if self._cheered > _CHEER_SECONDS:
                self._go_on()
                return True
        return super().update(seconds)

    def intercept(self, event: Input) -> bool:
        if self._is_between_towers and isinstance(event, Key | Press) and not is_key(event, "esc"):
            self._go_on()
            return True
        return super().intercept(event)

    def draw(self, ui: Ui) -> None:
        area, header = self.area, frame.header(ui)
        frame.draw_header(ui, None, ui.tr(self.name))
        steps = centred(header, 3 * BUTTON_HEIGHT + 2 * GAP, BUTTON_HEIGHT)
        for disks, place in enumerate(columns(steps, 3, GAP), 1):
            self._draw_step(ui, disks, place.center)
        area.draw_board(ui)
        area.draw_words(ui, Caption(ui.tr(f"tutorial.disks_{self.puzzle.disks}")))
        self.guide.draw(ui)
        if area.card.has_started:
            onward = Button("tutorial.onward", self._leave, "enter", icon="play")
            ui.shortcut("esc", self._leave)
            title, note = ui.tr("tutorial.done"), ui.tr("tutorial.that_is_all")
            area.card.draw(ui, area.arrangement.result, title, note, onward)
        else:
            skip = Button("tutorial.skip", self._leave, "esc")
            ui.row([frame.language_button(ui, self.navigation), skip], header.midright, 1)

    @property
    def _is_between_towers(self) -> bool:
        return self.attempt.solved and not self.area.card.has_started

    def _draw_step(self, ui: Ui, disks: int, centre: tuple[float, float]) -> None:
        theme, now = ui.theme, self.puzzle.disks + self.attempt.solved
        ui.dot(
            centre,
            PAD,
            theme.accent if disks == now else theme.card,
            theme.border if disks > now else None,
        )
        if disks < now:
            ui.icon("tick", centre, Text.LEAD, theme.good)
        else:
            ink = theme.on_accent if disks == now else theme.muted
            ui.text(str(disks), centre, Text.BODY, ink, face="bold", align=0.5)

    def _begin(self, disks: int, owes_refusal: bool) -> None:
        self.puzzle, self._cheered = Puzzle.of(disks), 0.0
        self.attempt = Attempt(self.puzzle)
        self.area = PlayArea(self.services, self.navigation, self.attempt, self._changed)
        self.guide = Guide(self.area, _PATIENCE_SECONDS[disks], owes_refusal)
        self.parts = [self.guide, self.area]

    def _changed(self) -> None:
        if self.attempt.solved and self.puzzle.disks == len(_PATIENCE_SECONDS):
            self.area.card.start(stars=[True] * len(_PATIENCE_SECONDS))

    def _go_on(self) -> None:
        self.navigation.fade()
        self._begin(self.puzzle.disks + 1, self.guide.owes_refusal)

    def _leave(self) -> None:
        self.services.store.remember_a_move()
        if self._onward:
            self.navigation.replace(self._onward)
        else:
            self.navigation.back()
