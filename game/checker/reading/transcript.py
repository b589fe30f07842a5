"""A whole file as a stream of phrases, two bytes each, that remembers its line numbers."""

import re
import zlib
from array import array
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, chain, compress, count, islice

from game.background import stop_if_cancelled
from game.checker.errors import Unreadable
from game.checker.reading.source import MAX_MOVES
from game.checker.reading.words import GROUP_END, Words, count_marks, count_slots, phrases_of
from game.text import shorten

# Such a function reads lines whose meaning depends on those before them.
Retell = Callable[[str, int], list[Words]]
_SLICE = 1 << 15
_SAMPLE = 90  # Step numbers are exact only up to 99.
_MOST_KINDS = 60_000
_MOST_REMARKS_IN_A_ROW = 100_000
# Step numbers would make every line unique. No disk or peg has three digits, so they all
# become one value, and a million lines are again a few hundred different ones.
_LARGE_NUMBER = re.compile(r"[1-9][0-9][0-9]+")


class Transcript:
    def __init__(self, chunks: Iterable[tuple[int, str]], retell: Retell | None = None) -> None:
        self.stream = array("H")  # It holds the kinds, which are numbered as they first come.
        # A kind is known by its words, and by whether they end a line.
        self._kinds: dict[tuple[Words, bool], int] = {}
        self._remarks: set[int] = set()  # These kinds cannot be moves.
        # Each chunk has its first entry, its first line, and the number of entries on each line.
        self._chunks: list[tuple[int, int, bytes]] = []
        self._possible_moves = self._barren_lines = 0
        self._group = lru_cache(5000)(lambda text: self._pack(phrases_of(text), ends_line=False))
        read: dict[str, bytes] = {}
        for first, text in chunks:
            if retell:
                packed = list(map(self._pack, map(retell, text.split("\n"), count(first))))
            else:
                lines = _LARGE_NUMBER.sub("999", text).split("\n")
                read = {line: read.get(line) or self._read(line) for line in dict.fromkeys(lines)}
                packed = list(map(read.__getitem__, lines))
            self._add(first, packed)
        self.words = [words for words, _ in self._kinds]
        self.line_ends = {kind for (_, is_end), kind in self._kinds.items() if is_end}
        self.counts = Counter(in_order(self.stream))

    @classmethod
    def of(cls, text: str) -> "Transcript":
        return cls([(1, text)])

    def first_entries(self, kinds: Collection[int]) -> list[int]:
        """Where the first phrases of these kinds stand, as many as the reader tries out."""
        is_wanted = map(kinds.__contains__, in_order(self.stream))
        return list(islice(compress(count(), is_wanted), min(_SAMPLE, self.total(kinds))))

    def sample(self, kinds: Collection[int]) -> list[int]:
        return [self.stream[entry] for entry in self.first_entries(kinds)]

    def refusal(self, key: str, kinds: Collection[int]) -> Unreadable:
        """Names and quotes the first phrase of these kinds."""
        entry = self.span(kinds).start
        text = " ".join(self.words[self.stream[entry]][:40]).replace(">", "->")
        return Unreadable(key, self.line_of(entry), text=shorten(text))

    def total(self, kinds: Iterable[int]) -> int:
        return sum(self.counts[kind] for kind in kinds)

    def span(self, kinds: Collection[int]) -> range:
        """The entries from the first phrase of these kinds to the last."""
        first = next(entry for entry, kind in enumerate(self.stream) if kind in kinds)
        after = next(n for n, kind in enumerate(reversed(self.stream)) if kind in kinds)
        return range(first, len(self.stream) - after)

    def line_of(self, entry: int) -> int:
        start, line, sizes = next(chunk for chunk in reversed(self._chunks) if chunk[0] <= entry)
        ends = list(accumulate(array("I", zlib.decompress(sizes))))
        return line + bisect_right(ends, (entry - start) * self.stream.itemsize)

    def _read(self, line: str) -> bytes:
        *earlier, last = GROUP_END.split(line)
        return b"".join(map(self._group, earlier)) + self._pack(phrases_of(last))

    def _pack(self, phrases: Sequence[Words], ends_line: bool = True) -> bytes:
        kinds = array("H")
        for n, words in enumerate(phrases, 1):
            key = words, ends_line and n == len(phrases)
            if key not in self._kinds and count_slots(words) < 2 and not count_marks(words):
                self._remarks.add(len(self._kinds))
            kinds.append(self._kinds.setdefault(key, len(self._kinds)))
            if len(self._kinds) > _MOST_KINDS:
                raise Unreadable("check.no_pattern")
        return kinds.tobytes()

    def _add(self, first_line: int, lines: list[bytes]) -> None:
        entries = array("H", b"".join(lines))
        sizes = zlib.compress(array("I", map(len, lines)), 1)
        self._chunks.append((len(self.stream), first_line, sizes))
        self.stream += entries
        possible = len(entries) - sum(map(self._remarks.__contains__, self._remarks and entries))
        self._possible_moves += possible
        self._barren_lines = 0 if possible else self._barren_lines + len(lines)
        if self._possible_moves > MAX_MOVES:
            raise Unreadable("check.too_many_moves", limit=MAX_MOVES)
        if self._barren_lines > _MOST_REMARKS_IN_A_ROW:
            raise Unreadable("check.endless", limit=_MOST_REMARKS_IN_A_ROW)


def in_order(stream: "array[int]") -> Iterator[int]:
    """For a long pass: a cancelled job ends between two slices."""

    def slice_at(start: int) -> "array[int]":
        stop_if_cancelled()
        return stream[start : start + _SLICE]

    return chain.from_iterable(map(slice_at, range(0, len(stream), _SLICE)))
