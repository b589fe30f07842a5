"""What a scene's parts have in common: each is told of time, input and the window's size."""

from game.ui.controls.inputs import Input
from game.ui.drawing.canvas import Canvas

# An animation advances at most this far in a frame, so that a stall cannot swallow it. Clocks are
# never capped.
LONGEST_ANIMATION_STEP = 0.05


class Part:
    def arrange(self, canvas: Canvas) -> None:
        """Runs before each drawing, so that the part can remember where things are."""

    def update(self, seconds: float) -> bool:
        """Lets real time pass, and returns True if the picture has changed."""
        return False

    def intercept(self, event: Input) -> bool:
        """Sees input before the controls do, and returns True to keep it from them."""
        return False

    def handle(self, event: Input) -> None:
        """Receives the input that no control took."""

    def suspend(self) -> None:
        """The player has looked away: to another window, to help, or to another scene."""
