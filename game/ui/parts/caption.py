"""The line of words above a board."""

from typing import NamedTuple

from game.ui.drawing.theme import Colour


class Caption(NamedTuple):
    text: str
    colour: Colour | None = None  # None stands for the theme's colour for text.
