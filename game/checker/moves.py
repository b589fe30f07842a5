"""Settles, once for a whole file, which of its statements are the moves."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from game.checker.source import Unreadable
from game.checker.statements import HEADING, OPEN, SOURCE, Statement
from game.checker.states import LEAP, START
from game.checker.transcript import Transcript


class Moves:
    def __init__(self, transcript: Transcript) -> None:
        self.transcript = transcript
        self.kinds = {n: transcript.kinds[n] for n in transcript.counts}
        self.numbers = self._dominant_family()
        self.count = sum(transcript.counts[n] for n in self.numbers)
        self._refuse_strays()
        unskipped = {n for n, kind in self.kinds.items() if kind is START or kind.roles == LEAP}
        self.skipped = (
            len(transcript.stream) - self.count - sum(transcript.counts[n] for n in unskipped)
        )

    def in_order(self) -> Iterator[int]:
        return filter(self.numbers.__contains__, self.transcript.stream)

    @property
    def announced_disks(self) -> int | None:
        """What a title or prompt before the first move says."""
        before = islice(self.transcript.stream, self._first_entry)
        said = {self.kinds[n].values[0] for n in before if self.kinds[n].roles == HEADING}
        return said.pop() if len(said) == 1 else None

    @property
    def _first_entry(self) -> int:
        return next((i for i, n in enumerate(self.transcript.stream) if n in self.numbers), 0)

    def _dominant_family(self) -> set[int]:
        weights: Counter[object] = Counter()
        for number, kind in self.kinds.items():
            if family := _family(kind):
                # Bare numbers may be a picture of the pegs, printed after every real move.
                weights[family] += self.transcript.counts[number] * (
                    4 if SOURCE in kind.roles else 1
                )
        best = max(weights, key=weights.__getitem__, default=object())
        return {number for number, kind in self.kinds.items() if _family(kind) == best}

    def _refuse_strays(self) -> None:
        """A move in another notation, or a rare row of numbers among the moves, is a fault."""
        others = {n: kind for n, kind in self.kinds.items() if n not in self.numbers}
        strays = {n for n, kind in others.items() if SOURCE in kind.roles}
        bare = {n for n, kind in others.items() if OPEN in kind.roles} - strays
        stream = self.transcript.stream
        if sum(self.transcript.counts[n] for n in bare) * 2 > self.count:
            bare = set()
        if not (strays or bare) or not self.numbers:
            return
        first = self._first_entry
        last = next(i for i in reversed(range(len(stream))) if stream[i] in self.numbers)
        for entry, number in enumerate(stream):
            is_total = entry > last and len(self.kinds[number].values) == 1
            if number in strays or (number in bare and entry > first and not is_total):
                raise Unreadable("check.unlike", self.transcript.line_of(entry))


def _family(kind: Statement) -> object:
    if SOURCE in kind.roles:
        return "named", kind.pegs
    return ("bare", len(kind.roles)) if kind.roles.count(OPEN) >= 2 else None
