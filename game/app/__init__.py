"""The window and its loop, input routing, the renderer and the stack of scenes."""

import sys

# pygame loads all its modules at once, and carries on without an optional one that is missing.
# The game uses none of these, and they are a third of the time that pygame takes to load.
_UNUSED = ("pygame._debug", "pygame.system", "pygame.pkgdata")


def _load_pygame() -> None:
    if "pygame" in sys.modules:
        return
    # Python refuses to import a module whose entry is None.
    sys.modules.update(dict.fromkeys(_UNUSED))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in _UNUSED:
            del sys.modules[name]


_load_pygame()
