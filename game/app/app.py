"""One step of the game: time passes, input is handled, and the picture is redrawn if it changed."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

import pygame
from pygame import Rect, Surface

from game.app.input import admit_pointer, route_input
from game.app.pointers import FINGER_EVENTS, Pointers
from game.app.renderer import Renderer
from game.app.stack import SceneStack
from game.routes import AppCommand, Navigation, Open, Request, Route, ToDemo
from game.scenes.base import Scene
from game.ui.controls import inputs
from game.ui.controls.inputs import MOUSE, NOWHERE, Motion, Pointing, Release, is_key
from game.ui.controls.widgets import Ui
from game.ui.services import Services

if TYPE_CHECKING:
    from game.storage.store import Store

_OPENING_SECONDS = 0.15  # A scene that is built by then appears with no loading screen.
_CLOSING_SECONDS = 5  # A file that is being written gets this long after the window is closed.
_KEYS_BARRED_IN_A_KIOSK = "f1", "f2", "f11", "m"  # Elsewhere these work on every screen.


class App:
    def __init__(
        self,
        services: Services,
        surface: Surface,
        clock: Callable[[], float],
        first: Sequence[Route] = (),
    ) -> None:
        """`clock` only rations the making of sprites. The game's time comes through `step`."""
        self.services = services
        if first:
            _ = services.store  # It is opened now, before a scene's job can race to do it.
        self.navigation = Navigation()
        self.stack = SceneStack(services, self.navigation, first)
        self.renderer = Renderer(services, surface, clock, self._draw_overlays)
        self.is_running = True
        self.is_minimised = self.is_help_open = False
        self._pixels_per_point = 1.0
        self._pointers = Pointers()
        self._has_started = bool(first)
        self._since_opening = self._since_input = 0.0
        self._has_woken = False  # The menu's demo has ended in this step.
        self._events: deque[pygame.Event] = deque()

    @property
    def scene(self) -> Scene:
        return self.stack.scene

    @property
    def store(self) -> "Store":
        return self.services.store

    @property
    def ui(self) -> Ui:
        return self.renderer.ui

    @property
    def title(self) -> str:
        tr = self.services.preferences.tr
        return " · ".join([tr("ui.product"), *map(tr, self.scene.title())])

    @property
    def is_busy(self) -> bool:
        """Whether a picture is still on its way, though nothing may be moving."""
        is_waiting = self.renderer.is_busy or self.stack.is_loading or self.store.is_opening
        return is_waiting and not self.is_minimised

    @property
    def is_behind(self) -> bool:
        """Whether a picture is half made, so that the next step should not wait for a frame."""
        return self.renderer.is_behind and not (self.is_minimised or self._is_opening)

    @property
    def key_context(self) -> object:
        """A value that changes when keys begin to mean something else."""
        return type(self.scene), self.scene.text_field(), self.ui.has_dialog

    @property
    def typing_place(self) -> Rect | None:
        """The text field, if there is one, in the window's points."""
        field, points = self.scene.text_field(), self.ui.scale / self._pixels_per_point
        return Rect([side * points for side in field.place]) if field else None

    def resize(self, surface: Surface, pixels_per_point: float = 1) -> None:
        """Mouse positions come in points, which a high-density display covers with more pixels."""
        self._pixels_per_point = pixels_per_point
        self.renderer.resize(surface)

    def step(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """`seconds` is the real time since the last step. True if the surface was redrawn."""
        services, renderer = self.services, self.renderer
        if not self._has_started:
            self._events += events
            return self._start()
        renderer.begin_step()
        self._pointers.update(seconds)
        services.audio.update(seconds)
        is_live = renderer.scene is self.scene and not self.is_help_open
        if is_live and self.scene.update(seconds):
            renderer.invalidate()
        if services.executor.deliver():
            renderer.invalidate()
        self._catch_up(seconds)
        self._since_opening += seconds
        self._since_input += seconds
        self._has_woken = False
        self._events += events
        while self._events and not self._holds_input:
            self._dispatch(self._events.popleft())
            self._catch_up(0)
        self._tell_idle_time()
        renderer.update(self.scene, seconds)
        if services.notices.update(seconds):
            renderer.invalidate()
        if self.ui.controls.pressed is None:  # A slider is saved when its drag ends.
            services.preferences.save()
        if self.is_minimised or self._is_opening:
            return False
        return renderer.show(self.scene, seconds)

    def _start(self) -> bool:
        """Shows the menu's items at once. Its tower and the player's progress follow in a step."""
        self._has_started = True
        has_drawn = self.renderer.show_first(self.scene)
        self.navigation.requests.appendleft(AppCommand.APPEAR)
        self.renderer.invalidate()
        return has_drawn

    def close(self) -> None:
        try:
            self.stack.close()
            self.stack.cancel_loading()
            self.services.preferences.save()
        finally:
            self.store.close()
            self.services.executor.finish_writes(_CLOSING_SECONDS)

    @property
    def _is_opening(self) -> bool:
        """The old picture stays while a scene or a player's progress is about to appear."""
        is_loading = self.stack.is_loading or self.store.is_opening
        return is_loading and self._since_opening < _OPENING_SECONDS

    @property
    def _holds_input(self) -> bool:
        """Input is kept for the scene and the player that it is meant for. Closing never waits."""
        is_waiting = self._is_opening or self.store.is_opening
        return is_waiting and not any(event.type == pygame.QUIT for event in self._events)

    @property
    def _shows_menus_demo(self) -> bool:
        return isinstance(self.stack.route, ToDemo) and self.stack.route.is_from_menu

    def _tell_idle_time(self) -> None:
        """Someone may be reading what covers the menu, so that time does not count."""
        is_covered = self.is_help_open or self.ui.has_dialog or self.services.notices.waiting
        if self.is_minimised or (is_covered and self.stack.route is None):
            self._since_input = 0
        self.scene.left_alone(self._since_input)
        route = self.stack.route
        if (
            isinstance(route, ToDemo)
            and self.is_help_open
            and self._since_input >= route.idle_seconds
        ):
            self.navigation.show_help()  # This closes it, so that the demo goes on.
        if self.navigation.requests:
            self._catch_up(0)

    def _notice_input(self) -> None:
        self._since_input = 0
        if self._shows_menus_demo:
            self._has_woken = True
            self._follow(AppCommand.BACK)

    def _catch_up(self, seconds: float) -> None:
        """Acts on what the store has answered, and on what the scene has asked for."""
        if self.store.update(seconds):
            self.renderer.invalidate()
        while self.navigation.requests:
            self._follow(self.navigation.requests.popleft())
            self.renderer.invalidate()

    def _dispatch(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.DROPFILE if self.services.is_kiosk:
                return
            case pygame.QUIT:
                self.navigation.quit()
            case pygame.DROPFILE:
                from game.app.drops import request_for  # Most launches never need it.

                self._notice_input()
                if not self.scene.take_drop(Path(event.file)):
                    self._follow(request_for(Path(event.file), self.stack.route))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.is_minimised |= event.type == pygame.WINDOWMINIMIZED
                self.ui.controls.pressed = None  # No release will come.
                self.ui.controls.pointer, self._pointers = NOWHERE, Pointers()
                self.scene.suspend()
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self.is_minimised = False
            case pygame.WINDOWLEAVE:
                self.ui.controls.pointer = NOWHERE
            case inputs.PAD_LOST:
                self.scene.pad_lost(event.pad)
            case pygame.WINDOWEXPOSED:
                pass
            case _:
                translated = self._translate(event)
                if translated or event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
                    self._notice_input()
                if translated is None:
                    return
                self._handle(translated)
        self.renderer.invalidate()

    def _translate(self, event: pygame.Event) -> inputs.Input | None:
        if event.type in FINGER_EVENTS:
            return self._pointers.translate(event, self.ui.area.size)
        return inputs.translate(event, self._pixels_per_point / self.ui.scale)

    def _handle(self, event: inputs.Input) -> None:
        controls = self.ui.controls
        if isinstance(event, Pointing) and not admit_pointer(
            event, self._pointers, self.scene, controls
        ):
            return
        if self._has_woken or (self.services.is_kiosk and self._kiosk_takes(event)):
            return
        # Several inputs can arrive in one step, and each must meet the controls that the last left.
        # A motion presses nothing, and there are too many of them to draw for each.
        if isinstance(event, Motion) and self.renderer.scene is self.scene:
            self.scene.arrange(self.ui)
        else:
            self.renderer.lay_out(self.scene)
        route_input(event, self.scene, self.ui, self.services, self.navigation)
        if isinstance(event, Release) and event.pointer != MOUSE and not controls.pressed:
            controls.pointer = NOWHERE  # A lifted finger points at nothing.

    def _kiosk_takes(self, event: inputs.Input) -> bool:
        """A loading screen gets no input, because it has a way back to the menu."""
        if is_key(event, "quit"):
            self.navigation.quit()
        return self.stack.is_loading or is_key(event, "quit", *_KEYS_BARRED_IN_A_KIOSK)

    def _follow(self, request: Request) -> None:
        match request:
            case Open(route, replace):
                self.renderer.fade()
                self.services.notices.end_flash()
                self.is_help_open, self._since_opening, self._since_input = False, 0, 0
                self.stack.open(route, replace)
            case AppCommand.BACK:
                self.renderer.fade()
                self.services.notices.end_flash()
                self._since_opening = 0
                self.stack.back()
            case AppCommand.FADE:
                self.renderer.fade()
            case AppCommand.APPEAR:
                self.renderer.fade()
                self.scene.appear()
            case AppCommand.HELP:
                self.is_help_open = not self.is_help_open
                self.scene.suspend()
            case AppCommand.QUIT:
                self.stack.close()
                self.is_running = not self.store.may_close()
            case _:
                assert_never(request)

    def _draw_overlays(self, ui: Ui) -> None:
        if self.is_help_open:
            from game.app.help import draw_help  # Most launches never need it.

            draw_help(ui, self.stack, self.navigation)
        self.services.notices.draw(ui)
