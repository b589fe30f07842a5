"""Decides who gets each input: a text field, a key that works anywhere, a control or the scene."""

from game.app.pointers import Pointers
from game.i18n import Message
from game.routes import Navigation
from game.scenes.base import Scene
from game.ui.controls.focus import Controls
from game.ui.controls.inputs import Composing, Input, Key, Pointing, Press, Release, Typed
from game.ui.controls.widgets import Ui
from game.ui.services import Services


def route_input(
    event: Input, scene: Scene, ui: Ui, services: Services, navigation: Navigation
) -> None:
    """`ui` must hold the controls of `scene` as it is now."""
    field, preferences = scene.text_field(), services.preferences
    if isinstance(event, Key) and event.pad is not None:
        scene.pads.add(event.pad)
        field = None  # A pad cannot type, so its arrows are for the buttons.
    if (field and field.take(event)) or isinstance(event, Typed | Composing):
        return
    # Captions change the buttons' widths, so they never go between a press and its release.
    if isinstance(event, Key):
        ui.controls.device = "keyboard" if event.pad is None else "pad"
    elif not isinstance(event, Press) and (isinstance(event, Release) or not ui.controls.pressed):
        ui.controls.device = "pointer"
    match event:
        case Key("f11"):
            preferences.change(fullscreen=not preferences.settings.fullscreen)
        case Key("m"):
            preferences.change(sound=not preferences.settings.sound)
            state = "ui.sound_on" if preferences.settings.sound else "ui.sound_off"
            services.notices.flash(Message(state))
        case Key("f2"):
            preferences.switch_language()
        case Key("f1"):
            navigation.show_help()
        case _:
            _offer(event, scene, ui)


def admit_pointer(event: Pointing, pointers: Pointers, scene: Scene, controls: Controls) -> bool:
    """Returns True if the event is to be routed. Whatever a resting finger holds is let go."""
    if scene.takes_many_pointers:
        ends_a_rest = isinstance(event, Press) and pointers.is_resting(controls.presser)
        if ends_a_rest or (pointers.is_long_press(event) and controls.is_held_by(event.pointer)):
            controls.pressed = None
        pointers.follow(event)
        return True
    before, is_long_press = pointers.followed, pointers.is_long_press(event)
    if not pointers.follow(event):
        return False
    if is_long_press or before not in (None, event.pointer):
        controls.pressed = None
        scene.let_go()
    return True


def _offer(event: Input, scene: Scene, ui: Ui) -> None:
    """It goes to the scene, the controls and the scene again. A dialog shuts the scene out."""
    holds_a_control = isinstance(event, Pointing) and ui.controls.is_held_by(event.pointer)
    if holds_a_control and scene.takes_many_pointers:
        ui.controls.handle(event)
        return
    if not ui.has_dialog and scene.intercept(event):
        return
    if not ui.controls.handle(event) and not ui.has_dialog:
        if isinstance(event, Key) and event.name.isdecimal():
            ui.controls.choose(None)  # A peg's number means that the keys are on the board again.
        scene.handle(event)
