"""The scene stack, and the one table from routes to scenes."""

import threading
from collections.abc import Callable, Sequence
from typing import Any

from game import routes
from game.i18n import HanoiError
from game.routes import Back, Navigation, Open, Route
from game.scenes.autoplay import AutoplayScene
from game.scenes.challenge import ChallengeScene
from game.scenes.learn import LearnScene
from game.scenes.levels import LevelsScene
from game.scenes.loading import LoadingScene
from game.scenes.menu import MenuScene
from game.scenes.play import PlayScene
from game.scenes.records import RecordsScene
from game.scenes.recursion import RecursionScene
from game.scenes.replay import ReplayScene
from game.scenes.review import ReviewScene
from game.scenes.search import SearchScene
from game.scenes.settings import SettingsScene
from game.scenes.setup import SetupScene
from game.ui.scene import Scene
from game.ui.session import Session

_PAGES: dict[str, Callable[[Session], Scene]] = {
    "levels": LevelsScene,
    "records": RecordsScene,
    "settings": SettingsScene,
    "learn": LearnScene,
}
_SCENES: dict[type, Callable[[Session, Any], Scene]] = {
    routes.ToPage: lambda session, route: _PAGES[route.name](session),
    routes.ToSetup: SetupScene,
    routes.ToPlay: PlayScene,
    routes.ToChallenge: ChallengeScene,
    routes.ToAutoplay: AutoplayScene,
    routes.ToReview: ReviewScene,
    routes.ToReplay: ReplayScene,
    routes.ToRecursion: RecursionScene,
    routes.ToSearch: SearchScene,
}
_PATIENCE_SECONDS = 0.05  # a scene that is ready by then appears with no loading screen


def build_scene(session: Session, route: Route) -> Scene:
    return _SCENES[type(route)](session, route)


class _Builder(threading.Thread):
    """A search or a long file must not freeze the window."""

    outcome: Scene | Exception | None = None

    def __init__(self, session: Session, route: Route) -> None:
        super().__init__(name="scene", daemon=True)
        self._session, self._route = session, route
        self.placeholder = LoadingScene(session)

    def run(self) -> None:
        try:
            self.outcome = build_scene(self._session, self._route)
        except Exception as error:  # handed to the main thread, which reports it
            self.outcome = error


class Navigator:
    def __init__(self, session: Session, first: Sequence[Route]) -> None:
        self._session = session
        self._stack: list[Scene] = [MenuScene(session)]
        self._builder: _Builder | None = None
        self.has_quit = False
        for route in first[:-1]:
            self._stack.append(build_scene(session, route))
        if first:
            self.go(Open(first[-1]))

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    @property
    def is_loading(self) -> bool:
        return self._builder is not None

    def go(self, request: Navigation) -> None:
        self.scene.suspend()
        if self._builder:  # abandoned; its thread ends by itself
            self._builder = None
            self._stack.pop()
        elif len(self._stack) > 1 and (not isinstance(request, Open) or request.replace):
            self._stack.pop()
        if isinstance(request, Open):
            self._builder = _Builder(self._session, request.route)
            self._stack.append(self._builder.placeholder)
            self._builder.start()
            self._builder.join(_PATIENCE_SECONDS)
        elif not isinstance(request, Back):
            self.has_quit = True
        self.poll()

    def poll(self) -> None:
        """Puts a scene that has become ready in the place of its loading screen."""
        if self._builder and (outcome := self._builder.outcome):
            self._builder = None
            self._stack.pop()
            if isinstance(outcome, HanoiError):
                self._session.notices.add(outcome.message)
            elif isinstance(outcome, Exception):
                raise outcome
            else:
                self._stack.append(outcome)
        self._session.back_label = self._stack[max(len(self._stack) - 2, 0)].name
