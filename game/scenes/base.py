"""The one scene class. A scene owns parts, and passes time and input on to them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

from game.core.puzzle import Puzzle
from game.i18n import Message
from game.routes import Navigation
from game.ui.controls.inputs import Input
from game.ui.controls.widgets import Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import DiskStyle, load_disk_style
from game.ui.parts.part import Part
from game.ui.parts.text_field import TextField
from game.ui.services import Services


class Scene(ABC):
    """A constructor may be slow, since it runs off the main thread; it must not draw.

    The methods that it shares with `Part` are explained there.
    """

    name: str  # This is a locale key.
    keys: Sequence[str] = ()  # Help adds these rows for this scene.
    puzzle: Puzzle | None = None
    scenery: str | None = None  # It names a landscape. Without one the background is plain.
    next_scenery: str | None = None  # A scene that knows its next landscape gets it without delay.
    is_urgent = False  # While this is true, each change is shown in the very step that makes it.
    takes_many_pointers = False  # Any other scene follows one pointer at a time.

    def __init__(self, services: Services, navigation: Navigation) -> None:
        self.services, self.navigation = services, navigation
        self.parts: list[Part] = []
        self.pads: set[int] = set()  # These controllers have been used on this screen.

    @abstractmethod
    def draw(self, ui: Ui) -> None:
        """Draws, and declares the controls. Changes nothing in the scene."""

    def rehearse(self, ui: Ui) -> None:  # noqa: B027
        """Before it turns urgent, a scene hands `ui.rehearse` the picture that it will need."""

    def text_field(self) -> TextField | None:
        """While there is one, text input is on and the field sees input first."""
        return None

    def disk_style(self) -> DiskStyle | None:
        """The player's own on a landscape. A lesson has none, and keeps the usual colours."""
        return load_disk_style(self.services.store.disk_style) if self.scenery else None

    def title(self) -> list[Message]:
        return [Message(self.name)]

    def appear(self) -> None:  # noqa: B027
        """It has come to the top of the stack, for the first time or again."""

    def left_alone(self, seconds: float) -> None:  # noqa: B027
        """Each step says how long it is since the last input, or since the scene was opened."""

    def leave(self) -> None:  # noqa: B027
        """It has been taken off the stack for good."""

    def close(self) -> None:  # noqa: B027
        """The window is about to close, so whatever is worth keeping goes to the store now."""

    def arrange(self, canvas: Canvas) -> None:
        for part in self.parts:
            part.arrange(canvas)

    def update(self, seconds: float) -> bool:
        changes = [part.update(seconds) for part in self.parts]
        return any(changes)

    def intercept(self, event: Input) -> bool:
        return any(part.intercept(event) for part in self.parts)

    def handle(self, event: Input) -> None:
        for part in self.parts:
            part.handle(event)

    def take_drop(self, path: Path) -> bool:
        """Sees a dropped file first, and returns True to keep it from being opened."""
        return False

    def pad_lost(self, pad: int) -> None:
        """A controller is unplugged. If it was in use here, a timed game pauses."""
        if pad in self.pads:
            self.suspend()

    def suspend(self) -> None:
        self.let_go()

    def let_go(self) -> None:
        """Ends any drag with no effect. Unlike `suspend`, it never pauses or saves."""
        for part in self.parts:
            part.suspend()
