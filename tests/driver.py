"""Plays the game through `App.step`, with the events that SDL would send."""

import time
from contextlib import contextmanager
from datetime import date, datetime
from itertools import count
from random import Random

import pygame

from game.app.app import App
from game.background import Executor
from game.config.load import Config
from game.model.attempt import Attempt
from game.routes import ToPlay, opens_kiosk
from game.solver import Puzzle, moves
from game.ui.services import Services

TODAY = date(2027, 3, 10)
FRAME = 1 / 60
WIN = "1 2 2 3 1 2 3 2 1 3 2 1 2 3 1 3"  # The keys that win with three disks and waste one move.


def play(*arguments, **options):
    return ToPlay(Attempt(Puzzle.of(*arguments, **options)))


def key_event(name, mod=0):
    code = pygame.key.key_code({"esc": "escape", "enter": "return"}.get(name, name))
    return pygame.Event(pygame.KEYDOWN, key=code, mod=mod, scancode=0, unicode="")


def mouse_event(kind, at, button=1):
    return pygame.Event(kind, pos=at, button=button)


def finger_event(kind, share, finger=1, device=7):
    """`share` is the place as a share of the window's width and height."""
    return pygame.Event(kind, touch_id=device, finger_id=finger, x=share[0], y=share[1])


def ticks():
    """A clock by which each sprite takes 0.15 ms to make, so that new screens take a few steps."""
    return count(0, 0.00015).__next__


def clock(today):
    """The time of day is the real one, so that what two games store keeps its order."""
    return lambda: datetime.combine(today, datetime.now().time())


class Game:
    def __init__(self, home, *routes, size=(800, 500), today=TODAY, inline=True, **settings):
        pygame.display.init()
        pygame.font.init()
        config = Config(home)
        for key, value in settings.items():
            config.apply_flag("test", key, value)
        self.services = Services(
            config, clock(today), Random(1), Executor(inline), is_kiosk=opens_kiosk(routes)
        )
        self.sounds = []
        self.services.audio.play = self.sounds.append
        self.revealed = []
        self.services.reveal = self.revealed.append
        self._ticks = ticks()
        self.app = App(self.services, pygame.Surface(size), lambda: self._ticks(), routes)
        self.send()

    @contextmanager
    def sprites_at_once(self):
        """Sprites take no time to make, so a new picture is drawn once and not in steps."""
        rationed, self._ticks = self._ticks, lambda: 0
        yield
        self._ticks = rationed

    @property
    def scene(self):
        return self.app.scene

    @property
    def attempt(self):
        return self.scene.attempt

    @property
    def playback(self):
        return self.scene.bar.playback

    @property
    def hand(self):
        return (getattr(self.scene, "quiz", None) or self.scene.area).hand

    @property
    def text(self):
        return " ".join(box.text for box in self.app.ui.texts)

    def send(self, *events, seconds=0):
        drew = self.app.step(events, seconds)
        while self.app.is_busy:
            if not self.services.executor.is_inline:
                time.sleep(0.005)
            drew |= self.app.step([], 0)
        return drew

    def wait(self, seconds, frame=FRAME, draws_every=4):
        """Drawing is most of a frame's cost, so only some are drawn. The last always is."""
        for frames_left in reversed(range(round(seconds / frame))):
            if frames_left % draws_every:
                self.pass_unseen(frame)
            else:
                self.send(seconds=frame)

    def pass_unseen(self, seconds, *events):
        """A frame in which time passes and nothing is drawn, as in a minimised window."""
        was_minimised, self.app.is_minimised = self.app.is_minimised, True
        self.app.step(events, seconds)
        self.app.is_minimised = was_minimised

    def settle(self):
        """Lets every effect play out, in the longest steps that animations take."""
        for _ in range(50):
            for _ in range(3):
                self.pass_unseen(0.05)
            if not self.send(seconds=0.05) and not self.card_is_due:
                return

    @property
    def card_is_due(self):
        card = getattr(getattr(self.scene, "area", None), "card", None)
        return card and card.has_started and not card.is_showing

    def keys(self, names):
        for name in names.split():
            self.send(key_event(name))

    def move(self, *moves):
        """Plays by the number keys. Each move is two pegs, such as "AC"."""
        for peg in "".join(moves):
            self.keys(str("ABCDEF".index(peg) + 1))

    def column(self, peg):
        width, height = self.app.ui.surface.size
        return (peg + 0.5) * width / self.scene.puzzle.pegs, height * 0.6

    def press(self, at, button=1):
        self.send(mouse_event(pygame.MOUSEBUTTONDOWN, at, button))

    def point(self, at):
        self.send(mouse_event(pygame.MOUSEMOTION, at))

    def release(self, at, button=1):
        self.send(mouse_event(pygame.MOUSEBUTTONUP, at, button))

    def click(self, at):
        self.press(at)
        self.release(at)

    def pixel(self, point):
        return point[0] * self.app.ui.scale, point[1] * self.app.ui.scale

    def use(self, control, across=0.5, down=0.5):
        rect = self.app.ui.controls.all[control].rect
        self.click(self.pixel((rect.left + rect.width * across, rect.top + rect.height * down)))

    def drag(self, source, target):
        self.press(self.column(source))
        self.point(self.column(target))
        self.release(self.column(target))

    def make_moves(self, seconds_each=0):
        """Only the last move is painted, which halves the cost of the others."""
        for move in moves(self.scene.puzzle.resumed_at(self.attempt.position)):
            self.pass_unseen(0, key_event(f"{move.source + 1}"))
            self.pass_unseen(seconds_each, key_event(f"{move.target + 1}"))
        self.send()

    def solve(self):
        self.make_moves()
        self.settle()
