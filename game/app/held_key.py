"""Keeps a key that is held down from repeating into the next screen, dialog or text field."""

from collections.abc import Iterable

import pygame


class HeldKey:
    """Only the last key to go down repeats, so that is the only one to follow."""

    def __init__(self) -> None:
        self._press: pygame.Event | None = None
        self._context: object = None

    def filter(self, events: Iterable[pygame.Event], context: object) -> list[pygame.Event]:
        """Returns the events, less the repeats of a key that went down in another context."""
        return [event for event in events if not self._is_leak(event, context)]

    def _is_leak(self, event: pygame.Event, context: object) -> bool:
        press = self._press
        is_same_key = press is not None and getattr(event, "key", None) == press.key
        if event.type == pygame.KEYDOWN and not is_same_key:
            self._press, self._context = event, context
        elif (event.type == pygame.KEYUP and is_same_key) or event.type == pygame.WINDOWFOCUSLOST:
            self._press = None
        elif press and context != self._context:
            if event.type == pygame.TEXTINPUT:  # The system repeats a key's text by itself.
                return bool(event.text.casefold() == press.unicode.casefold())
            return event.type == pygame.KEYDOWN
        return False
