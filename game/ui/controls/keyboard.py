"""Key presses by name, on any layout.

Outside a text field, text input is off, or an input method would swallow the keys. SDL then reports
only a key's place and its unshifted character, so the signs that need Shift or AltGr are worked out
here.
"""

from string import ascii_lowercase

import pygame

_NAMES = {
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER), "enter"),
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), "+"),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), "-"),
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
    pygame.K_ESCAPE: "esc",
    pygame.K_QUESTION: "f1",
}
# The top row is read by place, because a French keyboard types its digits only with Shift.
_TOP_ROW = {getattr(pygame, f"KSCAN_{digit}"): str(digit) for digit in range(10)}
_US_PLACES = {
    **{getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in ascii_lowercase},
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_SLASH: "/",
}
_WITH_CTRL = {
    "z": "z",
    "y": "y",
    "a": "select all",
    "c": "copy",
    "x": "cut",
    "v": "paste",
    "q": "quit",
}
_CARET_KEYS = {pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END}
# German and its neighbours have the brackets on 8 and 9, and French has them on 5 and ")".
_WITH_ALT_GR = {"8": "[", "9": "]", "5": "[", ")": "]"}
# This is pygame's only way to ask the layout: the tuple turns a key into its place as it indexes.
_PLACE_OF = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type, call-arg, unused-ignore]


def key_name(event: pygame.Event) -> str:
    """Returns the key's name, or "" if the press is not meant for the game."""
    name, is_shifted = _plain_name(event), event.mod & pygame.KMOD_SHIFT
    # AltGr is tested first, because Windows reports Ctrl along with it.
    if event.mod & (pygame.KMOD_RALT | pygame.KMOD_MODE):
        return _WITH_ALT_GR.get(name, name)
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return "y" if name == "z" and is_shifted else _WITH_CTRL.get(name, "")
    if event.mod & pygame.KMOD_LALT:  # Alt+Tab and the like belong to the desktop.
        return ""
    if event.unicode == "?" or (is_shifted and _is_under_question_mark(name, event.scancode)):
        return "f1"
    return "shift+tab" if name == "tab" and is_shifted else name


def second_meaning(event: pygame.Event) -> str:
    """Returns a name that only some screens have a use for, or "".

    The French 6 key types a minus without Shift, and Shift with a caret key selects text.
    """
    if event.key in _CARET_KEYS and event.mod & pygame.KMOD_SHIFT:
        return f"shift+{_plain_name(event)}"
    is_six = event.scancode == pygame.KSCAN_6 and not event.mod & pygame.KMOD_SHIFT
    return "-" if is_six and _PLACE_OF[pygame.K_a] == pygame.KSCAN_Q else ""


def us_place(event: pygame.Event) -> str:
    """Returns the letter that a US keyboard has in the key's place, or ""."""
    return _US_PLACES.get(event.scancode, "")


def _has_latin_letters() -> bool:
    return bool(_PLACE_OF[pygame.K_a])


def _plain_name(event: pygame.Event) -> str:
    by_place = us_place(event)
    if by_place and not _has_latin_letters():
        return by_place
    name = _TOP_ROW.get(event.scancode) or _NAMES.get(event.key) or pygame.key.name(event.key)
    return name or by_place


def _is_under_question_mark(name: str, place: int) -> bool:
    return (
        name == "/"
        or (place == pygame.KSCAN_MINUS and name not in ("-", ")"))  # Most of Europe has it here.
        or (place == pygame.KSCAN_M and name == ",")  # French has it here.
        or (name == "7" and not _has_latin_letters())  # Russian has it here.
    )
