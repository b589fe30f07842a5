"""What can happen to the states of a graph, and the colours that show it."""

from enum import Enum
from typing import NamedTuple

from game.ui.drawing.theme import Colour, Theme, mix


def faint(theme: Theme) -> Colour:
    """Quiet, but not lost on a projector."""
    return mix(theme.border, theme.muted, 0.3)


class Status(Enum):
    UNSEEN = "unseen"
    QUEUED = "queued"
    VISITED = "visited"
    PATH = "path"

    def colours(self, theme: Theme) -> tuple[Colour, Colour, Colour]:
        """Fill, edge and label."""
        if self is Status.UNSEEN:
            return theme.panel, faint(theme), theme.muted
        if self is Status.QUEUED:
            return theme.panel, theme.waiting, theme.text
        if self is Status.VISITED:
            return mix(theme.panel, theme.good, 0.33), theme.good, theme.text
        return theme.accent, theme.text, theme.on_accent  # differs from VISITED in greyscale too


class Mark(NamedTuple):
    state: int
    status: Status
    link: int | None = None  # a neighbour to join it to
    link_status: Status = Status.VISITED
    weight: float = 1.8  # of the link, against a plain edge
    old_link: int | None = None  # a neighbour that it was joined to, and is no longer
