"""The real window, and the loop: the only place that reads the clock."""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from random import Random
from typing import TYPE_CHECKING

import pygame

from game.app.app import App
from game.app.held_key import HeldKey
from game.app.sweeper import Sweeper
from game.background import Executor
from game.config.load import Config
from game.files import ASSETS
from game.i18n import HanoiError
from game.routes import Route, opens_kiosk
from game.ui.services import Services

if TYPE_CHECKING:
    from game.app.controllers import Controllers

SMALLEST_WINDOW = (800, 500)
_IDLE_RATE, _RESTING_RATE, _MINIMISED_RATE = 60, 20, 10
_SECONDS_TO_REST = 1  # After this long without input, the next can wait a twentieth of a second.
_IDLE_STEP_SECONDS = 0.09  # With no input and no animation, only a clock can change.
_SDL_HINTS = {
    # Without this, the click that refocuses the window is lost.
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Without this, Windows stretches a small picture.
    "SDL_IME_SHOW_UI": "1",  # Without this, Windows hides an input method's list of candidates.
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "hanoi",  # The desktop entry names this class.
}


def run(config: Config, first: Sequence[Route], player_name: str = "") -> int:
    services = Services(config, datetime.now, Random(), Executor(), player_name, opens_kiosk(first))
    window = open_window(services.preferences.tr("ui.product"))
    if services.is_kiosk:
        pygame.display.set_allow_screensaver(False)
    # The limit must be set before any job starts. The menu starts none until after its first frame.
    if first:
        limit_spare_memory()
    app = None
    try:
        try:
            app = App(services, window.get_surface(), time.perf_counter, first)
            _loop(app, window)
        finally:
            if app:
                app.close()
    except Exception as error:  # Someone who double-clicked would never see a traceback.
        from game.app.crash import report_crash  # The first frame does not wait for it.

        home = None if services.is_kiosk else config.player_file.parent
        report_crash(error, home, services.preferences.tr)
        return 1
    finally:
        window.destroy()
    return 0


def open_window(title: str) -> pygame.Window:
    for hint, value in _SDL_HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
        # With no display SDL picks a driver that shows nothing, and the game would hang unseen.
        driver = pygame.display.get_driver()
        if driver in ("offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER"):
            raise HanoiError("ui.no_display")
        if driver == "x11":
            # With no GPU a flip would go through software OpenGL, at half the frame rate and three
            # times the memory. Wayland and macOS have no other way to draw, so they keep it.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        size = window_size(pygame.display.get_desktop_sizes()[0])
        window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
    except pygame.error as error:
        raise HanoiError("ui.no_display") from error
    pygame.font.init()
    # By default a frame would wait 5 ms for a background job, again and again.
    sys.setswitchinterval(0.001)
    # While text input is on, a Pinyin input method swallows the letter and digit keys.
    pygame.key.stop_text_input()
    window.minimum_size = SMALLEST_WINDOW
    return window


