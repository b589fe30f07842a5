"""The moves that one run of a program printed. A file may hold several: 1, 2 and 3 disks, say."""

from array import array
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice, pairwise

from game.checker.reading.reader import Claim, Reading
from game.checker.reading.shapes import disks_said, fixed_words, shapes_of
from game.checker.reading.transcript import in_order

_MOST_RUNS, _MOST_ENTRIES, _MOST_BEFORE_A_GAP = 100, 200_000, 600


class Run:
    def __init__(self, reading: Reading, entries: range | None = None) -> None:
        self.reading, transcript = reading, reading.transcript
        self._range = entries
        self._first = entries.start if entries else 0
        self._stream = transcript.stream[self._first : entries.stop if entries else None]
        counts = Counter(self._stream) if entries else transcript.counts
        self.claims = {kind: claim for kind, claim in reading.claims.items() if kind in counts}
        self.uses = {kind: counts[kind] for kind in self.claims}
        self.steps = self._stream
        if len(self.claims) < len(counts):
            self.steps = array("H", filter(self.claims.__contains__, in_order(self._stream)))
        self.skipped = sum(counts[kind] for kind in transcript.line_ends - self.claims.keys())
        titles = set(self._stream[: next(self._entries(), 0)])
        said = {disks_said(transcript.words[kind]) for kind in titles} - {0}
        self.announced_disks = said.pop() if len(said) == 1 else 0

    def in_order(self) -> Iterator[Claim]:
        return map(self.claims.__getitem__, in_order(self.steps))

    def with_pegs(self, new: Mapping[int, int]) -> "Run":
        claims = {
            kind: Claim(new.get(source, source), new.get(target, target), disk)
            for kind, (source, target, disk) in self.reading.claims.items()
        }
        style = self.reading.style.with_pegs(new)
        return Run(self.reading._replace(claims=claims, style=style), self._range)

    def backwards(self) -> "Run":
        """With each move's source and target exchanged."""
        claims = {k: Claim(c.target, c.source, c.disk) for k, c in self.reading.claims.items()}
        return Run(self.reading._replace(claims=claims), self._range)

    def line_of(self, move: int) -> int:
        entry = next(islice(self._entries(), move, None))
        return self.reading.transcript.line_of(self._first + entry)

    def split(self) -> list["Run"]:
        """Cut at each repeat of a heading, or else at each gap that follows a whole solution."""
        if len(self._stream) > _MOST_ENTRIES or self.reading.start:
            return []
        cuts = self._headings() or self._gaps()
        bounds = [0, *cuts, len(self._stream)] if 0 < len(cuts) < _MOST_RUNS else []
        runs = (Run(self.reading, range(*ends)) for ends in pairwise(bounds))
        return [run for run in runs if run.claims]

    def _entries(self) -> Iterator[int]:
        return (at for at, kind in enumerate(in_order(self._stream)) if kind in self.claims)

    def _headings(self) -> list[int]:
        transcript = self.reading.transcript
        shapes, span = shapes_of(transcript.words), transcript.span(self.claims)
        for heading in dict.fromkeys(shapes[kind] for kind in self._stream[: span.start][-20:]):
            # A picture of the pegs opens a file too, but comes back after every move.
            alike = {
                k for k, shape in enumerate(shapes) if fixed_words(shape) == fixed_words(heading)
            }
            cuts = [entry for entry in span if shapes[self._stream[entry]] == heading]
            if cuts and transcript.total(alike - self.claims.keys()) * 2 <= len(self.steps):
                return cuts
        return []

    def _gaps(self) -> list[int]:
        """A blank line or a total after 1, 3, 7 or 15 moves, and so on."""
        entries = list(islice(self._entries(), _MOST_BEFORE_A_GAP))
        lines = list(map(self.reading.transcript.line_of, entries))
        gaps = [move for move in range(1, len(lines)) if lines[move] - lines[move - 1] > 1]
        lengths = [b - a for a, b in pairwise([0, *gaps, len(self.steps)])]
        is_whole = all(n & (n + 1) == 0 for n in lengths[:-1]) and min(lengths[1:], default=0) > 2
        return [entries[move - 1] + 1 for move in gaps] if is_whole else []
