"""Virtual controllers, which SDL treats as real ones. Its library is found in Linux's way."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

BUTTONS = {
    "A": 0, "B": 1, "X": 2, "Y": 3, "back": 4, "start": 6, "LB": 9, "RB": 10,
    "up": 11, "down": 12, "left": 13, "right": 14,
}  # fmt: skip
AXES = {"x": 0, "y": 1, "LT": 4, "RT": 5}


@cache
def sdl():
    paths = (
        line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().split("\n")[:-1]
    )
    library = ctypes.CDLL(next(path for path in paths if "/libSDL2-2" in path))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    """`deliver` is called after each change, to let the game see it."""

    def __init__(self, deliver):
        self._deliver = deliver
        index = sdl().SDL_JoystickAttachVirtual(1, 6, 15, 0)
        self._joystick = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        self.id = sdl().SDL_JoystickInstanceID(self._joystick)
        for trigger in ("LT", "RT"):
            self.tilt(trigger, -1)  # A trigger rests at one end of its axis.

    def hold(self, button, is_down=True):
        sdl().SDL_JoystickSetVirtualButton(self._joystick, BUTTONS[button], is_down)
        self._deliver()

    def tilt(self, axis, share):
        sdl().SDL_JoystickSetVirtualAxis(self._joystick, AXES[axis], round(share * 32767))
        self._deliver()

    def press(self, names):
        for name in names.split():
            if name in AXES:
                self.tilt(name, 1)
                self.tilt(name, -1)
            else:
                self.hold(name)
                self.hold(name, False)

    def unplug(self):
        for index in range(sdl().SDL_NumJoysticks()):
            if sdl().SDL_JoystickGetDeviceInstanceID(index) == self.id:
                sdl().SDL_JoystickDetachVirtual(index)
                sdl().SDL_JoystickClose(self._joystick)
                self._deliver()


class Socket:
    """Does for a driven game what the window's loop does: passes it the controllers' events."""

    def __init__(self, game):
        from game.app.controllers import Controllers

        self._game, self._now, self._controllers, self.pads = game, 0, Controllers(), []

    def plug_in(self):
        self.pads.append(VirtualPad(self.deliver))
        return self.pads[-1]

    def deliver(self, seconds=0):
        self._now += seconds
        events = self._controllers.filter(pygame.event.get(), self._now, self._game.app.key_context)
        if events or seconds:
            self._game.send(*events, seconds=seconds)
        return events
