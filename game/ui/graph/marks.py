"""What can happen to the states of a graph, and the colours that show it."""

from enum import Enum
from typing import NamedTuple

from game.ui.drawing.theme import WHITE, Colour, Theme, mix


def faint(theme: Theme) -> Colour:
    """This colour is quiet, but is not lost on a projector."""
    return mix(theme.border, theme.muted, 0.3)


class StateColours(NamedTuple):
    fill: Colour
    edge: Colour
    label: Colour


class Status(Enum):
    UNSEEN = "unseen"
    QUEUED = "queued"
    VISITED = "visited"
    PATH = "path"

    def colours(self, theme: Theme) -> StateColours:
        if self is Status.UNSEEN:
            return StateColours(theme.panel, faint(theme), theme.muted)
        if self is Status.QUEUED:
            return StateColours(theme.panel, theme.waiting, theme.text)
        if self is Status.VISITED:
            # It is dark in either theme, so that it differs from the path in greyscale too.
            dark = min(theme.good, mix(theme.panel, theme.good, 0.33), key=sum)
            return StateColours(dark, theme.good, WHITE)
        return StateColours(theme.accent, theme.text, theme.on_accent)


class StateMark(NamedTuple):
    state: int
    status: Status
    link: int | None = None  # A line joins the state to this neighbour.
    link_status: Status = Status.VISITED
    weight: float = 1.8  # The link is this many times as thick as a plain edge.
    old_link: int | None = None  # The line to this neighbour is taken away.
