"""Recognises a list of states, and retells it as the moves that it means."""

import re
from collections import Counter
from itertools import pairwise

from game.checker.errors import Unreadable
from game.checker.reading.choosing import most
from game.checker.reading.notations import Notation, count_changes, digits, stacks, tuples
from game.checker.reading.words import NAME, Words, count_marks, count_slots, slot_of, words_of
from game.core.notation import from_state_text
from game.core.position import Position
from game.core.puzzle import MAX_DISKS

MOVE = ">"  # This opens a retold move, and its source, target and disk follow.
LEAP = -1  # These are the pegs of a step that changes no disk, or several. Its disk is how many.
_REMARK = ("remark",)
_STANDSTILL = (MOVE, str(LEAP), str(LEAP), "0")
_DAMAGED_DIGITS = re.compile(r"[0-9]+\w[0-9]*|\w[0-9]+")
_FEW = 4  # Fewer states or steps than this show no pattern.


def as_remark(text: str) -> list[Words]:
    return [_REMARK] if text.strip() else []


class States:
    """Retells a file line by line, and remembers the latest state.

    >>> states = States.of(["00", "01", "21", "22"])
    >>> states.retell("00", 1), states.retell("01", 2)
    ([], [('>', '0', '1', '1')])
    """

    def __init__(self, notation: Notation, is_numbered: bool, sample: list[str]) -> None:
        self.start: Position | None = None
        self._notation, self._disks = notation, len(sample[0])
        self._first_on_a_line = 1 if is_numbered else 0
        from_one = notation is not stacks and pegs_count_from_one(sample)
        self._pegs = str.maketrans("123", "012") if from_one else {}
        self._direction = -1 if smallest_disk_is_first(sample) else 1
        self._latest = 0
        self._stray_line: int | None = None

    @classmethod
    def of(cls, lines: list[str]) -> "States | None":
        """The first notation in which a file's opening lines are a list of states."""
        for notation in (digits, tuples, stacks):
            rows = [row for row in map(notation, lines) if row]
            if not rows:
                continue
            others = [words_of(line) for line in lines if line.strip() and not notation(line)]
            is_numbered = rows_are_numbered(rows)
            found = [state for row in rows for state in (row[1:] if is_numbered else row)]
            states = alike_states(found)
            if not states or are_pictures(rows, others) or are_bare_moves(notation, rows, states):
                continue
            if go_step_by_step(states) or (notation is digits and is_short_list(states, others)):
                return cls(notation, is_numbered, states)
        return None

    def retell(self, text: str, line: int) -> list[Words]:
        states = self._notation(text)[self._first_on_a_line :]
        if not states and _DAMAGED_DIGITS.fullmatch(word := text.strip()[: MAX_DISKS + 1]):
            states = [word]
        if not states:
            return as_remark(text)
        told = [phrase for state in states for phrase in self._step_to(state, line)]
        if len(states) == 1 and self._notation is digits:
            return told
        return [phrase for phrase in told if phrase != _STANDSTILL]  # These often repeat a state.

    def _step_to(self, written: str, line: int) -> list[Words]:
        state = written.translate(self._pegs)[:: self._direction]
        if not _is_state(state, self._disks):
            self._note_stray(state, line)
            return [_REMARK]
        if self._stray_line:
            raise Unreadable("check.unlike", self._stray_line)
        if self.start is None:
            is_late = self._notation is stacks and is_one_move_from_a_tower(state)
            first = state[0] * self._disks if is_late else state
            self.start, self._latest = from_state_text(first), int(first, 8)
            if not is_late:
                return []
        before, self._latest = self._latest, int(state, 8)
        return [move_between(before, self._latest)]

    def _note_stray(self, state: str, line: int) -> None:
        """A number of another length may be a prompt's answer or a total, but not in mid-list."""
        if self.start is None:
            return
        self._stray_line = self._stray_line or line
        may_be_total = state.isdigit() and self._notation is digits
        if not may_be_total and (self._notation is stacks or len(state) == self._disks):
            raise Unreadable("check.unlike", self._stray_line)


