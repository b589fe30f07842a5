"""Opens a set's file on the map, or at one of its puzzles."""

from game.i18n import HanoiError
from game.model.challenge import levels_of
from game.routes import Navigation, ToChallenge, ToSet
from game.scenes.base import Scene
from game.scenes.challenge.challenge import ChallengeScene
from game.scenes.challenge.levels import LevelsScene
from game.scenes.challenge.map_sets import OpenedSet
from game.ui.services import Services


def open_set(services: Services, navigation: Navigation, route: ToSet) -> Scene:
    opened = OpenedSet(services, route.path)
    if route.number is None:
        return LevelsScene(services, navigation, opened)
    levels = levels_of(opened.puzzle_set)
    if not 1 <= route.number <= len(levels):
        raise HanoiError("set_play.no_such_puzzle", n=route.number, most=len(levels))
    scene = ChallengeScene(services, navigation, ToChallenge(levels[route.number - 1]))
    scene.parts.append(opened)
    return scene
