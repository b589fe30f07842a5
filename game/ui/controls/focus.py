"""Hover, press and keyboard focus, over whatever controls the last frame declared."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from pygame import FRect

from game.ui.controls import pad
from game.ui.controls.inputs import ARROWS, MOUSE, NOWHERE, Input, Key, Motion, Press, Release
from game.ui.drawing.shapes import Point

Action = Callable[[], object]
Device = Literal["pointer", "keyboard", "pad"]
# A pad that would jump this far up or down stops at the board in between.
_ACROSS_THE_BOARD = 300
_BESIDE = 24  # Controls that are this close in a row are neighbours.


class Control(NamedTuple):
    id: str
    rect: FRect
    press: Action | None = None  # Enter calls this, and so does a click unless `point` is set.
    # A mouse press calls this, and so does each step of the drag that follows.
    point: Callable[[Point], object] | None = None
    adjust: Callable[[int], object] | None = None  # Left and Right call this with -1 and 1.
    # Each arrow key calls this with its step across and down.
    steer: Callable[[int, int], object] | None = None
    release: Action | None = None
    enabled: bool = True
    reach: FRect | None = None  # A control that is drawn small takes presses in this larger area.

    @property
    def target(self) -> FRect:
        return self.reach or self.rect


class Controls:
    def __init__(self) -> None:
        self.pointer: Point = NOWHERE
        self.pressed: str | None = None
        self.presser = MOUSE  # This pointer holds the pressed control.
        self.chosen: str | None = None
        self.entered: str | None = None  # A pad's arrows stay in this control.
        self.device: Device = "pointer"  # This is what the player used last.
        self.clear()
        self.begin()

    def begin(self) -> None:
        """Starts a frame.

        Controls are lit as they are drawn, before it is known what will cover them. So a frame
        lights those that the last one would have, and `settle` checks the guess.
        """
        self.shown_hover, self.shown_focus = self.hovered, self.focus
        self.clear()

    def clear(self) -> None:
        """Shuts out everything declared so far, as a dialog does."""
        self.all: dict[str, Control] = {}
        self.shortcuts: dict[str, Action] = {}
        self.default: str | None = None  # This control has the focus until the player moves it.
        self.has_hand = False  # If set, a pad's arrows and A move disks and do not step a playback.

    def reset(self) -> None:
        self.pressed = self.chosen = self.entered = None

    @property
    def focus(self) -> str | None:
        return self.chosen or self.default

    @property
    def hovered(self) -> str | None:
        """The topmost control under the pointer, unless another is being pressed."""
        under = [c.id for c in self.all.values() if c.target.collidepoint(self.pointer)]
        return under[-1] if under and self.pressed in (None, under[-1]) else None

    def choose(self, control_id: str | None) -> None:
        self.chosen = control_id

    def settle(self) -> bool:
        """Drops the focus if its control has gone. Returns True if the frame must be redrawn."""
        if self.chosen not in self.all:
            self.chosen = None
        if self.entered != self.focus:
            self.entered = None
        return (self.shown_hover, self.shown_focus) != (self.hovered, self.focus)

    @property
    def wants_key_repeat(self) -> bool:
        focused = self.all.get(self.focus or "")
        return bool(focused and (focused.adjust or focused.steer))

    def handle(self, event: Input) -> bool:
        """Returns True if a control took the event."""
        if isinstance(event, Key) and event.pad is not None:
            return self._pad(event.name)
        if isinstance(event, Key):
            return self._key(event.sign if event.sign in self.shortcuts else event.name)
        if isinstance(event, Press | Motion | Release):
            if self.pressed and event.pointer != self.presser:
                is_over = any(c.target.collidepoint(event.at) for c in self.all.values())
                return is_over and isinstance(event, Press)
            self.pointer = event.at
        if isinstance(event, Press):
            self.reset()
            self.pressed, self.presser = self.hovered, event.pointer
        control = self.all.get(self.pressed or "")
        if isinstance(event, Release):
            self.pressed = None
        if control and control.enabled:
            self._mouse(control, event)
        return control is not None

    def is_held_by(self, pointer: int | None) -> bool:
        return self.pressed is not None and self.presser == pointer

    def _mouse(self, control: Control, event: Input) -> None:
        if isinstance(event, Release):
            if control.release:
                control.release()
            elif control.press and not control.point and control.target.collidepoint(event.at):
                control.press()
        elif control.point and isinstance(event, Press | Motion):
            control.point(event.at)

    def _key(self, name: str) -> bool:
        focused = self.all.get(self.focus or "")
        if name in ("tab", "shift+tab"):
            self._cycle(1 if name == "tab" else -1)
        elif focused and name in ARROWS:
            self._arrow(focused, *ARROWS[name])
        elif focused and (name == "enter" or (name == "space" and name not in self.shortcuts)):
            default = self.all.get(self.default or "")
            is_field = focused.adjust or not focused.press
            if name == "enter" and is_field and default and not default.adjust:
                focused = default  # As in any form, Enter in a field presses the main button.
            if focused.press and focused.enabled:
                focused.press()
        elif name in self.shortcuts:
            self.shortcuts[name]()
        elif name in ("up", "down"):
            self._cycle(1 if name == "down" else -1)
        else:
            return False
        return True

    def must_be_entered(self, control: Control) -> bool:
        """A pad has no Tab, so it passes over what would trap its arrows, until A is pressed."""
        is_slider = control.adjust and not control.press
        return bool(control.steer or (is_slider and self._has_neighbour(control)))

    def _has_neighbour(self, control: Control) -> bool:
        reach = control.rect.inflate(2 * _BESIDE, 0)
        return any(
            other.id != control.id and reach.colliderect(other.rect) for other in self.all.values()
        )

    def _pad(self, name: str) -> bool:
        focused = self.all.get(self.focus or "")
        if focused and focused.id == self.entered and name in (*ARROWS, "enter", "esc"):
            self._pad_inside(focused, name)
        elif focused and name in ARROWS:
            self._pad_arrow(focused, *ARROWS[name])
        elif focused and name == "enter":
            if self.must_be_entered(focused):
                self.entered = focused.id
            elif focused.press and focused.enabled:
                focused.press()
        elif focused and name == "esc" and self.default is None:
            self.chosen = None
        elif name in ("up", "down"):
            self._leave_the_board(ARROWS[name][1])
        elif self.has_hand and name in ("left", "right", "enter"):
            return False
        else:
            keys = pad.BUTTONS[name].keys if name in pad.BUTTONS else (name,)
            action = next((self.shortcuts[key] for key in keys if key in self.shortcuts), None)
            if action is None:
                return False
            action()
        return True

    def _pad_inside(self, control: Control, name: str) -> None:
        if name in ARROWS:
            self._arrow(control, *ARROWS[name])
            return
        self.entered = None
        if name == "enter" and control.press:
            control.press()

    def _pad_arrow(self, focused: Control, across: int, down: int) -> None:
        if across and focused.adjust and focused.enabled and not self._has_neighbour(focused):
            focused.adjust(across)
            return
        # The graph has buttons on top of it, which lie in no direction from it.
        on_top = [
            c
            for c in self.all.values()
            if c.enabled and c.id != focused.id and focused.rect.contains(c.rect)
        ]
        if on_top and across > 0:
            self.chosen = on_top[0].id
            return
        in_row = [
            control
            for control in self.all.values()
            if control.enabled and abs(control.rect.centery - focused.rect.centery) < 1
        ]
        if along_the_row := across and _nearest(focused, in_row, across, 0):
            self.chosen = along_the_row
            return
        self._arrow(focused._replace(steer=None, adjust=None), across, down)
        reached = self.all.get(self.chosen or "")
        if reached and down and self.default is None:
            gap = max(
                reached.rect.top - focused.rect.bottom, focused.rect.top - reached.rect.bottom
            )
            if gap > _ACROSS_THE_BOARD:
                self.chosen = None

    def _leave_the_board(self, down: int) -> None:
        """Goes to the first control of the top row, or of the bottom row."""
        if enabled := [control for control in self.all.values() if control.enabled]:
            self.chosen = min(enabled, key=lambda c: (-down * round(c.rect.centery), c.rect.x)).id

    def _cycle(self, step: int) -> None:
        ring: list[str | None] = [
            c.id for c in self.all.values() if c.enabled or c.id == self.focus
        ]
        if self.default is None:
            ring.append(None)  # With no control in focus, the keys go back to the board.
        if self.focus in ring:
            self.chosen = ring[(ring.index(self.focus) + step) % len(ring)]

    def _arrow(self, focused: Control, across: int, down: int) -> None:
        if focused.steer:
            focused.steer(across, down)
            return
        if focused.adjust and across and focused.enabled:
            focused.adjust(across)
            return
        if nearest := _nearest(focused, self.all.values(), across, down):
            self.chosen = nearest
        elif down and self.default is None:
            self.chosen = None


def _nearest(start: Control, others: Iterable[Control], across: int, down: int) -> str | None:
    costs = {
        control.id: cost
        for control in others
        if control.enabled and (cost := _travel(start.rect, control.rect, across, down))
    }
    return min(costs, key=costs.__getitem__, default=None)


def _travel(start: FRect, end: FRect, across: int, down: int) -> float | None:
    """Returns how far `end` lies in a direction, or None if it does not lie that way.

    Sideways distance counts more, so that an arrow key keeps to its row or column.
    """
    gap_x = max(end.left - start.right, start.left - end.right)
    gap_y = max(end.top - start.bottom, start.top - end.bottom)
    dx, dy = end.centerx - start.centerx, end.centery - start.centery
    ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
    if dx * across + dy * down <= 0 or ahead < -1:
        return None
    return 2 + ahead + 3 * max(aside, 0) + abs(dy if across else dx) / 50
