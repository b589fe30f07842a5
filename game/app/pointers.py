"""The mouse and the fingers that are down, and which of them an ordinary scene follows."""

import math
from itertools import count
from typing import NamedTuple

import pygame

from game.ui.controls.inputs import MOUSE, Motion, Pointing, Press, Release
from game.ui.drawing.measures import MARGIN
from game.ui.drawing.shapes import Point

FINGER_EVENTS: dict[int, type[Pointing]] = {
    pygame.FINGERDOWN: Press,
    pygame.FINGERMOTION: Motion,
    pygame.FINGERUP: Release,
}
# This is SDL_MOUSE_TOUCHID. It marks touches that SDL makes from a mouse or a Mac's trackpad.
_NOT_A_SCREEN = -1
_REST_SECONDS = 1.5
_LOST_SECONDS = 10  # A drag that has stopped for this long may have lost its release.
_LONGEST_STEP_SECONDS = 0.2  # A slow frame must not turn a tap into a rest.


class _Contact(NamedTuple):
    at: Point
    has_moved: bool = False
    still_for: float = 0


class Pointers:
    def __init__(self) -> None:
        self.followed: int | None = None
        self._down: dict[int, _Contact] = {}
        self._fingers: dict[tuple[int, int], int] = {}
        self._numbers = count(MOUSE + 1)

    def translate(self, event: pygame.Event, window: Point) -> Pointing | None:
        """Takes one of `FINGER_EVENTS`, whose place is a share of the window."""
        finger = event.touch_id, event.finger_id
        if event.type == pygame.FINGERDOWN and event.touch_id != _NOT_A_SCREEN:
            self._fingers[finger] = next(self._numbers)
        if finger not in self._fingers:
            return None
        number = self._fingers[finger]
        if event.type == pygame.FINGERUP:
            del self._fingers[finger]
        return FINGER_EVENTS[event.type]((event.x * window[0], event.y * window[1]), number)

    def update(self, seconds: float) -> None:
        step = min(seconds, _LONGEST_STEP_SECONDS)
        for pointer, contact in self._down.items():
            self._down[pointer] = contact._replace(still_for=contact.still_for + step)

    def is_resting(self, pointer: int | None) -> bool:
        """Whether it is neither tapping nor dragging, as with a palm or a long press."""
        if pointer is None or pointer not in self._down:
            return False
        contact = self._down[pointer]
        return contact.still_for > (_LOST_SECONDS if contact.has_moved else _REST_SECONDS)

    def follow(self, event: Pointing) -> bool:
        """Notes the event, and returns True if it is for a scene that follows one pointer."""
        pointer, contact = event.pointer, self._down.get(event.pointer)
        if isinstance(event, Press):
            if self.followed is None or self.is_resting(self.followed):
                self.followed = pointer
            self._down[pointer] = _Contact(event.at)
        elif contact and math.dist(contact.at, event.at) > MARGIN:
            self._down[pointer] = _Contact(event.at, has_moved=True)
        is_followed = pointer == (MOUSE if self.followed is None else self.followed)
        if isinstance(event, Release):
            self._down.pop(pointer, None)
            if is_followed:
                self.followed = None
        return is_followed

    def is_long_press(self, event: Pointing) -> bool:
        """Whether this lifts a finger that only rested. Ask before `follow`."""
        is_lift = isinstance(event, Release) and event.pointer != MOUSE
        return (
            is_lift and self.is_resting(event.pointer) and not self._down[event.pointer].has_moved
        )
