"""The way from a command into the window. A command makes its refusals before pygame loads."""

import os
import signal
from collections.abc import Sequence

from game.cli.signals import ENDING, unwinding_on
from game.config.load import Config
from game.routes import Route, opens_kiosk


def open_window(config: Config, first: Sequence[Route], player_name: str = "") -> int:
    """Runs the game, with the scenes of `first` stacked on the menu, and returns the exit code."""
    hide_pygame_greeting()
    from game.app.window import run

    # SDL turns SIGTERM into a request to close the window, but only if nothing else handles it.
    # A kiosk ignores that request, and must still let the computer shut down.
    with unwinding_on(ENDING if opens_kiosk(first) else ENDING - {signal.SIGTERM}):
        return run(config, first, player_name)


def hide_pygame_greeting() -> None:
    """This works only before pygame is imported."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
