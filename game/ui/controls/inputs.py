"""pygame's events, reduced to the few that scenes care about, with places in layout units."""

from typing import NamedTuple

import pygame

from game.ui.controls.keyboard import key_name, second_meaning, us_place
from game.ui.drawing.shapes import Point

MOUSE = 0  # Each finger is a pointer too, with a number of its own.


class Key(NamedTuple):
    name: str
    sign: str = ""  # This second meaning wins on a screen that has a shortcut for it.
    pad: int | None = None  # This is the controller's id, or None for the keyboard.
    place: str = ""  # A US keyboard has this letter where the key is.


class Press(NamedTuple):
    at: Point
    pointer: int = MOUSE


class Release(NamedTuple):
    at: Point
    pointer: int = MOUSE


class Motion(NamedTuple):
    at: Point
    pointer: int = MOUSE


class Wheel(NamedTuple):
    notches: float


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    text: str  # An input method sends all that it holds so far, such as Pinyin, each time.


Pointing = Press | Release | Motion
Input = Key | Press | Release | Motion | Wheel | Typed | Composing
NOWHERE = (-1.0, -1.0)
# The window's loop makes these events out of a controller's own.
PAD_PRESS, PAD_LOST = pygame.event.custom_type(), pygame.event.custom_type()
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def is_key(event: Input, *names: str) -> bool:
    return isinstance(event, Key) and event.name in names


def translate(event: pygame.Event, units_per_point: float) -> Input | None:
    if event.type == pygame.KEYDOWN:
        name = key_name(event)
        return Key(name, second_meaning(event), place=us_place(event)) if name else None
    if event.type == PAD_PRESS:
        return Key(event.name, pad=event.pad)
    if event.type == pygame.TEXTINPUT:
        return Typed(event.text)
    if event.type == pygame.TEXTEDITING:
        return Composing(event.text)
    if event.type == pygame.MOUSEWHEEL:
        return Wheel(event.y)
    if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        return None
    if getattr(event, "touch", False):  # SDL made it from a finger, which has events of its own.
        return None
    at = event.pos[0] * units_per_point, event.pos[1] * units_per_point
    if event.type == pygame.MOUSEMOTION:
        return Motion(at)
    if event.button != pygame.BUTTON_LEFT:
        return None
    return Press(at) if event.type == pygame.MOUSEBUTTONDOWN else Release(at)
