"""Moving disks by drag, by two clicks and by keys.

A held disk has not left its peg as far as the game knows, and a flying one has already landed.
The hand only decides where they are drawn, so nothing that interrupts it can lose a disk.
"""

import math
from functools import partial
from typing import Protocol

from pygame import FRect

from game.core.position import Move, Position, top_disk
from game.core.puzzle import Puzzle
from game.core.rules import Fault
from game.i18n import Message
from game.ui.board import motion
from game.ui.board.board import Board
from game.ui.board.carrier import Carrier, ending_in
from game.ui.board.effects import Effects
from game.ui.board.geometry import Layout
from game.ui.board.motion import Pose
from game.ui.controls.inputs import MOUSE, Input, Key, Motion, Press, Release
from game.ui.drawing.measures import WIDE
from game.ui.drawing.shapes import Point
from game.ui.drawing.theme import Theme

# A press and a release this close together count as a click, even from an unsteady hand.
_CLICK_SLACK = 24
# A release still lands if it is outside the window by no more than this share of its width.
_OVERSHOOT = 0.1


class Mover(Protocol):
    """Whatever the hand makes its moves on: an attempt, or a lesson's quiz."""

    puzzle: Puzzle

    @property
    def position(self) -> Position: ...

    def picked_up(self) -> None: ...

    def make_move(self, source: int, target: int) -> None: ...


