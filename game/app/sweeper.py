"""Frees the screens that have been closed, at a moment when nobody is waiting for a frame.

A scene and its parts refer to each other, so only a full collection of garbage frees them. Python's
own comes seldom and at any time, and by then it has enough to do to freeze the picture.
"""

import gc

from game.scenes.base import Scene


class Sweeper:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._is_due = scene, False

    def follow(self, scene: Scene, is_resting: bool) -> None:
        """Collects once, in the first rest after a change of screen."""
        if scene is not self._scene:
            self._scene, self._is_due = scene, True
        if self._is_due and is_resting:
            self._is_due = False
            gc.collect()
