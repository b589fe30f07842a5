"""A player as every screen shows them: a dot of their own colour, and their name."""

from pygame import FRect

from game.model.players import Player
from game.ui.controls.widgets import Ui
from game.ui.drawing import typeset
from game.ui.drawing.measures import TIGHT
from game.ui.drawing.rects import cut_left
from game.ui.drawing.theme import Colour

# The disks' colours are used from this one on, so that the first player's is teal.
_COLOUR_SHIFT = 5


def draw_player(ui: Ui, place: FRect, player: Player, size: float, ink: Colour) -> None:
    colours = ui.theme.disks
    colour = colours[(player.id + _COLOUR_SHIFT) % len(colours)]
    dot, name = cut_left(place, size, TIGHT)
    ui.dot(dot.center, size / 2, colour)
    ui.label(ui.tr(player.label), name, size, ink)


def player_width(ui: Ui, player: Player, size: float) -> float:
    return size + TIGHT + ui.text_width(ui.tr(player.label), size)


def stand_in_note(ui: Ui, *names: str) -> str:
    """Explains the sign drawn for a character that the fonts lack, if a name has one."""
    if all(map(typeset.can_draw, names)):
        return ""
    return ui.tr("players.stand_in", sign=typeset.STAND_IN)
