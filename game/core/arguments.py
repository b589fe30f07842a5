"""Checks the values that a script hands to the public API, which may be of any type."""

from collections.abc import Iterable
from operator import index
from typing import TypeVar

from game.i18n import HanoiError
from game.text import shorten

_Item = TypeVar("_Item")


def bad_argument(name: str, value: object, example: str) -> HanoiError:
    return HanoiError("puzzle.bad_argument", name=name, value=shorten(repr(value)), example=example)


def whole(name: str, value: object) -> int:
    """A float with no fraction counts, since that is what `/` gives.

    >>> whole("disks", 6 / 2)
    3
    """
    if isinstance(value, float) and value.is_integer():
        return int(value)
    try:
        return index(value)  # type: ignore[arg-type]
    except TypeError:
        raise bad_argument(name, value, "3") from None


def text_or_list(
    name: str, value: str | Iterable[_Item] | None, example: str
) -> str | list[_Item] | None:
    if value is None or isinstance(value, str):
        return value
    if not isinstance(value, Iterable):
        raise bad_argument(name, value, example)
    return list(value)
