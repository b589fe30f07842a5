"""Groups a file's phrases into wordings, and picks the one that its moves are usually in."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from game.checker.errors import Unreadable
from game.checker.reading.choosing import best
from game.checker.reading.fields import best_fields, misfits
from game.checker.reading.legality import count_illegal, is_aimless
from game.checker.reading.shapes import disks_said, fixed_words, shapes_of
from game.checker.reading.table import Table
from game.checker.reading.transcript import Transcript
from game.checker.reading.words import MARKS, NAME, NUMBER, Words, count_marks, count_slots
from game.core.rules import MAX_PEGS, MIN_PEGS

_MOST_WORDINGS = 40  # This bounds the work on a file of prose.
_WHOLE_JOB = re.compile(
    r"\d+ steps|(in|took|takes) \d+ moves|共 .{0,8}\d+ [次步]|\ball\b|\btower from|所 有"
)
_SIGNS = {*MARKS, *"-:([#"}


class Wording:
    """The phrases of one shape, taken as moves. `moves` has only the first of them."""

    def __init__(self, transcript: Transcript, shape: Words, kinds: set[int]) -> None:
        self.transcript, self.shape, self.kinds = transcript, shape, kinds
        self.count = transcript.total(kinds)
        self.rows = [transcript.words[kind] for kind in transcript.sample(kinds)]
        self.table = Table(shape, self.rows)
        self.ways = best_fields(self.table)
        self.fields = self.ways[0]
        self.moves = [self.fields.pick(row) for row in self.rows]
        self.pegs = {peg for move in self.moves for peg in move[:2]}

    @classmethod
    def of(cls, text: str) -> "Wording":
        """The commonest wording of a text."""
        transcript = Transcript.of(text)
        return wordings_in(transcript, shapes_of(transcript.words))[0]

    @cached_property
    def illegal_moves(self) -> int:
        return count_illegal(self.moves)


def wordings_in(transcript: Transcript, shapes: list[Words]) -> list[Wording]:
    """Every shape with room for two pegs. Those with an arrow come first, then the commonest."""
    kinds = defaultdict(set)
    for kind, shape in enumerate(shapes):
        if shape.count(NAME) > 1 or shape.count(NUMBER) > 1:
            kinds[shape].add(kind)
    likely = sorted(kinds, key=lambda s: (not count_marks(s), -transcript.total(kinds[s])))
    return [Wording(transcript, shape, kinds[shape]) for shape in likely[:_MOST_WORDINGS]]


def usual_wording(transcript: Transcript, wordings: list[Wording], disks: int | None) -> Wording:
    """The wording that most surely holds moves. `disks` is their number, if the user gave it."""
    credible = [wording for wording in wordings if could_be_moves(wording, disks)]
    if not credible:
        raise _why_no_moves(transcript)
    criteria = (
        repeats,
        is_no_trace,
        is_plainly_a_move,
        is_tidy,
        share_of_legal_moves,
        frequency,
        is_bare,
        names_disk,
        brevity,
    )
    return best(credible, criteria)[0]


def _why_no_moves(transcript: Transcript) -> Unreadable:
    # A title says "to" as well, so that word counts only in a file as long as three disks' list.
    marks: Collection[str] = MARKS if len(transcript.stream) >= 7 else {">"}
    marked = {
        kind
        for kind, words in enumerate(transcript.words)
        if count_slots(words) and any(word in marks for word in words)
    }
    if marked:
        return transcript.refusal("check.garbled", marked)
    return Unreadable("check.no_moves", n=transcript.total(transcript.line_ends))


# These rules say whether a wording could hold moves at all.


def could_be_moves(wording: Wording, disks: int | None) -> bool:
    """Without an arrow or a word such as "to", it takes more than two letters to make a move.

    >>> [could_be_moves(Wording.of(text), None) for text in ("go A to B", "plan A or B")]
    [True, False]
    """
    if wording.count == 1 and is_title_or_total(wording):
        return False
    if is_directed(wording):
        return True
    if shows_stacks(wording) or shows_towers(wording):
        return False
    if not repeats(wording):
        return is_bare(wording) or disks in (1, 2) or ends_like_one_disk(wording)
    if is_tidy(wording) and (fills_the_file(wording) or uses_our_letters(wording)):
        return True
    return plays_like_a_solution(wording)


def is_title_or_total(wording: Wording) -> bool:
    """It speaks of the tower or of several moves, or it has no number and ends in a colon.

    >>> is_title_or_total(Wording.of("It took 7 moves from A to C"))
    True
    >>> is_title_or_total(Wording.of("Solution from A to C:"))
    True
    """
    words = wording.rows[0]
    is_heading = words[-1] == ":" and NUMBER not in wording.shape
    return (
        is_heading or bool(_WHOLE_JOB.search(" ".join(words))) or not is_about_single_disks(wording)
    )


def is_directed(wording: Wording) -> bool:
    """An arrow or a known word tells the source from the target.

    >>> is_directed(Wording.of("A -> C")), is_directed(Wording.of("von A nach C"))
    (True, False)
    """
    return bool(wording.table.directed_pairs)


def shows_stacks(wording: Wording) -> bool:
    """Numbers in brackets are the disks on a peg, if other such brackets are empty.

    >>> shows_stacks(Wording.of("[]; [2]; [3, 1]; []")), shows_stacks(Wording.of("[3, 1]"))
    (True, False)
    """
    if NUMBER not in wording.shape or wording.shape[wording.fields.source] == NAME:
        return False
    opening = wording.shape[: wording.shape.index(NUMBER)]
    transcript = wording.transcript
    shapes = enumerate(shapes_of(transcript.words))
    return transcript.total(kind for kind, shape in shapes if shape == opening) > 1


def shows_towers(wording: Wording) -> bool:
    """Each row is a whole tower, as its disks in order or as one peg for every disk.

    >>> shows_towers(Wording.of("before; 3 2 1; after; 3 2 1"))
    True
    >>> shows_towers(Wording.of("(0, 0, 0); (2, 2, 2)"))
    True
    """
    phrases = wording.transcript.words
    if len(wording.transcript.stream) == 1:  # Then "1 2 3" is one move.
        return False
    shows_a_tall_tower = any(_tower_height(words) > 2 for words in phrases)
    lowest = 2 if shows_a_tall_tower and not repeats(wording) else 3  # "1 2" is usually a move.

    def is_tower(row: Words) -> bool:
        slots = [row[at] for at in wording.table.slots]
        return _tower_height(row) >= lowest or (len(slots) > 2 and len(set(slots)) == 1)

    return all(map(is_tower, wording.rows))


def _tower_height(words: Words) -> int:
    """How many numbers there are, if they count up from 1 or down to it, and otherwise 0."""
    disks = [int(word) for word in words if word.isdecimal()]
    in_order = list(range(1, len(disks) + 1))
    return len(disks) if in_order in (disks, disks[::-1]) else 0


def ends_like_one_disk(wording: Wording) -> bool:
    """The whole solution for one disk may follow a prompt on its line.

    >>> ends_like_one_disk(Wording.of("How many? 1 3"))
    True
    """
    return wording.rows[0][-2:] in (("a", "c"), ("1", "3"), ("0", "2"))


def is_tidy(wording: Wording) -> bool:
    """Nothing varies but the move and a count of steps.

    >>> is_tidy(Wording.of("1 A C; 2 A B"))
    True
    >>> is_tidy(Wording.of("go(A, C, B); go(A, B, C); go(C, B, A)"))
    False
    """
    table, fields = wording.table, wording.fields
    names = [at for at, word in enumerate(wording.shape) if word == NAME and at not in fields]
    return all(len(set(table.column(at))) == 1 for at in names) and not misfits(table, fields)


def fills_the_file(wording: Wording) -> bool:
    """Most phrases are in this wording, and it names few enough pegs.

    Bare pairs may use every peg and a stray one. Among unknown words, only three are believed.

    >>> fills_the_file(Wording.of("Hanoi; 1 3; 1 3; 1 3"))
    True
    """
    most_pegs = MAX_PEGS + 1 if is_bare(wording) else MIN_PEGS
    return wording.count > len(wording.transcript.stream) / 2 and len(wording.pegs) <= most_pegs


def uses_our_letters(wording: Wording) -> bool:
    """The pegs are among A to F, and go together in more ways than a label's letters would.

    >>> uses_our_letters(Wording.of("A nach C; A nach B; C nach B"))
    True
    """
    return wording.pegs <= set("abcdef") and len(set(wording.moves)) > 2


def plays_like_a_solution(wording: Wording) -> bool:
    """The moves are legal, or most are and they keep to three pegs. Rows of digits seldom do so.

    >>> plays_like_a_solution(Wording.of("1 nach 3; 1 nach 2; 3 nach 2"))
    True
    >>> plays_like_a_solution(Wording.of("2 1; 3 1; 3 2"))
    False
    """
    has_stray_numbers = min(wording.pegs).isdigit() and not is_tidy(wording)
    if has_stray_numbers or is_aimless(wording.moves):
        return False
    if not wording.illegal_moves:
        return True
    is_mostly_legal = wording.illegal_moves < len(wording.moves) / 2
    return is_mostly_legal and len(wording.pegs) == MIN_PEGS and is_tidy(wording)


# These are the criteria for the usual wording. With each, more is better.


def repeats(wording: Wording) -> bool:
    """It comes at least as often as two disks need moves. A title and a summary do not.

    >>> repeats(Wording.of("A -> C; A -> C"))
    False
    """
    return wording.count >= 3


def is_about_single_disks(wording: Wording) -> bool:
    """A line that moves several disks is a title, or a trace of the recursion.

    >>> is_about_single_disks(Wording.of("Move 3 disks from A to C"))
    False
    """
    return all(disks_said(row[: wording.fields.target]) < 2 for row in wording.rows)


def is_no_trace(wording: Wording) -> bool:
    """Two different moves are too few for a trace, whatever they say about disks.

    They are what is left of a list for two disks when its first line has run into a prompt.

    >>> is_no_trace(Wording.of("Move 2 disks from A to C; Move 1 disks from B to C"))
    True
    """
    return is_about_single_disks(wording) or wording.count == len(set(wording.moves)) == 2


def is_plainly_a_move(wording: Wording) -> bool:
    """It has a direction, or is a bare, legal pair that comes too seldom to be a picture's row.

    >>> is_plainly_a_move(Wording.of("1 3")), is_plainly_a_move(Wording.of("1 3; 1 2; 3 2"))
    (True, False)
    """
    is_pair = is_bare(wording) and wording.shape.count(NAME) <= 2
    return is_directed(wording) or (is_pair and not wording.illegal_moves and not repeats(wording))


def share_of_legal_moves(wording: Wording) -> float:
    """Moves play better than a trace of the calls does. One or two lines show nothing.

    >>> share_of_legal_moves(Wording.of("A C; A B; C B; B B"))
    0.75
    """
    return 1 - wording.illegal_moves / len(wording.moves) if repeats(wording) else 0


def frequency(wording: Wording) -> int:
    """More of the file is accounted for.

    >>> frequency(Wording.of("A -> B; A -> C"))
    2
    """
    return wording.count


def is_bare(wording: Wording) -> bool:
    """It has no words but an arrow or its like, as no title has.

    >>> is_bare(Wording.of("1: A to C")), is_bare(Wording.of("Solution: A to C"))
    (True, False)
    """
    return fixed_words(wording.shape) <= _SIGNS


def names_disk(wording: Wording) -> bool:
    """It is a sentence about one disk.

    >>> names_disk(Wording.of("Move disk 1 from A to C"))
    True
    """
    return not is_bare(wording) and wording.fields.disk is not None


def brevity(wording: Wording) -> int:
    """A title or a summary has more to say than a move.

    >>> brevity(Wording.of("go A to C")) > brevity(Wording.of("all went from A to C"))
    True
    """
    return -len(wording.shape)
