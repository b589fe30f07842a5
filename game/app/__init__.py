"""The window and its loop, input routing, the renderer and the stack of scenes."""

import sys

# pygame loads all its modules at once, and carries on without an optional one that is missing.
# These take half of its time to load, so they are skipped here and imported where they are needed.
_OPTIONAL = ("_debug", "system", "pkgdata", "typing", "mixer", "mixer_music")


def _load_pygame() -> None:
    if "pygame" in sys.modules:
        return
    names = [f"pygame.{name}" for name in _OPTIONAL]
    # Python refuses to import a module whose entry is None.
    sys.modules.update(dict.fromkeys(names))  # type: ignore[arg-type]
    try:
        import pygame  # noqa: F401
    finally:
        for name in names:
            del sys.modules[name]


_load_pygame()