def move_between(before: int, after: int) -> Words:
    """States are read as octal numbers, so that the disk that moved is found without a loop.

    >>> move_between(0o002, 0o012), move_between(0o000, 0o011)
    (('>', '0', '1', '2'), ('>', '-1', '-1', '2'))
    """
    changed = f"{before ^ after:o}"  # It has a 0 for each disk that stayed, and no leading 0.
    moved = len(changed) - changed.count("0")
    if moved != 1:
        return MOVE, str(LEAP), str(LEAP), str(moved)
    disk = len(changed)
    shift = 3 * (disk - 1)
    return MOVE, str(before >> shift & 7), str(after >> shift & 7), str(disk)


def _is_state(text: str, disks: int) -> bool:
    return len(text) == disks and not text.strip("012345")


def _changes(states: list[str]) -> list[int]:
    return [count_changes(one, other) for one, other in pairwise(states) if one != other]


# These rules say whether a file is a list of states.


def rows_are_numbered(rows: list[list[str]]) -> bool:
    """Each line has a count from 0 or 1, and then its state.

    >>> rows_are_numbered([["1", "00"], ["2", "01"]])
    True
    """
    counted = (len(row) == 2 and row[0] in (str(n), str(n + 1)) for n, row in enumerate(rows))
    return len(rows) > 1 and all(counted)


def alike_states(found: list[str]) -> list[str]:
    """The states of the commonest length, if they are most of what was found.

    >>> alike_states(["00", "01", "21", "22", "3"]), alike_states(["7", "19", "00"])
    (['00', '01', '21', '22'], [])
    """
    ((disks, _),) = Counter(map(len, reversed(found))).most_common(1)
    if 0 < disks <= MAX_DISKS and most(_is_state(state, disks) for state in found):
        return [state for state in found if _is_state(state, disks)]
    return []


def are_pictures(rows: list[list[str]], others: list[Words]) -> bool:
    """If the other lines may be moves, those are judged, and the states only illustrate them.

    That takes a line that reads like a move for most steps, or one with two slots for every row.

    >>> are_pictures([["00"], ["01"]], [("a", ">", "b")])
    True
    """

    def reads_like_a_move(words: Words) -> bool:
        names = {word for word in words if slot_of(word) == NAME}
        return count_marks(words) > 0 or len(names) > 1

    steps = len(rows) - 1
    if sum(map(reads_like_a_move, others)) > steps / 2:
        return True
    return sum(count_slots(words) > 1 for words in others) >= len(rows)


def are_bare_moves(notation: Notation, rows: list[list[str]], states: list[str]) -> bool:
    """`1 3` is not two states of one disk, and a list that opens with `(1, 3)` has no tower.

    >>> are_bare_moves(digits, [["1", "3"]], ["1", "3"]), are_bare_moves(tuples, [["13"]], ["13"])
    (True, True)
    """
    if notation is tuples:
        return len(set(states[0])) > 1
    return len(states[0]) == 1 and any(len(row) > 1 for row in rows)


def go_step_by_step(states: list[str]) -> bool:
    """Most steps move one disk. A start and an end alone show no move.

    >>> go_step_by_step(["00", "01", "21"]), go_step_by_step(["000", "222"])
    (True, False)
    """
    return most(disks == 1 for disks in _changes(states))


def is_short_list(states: list[str], others: list[Words]) -> bool:
    """A few states need only one proper step, and a file with nothing else needs no step at all.

    >>> is_short_list(["000", "002", "111"], []), is_short_list(["000", "222"], [])
    (True, False)
    """
    changes = _changes(states)
    return len(changes) < _FEW and (1 in changes or not (changes or others))


# These rules say how its states are written.


def pegs_count_from_one(states: list[str]) -> bool:
    """The tower starts on peg 1, and the pegs used are 1, 2 and 3.

    >>> pegs_count_from_one(["11", "12", "32", "33"])
    True
    """
    pegs = set("".join(states))
    return len(states) >= _FEW and set(states[0]) == {"1"} and pegs == set("123")


def smallest_disk_is_first(states: list[str]) -> bool:
    """The smallest disk moves most often.

    >>> smallest_disk_is_first(["00", "10", "12", "22"])
    True
    """
    first, last = (sum(a[end] != b[end] for a, b in pairwise(states)) for end in (0, -1))
    return len(states) >= _FEW and first > last


def is_one_move_from_a_tower(state: str) -> bool:
    """Stacks are often printed only after each move, so that the start is missing.

    >>> is_one_move_from_a_tower("002"), is_one_move_from_a_tower("000")
    (True, False)
    """
    return len(set(state[:-1])) == 1 and state[-1] != state[0]
