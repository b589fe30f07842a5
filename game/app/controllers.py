"""Game controllers: each is opened as it is plugged in, and its buttons and stick make presses."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import pygame

from game.ui.controls.inputs import ARROWS, PAD_LOST, PAD_PRESS

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_A: "enter",
    pygame.CONTROLLER_BUTTON_B: "esc",
    pygame.CONTROLLER_BUTTON_BACK: "f1",
    pygame.CONTROLLER_BUTTON_START: "pad start",
    pygame.CONTROLLER_BUTTON_X: "pad x",
    pygame.CONTROLLER_BUTTON_Y: "pad y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "pad lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "pad rb",
}
# Each of these is held in one direction at most, given as an axis and its sign.
_LEVERS = {
    "stick": {
        "left": (pygame.CONTROLLER_AXIS_LEFTX, -1),
        "right": (pygame.CONTROLLER_AXIS_LEFTX, 1),
        "up": (pygame.CONTROLLER_AXIS_LEFTY, -1),
        "down": (pygame.CONTROLLER_AXIS_LEFTY, 1),
    },
    "left trigger": {"pad lt": (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)},
    "right trigger": {"pad rt": (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)},
}
# A lever lets go well short of where it presses, so that a trembling thumb presses only once.
_PRESSES_AT, _LETS_GO_AT, _FULL_TILT = 0.55, 0.35, 32767
_REPEATING = (*ARROWS, "pad lb", "pad rb")
_FIRST_REPEAT_SECONDS, _REPEAT_SECONDS = 0.4, 0.12
# SDL numbers all its joystick and controller events within this range.
_PAD_EVENTS = range(pygame.JOYAXISMOTION, pygame.FINGERDOWN)


@dataclass
class _Repeat:
    name: str
    context: object
    due: float


@dataclass
class _Pad:
    device: "Controller"  # SDL sends a controller's events only while it is open.
    tilts: dict[int, float] = field(default_factory=dict)
    levers: dict[str, str] = field(default_factory=dict)
    repeat: _Repeat | None = None

    def press(self, name: str, now: float, context: object) -> None:
        due = now + _FIRST_REPEAT_SECONDS
        self.repeat = _Repeat(name, context, due) if name in _REPEATING else None

    def release(self, name: str) -> None:
        if self.repeat and self.repeat.name == name:
            self.repeat = None

    def read_levers(self) -> list[str]:
        """Returns the directions that have just been pushed."""
        pushed = []
        for lever, ways in _LEVERS.items():
            tilts = {name: self.tilts.get(axis, 0) * sign for name, (axis, sign) in ways.items()}
            if lever in self.levers and tilts[self.levers[lever]] < _LETS_GO_AT:
                self.release(self.levers.pop(lever))
            furthest = max(tilts, key=tilts.__getitem__)
            if lever not in self.levers and tilts[furthest] > _PRESSES_AT:
                self.levers[lever] = furthest
                pushed.append(furthest)
        return pushed

    def read_repeat(self, now: float, context: object) -> list[str]:
        if self.repeat and self.repeat.context != context:
            self.repeat = None
        if not self.repeat or now < self.repeat.due:
            return []
        self.repeat.due = now + _REPEAT_SECONDS
        return [self.repeat.name]


class Controllers:
    def __init__(self) -> None:
        """Starts SDL's controllers, if it can. SDL then reports those already plugged in."""
        self._pads: dict[int, _Pad] = {}
        with suppress(ImportError, pygame.error):
            from pygame._sdl2 import controller

            controller.init()
            self._open = controller.Controller

    def filter(
        self, events: Iterable[pygame.Event], now: float, context: object
    ) -> list[pygame.Event]:
        """Returns the events, with presses and losses in place of the controllers' own.

        A resting stick's jitter yields nothing, so it does not wake the game. What is held stops
        repeating when `context` changes.
        """
        kept = []
        for event in events:
            kept += self._read(event, now, context) if event.type in _PAD_EVENTS else [event]
        for number, pad in self._pads.items():
            kept += _presses(number, pad.read_repeat(now, context))
        return kept

    def _read(self, event: pygame.Event, now: float, context: object) -> list[pygame.Event]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        number = getattr(event, "instance_id", -1)
        pad, names = self._pads.get(number), []
        if pad is None:
            return []
        match event.type:
            case pygame.CONTROLLERDEVICEREMOVED:
                self._pads.pop(number).device.quit()
                return [pygame.Event(PAD_LOST, pad=number)]
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                names = [_BUTTONS[event.button]]
            case pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                pad.release(_BUTTONS[event.button])
            case pygame.CONTROLLERAXISMOTION:
                pad.tilts[event.axis] = event.value / _FULL_TILT
                names = pad.read_levers()
        for name in names:
            pad.press(name, now, context)
        return _presses(number, names)

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error, IndexError):  # It may have been pulled out again already.
            device = self._open(index)
            self._pads.setdefault(device.as_joystick().get_instance_id(), _Pad(device))


def _presses(pad: int, names: Iterable[str]) -> list[pygame.Event]:
    return [pygame.Event(PAD_PRESS, name=name, pad=pad) for name in names]
