"""The computer's hand, which looks over the goal and then drags disks as a mouse would."""

import math

from pygame import FRect, Vector2

from game.core.position import top_disk
from game.model.versus_computer import Action, Computer, Gesture
from game.ui.controls.inputs import Motion, Press, Release
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import LINE, MARGIN, TIGHT, Text
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import WHITE
from game.ui.parts.play_area import PlayArea

_SIZE = 56
_REACH_SECONDS = 0.45  # The hand sets off for a disk this long before it picks it up.
_GLANCE_SECONDS, _OOPS_SECONDS = 0.6, 1.0
_QUICKEST = 30


class ComputerHand:
    def __init__(self, area: PlayArea, computer: Computer) -> None:
        self._area, self._computer = area, computer
        self._place: Vector2 | None = None
        self._last = Action(Gesture.LOOK, 0, 0)
        self._since_slip = math.inf

    def update(self, seconds: float) -> bool:
        hand = self._area.hand
        self._since_slip += seconds
        for action in self._computer.update(seconds):
            self._last = action
            if action.gesture is Gesture.PICK_UP:
                hand.handle(Press(self._on_top_of(action.peg)))
            elif action.gesture is Gesture.DROP:
                hand.handle(Release(self._over(action.peg)))
            elif action.gesture is Gesture.NOTICE:
                self._since_slip = 0
        if self._area.is_over or not (coming := self._computer.coming):
            self._place, self._since_slip = None, math.inf
            return False
        wait = coming.at - self._computer.seconds
        aim = Vector2(self._aim(coming, wait))
        # It covers most of the way in the time that is left, so a slow player moves slowly.
        rate = min(
            3 / max(wait if hand.is_dragging else min(wait, _REACH_SECONDS), 1e-3), _QUICKEST
        )
        self._place = (self._place or aim).lerp(aim, 1 - math.exp(-rate * seconds))
        if hand.is_dragging:
            hand.handle(Motion((self._place.x, self._place.y)))
        return True

    def draw(self, ui: Ui) -> None:
        if self._place is None:
            return
        x, y = self._place
        size = _SIZE * (0.9 if self._area.hand.is_dragging else 1)
        ui.icon("hand", (x + size * 0.06, y + size * 0.45), size, ui.theme.on_disk, fill=WHITE)
        if self._since_slip < _OOPS_SECONDS:
            words = ui.tr("versus.oops")
            bubble = FRect(0, 0, ui.text_width(words, Text.BODY, "bold") + MARGIN, LINE + TIGHT)
            bubble = bubble.move_to(midbottom=(x, y - TIGHT)).clamp(ui.area)
            ui.cover(bubble)
            ui.box(bubble, ui.theme.text, radius=LINE)
            ui.label(words, bubble, Text.BODY, ui.theme.sky, face="bold", align=0.5)

    def _aim(self, coming: Action, wait: float) -> Point:
        layout, last = self._area.arrangement.layout, self._last
        if coming.gesture is Gesture.PICK_UP and (
            last.gesture is Gesture.DROP or wait < _REACH_SECONDS
        ):
            return self._on_top_of(coming.peg)
        if last.gesture is Gesture.LOOK:
            glances = int(self._computer.seconds / _GLANCE_SECONDS)
            return layout.frame(glances % layout.pegs).midbottom
        return self._over(last.peg)

    def _over(self, peg: int) -> Point:
        return self._area.arrangement.layout.over_tip(peg)

    def _on_top_of(self, peg: int) -> Point:
        position = self._area.position
        disk = top_disk(position, peg)
        return self._area.arrangement.layout.slot(position, disk) if disk else self._over(peg)
