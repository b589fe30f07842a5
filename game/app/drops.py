"""What a file opens when it is dropped on the window, or on the program's icon."""

from collections.abc import Callable
from pathlib import Path

from game.routes import Open, Route, ToReplay, ToSet, ToWatch, ToWatchOffer

# A file with any other suffix is taken for a list of moves.
_ROUTES: dict[str, Callable[[Path], Route]] = {".py": ToWatchOffer, ".yaml": ToSet, ".yml": ToSet}
# The next file takes the place of such a screen, so that drops do not pile up.
_SHOWS_A_FILE = ToReplay | ToWatch | ToWatchOffer


def route_for(path: Path) -> Route:
    return _ROUTES.get(path.suffix.lower(), ToReplay)(path)


def request_for(path: Path, present: Route | None) -> Open:
    route = route_for(path)
    is_another_set = isinstance(route, ToSet) and isinstance(present, ToSet)
    return Open(route, replace=is_another_set or isinstance(present, _SHOWS_A_FILE))
