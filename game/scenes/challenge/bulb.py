"""Help in a level that is not yet finished. Each press of the bulb gives a little more."""

from enum import Enum, auto

from game.model.coach import Hint, Struggle, hint
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT
from game.ui.drawing.rects import centred, cut_right, inset
from game.ui.parts import frame
from game.ui.parts.caption import Caption
from game.ui.parts.ghost_hand import GhostHand
from game.ui.parts.hint_view import draw_hinted_board, hint_caption
from game.ui.parts.part import Part
from game.ui.parts.play_area import PlayArea

_HALOS = ((13, 50), (7, 80))  # Each reaches this far beyond the button, with this alpha.


class _Showing(Enum):
    NOTHING = auto()
    PRICE = auto()
    IDEA = auto()
    MOVE = auto()


class Bulb(Part):
    def __init__(self, area: PlayArea) -> None:
        self._area, self._struggle = area, Struggle(area.puzzle)
        self._showing = _Showing.NOTHING
        self._hint: Hint | None = None
        self._ghost: GhostHand | None = None

    def moved(self) -> None:
        self._struggle.moved(self._area.position)
        self._showing, self._hint, self._ghost = _Showing.NOTHING, None, None

    def update(self, seconds: float) -> bool:
        if self._area.paused:
            return False
        was_glowing = self._glows
        self._struggle.tick(seconds)
        has_moved = self._ghost is not None and self._ghost.update(seconds)
        return has_moved or self._glows != was_glowing

    def caption(self, ui: Ui) -> Caption | None:
        if self._showing is _Showing.PRICE:
            return Caption(ui.tr("challenge.help_costs"), ui.theme.highlight)
        if self._hint:
            return hint_caption(ui, self._hint, self._showing is _Showing.MOVE)
        return None

    def draw_board(self, ui: Ui) -> None:
        draw_hinted_board(ui, self._area, self._hint, self._showing is _Showing.MOVE)
        if self._ghost and self._area.hand.is_at_rest:
            self._ghost.draw(ui)

    def draw_button(self, ui: Ui) -> None:
        place = centred(cut_right(frame.footer(ui), BUTTON_HEIGHT)[0], height=BUTTON_HEIGHT)
        if self._glows:
            for reach, alpha in _HALOS:
                halo = inset(place, -reach)
                ui.box(halo, ui.theme.accent, radius=halo.height, alpha=alpha)
        is_lit = self._glows or self._showing is not _Showing.NOTHING
        label, is_on = "play.hint_move" if self._hint else "play.hint", not self._area.is_over
        ui.icon_button(Button(label, self._press, "h", is_on, is_lit, icon="hint"), place)

    @property
    def _glows(self) -> bool:
        is_waiting = self._showing is _Showing.NOTHING and not self._area.is_over
        return is_waiting and self._struggle.is_stuck

    def _press(self) -> None:
        area = self._area
        area.hand.cancel()
        area.hand.refusal = None
        if self._showing is _Showing.NOTHING and not area.attempt.assisted:
            self._showing = _Showing.PRICE
        elif self._hint is None:
            area.attempt.assisted = True
            self._showing, self._hint = _Showing.IDEA, hint(area.puzzle.resumed_at(area.position))
        else:
            self._showing = _Showing.MOVE
            self._ghost = GhostHand(area, self._hint.move) if area.effects.is_on() else None
