"""Lists of states, retold as the moves between them."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

from game.checker.statements import DOUBTFUL, GARBLED, REMARK, SOURCE, Statement, read_line
from game.core.notation import from_state_text
from game.core.position import Position
from game.core.puzzle import MAX_DISKS

START = Statement("start")  # the first state: neither a move nor a skipped line
LEAP = "leap"  # the roles of a step that changes no disk, or several; the value is how many
_LABEL = re.compile(
    r"^\W*(?:(?:step|move|第)\s*\d+\s*步?|\d+\s*[:.)、](?!\d))|[a-z]{0,12} ?=|states?|状态"
)
_NUMBER = re.compile("[0-9]+")
_STATE = re.compile("[0-5]+")


def _numbers(line: str) -> list[str]:
    """The digit groups of a line that has nothing else to say."""
    if line.isascii() and line.isdigit():
        return [line]
    text = _LABEL.sub(" ", unicodedata.normalize("NFKC", line).lower())
    return [] if re.search(r"[^\W\d]", text) else _NUMBER.findall(text)


class StateReader:
    def __init__(self, disks: int, is_numbered: bool) -> None:
        self.start: Position | None = None
        self._disks, self._is_numbered = disks, is_numbered
        self._last = 0  # the latest state, read as octal: three bits a disk

    @classmethod
    def if_states(cls, head: str) -> "StateReader | None":
        lines = [line[:400] for line in head.split("\n", 300)[:300]]
        rows = [row for row in map(_numbers, lines) if row]
        if not rows:
            return None
        worded = (s for line in lines if not _numbers(line) for s in read_line(line))
        if sum(SOURCE in statement.roles for statement in worded) * 4 > len(rows):
            return None
        is_numbered = len(rows) > 1 and all(
            len(row) == 2 and row[0] in (str(i), str(i + 1)) for i, row in enumerate(rows)
        )
        groups = [group for row in rows for group in row[is_numbered:]]
        ((disks, _),) = Counter(map(len, reversed(groups))).most_common(1)
        fitting = sum(len(group) == disks and bool(_STATE.fullmatch(group)) for group in groups)
        is_pairs = disks == 1 and len(groups) + is_numbered * len(rows) > len(rows)
        if is_pairs or disks > MAX_DISKS or fitting * 3 < len(groups) * 2:
            return None
        changes = [sum(map(str.__ne__, *pair)) for pair in pairwise(groups)]
        if len(changes) > 3 and changes.count(1) * 2 <= len(changes):
            return None  # digits, but not a disk at a time
        return cls(disks, is_numbered)

    def read(self, line: str) -> list[Statement]:
        groups = _numbers(line)[self._is_numbered :]
        if not groups:
            is_damaged = self._disks > 1 and re.fullmatch(
                r"[0-9]+\w?[0-9]*|\w[0-9]+", line.strip()[:70]
            )
            return [GARBLED if is_damaged else REMARK] if line.strip() else []
        return [self._step(group) for group in groups]

    def _step(self, state: str) -> Statement:
        if len(state) != self._disks:
            return DOUBTFUL
        if not _STATE.fullmatch(state):
            return GARBLED
        before, now = self._last, int(state, 8)
        self._last = now
        if self.start is None:
            self.start = from_state_text(state)
            return START
        changed = before ^ now
        shift = (changed.bit_length() - 1) // 3 * 3
        if not changed or changed >> shift << shift != changed:
            return Statement(LEAP, (len(f"{changed:o}".replace("0", "")),))
        return Statement("DST", (shift // 3 + 1, before >> shift & 7, now >> shift & 7), "abcdef")
