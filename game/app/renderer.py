"""Gets a scene's picture on to the window, and owns all the state of a frame.

A step spends only a few milliseconds on new sprites. The old picture stays until the new one is
complete, so input is handled meanwhile, and then only what has changed is repainted.
"""

import math
from collections.abc import Callable

from pygame import Rect, Surface

from game.app.fade import Fade
from game.scenes.base import Scene
from game.ui.controls.widgets import Ui
from game.ui.drawing.damage import Blit
from game.ui.drawing.scenery import Scenery, strips
from game.ui.drawing.sprite_cache import Drawing
from game.ui.drawing.theme import load_theme
from game.ui.parts.part import LONGEST_ANIMATION_STEP
from game.ui.services import Services

_ALLOWANCE_SECONDS = 0.003
_REHEARSAL_SECONDS = 0.0007  # A rehearsal has many steps, so each need do only a little.
_QUICK_STEP_SECONDS = 0.007
# The allowance doubles over this many steps, or a picture that keeps changing might never be shown.
_STEPS_TO_DOUBLE = 24
_MOST_DRAWINGS = 3
_RESIZE_STEPS = 3


class Renderer:
    def __init__(
        self,
        services: Services,
        surface: Surface,
        clock: Callable[[], float],
        draw_overlays: Callable[[Ui], None],
    ) -> None:
        """`clock` only rations the making of sprites. `draw_overlays` draws over every scene."""
        self._services, self._clock, self._draw_overlays = services, clock, draw_overlays
        self.ui = Ui(surface, load_theme(services.settings.theme), services.preferences.tr)
        self.scene: Scene | None = None  # The controls in `ui` belong to this scene.
        self._scenery, self._fade = Scenery(services.executor), Fade()
        self._is_stale = True  # The scene has changed since it was last drawn.
        self._is_shown = False  # The window shows the last drawing.
        self._steps_held = 0
        self._has_waited_to_paint = False
        self._last_picture: list[Blit] = []  # It covers a resized window until the new one is made.
        self._bare_strips: list[Rect] = []
        self._has_picture = False
        self._step_began = 0.0

    @property
    def is_behind(self) -> bool:
        """Whether the window has yet to show the latest change."""
        return self._is_stale or not self._is_shown

    @property
    def is_busy(self) -> bool:
        return self.is_behind or self._scenery.is_busy

    def invalidate(self) -> None:
        self._is_stale = True

    def fade(self) -> None:
        """The next picture fades in over the present one."""
        if self._has_picture and self._services.shows_effects:
            self._fade.want()
            self._scenery.skip_fade()

    def resize(self, surface: Surface) -> None:
        self._last_picture = self.ui.presented or self._last_picture
        # The first flip of a new surface is slow too, so an empty strip gives it a step of its own.
        self._bare_strips = [Rect(), *strips(surface, _RESIZE_STEPS)] if self._last_picture else []
        self.ui, self._fade = self.ui.remade(surface, self.ui.theme), Fade()
        self.invalidate()

    def begin_step(self) -> None:
        self._step_began = self._clock()

    def update(self, scene: Scene, seconds: float) -> None:
        # The landscape's fade repaints the whole window, so it gives way to more pressing work.
        if scene.is_urgent:
            self._scenery.skip_fade()
        elif not self._fade.is_running and self._scenery.update(seconds):
            self.invalidate()

    def lay_out(self, scene: Scene) -> None:
        """Brings the controls up to date for an input. No sprite is made, since none is shown."""
        self._draw(scene, Drawing.FOR_CONTROLS)

    def _draw(self, scene: Scene, drawing: Drawing) -> None:
        if not self._is_stale and scene is self.scene:
            return
        services, theme = self._services, load_theme(self._services.settings.theme)
        if self.ui.theme is not theme:
            self.ui = self.ui.remade(self.ui.surface, theme)
        ui = self.ui
        ui.tr, ui.disk_style = services.preferences.tr, scene.disk_style()
        if scene is not self.scene:
            ui.controls.reset()
        ui.sprites.allow(self._allowance(scene), self._clock)
        self.scene, self._is_shown = scene, False
        scene.arrange(ui)
        self._scenery.show(scene.scenery, scene.next_scenery, ui, services.shows_effects)
        # A drawing guesses which controls are lit, and is repeated if it guessed wrongly.
        for _ in range(_MOST_DRAWINGS):
            ui.begin(drawing)
            self._scenery.draw(ui)
            scene.draw(ui)
            self._draw_overlays(ui)
            ui.finish()
            if not ui.controls.settle() or not ui.may_be_shown:
                break
        self._is_stale = ui.is_abandoned

    def show(self, scene: Scene, seconds: float) -> bool:
        """Paints the window's surface if there is something new to show, and then is true."""
        if self._bare_strips:
            return self._cover_a_strip()
        if not self._paint(scene, seconds):
            return False
        self._work_ahead(scene)
        return True

    def show_first(self, scene: Scene) -> bool:
        """Like `show`, but it starts no other work, which would delay the launch."""
        return self._paint(scene, 0)

    def _paint(self, scene: Scene, seconds: float) -> bool:
        if not (self.is_behind or self._fade.is_running):
            return False
        if self._fade.take_old_picture(self.ui.surface):
            return False
        self._is_stale |= not self.ui.may_be_shown
        self.ui.sprites.forget_spending()
        self._draw(scene, Drawing.WHOLE)
        if not self.ui.may_be_shown or self._paints_next_step(scene):
            self._steps_held += 1
            self._has_waited_to_paint |= self.ui.may_be_shown
            return False
        self._fade.present(self.ui, min(seconds, LONGEST_ANIMATION_STEP))
        self._is_shown = self._has_picture = True
        self._steps_held, self._has_waited_to_paint, self._last_picture = 0, False, []
        return True

    def _work_ahead(self, scene: Scene) -> None:
        """Starts the landscape and, if the step has time left, rehearses the next picture.

        This comes after the painting, so as not to delay it, and so the scene has been arranged.
        """
        self._scenery.start()
        is_quick = self._clock() - self._step_began < _QUICK_STEP_SECONDS
        if is_quick and not scene.is_urgent:
            self.ui.sprites.allow(_REHEARSAL_SECONDS, self._clock)
            scene.rehearse(self.ui)

    def _cover_a_strip(self) -> bool:
        """A new surface is slow to paint for the first time, so it takes a few steps."""
        surface = self.ui.surface
        surface.set_clip(self._bare_strips.pop())
        surface.fill(self.ui.theme.sky)
        surface.fblits(self._last_picture)
        surface.set_clip(None)
        return not self._bare_strips

    def _allowance(self, scene: Scene) -> float:
        """The first picture has no limit, since it keeps nothing else waiting."""
        if scene.is_urgent or not self._has_picture:
            return math.inf
        return _ALLOWANCE_SECONDS * (1 + self._steps_held / _STEPS_TO_DOUBLE)

    def _paints_next_step(self, scene: Scene) -> bool:
        """Whether painting waits a step, since this one has spent much on new sprites."""
        has_made_much = self.ui.sprites.spent > self._allowance(scene) / 2
        return has_made_much and not self._has_waited_to_paint
