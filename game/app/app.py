"""One frame: time passes, input is handled, and the picture is redrawn if it changed."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import assert_never

import pygame
from pygame import Rect, Surface

from game.app.help import draw_help
from game.app.stack import SceneStack
from game.app.transition import Transition
from game.i18n import Message
from game.routes import Command, Navigation, Open, Request, Route, ToReplay, ToTutorial
from game.scenes.base import Scene
from game.ui.controls import inputs
from game.ui.controls.inputs import NOWHERE, Composing, Input, Key, Motion, Typed
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.allowance import Allowance
from game.ui.drawing.scenery import Scenery
from game.ui.drawing.theme import load_theme
from game.ui.parts import frame
from game.ui.parts.part import LONGEST_ANIMATION_STEP
from game.ui.services import Services

_MAKING_SECONDS = 0.006  # of one step, for new sprites
_OPENING_SECONDS = 0.15  # a scene that is built by then appears with no loading screen


class App:
    def __init__(
        self,
        services: Services,
        surface: Surface,
        clock: Callable[[], float],
        first: Sequence[Route] = (),
    ) -> None:
        """`clock` only rations the making of sprites; the game's time comes through `step`."""
        self.services = services
        self.store = services.store  # opened now, before any scene's job can race to do it
        self.navigation = Navigation()
        self.stack = SceneStack(services, self.navigation, first)
        self.ui = Ui(surface, load_theme(services.settings.theme), services.preferences.tr)
        self.title = ""
        self.is_running = True
        self.is_minimised = self.is_help_open = False
        self._pixels_per_point = 1.0
        self._composed: Scene | None = None  # the scene that the controls belong to
        self._is_stale = self._needs_drawing = True
        self._since_opening, self._held_up = 0.0, 0
        self._clock, self._transition = clock, Transition()
        self._allowance = Allowance()
        self._scenery = Scenery(services.executor)
        self._events: deque[pygame.Event] = deque()

    @property
    def scene(self) -> Scene:
        return self.stack.scene

    def resize(self, surface: Surface, pixels_per_point: float = 1) -> None:
        """Mouse positions come in points, which a high-density display covers with more pixels."""
        self.ui = self.ui.remade(surface, self.ui.theme)
        self._pixels_per_point = pixels_per_point
        self._transition.resized()
        self._touch()

    @property
    def is_busy(self) -> bool:
        """Whether a picture is still on its way, though nothing may be moving."""
        is_waiting = self._needs_drawing or self.stack.is_loading or self._scenery.is_busy
        return (is_waiting or self.store.is_opening) and not self.is_minimised

    @property
    def typing_place(self) -> Rect | None:
        """The text field, if there is one, in the window's points."""
        field, points = self.scene.text_field(), self.ui.scale / self._pixels_per_point
        return Rect([side * points for side in field.place]) if field else None

    def step(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """`seconds` is the real time since the last step. True if the surface was redrawn."""
        services = self.services
        if self._transition.has_picture:  # the first has nothing to keep waiting
            # It grows while a picture is held up, or a busy one might never be complete.
            self._allowance = Allowance(_MAKING_SECONDS * (1 + self._held_up / 12), self._clock)
        services.audio.update(seconds)
        if self._composed is self.scene and not self.is_help_open and self.scene.update(seconds):
            self._touch()
        if services.executor.deliver() | self.store.update(seconds) | self._scenery.update(seconds):
            self._touch()
        self._follow_requests()
        self._since_opening += seconds
        self._events += events
        while self._events and not self._holds_input:
            self._dispatch(self._events.popleft())
            if self.store.update(0):
                self._touch()
            self._follow_requests()
        if services.notices.update(seconds):
            self._touch()
        if self.ui.controls.pressed is None:  # not on every pixel of a slider's drag
            services.preferences.save()
        if (
            self.is_minimised
            or self._is_opening
            or not (self._needs_drawing or self._transition.is_fading)
        ):
            return False
        return self._show(seconds)

    def close(self) -> None:
        try:
            self.stack.close()
            self.stack.cancel_loading()
            self.services.preferences.save()
        finally:
            self.store.close()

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

    def _touch(self) -> None:
        self._is_stale = self._needs_drawing = True

    def _dispatch(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.navigation.quit()
            case pygame.DROPFILE:
                is_replaying = isinstance(self.stack.route, ToReplay)
                self._follow(Open(ToReplay(Path(event.file)), replace=is_replaying))
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.is_minimised |= event.type == pygame.WINDOWMINIMIZED
                self.ui.controls.pressed = None  # no release will come
                self.scene.suspend()
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self.is_minimised = False
            case pygame.WINDOWLEAVE:
                self.ui.controls.pointer = NOWHERE
            case pygame.WINDOWEXPOSED:
                pass
            case _:
                translated = inputs.translate(event, self._pixels_per_point / self.ui.scale)
                if translated is None:
                    return
                self._handle(translated)
        self._touch()

    def _handle(self, event: Input) -> None:
        preferences = self.services.preferences
        # Several inputs can arrive in one frame, and each must meet the controls the last left.
        if not isinstance(event, Motion) or self._composed is not self.scene:
            self._compose()
        else:
            self.scene.arrange(self.ui)
        field = self.scene.text_field()
        if (field and field.take(event)) or isinstance(event, Typed | Composing):
            return
        match event:
            case Key("f11"):
                preferences.change(fullscreen=not preferences.settings.fullscreen)
            case Key("m"):
                preferences.change(sound=not preferences.settings.sound)
                state = "ui.sound_on" if preferences.settings.sound else "ui.sound_off"
                self.services.notices.flash(Message(state))
            case Key("f2"):
                preferences.switch_language()
            case Key("f1"):
                self._toggle_help()
            case _:
                self._offer(event)

    def _offer(self, event: Input) -> None:
        """To the scene, the controls and the scene again. A dialog shuts the scene out."""
        controls, is_shut_out = self.ui.controls, self.ui.has_dialog
        if not is_shut_out and self.scene.intercept(event):
            return
        if not controls.handle(event) and not is_shut_out:
            if isinstance(event, Key) and event.name.isdecimal():
                controls.choose(None)  # a peg's number means the keys are on the board
            self.scene.handle(event)

    def _follow_requests(self) -> None:
        while self.navigation.requests:
            self._follow(self.navigation.requests.popleft())
            self._touch()

    def _follow(self, request: Request) -> None:
        match request:
            case Open(route, replace):
                self._begin_fade()
                self.is_help_open, self._since_opening = False, 0
                self.stack.open(route, replace)
            case Command.BACK:
                self._begin_fade()
                self._since_opening = 0
                self.stack.back()
            case Command.FADE:
                self._begin_fade()
            case Command.HELP:
                self._toggle_help()
            case Command.QUIT:
                self.stack.close()
                self.is_running = not self.store.may_close()
            case _:
                assert_never(request)

    def _toggle_help(self) -> None:
        self.is_help_open = not self.is_help_open
        self.scene.suspend()

    def _help_buttons(self) -> list[Button]:
        is_repeat = isinstance(self.stack.route, ToTutorial)
        tutorial = partial(self.navigation.open, ToTutorial())
        return [
            Button("help.show_me", tutorial, "t", not is_repeat, icon="hand"),
            frame.language_button(self.services.preferences),
            Button("ui.close", self._toggle_help, "esc", lit=True),
        ]

    def _compose(self) -> None:
        services, scene = self.services, self.scene
        if not self._is_stale and scene is self._composed:
            return
        if self.ui.theme is not load_theme(services.settings.theme):
            self.ui = self.ui.remade(self.ui.surface, load_theme(services.settings.theme))
        ui = self.ui
        ui.tr = services.preferences.tr
        if scene is not self._composed:
            ui.controls.reset()
        self._composed, self._is_stale = scene, False
        scene.arrange(ui)
        self._scenery.show(scene.scenery, ui, services.shows_effects)
        ui.allowance = Allowance() if scene.is_urgent else self._allowance
        for _ in range(3):  # the later ones only if the focus or the hover has to be put right
            ui.begin()
            self._scenery.draw(ui)
            scene.draw(ui)
            if self.is_help_open:
                draw_help(ui, scene.puzzle, scene.keys, self._help_buttons())
            services.notices.draw(ui)
            ui.finish()
            if not ui.controls.settle() or not ui.is_complete:
                break
        self.title = " · ".join([ui.tr("ui.product"), *map(ui.tr, scene.title())])

    def _show(self, seconds: float) -> bool:
        if self._transition.cover_resize(self.ui):
            return True
        self._compose()
        self._is_stale = self._needs_drawing = not self.ui.is_complete
        self._held_up = 0 if self.ui.is_complete else self._held_up + 1
        has_drawn = self._transition.show(self.ui, min(seconds, LONGEST_ANIMATION_STEP))
        self._scenery.start()  # only now, or it would compete with the first frame
        return has_drawn

    def _begin_fade(self) -> None:
        if self.services.shows_effects:
            self._transition.fade()
