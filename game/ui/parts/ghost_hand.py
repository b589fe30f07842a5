"""An animated hand that shows how one disk is dragged."""

import math

from game.core.position import Move
from game.ui.board.motion import Pose
from game.ui.controls.widgets import Ui
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import WHITE
from game.ui.parts.part import LONGEST_ANIMATION_STEP
from game.ui.parts.play_area import PlayArea

# At these seconds into a showing, the hand takes hold, lets go and starts again.
GRAB, DROP, ROUND = 0.5, 1.8, 2.7
HAND_SIZE = 64
_MOST_ROUNDS = 4  # After this many showings, the hand rests on the disk and nothing moves.


def draw_hand(ui: Ui, fingertip: Point, is_pressing: bool) -> None:
    if is_pressing:
        ui.dot(fingertip, HAND_SIZE / 4, None, WHITE)
    (x, y), size = fingertip, HAND_SIZE * (0.9 if is_pressing else 1)
    ui.icon("hand", (x + size * 0.06, y + size * 0.37), size, ui.theme.on_disk, fill=WHITE)


class GhostHand:
    def __init__(self, area: PlayArea, move: Move) -> None:
        self._area, self._move = area, move
        self.age = 0.0

    @property
    def place(self) -> Point:
        """Where the fingertip is."""
        ((x, y), (to_x, _)), age = self._ends(), self.age % ROUND
        top = self._area.arrangement.layout.cruise_y
        if age < GRAB:
            away = HAND_SIZE * (1 - age / GRAB) ** 2
            return x + away, y + away
        t = min((age - GRAB) / (DROP - GRAB), 1)
        across = (1 - math.cos(math.pi * t)) / 2
        return x + (to_x - x) * across, y + (top - y) * math.sin(math.pi / 2 * min(2.2 * t, 1))

    def update(self, seconds: float) -> bool:
        before, step = self.age, min(seconds, LONGEST_ANIMATION_STEP)
        self.age = min(self.age + step, _MOST_ROUNDS * ROUND + GRAB * 0.99)
        return self.age != before

    def draw(self, ui: Ui, with_disk: bool = True) -> None:
        """Draws the hand, and with it a faint copy of the disk that it carries."""
        age, (x, y) = self.age % ROUND, self.place
        is_holding = GRAB <= age < DROP
        if with_disk and age >= GRAB:
            pose = Pose(x, y, is_free=True) if is_holding else Pose(*self._ends()[1])
            self._area.board(ui).disk(self._move.disk, pose, opacity=0.7)
        draw_hand(ui, (x, y), is_holding)

    def _ends(self) -> tuple[Point, Point]:
        layout, position, move = self._area.arrangement.layout, self._area.position, self._move
        landing = layout.level(move.target, position.count(move.target))
        return layout.slot(position, move.disk), landing
