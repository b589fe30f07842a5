"""A visitor's turn: three disks with a hand that shows how, and one more after each win."""

from functools import partial

from game.core.puzzle import Puzzle
from game.i18n import Message
from game.model.attempt import Attempt
from game.routes import Navigation, ToGuest
from game.scenes.base import Scene
from game.solver import distance
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import Text
from game.ui.parts import frame
from game.ui.parts.caption import Caption
from game.ui.parts.guide import Guide
from game.ui.parts.play_area import PlayArea
from game.ui.services import Services

_FIRST_DISKS, _MOST_DISKS = 3, 10
# The hand shows the very first move at once. After that, it leaves the visitor time to think.
_FIRST_PATIENCE_SECONDS, _PATIENCE_SECONDS = 0.4, 4


class GuestScene(Scene):
    name = "players.guest"
    keys = ("mouse", "pegs", "arrows")
    scenery = "garden"
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToGuest) -> None:
        super().__init__(services, navigation)
        self._demo = route.demo
        self._begin(_FIRST_DISKS)
        self.guide.patience = _FIRST_PATIENCE_SECONDS

    def title(self) -> list[Message]:
        return self.area.title(self.name)

    def disk_style(self) -> None:
        """A guest has won none."""

    def left_alone(self, seconds: float) -> None:
        if seconds >= self._demo.idle_seconds:
            self._leave()

    def draw(self, ui: Ui) -> None:
        area = self.area
        back = Button("back", self._leave, "esc", text=ui.tr("demo.name"), icon="back")
        frame.draw_header(ui, back, ui.tr("puzzle.disks", n=self.puzzle.disks))
        area.draw_board(ui)
        area.draw_words(ui, Caption(ui.tr("demo.task")))
        self.guide.draw(ui)
        if area.card.has_started:
            self._draw_result(ui)
        elif self.attempt.history:
            moves = ui.tr("puzzle.moves", n=self.attempt.count)
            ui.label(moves, frame.header(ui), Text.HEADING, face="bold", align=1)
            again = partial(self._go_on, self.puzzle.disks)
            restart = Button("play.restart", again, "r", icon="restart")
            ui.icons(area.history_buttons(restart), frame.footer(ui).midleft)

    def _draw_result(self, ui: Ui) -> None:
        disks, count = self.puzzle.disks, self.attempt.count
        again = Button("play.again", partial(self._go_on, disks), "r", icon="restart")
        words = ui.tr("demo.try_more", n=disks + 1)
        more = Button(
            "demo.try_more", partial(self._go_on, disks + 1), "n", text=words, icon="plus"
        )
        main, *quiet = [more, again] if disks < _MOST_DISKS else [again]
        key = "demo.perfect" if count == self._fewest else "demo.could_be_fewer"
        line = ui.tr(key, n=count, fewest=self._fewest)
        self.area.card.draw(ui, self.area.arrangement.result, ui.tr("play.won"), line, main, quiet)

    def _begin(self, disks: int) -> None:
        self.puzzle = Puzzle.of(disks)
        self.attempt, self._fewest = Attempt(self.puzzle), distance(self.puzzle)
        self.area = PlayArea(self.services, self.navigation, self.attempt, self._changed)
        self.area.is_visitor = True
        self.guide = Guide(self.area, _PATIENCE_SECONDS, owes_refusal=False)
        self.parts = [self.guide, self.area]

    def _changed(self) -> None:
        self.guide.patience = _PATIENCE_SECONDS
        if self.attempt.solved:
            count, fewest = self.attempt.count, self._fewest
            self.area.card.start(stars=[True, count <= 2 * fewest, count == fewest])

    def _go_on(self, disks: int) -> None:
        self.navigation.fade()
        self._begin(disks)

    def _leave(self) -> None:
        self.navigation.replace(self._demo)
