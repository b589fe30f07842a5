"""The stack of scenes, with the menu at its foot. Scenes are built in the background."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.route_table import build_scene
from game.background import Job
from game.i18n import refusal_in
from game.routes import Navigation, Route
from game.scenes.base import Scene
from game.scenes.menu.loading import LoadingScene
from game.scenes.menu.menu import MenuScene
from game.ui.services import Services


class _Stacked(NamedTuple):
    scene: Scene
    route: Route | None = None
    job: Job | None = None  # This job builds the scene that will take this one's place.


class SceneStack:
    def __init__(self, services: Services, navigation: Navigation, first: Sequence[Route]) -> None:
        self._services, self._navigation = services, navigation
        self._entries = [_Stacked(MenuScene(services, navigation))]
        for route in first[:-1]:
            self._entries.append(_Stacked(build_scene(services, navigation, route), route))
        if first:
            self.open(first[-1])

    @property
    def scene(self) -> Scene:
        return self._entries[-1].scene

    @property
    def route(self) -> Route | None:
        return self._entries[-1].route

    @property
    def is_loading(self) -> bool:
        return self._entries[-1].job is not None

    def open(self, route: Route, replace: bool = False) -> None:
        def arrive(scene: Scene) -> None:
            self._entries[-1] = _Stacked(scene, route)
            self._appear()

        self.scene.suspend()
        if replace or self.is_loading:
            self._pop()
        services, navigation = self._services, self._navigation
        job = services.executor.submit(
            lambda: build_scene(services, navigation, route), arrive, self._fail
        )
        self._entries.append(_Stacked(LoadingScene(services, navigation), route, job))
        self._appear()
        services.executor.deliver_soon(job)

    def back(self) -> None:
        self.scene.suspend()
        self._pop()
        self._appear()

    def close(self) -> None:
        """Every scene hands in its progress. They stay usable, since closing may be refused."""
        self.scene.suspend()
        for entry in self._entries:
            entry.scene.close()

    def cancel_loading(self) -> None:
        if self.is_loading:
            self._pop()

    def _pop(self) -> None:
        if len(self._entries) > 1:
            scene, _, job = self._entries.pop()
            scene.leave()
            if job:
                job.cancel()

    def _appear(self) -> None:
        self._navigation.back_label = self._entries[max(len(self._entries) - 2, 0)].scene.name
        self.scene.appear()

    def _fail(self, error: Exception) -> None:
        self.back()
        self._services.notices.add(refusal_in(error))
