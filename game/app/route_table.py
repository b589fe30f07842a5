"""The one table from routes to scenes.

Each scene is imported on first use, since together they would double the time to the first frame.
"""

from typing import assert_never

from game import routes
from game.routes import Navigation, Page, Route
from game.scenes.base import Scene
from game.ui.services import Services


def build_scene(services: Services, navigation: Navigation, route: Route) -> Scene:
    match route:
        case Page.LEVELS:
            from game.scenes.challenge.levels import LevelsScene

            return LevelsScene(services, navigation)
        case routes.ToSet():
            from game.scenes.challenge.opening import open_set

            return open_set(services, navigation, route)
        case Page.RECORDS:
            from game.scenes.records.records import RecordsScene

            return RecordsScene(services, navigation)
        case Page.PLAYERS:
            from game.scenes.players.players import PlayersScene

            return PlayersScene(services, navigation)
        case Page.SETTINGS:
            from game.scenes.menu.settings import SettingsScene

            return SettingsScene(services, navigation)
        case Page.LANGUAGES:
            from game.scenes.menu.languages import LanguagesScene

            return LanguagesScene(services, navigation)
        case Page.LEARN:
            from game.scenes.menu.learn import LearnScene

            return LearnScene(services, navigation)
        case Page.DISKS:
            from game.scenes.challenge.disks import DisksScene

            return DisksScene(services, navigation)
        case Page.ENDING:
            from game.scenes.challenge.ending import EndingScene

            return EndingScene(services, navigation)
        case Page.OWN_SET:
            from game.scenes.setup.own_set_scene import OwnSetScene

            return OwnSetScene(services, navigation)
        case routes.ToSetup():
            from game.scenes.setup.setup import SetupScene

            return SetupScene(services, navigation, route)
        case routes.ToPlay():
            from game.scenes.play.play import PlayScene

            return PlayScene(services, navigation, route)
        case routes.ToTutorial():
            from game.scenes.tutorial.tutorial import TutorialScene

            return TutorialScene(services, navigation, route)
        case routes.ToChallenge():
            from game.scenes.challenge.challenge import ChallengeScene

            return ChallengeScene(services, navigation, route)
        case routes.ToChapterEnd():
            from game.scenes.challenge.chapter_end import ChapterEndScene

            return ChapterEndScene(services, navigation, route)
        case routes.ToClassBoard():
            from game.scenes.class_board.board import ClassBoardScene

            return ClassBoardScene(services, navigation, route)
        case routes.ToRush():
            from game.scenes.rush.rush import RushScene

            return RushScene(services, navigation, route)
        case routes.ToVersus():
            from game.scenes.versus.versus import VersusScene

            return VersusScene(services, navigation, route)
        case routes.ToDemo():
            from game.scenes.demo.demo import DemoScene

            return DemoScene(services, navigation, route)
        case routes.ToGuest():
            from game.scenes.demo.guest import GuestScene

            return GuestScene(services, navigation, route)
        case routes.ToAutoplay():
            from game.scenes.autoplay.autoplay import AutoplayScene

            return AutoplayScene(services, navigation, route)
        case routes.ToReview():
            from game.scenes.review.review import ReviewScene

            return ReviewScene(services, navigation, route)
        case routes.ToReplay():
            from game.scenes.autoplay.replay import ReplayScene, report_for

            report = report_for(route)
            if report.cause and not route.whole_list:
                from game.scenes.recursion.fault import FaultScene

                return FaultScene(services, navigation, route, report)
            return ReplayScene(services, navigation, route, report)
        case routes.ToWatch():
            from game.scenes.recursion.watch import WatchScene

            return WatchScene(services, navigation, route)
        case routes.ToWatchOffer():
            from game.scenes.recursion.offer import WatchOfferScene

            return WatchOfferScene(services, navigation, route)
        case routes.ToRecursion():
            from game.scenes.recursion.recursion import RecursionScene

            return RecursionScene(services, navigation, route)
        case routes.ToSearch():
            from game.scenes.search.race import RaceScene
            from game.scenes.search.search import SearchScene

            if route.rival:
                return RaceScene(services, navigation, route)
            return SearchScene(services, navigation, route)
        case _:
            assert_never(route)
