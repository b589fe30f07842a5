"""A cross-fade from the picture that is on the window to the next one."""

from pygame import Rect, Surface

from game.ui.drawing import damage
from game.ui.drawing.canvas import Canvas

_SECONDS = 0.2


class Fade:
    def __init__(self) -> None:
        self.is_waiting = False  # A fade is wanted, and the new picture is not ready yet.
        self._needs_old_picture = False
        self._seconds_left = 0.0
        self._old: Surface | None = None  # It is kept, since allocating one takes most of a frame.
        self._patches: list[Rect] = []  # Everywhere else the two pictures are the same.

    @property
    def is_running(self) -> bool:
        return self._seconds_left > 0

    def want(self) -> None:
        self.is_waiting = self._needs_old_picture = True

    def take_old_picture(self, window: Surface) -> bool:
        """True if it had to copy the window, which is enough work for one step."""
        if not self._needs_old_picture:
            return False
        self._old = self._old or Surface(window.size, 0, window)
        self._old.blit(window)
        self._needs_old_picture = False
        return True

    def present(self, canvas: Canvas, seconds: float) -> None:
        """Paints the canvas's picture, with what is left of the old one laid over it."""
        if self.is_waiting:
            self.is_waiting, self._seconds_left = False, _SECONDS
        self._seconds_left -= seconds
        patches = damage.merged(self._patches + canvas.changes())
        if self._old and self.is_running:
            # SDL blends ten times more slowly at an alpha of exactly 255.
            self._old.set_alpha(round(254 * self._seconds_left / _SECONDS))
            canvas.present(patches, over=self._old)
            self._patches = patches
        else:
            canvas.present(patches)
            self._patches = []
