"""The ways to write a position on a line. Each gives states: a digit for each disk's peg."""

import re
import unicodedata
from collections.abc import Callable

from game.checker.reading.words import count_marks, count_slots, words_of
from game.core.rules import MAX_PEGS, MIN_PEGS

Notation = Callable[[str], list[str]]
_LABEL = r"^\W*(?:(?:step|move|第)\s*\d+\s*[步:]|\d+\s*[:.)、](?!\d))|[a-z]{0,12} ?=|states?|状态"
_TUPLE = r"[(\[]((?:[ ']?[0-6A-F]'?[, ] ?)+'?[0-6A-F])'?[)\]]"
_CALL = r"\w\([^()]*\)"  # As in a trace of the recursion.
_STACK = r"[(\[][\d, ]*[)\]]"


def digits(line: str) -> list[str]:
    """Numbers on a line that has nothing else to say but a label.

    >>> digits("Step 2: 012"), digits("00 -> 01"), digits("Total: 15")
    (['012'], ['00', '01'], [])
    """
    if line.isascii() and line.isdigit():
        return [line]
    text = re.sub(_LABEL, " ", unicodedata.normalize("NFKC", line).lower())
    has_letters = re.search(r"[^\W\d]", text)
    return [] if has_letters else re.findall("[0-9]+", text)


def tuples(line: str) -> list[str]:
    """A peg for each disk, in brackets.

    >>> tuples("(1, 1, 3)"), tuples("now ['A', 'C']")
    (['113'], ['02'])
    """
    as_digits = str.maketrans("ABCDEF", "012345", " ,'")
    return [state.translate(as_digits) for state in re.findall(_TUPLE, line)]


def stacks(line: str) -> list[str]:
    """The disks of each peg in brackets, unless a move comes first on the line.

    >>> stacks("[3, 2] [] [1]"), stacks("A to C [3, 2] [] [1]")
    (['002'], [])
    """
    if not (found := _stacks_anywhere(line)):
        return []
    opening = words_of(re.split(r"[(\[]", line)[0])
    has_move = count_marks(opening) and count_slots(opening) > 1
    return [] if has_move else found


def _stacks_anywhere(text: str) -> list[str]:
    pegs = [re.findall("[1-9][0-9]?", stack) for stack in re.findall(_STACK, text)]
    if not MIN_PEGS <= len(pegs) <= MAX_PEGS:
        return []
    largest_first = sorted((-int(disk), peg) for peg, disks in enumerate(pegs) for disk in disks)
    return ["".join(str(peg) for _, peg in largest_first)]


def position_in(lines: list[str], beside_a_move: bool = False) -> str | None:
    """The one position that some lines show together, in any notation.

    >>> position_in(["A: [2]", "B: []", "C: [1]"])
    '02'
    """
    text = " ".join(lines)
    found = _stacks_anywhere(text)
    if not found and not beside_a_move:  # A move's own numbers could pass for a state.
        text = re.sub(_CALL, " ", text)
        found = tuples(text) or re.findall(r"\b[0-5]{2,}\b", text)
    return found[0] if len(found) == 1 else None


def count_changes(one: str, other: str) -> int:
    """How many disks are on different pegs in two states of one length.

    >>> count_changes("000", "012")
    2
    """
    return sum(a != b for a, b in zip(one, other, strict=True))
