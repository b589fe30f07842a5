"""The sprites that have been made, and the time that one step may spend on making more.

A new screen needs more sprites than fit in one frame. Once the step's allowance is spent, a sprite
that is still missing is drawn as a blank, and the drawing is abandoned. The renderer does not show
it, and draws it again in the next step.
"""

import math
from collections.abc import Callable, Hashable, ItemsView, Iterator
from contextlib import contextmanager
from enum import Enum, auto

import pygame
from pygame import Surface

_BLANK = Surface((1, 1), pygame.SRCALPHA)
_PIXELS_A_SPRITE = 3000  # Each sprite counts as this many more, so that small ones age too.


class Drawing(Enum):
    """What will become of the drawing that is under way."""

    WHOLE = auto()  # No sprite is missing so far, so it may be shown.
    FOR_CONTROLS = auto()  # An input needs its controls, but nobody will see it.
    ABANDONED = auto()  # It ran out of time, so neither its picture nor its controls will be used.


class SpriteCache:
    """It has two generations. A sprite is dropped if it goes unused for a whole one."""

    def __init__(self, pixels_a_generation: int) -> None:
        self.drawing = Drawing.WHOLE
        self.generation = 0
        self._pixels_a_generation, self._new_pixels = pixels_a_generation, 0
        self._young: dict[Hashable, Surface] = {}
        self._old: dict[Hashable, Surface] = {}
        self._is_working = False
        self.allow(math.inf, float)

    def allow(self, seconds: float, clock: Callable[[], float]) -> None:
        """Starts a new allowance. Until this is called there is no limit."""
        self._allowance, self._clock, self.spent = seconds, clock, 0.0

    def forget_spending(self) -> None:
        """What earlier steps have spent does not count against this one."""
        self.spent = 0

    @contextmanager
    def aside(self) -> Iterator[None]:
        """If the time runs out in this block, the drawing that was under way still stands."""
        drawing = self.drawing
        yield
        self.drawing = drawing

    def begin_frame(self, drawing: Drawing = Drawing.WHOLE) -> None:
        self.drawing = drawing
        if self._new_pixels > self._pixels_a_generation:
            self._old, self._young, self._new_pixels = self._young, {}, 0
            self.generation += 1

    def items(self) -> ItemsView[Hashable, Surface]:
        """The sprites that this generation has used, with their keys."""
        return self._young.items()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """The sprite with this key, or a blank if there is no time left to make it."""
        sprite = self._young.get(key)
        if sprite is not None:
            return sprite
        if key in self._old:
            self._young[key] = self._old.pop(key)
        else:
            self.work(lambda: self._add(key, make()))
        return self._young.get(key, _BLANK)

    def work(self, paint: Callable[[], object]) -> bool:
        """Does something slow if there is time left, and is true if there was."""
        if self._is_working:  # A sprite that is being made from another needs it now.
            paint()
            return True
        if self.drawing is Drawing.WHOLE and self.spent >= self._allowance:
            self.drawing = Drawing.ABANDONED
        if self.drawing is not Drawing.WHOLE:
            return False
        began, self._is_working = self._clock(), True
        try:
            paint()
        finally:
            self._is_working = False
        self.spent += self._clock() - began
        return True

    def _add(self, key: Hashable, sprite: Surface) -> None:
        self._young[key] = sprite
        self._new_pixels += sprite.width * sprite.height + _PIXELS_A_SPRITE
