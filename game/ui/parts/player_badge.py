"""A player as every screen shows them: a dot of their own colour, and their name."""

import colorsys

from pygame import FRect

from game.model.players import GUEST, Player
from game.ui.controls.widgets import Ui
from game.ui.drawing import typeset
from game.ui.drawing.measures import TIGHT
from game.ui.drawing.rects import cut_left
from game.ui.drawing.theme import Colour

_USUAL: tuple[Colour, ...] = (
    (69, 207, 196),
    (143, 217, 104),
    (255, 214, 92),
    (255, 160, 72),
    (247, 111, 99),
    (234, 95, 166),
    (166, 126, 242),
    (92, 157, 242),
)
_GOLDEN_TURN = 0.382  # Steps of this share of the colour wheel never come back to the same hue.


def player_colour(player: Player) -> Colour:
    if player == GUEST:
        return 160, 160, 176
    if player.colour < len(_USUAL):
        return _USUAL[player.colour]
    lightness = 0.8 if player.colour % 2 else 0.4  # Both differ from that of the usual colours.
    red, green, blue = colorsys.hls_to_rgb(player.colour * _GOLDEN_TURN % 1, lightness, 0.7)
    return round(255 * red), round(255 * green), round(255 * blue)


def draw_player(ui: Ui, place: FRect, player: Player, size: float, ink: Colour) -> None:
    dot, name = cut_left(place, size, TIGHT)
    ui.dot(dot.center, size / 2, player_colour(player))
    ui.label(ui.tr(player.label), name, size, ink)


def player_width(ui: Ui, player: Player, size: float) -> float:
    return size + TIGHT + ui.text_width(ui.tr(player.label), size)


def stand_in_note(ui: Ui, *names: str) -> str:
    """Explains the sign drawn for a character that the fonts lack, if a name has one."""
    if all(map(typeset.can_draw, names)):
        return ""
    return ui.tr("players.stand_in", sign=typeset.STAND_IN)
