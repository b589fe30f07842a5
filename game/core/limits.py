"""Short pegs, thin ice and bridges, as people write them."""

import re
import unicodedata
from collections.abc import Iterable

from game.core.notation import PEG_NAMES
from game.i18n import HanoiError, Message
from game.text import shorten

# This is far more than any puzzle has disks, since 99 is a natural way to say "no limit here".
_MOST = 999

Numbers = str | Iterable[int]
Bridges = str | Iterable[str | Iterable[int | str]]


def read_numbers(kind: str, given: Numbers, pegs: int) -> tuple[int, ...]:
    """Reads one number for each peg. `kind` is "heights" or "loads".

    >>> read_numbers("heights", "5, 1，3", 3)
    (5, 1, 3)
    """
    name = Message(f"puzzle.{kind}")
    words = _words(given) if isinstance(given, str) else [str(number) for number in given]
    for word in words:
        if not (re.fullmatch("[0-9]{1,9}", word) and 1 <= int(word) <= _MOST):
            raise HanoiError("puzzle.bad_limit", name=name, text=shorten(word), most=_MOST)
    if len(words) != pegs:
        raise HanoiError("puzzle.limits_length", name=name, n=len(words), pegs=pegs)
    return tuple(map(int, words))


def count_numbers(text: str) -> int:
    return len(_words(text))


def read_bridges(given: Bridges, pegs: int) -> tuple[tuple[int, int], ...]:
    """Reads pairs of pegs, and returns them sorted, with the lower peg first in each.

    >>> read_bridges("c - b, A-B", 3) == read_bridges([(0, 1), "BC"], 3) == ((0, 1), (1, 2))
    True
    """
    if isinstance(given, str):
        given = _words(re.sub(r"\s*-+\s*", "-", _plain(given)))
    return tuple(sorted({_bridge(pair, pegs) for pair in given or [""]}))


def _bridge(pair: str | Iterable[int | str], pegs: int) -> tuple[int, int]:
    names = dict(enumerate(PEG_NAMES[:pegs]))
    is_pair = isinstance(pair, Iterable) and not isinstance(pair, str)
    text = "-".join(_name(end, names) for end in pair) if is_pair else str(pair)
    ends = re.fullmatch(f"([A-{names[pegs - 1]}])-?([A-{names[pegs - 1]}])", text.upper())
    if not ends or ends[1] == ends[2]:
        raise HanoiError("puzzle.bad_bridge", text=shorten(text), last=names[pegs - 1])
    low, high = sorted(map(PEG_NAMES.index, ends.groups()))
    return low, high


def _name(end: int | str, names: dict[int, str]) -> str:
    return next((name for peg, name in names.items() if peg == end), str(end))


def _words(text: str) -> list[str]:
    """Splits at commas and spaces. An empty place between two commas is kept, to be reported."""
    plain = _plain(text).strip().rstrip(",").strip()
    return re.split(r"\s*,\s*|\s+", plain) if plain else []


def _plain(text: str) -> str:
    """Turns wide characters, dashes and separators into plain ones.

    It uses a table, because a pattern with wide characters would take milliseconds to compile at
    launch.
    """
    return unicodedata.normalize("NFKC", text).translate(str.maketrans("‐–—−;、", "----,,"))
