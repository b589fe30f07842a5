"""Shares the keyboard, the pointers and the controllers between the two seats."""

from collections.abc import Sequence

from game.scenes.versus.seat import PLACES, Seat
from game.ui.controls.inputs import MOUSE, Input, Key, Motion, Press, Release

_NUMBERS = "1", "2", "3"
_STEERING = "left", "right", "space", "enter"


def claim(seats: Sequence[Seat], event: Input) -> tuple[Seat, Input] | None:
    """Returns the seat that an input belongs to, and the input as its hand understands it.

    The seat has joined from then on.
    """
    people = [seat for seat in seats if not seat.pace]
    match event:
        case Key(pad=None):
            return _claim_key(people, event)
        case Key(name) if name in _NUMBERS + _STEERING:
            seat = _seat_of_pad(people, event.pad)
            if seat:
                seat.device, seat.pad, seat.pointer = "pad", event.pad, None
        case Press():
            seat = _seat_pressed(people, event)
            if seat:
                for other in people:
                    if other.pointer == event.pointer:
                        other.pointer = None
                seat.device, seat.pointer = "pointer", event.pointer
        case Motion() | Release():
            seat = next((seat for seat in people if seat.pointer == event.pointer), None)
        case _:
            return None
    return (seat, event) if seat else None


def peg_key(key: Key) -> tuple[int, int] | None:
    """Returns the side and the peg that a key stands for, if it is one of the six."""
    place = key.place or key.name
    for side, places in enumerate(PLACES):
        if key.pad is None and place in places:
            return side, places.index(place)
    return None


def _claim_key(people: Sequence[Seat], key: Key) -> tuple[Seat, Key] | None:
    """Someone who plays the computer has the whole keyboard."""
    left, right = people[0], people[-1]
    if found := peg_key(key):
        side, peg = found
        seat = right if side else left
        if side == seat.side and len(key.name) == 1:
            seat.letters[peg] = key.name.upper()
        key = Key(_NUMBERS[peg])
    elif key.name in _NUMBERS:
        seat = left
    elif key.name in _STEERING:
        seat = right
    else:
        return None
    seat.device, seat.pointer = "keyboard", None
    return seat, key


def _seat_of_pad(people: Sequence[Seat], pad: int | None) -> Seat | None:
    """A new controller takes an empty seat, or else one whose controller or keys it replaces."""
    own = [seat for seat in people if seat.pad == pad]
    free = [seat for seat in people if seat.pad is None]
    free.sort(key=lambda seat: (seat.has_joined, seat.device != "pad"))
    return next(iter(own + free), None)


def _seat_pressed(people: Sequence[Seat], press: Press) -> Seat | None:
    for seat in people:
        # The mouse stays with a disk that it has clicked, even if it overshoots the middle.
        if press.pointer == seat.pointer == MOUSE and seat.area.hand.source is not None:
            return seat
    for seat in people:
        hand = seat.area.hand
        is_in_use = hand.is_dragging or (hand.source is not None and seat.device != "pointer")
        if seat.territory.collidepoint(press.at) and not is_in_use:
            return seat
    return None
