"""Lists of states, and planners' plans, retold as the moves that they mean."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from game.checker.errors import Unreadable
from game.checker.reading.words import Words, count_marks, count_slots, words_of
from game.core.notation import from_state_text
from game.core.position import Position
from game.core.puzzle import MAX_DISKS

MOVE = ">"  # opens a retold move: source, target and disk
LEAP = -1  # the pegs of a step that changes no disk, or several; its disk is how many
_LABEL = r"^\W*(?:(?:step|move|第)\s*\d+\s*[步:]|\d+\s*[:.)、](?!\d))|[a-z]{0,12} ?=|states?|状态"
_ACTION = re.compile(r"\W*(?:\d+\W+)?[a-z_-]+\W+((d[a-z_]*)(\d\d?))\W+(\w+)\W+(\w+)\W*")


def _digits(line: str) -> list[str]:
    """As in `012`, on a line that has nothing else to say."""
    if line.isascii() and line.isdigit():
        return [line]
    text = re.sub(_LABEL, " ", unicodedata.normalize("NFKC", line).lower())
    return [] if re.search(r"[^\W\d]", text) else re.findall("[0-9]+", text)


def _tuples(line: str) -> list[str]:
    """As in `(1, 1, 3)`."""
    found = re.findall(r"[(\[]((?:[ ']?[0-6A-F]'?[, ] ?)+'?[0-6A-F])'?[)\]]", line)
    return [state.translate(str.maketrans("ABCDEF", "012345", " ,'")) for state in found]


def _stacks(line: str) -> list[str]:
    """As in `[3, 2] [] [1]`, unless a move comes first."""
    stacks = [re.findall("[1-9][0-9]?", stack) for stack in re.findall(r"[(\[][\d, ]*[)\]]", line)]
    placed = sorted((-int(disk), str(peg)) for peg, stack in enumerate(stacks) for disk in stack)
    opening = words_of(re.split(r"[(\[]", line)[0])
    has_move = count_marks(opening) and count_slots(opening) > 1
    return ["".join(peg for _, peg in placed)] if 3 <= len(stacks) <= 6 and not has_move else []


class States:
    def __init__(self, find: Callable[[str], list[str]], skip: int, sample: list[str]) -> None:
        self.start: Position | None = None
        self._find, self._skip, self._disks = find, skip, len(sample[0])
        is_from_one = find is not _stacks and set("".join(sample)) == set("123") and len(sample) > 3
        self._pegs = str.maketrans("123", "012") if is_from_one and set(sample[0]) == {"1"} else {}
        first, last = (sum(a[end] != b[end] for a, b in pairwise(sample)) for end in (0, -1))
        self._way = -1 if first > last and len(sample) > 3 else 1  # the smallest disk moves most
        self._last = 0  # the latest state, read as octal: three bits a disk
        self._stray = 0  # the line of something that is nearly a state

    @classmethod
    def of(cls, lines: list[str]) -> "States | None":
        for find in (_digits, _tuples, _stacks):
            rows = list(filter(None, map(find, lines)))
            numbered = (len(r) == 2 and r[0] in (str(i), str(i + 1)) for i, r in enumerate(rows))
            skip = len(rows) > 1 and all(numbered)
            found = [state for row in rows for state in row[skip:]]
            others = [words_of(line) for line in lines if found and line.strip() and not find(line)]
            rivals = sum((count_slots(w) > 1) + 2 * count_marks(w) for w in others)
            if not found or rivals >= len(rows):
                continue
            ((disks, _),) = Counter(map(len, reversed(found))).most_common(1)
            states = [state for state in found if len(state) == disks and not state.strip("012345")]
            changes = [sum(map(str.__ne__, a, b)) for a, b in pairwise(states) if a != b]
            is_few = find is _digits and bool(others) <= len(changes) < 4
            is_stepwise = is_few or changes.count(1) * 2 > len(changes)
            # Bare moves can look like the states of one disk, or of two.
            is_pairs = len({*found[0]}) > 1 if find is _tuples else disks == 1 < max(map(len, rows))
            is_bulk = len(states) * 3 >= len(found) * 2 and 0 < disks <= MAX_DISKS
            if is_bulk and is_stepwise and not is_pairs:
                return cls(find, skip, states)
        return None

    def retell(self, text: str, line: int) -> list[Words]:
        if not (states := self._find(text)[self._skip :]):
            states = re.findall(r"^(?:[0-9]+\w[0-9]*|\w[0-9]+)$", text.strip()[:70])  # damaged
        told = [phrase for state in states for phrase in self._step(state, line)]
        if len(states) > 1 or self._find is not _digits:  # then a state is often printed twice
            told = [phrase for phrase in told if phrase[1:] != (str(LEAP), str(LEAP), "0")]
        return told if states else [("remark",)] * bool(text.strip())

    def _step(self, state: str, line: int) -> list[Words]:
        state = state.translate(self._pegs)[:: self._way]
        if len(state) != self._disks or state.strip("012345"):
            self._stray = self._stray or line * bool(self.start)
            return [("remark",)]
        if self._stray:
            raise Unreadable("check.unlike", self._stray)
        if self.start is None:
            # Stacks are often printed only after each move.
            is_late = self._find is _stacks and len(set(state[:-1])) == 1 < len(set(state))
            first = state[0] * self._disks if is_late else state
            self.start, self._last = from_state_text(first), int(first, 8)
            return self._step(state, line) if is_late else []
        before, self._last = self._last, int(state, 8)
        changed = before ^ self._last
        shift = (changed.bit_length() - 1) // 3 * 3
        if not changed or changed >> shift << shift != changed:
            return [(MOVE, str(LEAP), str(LEAP), str(len(f"{changed:o}".replace("0", ""))))]
        return [(MOVE, str(before >> shift & 7), str(self._last >> shift & 7), str(shift // 3 + 1))]


class PlannerMoves:
    """`(move d1 d2 peg3)` takes a disk off what it stands on, and puts it on a disk or a peg."""

    start = None

    def __init__(self, actions: list[re.Match[str]]) -> None:
        names = {name for a in actions for name in a.group(4, 5) if not name.startswith(a[2])}
        self._pegs = {name: peg for peg, name in enumerate(sorted(names))}
        self._home = min({0, 1, 2} - {self._pegs.get(action[5]) for action in actions[:2]})

    @classmethod
    def of(cls, lines: list[str]) -> "PlannerMoves | None":
        actions = [action for line in lines if (action := _ACTION.fullmatch(line.lower()))]
        is_plan = len(actions) > 1 and actions[0][4].startswith(actions[0][2])
        return cls(actions) if is_plan else None

    def retell(self, text: str, line: int) -> list[Words]:
        if not (action := _ACTION.fullmatch(text[:400].lower())):
            return [("remark",)] * bool(text.strip())
        source, target = (self._pegs.get(name, self._home) for name in action.group(4, 5))
        self._pegs[action[1]] = target
        return [(MOVE, str(source), str(target), action[3])]