class Hand:
    layout: Layout  # The first `arrange` sets this, before any input arrives.

    def __init__(self, mover: Mover, effects: Effects) -> None:
        self._mover, self._effects = mover, effects
        self.source: int | None = None  # The held disk is the top one of this peg.
        self.refusal: Message | None = None
        self._aim: int | None = None  # The pointer or the arrow keys are on this peg's column.
        self._pointer: Point | None = None  # This is None while the keys are steering.
        self._pressed_at: Point | None = None  # This is None except during a drag.
        self._click_keeps_hold = self._uses_arrows = self._is_finger = False
        self._carrier = Carrier()
        self._window = FRect()

    @property
    def held(self) -> int | None:
        return None if self.source is None else top_disk(self._mover.position, self.source)

    @property
    def attention(self) -> int | None:
        """The peg that a disk is held from, or else the one that is pointed at."""
        if self.source is not None:
            return self.source
        return self._aim if self._pointer or self._uses_arrows else None

    @property
    def is_dragging(self) -> bool:
        return self._pressed_at is not None

    @property
    def is_at_rest(self) -> bool:
        return self.source is None and self._carrier.flying is None

    @property
    def warning(self) -> Message | None:
        """The reason why letting go now would be refused, if it would."""
        if self.source is None or self._aim is None or self._aim == self.source:
            return None
        return self._mover.puzzle.rules.refusal(self._mover.position, self.source, self._aim)

    @property
    def airborne(self) -> dict[int, Pose]:
        disk, poses = self._carrier.flying, {}
        if disk and (pose := self._carrier.pose_of(disk)):
            poses[disk] = pose
        if disk := self.held:
            poses[disk] = self._carrier.held
        return poses

    def arrange(self, layout: Layout, window: FRect) -> None:
        # After a resize, the disks' old places mean nothing.
        if self._window and layout is not self.layout:
            self._carrier.finish()
            if self.source is not None:
                self._carrier.held = Pose(layout.peg_x(self.source), layout.cruise_y)
        self.layout, self._window = layout, window

    def handle(self, event: Input) -> None:
        match event:
            case Key(name):
                self._key(name)
            case Press(at) | Motion(at) | Release(at):
                self._pointer, self._aim, self._uses_arrows = at, self._column_at(at), False
                self._is_finger = event.pointer != MOUSE
                self._pointed(event)
                if self._is_finger and not self.is_dragging:
                    # A finger does not hover, so a tapped disk waits above its own peg.
                    self._pointer, self._aim = None, self.source

    def cancel(self) -> None:
        """Sends a held disk home."""
        disk, self.source, self._pressed_at = self.held, None, None
        if self._is_finger:
            self._pointer = None
        if disk:
            self._fly(disk, self._carrier.held, has_moved=False)

    def withdraw(self) -> None:
        """Sends a held disk home, and forgets the aim and the last refusal."""
        self.cancel()
        self._aim = self.refusal = None

    def aim_at(self, peg: int) -> None:
        """Shows the arrow keys' sign on a peg."""
        self._aim, self._pointer, self._uses_arrows = peg, None, True

    def finish(self) -> None:
        """Lands whatever is in the air."""
        self._carrier.finish()

    def show(self, move: Move) -> None:
        """Animates a move that has just been made without the hand."""
        self.refusal = None
        resting = Pose(*self.layout.slot(self._mover.position, move.disk, move.source))
        self._fly(move.disk, self._carrier.pose_of(move.disk) or resting)

    def update(self, seconds: float) -> bool:
        """Advances the disks in the air, and returns True if anything moved."""
        carrier, was_flying = self._carrier, self._carrier.flying is not None
        carrier.fly(seconds, hurries=self.source is not None)
        pointed = self._aim if self._pointer and self.source is None else None
        self._effects.pointed_at = (
            None if pointed is None else top_disk(self._mover.position, pointed)
        )
        if self.source is None:
            return was_flying
        if self._pointer:
            target = FRect(self._pointer, (0, 0)).clamp(self._window.inflate(-1, -1)).topleft
        else:
            target = self.layout.peg_x(self._aim or 0), self.layout.cruise_y
        is_free = self._pointer is not None
        return (
            carrier.follow(self.layout, target, seconds, is_free, self._effects.is_on())
            or was_flying
        )

    def draw_preview(self, board: Board, theme: Theme) -> None:
        """Marks where the held disk would land. Call it before the disks, and `draw_sign` after."""
        if (disk := self.held) and self._aim is not None and not self.warning:
            board.mark(disk, self.layout.slot(self._mover.position, disk, self._aim), theme.good)

    def draw_sign(self, board: Board, theme: Theme, shows_aim: bool = False) -> None:
        """`shows_aim` marks the chosen peg even before an arrow has been pressed."""
        if self._aim is not None and self.warning:
            board.badge("cross", self._aim, theme.bad)
        elif shows_aim and self.source is None:
            board.badge("down", self._key_aim(), theme.text)
        elif self._aim is not None and self._uses_arrows and self.is_at_rest:
            board.badge("down", self._aim, theme.text)

    def _column_at(self, point: Point) -> int | None:
        slack = self._window.width * _OVERSHOOT
        reach = self._window.inflate(2 * slack, 2 * slack)
        # A click on whatever lies to the right of the board must not count as one on the last peg.
        area, window, x = self.layout.area, self._window, point[0]
        if area.right < window.right - WIDE:
            reach.width = area.right - reach.left
        elif area.left < window.left + WIDE:  # The columns share a board's margins equally.
            x = area.left + (x - window.left) * area.width / window.width
        return self.layout.peg_at(x) if reach.collidepoint(point) else None

    def _key(self, name: str) -> None:
        if name in ("left", "right"):
            step = 1 if name == "right" else -1
            self._aim = (self._key_aim() + step) % self.layout.pegs
        elif name.isdecimal() and 1 <= int(name) <= self.layout.pegs:
            self._aim = int(name) - 1
        elif name in ("space", "enter"):
            self._aim = self._key_aim()
        else:
            return
        self._pointer = self._pressed_at = None
        self._uses_arrows = not name.isdecimal()
        if name not in ("left", "right"):
            if self.source is None:
                self._take(self._aim)
            else:
                self._drop()

    def _key_aim(self) -> int:
        """The keys start from A, not from wherever an idle pointer happens to rest."""
        is_shown = self._pointer is None or self.source is not None
        return (self._aim or 0) if is_shown else 0

    def _pointed(self, event: Press | Motion | Release) -> None:
        if isinstance(event, Press):
            if self.source not in (None, self._aim):
                self._drop()
            elif self._aim is not None:
                self._click_keeps_hold = self.source is None
                if self.source is None:
                    self._take(self._aim)
                self._pressed_at = None if self.source is None else event.at
        elif self._pressed_at is not None:
            self._click_keeps_hold &= math.dist(event.at, self._pressed_at) < _CLICK_SLACK
            if isinstance(event, Release):
                self._pressed_at = None
                if not (self._click_keeps_hold and self._aim == self.source):
                    self._drop()

    def _take(self, peg: int) -> None:
        position, carrier = self._mover.position, self._carrier
        disk = top_disk(position, peg)
        if disk is None:
            self.refusal = self._mover.puzzle.rules.refusal(position, peg, peg)
            return
        carrier.held = carrier.pose_of(disk) or Pose(*self.layout.slot(position, disk))
        if carrier.flying == disk:
            carrier.finish()
        self.source, self.refusal = peg, None
        self._effects.audio.play("pick")
        self._mover.picked_up()

    def _drop(self) -> None:
        disk, source, target, self.refusal = self.held, self.source, self._aim, self.warning
        if disk is None or source is None or target is None or target == source:
            self.cancel()
            return
        self.source = self._pressed_at = None
        if self.refusal:
            self._bounce(disk, source, target)
        else:
            self._mover.make_move(source, target)
            self._fly(disk, self._carrier.held, has_moved=self._mover.position[disk - 1] == target)

    def _fly(self, disk: int, start: Pose, has_moved: bool = True) -> None:
        position, goal = self._mover.position, self._mover.puzzle.goal
        legs = motion.flight(self.layout, start, self.layout.slot(position, disk))
        land = partial(self._effects.land, disk, position, goal if has_moved else None)
        self._carrier.launch(disk, ending_in(legs, land))

    def _bounce(self, disk: int, source: int, target: int) -> None:
        layout, position, start = self.layout, self._mover.position, self._carrier.held
        if not self._effects.is_on():
            self._effects.refuse()
            self._fly(disk, start, has_moved=False)
            return
        struck, blocker, shaken = layout.level(target, position.count(target)), None, target
        match self._mover.puzzle.rules.why_illegal(position, source, target):
            case Fault.LARGER_ON_SMALLER:
                blocker = top_disk(position, target)
            case Fault.FORBIDDEN_WAY | Fault.PEG_FULL:
                struck = layout.over_tip(target)
            case Fault.NO_BRIDGE:  # The bridges that the disk could have taken swing.
                struck, shaken = layout.over_tip(target), source
        there = motion.flight(layout, start, struck)
        back = motion.rebound(layout, struck, layout.slot(position, disk))
        hops = ending_in(there, partial(self._effects.refuse, blocker, shaken))
        self._carrier.launch(
            disk, hops + ending_in(back, partial(self._effects.land, disk, position))
        )
