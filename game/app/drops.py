"""What a file opens when it is dropped on the window."""

from collections.abc import Callable
from pathlib import Path

from game.routes import Open, Route, ToReplay, ToWatch, ToWatchOffer

# A file with any other suffix is taken for a list of moves.
_ROUTES: dict[str, Callable[[Path], Route]] = {".py": ToWatchOffer}
# The next file takes the place of such a screen, so that drops do not pile up.
_SHOWS_A_FILE = ToReplay | ToWatch | ToWatchOffer


def request_for(path: Path, present: Route | None) -> Open:
    route = _ROUTES.get(path.suffix.lower(), ToReplay)(path)
    return Open(route, replace=isinstance(present, _SHOWS_A_FILE))
