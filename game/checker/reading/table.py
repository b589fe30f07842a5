"""The first phrases of one shape as rows, and what words and patterns say about each column."""

import re
from functools import cached_property
from itertools import pairwise, permutations

from game.checker.reading.choosing import most
from game.checker.reading.shapes import shapes_of
from game.checker.reading.words import MARKS, NAME, NUMBER, Words, words_of

Pair = tuple[int, int]  # The places of a source and a target in a phrase.
_MOST_SLOTS = 16  # Every pair of slots is tried, so this bounds the work.

# Each label is what may stand around a slot, which is the §.
DISK = (
    r"\b(dis[kc]|plate|ring|d|盘|碟|盘 子)( no| number| [:#=号为])* §"
    r"|[第为] § (个 )?(圆 )?[盘碟层]|§ 号 (圆 )?[盘碟]"
)
STEP = r"(step|步 骤|步 数|/)( [:#=])* §|§ [步次/]"
AMOUNT = r"§ (dis[kc]|个)|^§ (?![:>])"  # As in "move 1 disk", or a list that is all "1."
FROM = r"(<|\bfrom|\bsource|\bsrc|从|由)( [a-z]{3,}| [:=])? §"
TO = r"(\bto|\bonto|\btarget|\bdest\w*|\bdst|[到至向往])( [a-z]{3,}| [:=])? §"


class Table:
    def __init__(self, shape: Words, rows: list[Words]) -> None:
        self.shape, self.rows = shape, rows
        self.slots = [at for at, word in enumerate(shape) if word in (NUMBER, NAME)][-_MOST_SLOTS:]
        self.labelled = {label: self._slots_with(label) for label in (DISK, STEP, AMOUNT, FROM, TO)}
        numbers = {at for at in self.slots if shape[at] == NUMBER}
        self.not_pegs = (numbers & self.labelled[DISK]) | self.labelled[STEP]
        self.open_numbers = numbers - self.not_pegs

    @classmethod
    def of(cls, text: str) -> "Table":
        """The table of some phrases of one shape, with semicolons between them.

        >>> table = Table.of("step 1: disk 1 from 1 to 3; step 2: disk 2 from 1 to 2")
        >>> table.labelled[STEP], table.labelled[DISK], sorted(table.open_numbers)
        ({1}, {4}, [6, 8])
        """
        rows = [words_of(phrase) for phrase in text.split(";")]
        return cls(shapes_of(rows)[0], rows)

    def column(self, at: int) -> list[str]:
        return [row[at] for row in self.rows]

    @cached_property
    def pairs(self) -> list[Pair]:
        """Both pegs of a move are names, or both are numbers."""
        return [(a, b) for a, b in permutations(self.slots, 2) if self.shape[a] == self.shape[b]]

    @cached_property
    def directed_pairs(self) -> list[Pair]:
        free = [pair for pair in self.pairs if self.not_pegs.isdisjoint(pair)]
        return [pair for pair in free if says_from_and_to(self, pair) or has_arrow(self, pair)]

    def _slots_with(self, label: str) -> set[int]:
        def surroundings(at: int) -> str:
            words = self.rows[0]
            return " ".join((*words[:at][-4:], "§", *words[at + 1 : at + 4]))

        return {at for at in self.slots if re.search(label, surroundings(at))}


def says_from_and_to(table: Table, pair: Pair) -> bool:
    """Words label both pegs, in either order.

    >>> says_from_and_to(Table.of("to C from A"), (3, 1))
    True
    """
    source, target = pair
    return source in table.labelled[FROM] and target in table.labelled[TO]


def has_arrow(table: Table, pair: Pair) -> bool:
    """An arrow, or a word such as "to", leads from one to the other past no third peg.

    >>> has_arrow(Table.of("C <- A"), (2, 0)), has_arrow(Table.of("A -> B C"), (0, 3))
    (True, False)
    """
    source, target = pair
    words, between = table.rows[0], range(min(pair) + 1, max(pair))
    for at in between:
        is_short = len(words[at]) < 3  # In "to destination C", the long word is only a label.
        if table.shape[at] == table.shape[source] and at not in table.not_pegs and is_short:
            return False
    marks = MARKS.intersection(words[at] for at in between)
    if source > target:
        return "<" in marks
    return bool(marks) and target not in table.labelled[FROM]


def counts_steps(table: Table, at: int) -> bool:
    """The number mostly goes up by one, so a missing line does not hide it.

    It goes up by two where a base case in other words takes every other step.

    >>> counts_steps(Table.of("1 A C; 2 A B; 4 A C; 5 B A"), 0)
    True
    """
    rises = [int(b) - int(a) for a, b in pairwise(table.column(at))]
    return any(most(rise == stride for rise in rises) for stride in (1, 2))


def never_changes(table: Table, at: int) -> bool:
    """A constant says nothing, unless it is a 1 that may be a disk printed wrongly.

    >>> never_changes(Table.of("move 1 disk A C; move 1 disk A B"), 1)
    True
    >>> never_changes(Table.of("move 1 A C; move 1 A B"), 1)
    False
    """
    first, *others = table.column(at)
    may_be_disk = first == "1" and at not in table.labelled[AMOUNT]
    return set(others) == {first} and not may_be_disk


def is_third_peg(table: Table, at: int, pair: Pair) -> bool:
    """The number is always the peg that the move leaves alone. Three rows can do that by chance.

    >>> is_third_peg(Table.of("1 3 2; 1 2 3; 3 2 1; 1 3 2"), 2, (0, 1))
    True
    """
    trios = {frozenset(row[place] for place in (at, *pair)) for row in table.rows}
    return len(table.rows) > 3 and [len(trio) for trio in trios] == [3]
