"""How pegs, states and moves are written. A state has one digit for each disk, largest first."""

from game.core.position import Move, Position, is_tower
from game.i18n import Message

PEG_NAMES = "ABCDEF"


def state_text(position: Position) -> str:
    """The position as people write it, with the largest disk first.

    >>> state_text((0, 2, 2))
    '220'
    """
    return "".join(map(str, reversed(position)))


def end_name(position: Position) -> str:
    """A start or goal as it would be typed: a peg's letter for a tower, else the state."""
    return PEG_NAMES[position[0]] if is_tower(position) else state_text(position)


def from_state_text(state: str) -> Position:
    return tuple(map(int, reversed(state)))


def state_number(position: Position, pegs: int) -> int:
    """The state read as a number in base `pegs`: ternary, on three pegs."""
    number = 0
    for peg in reversed(position):
        number = number * pegs + peg
    return number


def from_state_number(number: int, disks: int, pegs: int) -> Position:
    return tuple(number // pegs**place % pegs for place in range(disks))


def sentence(move: Move) -> Message:
    return move_message("puzzle.caption", move)


def move_message(key: str, move: Move, **more: object) -> Message:
    source, target = PEG_NAMES[move.source], PEG_NAMES[move.target]
    return Message(key, disk=move.disk, source=source, target=target, **more)
