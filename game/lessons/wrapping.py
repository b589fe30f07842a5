"""Breaking the long rows of a listing, so that its text need not shrink."""

from collections.abc import Iterator
from functools import lru_cache

from game.lessons.listing import Row
from game.text import columns

_HANG = 2  # The rest of a row is indented by this many more columns.


@lru_cache(maxsize=8)
def wrapped(listing: tuple[Row, ...], width: int) -> tuple[Row, ...]:
    """The listing with no row wider than `width` columns.

    >>> [row.text for row in wrapped((Row("  move(n - 1, a, b)  # 把盘子移到中间的柱子"),), 16)]
    ['  move(n - 1, a,', '    b)  #', '    把盘子移到中', '    间的柱子']
    """
    return tuple(piece for row in listing for piece in _pieces(row, width))


def _pieces(row: Row, width: int) -> Iterator[Row]:
    indent = len(row.text) - len(row.text.lstrip())
    margin = " " * min(indent + _HANG, width // 2)
    while columns(row.text) > width:
        text, end = row.text, _break_in(row.text, width)
        yield row._replace(text=text[:end].rstrip(), stressed=_within(row.stressed, 0, end))
        rest = margin + text[end:].lstrip()
        shift = len(rest) - len(text)
        moved = range(row.stressed.start + shift, row.stressed.stop + shift)
        stressed = _within(moved, len(margin), len(rest))
        row = Row(rest, row.line, row.annotation, stressed, is_continued=True)
    yield row


def _break_in(text: str, width: int) -> int:
    """The last space that leaves the row half full, or else the last character that fits."""
    end = min(width, len(text))
    while columns(text[:end]) > width:
        end -= 1
    space = text.rfind(" ", width // 2 + 1, end + 1)
    return space if space > 0 else end


def _within(stressed: range, start: int, stop: int) -> range:
    return range(max(stressed.start, start), min(stressed.stop, stop))