def window_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """1280×720, or more on a large desktop, or less to leave room for title and task bars.

    >>> window_size((1920, 1080)), window_size((1024, 600))
    ((1280, 720), (889, 500))
    """
    width, height = desktop
    fitting = min(max(720, height * 2 // 3), height - 100, (width - 40) * 9 // 16)
    return max(round(fitting * 16 / 9), SMALLEST_WINDOW[0]), max(fitting, SMALLEST_WINDOW[1])


def limit_spare_memory() -> None:
    """Makes glibc return freed surfaces to the system, and share one heap among all threads."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # Other C libraries have no such function.
            mallopt, m_mmap_threshold, m_arena_max = ctypes.CDLL(None).mallopt, -3, -8
            mallopt(m_mmap_threshold, 32 * 1024)
            mallopt(m_arena_max, 1)


def read_events() -> list[pygame.Event]:
    """Drops are read apart, since one whose name is not UTF-8 would take the rest with it."""
    try:
        drops = pygame.event.get(pygame.DROPFILE)
    except SystemError as error:
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        drops = [pygame.Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))]
    return pygame.event.get(pump=False, exclude=pygame.DROPFILE) + drops


def _loop(app: App, window: pygame.Window) -> None:
    refresh_rate = max(pygame.display.get_desktop_refresh_rates(), default=0) or 60
    mirror = _Mirror(app, window)
    held_key, sweeper = HeldKey(), Sweeper(app.scene)
    controllers: Controllers | None = None
    last = due = last_input = time.perf_counter()
    is_animating = True
    while app.is_running:
        events, now = held_key.filter(read_events(), app.key_context), time.perf_counter()
        if controllers:
            events = controllers.filter(events, now, app.key_context)
        elif mirror.has_shown_a_frame and not app.is_busy:
            controllers = _start_controllers()
        if events:
            last_input = now
        if events or is_animating or app.is_busy or now - last >= _IDLE_STEP_SECONDS:
            mirror.before_step(events)
            is_animating, last = app.step(events, now - last), now
            if app.is_running and app.is_minimised and any(e.type == pygame.QUIT for e in events):
                window.restore()  # Closing was refused, and the player has to see why.
            if is_animating:
                window.flip()
                mirror.after_frame()
            elif app.is_behind:
                continue
        # The loop polls, because `event.wait` wakes hundreds of times a second.
        rate = refresh_rate if is_animating else _polling_rate(app, now - last_input)
        sweeper.follow(app.scene, is_resting=not is_animating and rate <= _RESTING_RATE)
        due = max(due + 1 / rate, now)
        time.sleep(max(due - time.perf_counter(), 0))


def _polling_rate(app: App, seconds_since_input: float) -> int:
    if app.is_minimised:
        return _MINIMISED_RATE
    is_resting = seconds_since_input > _SECONDS_TO_REST and not app.is_busy
    return _RESTING_RATE if is_resting else _IDLE_RATE


def _start_controllers() -> "Controllers":
    from game.app.controllers import Controllers  # The first frame does not wait for them.

    return Controllers()


class _Mirror:
    """Keeps the window and the app in step, touching SDL only when something has changed."""

    def __init__(self, app: App, window: pygame.Window) -> None:
        self._app, self._window = app, window
        self._shape: object = None
        self._typing_place: pygame.Rect | None = None
        self._is_fullscreen = self._is_maximised = self._repeats_keys = False
        self.has_shown_a_frame = False
        self._follow_fullscreen()  # The first picture is then drawn at its final size.

    def before_step(self, events: Sequence[pygame.Event]) -> None:
        for event in () if self._is_fullscreen else events:
            if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self._is_maximised = event.type == pygame.WINDOWMAXIMIZED
        surface = self._window.get_surface()
        if self._shape != (surface.size, self._window.size):
            self._shape = surface.size, self._window.size
            self._app.resize(surface, surface.width / self._window.size[0])

    def after_frame(self) -> None:
        app, window = self._app, self._window
        if window.title != app.title:
            window.title = app.title
        self._follow_fullscreen()
        self._follow_typing(app.typing_place)
        if self._repeats_keys != (app.ui.controls.wants_key_repeat or bool(self._typing_place)):
            self._repeats_keys = not self._repeats_keys
            pygame.key.set_repeat(*((400, 60) if self._repeats_keys else (0, 0)))
        # This waits for the first frame, since a sound device can be slow to wake.
        if not self.has_shown_a_frame:
            self.has_shown_a_frame = True
            app.services.audio.open()
            window.set_icon(pygame.image.load(ASSETS / "icon.png"))
            limit_spare_memory()

    def _follow_fullscreen(self) -> None:
        if self._is_fullscreen != self._app.services.settings.fullscreen:
            self._is_fullscreen = not self._is_fullscreen
            if self._is_fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                if self._is_maximised:  # SDL forgets this while in full screen.
                    self._window.maximize()

    def _follow_typing(self, place: pygame.Rect | None) -> None:
        if place == self._typing_place:
            return
        self._typing_place = place
        if place:
            # An input method opens its candidates beside this place.
            pygame.key.set_text_input_rect(place)
            pygame.key.start_text_input()
        else:
            pygame.key.stop_text_input()
