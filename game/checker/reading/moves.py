"""Gathers a file's moves: the phrases in the usual wording, and any others that belong with them.

A base case is often worded differently, and a prompt may run into the first move. A title or a
summary can look just the same, so what a phrase is also depends on where it stands.
"""

import re
from collections.abc import Collection
from itertools import pairwise, product
from typing import NamedTuple

from game.checker.reading.fields import Fields
from game.checker.reading.legality import Said, count_illegal
from game.checker.reading.shapes import disks_said, fixed_words, shapes_of
from game.checker.reading.transcript import Transcript
from game.checker.reading.wordings import (
    Wording,
    is_about_single_disks,
    is_bare,
    is_directed,
    is_tidy,
    names_disk,
    repeats,
    usual_wording,
    wordings_in,
)
from game.checker.reading.words import NAME, Words, count_marks

Moves = dict[int, Said]  # The key is the kind of phrase.
_NO_VALUE = re.compile(r"\b(none|null|nil|nan|undefined)\b|dis[kc] - \d")


class Draft(NamedTuple):
    """A file, and the phrases that are so far taken as its moves."""

    transcript: Transcript
    shapes: list[Words]  # There is one for each kind of phrase.
    wordings: list[Wording]
    usual: Wording
    fields: Fields
    moves: Moves

    @classmethod
    def begin(
        cls, transcript: Transcript, disks: int | None = None, peg_names: Collection[str] = ()
    ) -> "Draft":
        """Takes only the usual wording, read in the likeliest way."""
        shapes = shapes_of(transcript.words, peg_names)
        wordings = wordings_in(transcript, shapes)
        usual = usual_wording(transcript, wordings, disks)
        return cls(transcript, shapes, wordings, usual, usual.fields, {}).read_as(usual.fields)

    @classmethod
    def of(cls, text: str) -> "Draft":
        return cls.begin(Transcript.of(text))

    def read_as(self, fields: Fields) -> "Draft":
        moves = {kind: fields.pick(self.transcript.words[kind]) for kind in self.usual.kinds}
        return self._replace(fields=fields, moves=moves)

    @property
    def span(self) -> range:
        return self.transcript.span(self.moves)

    @property
    def total(self) -> int:
        return self.transcript.total(self.moves)

    def first_moves(self) -> list[Said]:
        return [self.moves[kind] for kind in self.transcript.sample(self.moves)]


class OtherWording(NamedTuple):
    """Another wording, and the moves that it would add to a draft."""

    draft: Draft
    wording: Wording
    moves: Moves
    glued_at: int | None  # This is where the usual wording stands inside it, if it does.

    @classmethod
    def read(cls, draft: Draft, wording: Wording) -> "OtherWording":
        at = glued_at(draft.usual, wording)
        fields = wording.fields if at is None else draft.fields
        moves = {kind: fields.pick(draft.transcript.words[kind][at:]) for kind in wording.kinds}
        return cls(draft, wording, moves, at)

    @classmethod
    def of(cls, text: str) -> "OtherWording":
        """The first wording of a text that is not the usual one."""
        draft = Draft.of(text)
        return cls.read(draft, next(w for w in draft.wordings if w is not draft.usual))

    @property
    def is_glued(self) -> bool:
        return self.glued_at is not None


def with_other_wordings(draft: Draft) -> Draft:
    """Adds each other wording that holds moves.

    >>> with_other_wordings(Draft.of("top: A to B; disk 2: A to C; top: B to C")).total
    3
    """
    for wording in draft.wordings:
        if wording is not draft.usual:
            other = OtherWording.read(draft, wording)
            if has_same_pegs(other) and (other.is_glued or is_alike(other)) and _belongs(other):
                draft = draft._replace(moves=draft.moves | other.moves)
    return with_glued_base_case(draft)


def with_glued_base_case(draft: Draft) -> Draft:
    """A prompt may also run into a first move that is in the second wording.

    >>> text = "n? go A to C; A -> B; go C to B; A -> C; go B to A; B -> C; go A to C"
    >>> with_other_wordings(Draft.of(text)).total
    7
    """
    taken = [wording for wording in draft.wordings if wording.kinds <= draft.moves.keys()]
    left = [wording for wording in draft.wordings if wording not in taken]
    for host, wording in product(taken, left):
        if host is not draft.usual and glued_at(host, wording):
            other = OtherWording.read(draft._replace(usual=host, fields=host.fields), wording)
            is_first = draft.transcript.span(other.moves).stop <= draft.span.start
            if is_first and has_same_pegs(other) and opens_the_list(other):
                draft = draft._replace(moves=draft.moves | other.moves)
    return draft


def _belongs(other: OtherWording) -> bool:
    span, own = other.draft.span, other.draft.transcript.span(other.moves)
    if own.stop <= span.start:
        return opens_the_list(other)
    if own.start >= span.stop:
        return closes_the_list(other)
    return stands_among_the_moves(other)


def opens_the_list(other: OtherWording) -> bool:
    """Before the moves, a line is a title unless it ends like them and the list needs it.

    >>> opens_the_list(OtherWording.of("How many? A -> B; A -> C; B -> C"))
    True
    >>> opens_the_list(OtherWording.of("Solving A -> C; A -> B; A -> C; B -> C"))
    False
    """
    draft, shape = other.draft, other.wording.shape
    if not (other.is_glued or shape[1:] == draft.usual.shape[1 - len(shape) :]):
        return False
    is_adjacent = draft.transcript.span(other.moves).stop == draft.span.start
    is_needed = added_illegal_moves(other) < 0 or (is_adjacent and is_one_move_short(draft))
    return is_needed or cannot_be_a_title(other)


def closes_the_list(other: OtherWording) -> bool:
    """After the moves, a line counts if the list needs it, but a summary never stands in for one.

    >>> closes_the_list(OtherWording.of("A -> B; A -> C; B -> C done"))
    True
    >>> closes_the_list(OtherWording.of("A -> B; A -> C; All moved from A to C"))
    False
    """
    draft, is_sure = other.draft, cannot_be_a_title(other)
    leaves_the_start = other.wording.moves[0][0] == draft.first_moves()[0][0]
    if leaves_the_start and other.glued_at != 0 and not is_sure:
        return False
    _refuse_extra_arrows(other)
    return is_sure or is_one_move_short(draft)


def stands_among_the_moves(other: OtherWording) -> bool:
    """Between moves, a line that is like them is a move, a picture or a call, or else is refused.

    >>> stands_among_the_moves(OtherWording.of("top: A to B; disk 2: A to C; top: B to C"))
    True
    """
    _refuse_extra_arrows(other)
    fits = added_illegal_moves(other) <= 0
    if may_be_picture_or_call(other):
        return fits
    is_base_case = is_directed(other.wording) and takes_turns(other)
    if fits or is_base_case or other.is_glued or cannot_be_a_title(other):
        return True
    raise other.draft.transcript.refusal("check.garbled", other.moves)


def _refuse_extra_arrows(other: OtherWording) -> None:
    if _has_extra_arrows(other):
        raise other.draft.transcript.refusal("check.garbled", other.moves)


def _has_extra_arrows(other: OtherWording) -> bool:
    return count_marks(other.wording.shape) > max(count_marks(other.draft.usual.shape), 1)


def glued_at(usual: Wording, other: Wording) -> int | None:
    """Where the usual wording stands in a rare line that adds a prompt or a comment to it.

    >>> glued_at(Wording.of("A -> C; B -> C"), Wording.of("How many? A -> B"))
    3
    """
    words, size = other.rows[0], len(usual.shape)
    is_rare = not repeats(other) and other.count <= usual.count / 2
    if is_rare and any(map(str.isalpha, words)):
        for at in (0, len(words) - size):
            if other.shape[at:][:size] == usual.shape and not disks_said(words[:at]):
                return at
    return None


def has_same_pegs(other: OtherWording) -> bool:
    """It brings no new peg, except that a short list may not yet have shown all of A, B and C.

    >>> has_same_pegs(OtherWording.of("A -> B; A -> C; B -> C; choose 1 to 9"))
    False
    """
    known = other.draft.usual.pegs
    pegs = known.union(*(move[:2] for move in other.moves.values()))
    return pegs == known or pegs <= set("abc")


def is_alike(other: OtherWording) -> bool:
    """It has a direction, shares words with the moves or takes turns with them.

    A trace, an echo or a broken line is never taken for a move.

    >>> is_alike(OtherWording.of("1: A -> B; then A to C; 1: B -> C"))
    True
    """
    wording = other.wording
    if not is_about_single_disks(wording) or is_echo(other) or lacks_a_value(wording.rows[0]):
        return False
    shared = fixed_words(wording.shape) & fixed_words(other.draft.usual.shape)
    is_similar = is_directed(wording) or len(shared) > 1
    is_in_step = names_two_pegs(wording) and repeats(other.draft.usual) and takes_turns(other)
    return (is_similar or is_in_step) and not _has_extra_arrows(other)


def names_two_pegs(wording: Wording) -> bool:
    """It has two pegs by name and no third, and only a move varies in it.

    >>> names_two_pegs(Wording.of("A == B")), names_two_pegs(Wording.of("hanoi(A, B, C)"))
    (True, False)
    """
    has_names = wording.shape[wording.fields.source] == NAME
    return has_names and is_tidy(wording) and not is_call(wording)


def is_call(wording: Wording) -> bool:
    """Every row names three pegs, as a call of the recursion does.

    >>> is_call(Wording.of("hanoi(2, A, C, B)"))
    True
    """
    pegs = wording.pegs | set("abc")
    return all(len(pegs.intersection(row)) > 2 for row in wording.rows)


def is_echo(other: OtherWording) -> bool:
    """It tells the same moves again in other words.

    >>> is_echo(OtherWording.of("A -> B; did A to B; A -> C; did A to C"))
    True
    """
    usual, wording = other.draft.usual, other.wording
    return [move[:2] for move in wording.moves] == [move[:2] for move in usual.moves]


def lacks_a_value(words: Words) -> bool:
    """A program printed its language's word for nothing, or a disk below zero.

    >>> lacks_a_value(("a", ">", "none"))
    True
    """
    return bool(_NO_VALUE.search(" ".join(words)))


def cannot_be_a_title(other: OtherWording) -> bool:
    """No title is a bare arrow, or moves a numbered disk in the usual words.

    >>> cannot_be_a_title(OtherWording.of("A to C; disk 2 from A to B; disk 1 from C to B"))
    True
    """
    if other.is_glued:
        return names_disk(other.draft.usual)
    return is_bare(other.wording) and is_directed(other.wording)


def may_be_picture_or_call(other: OtherWording) -> bool:
    """More varies in it than a move, or all that it shares with the moves is two slots.

    >>> may_be_picture_or_call(OtherWording.of("1 2; peg 2 1; 1 3; 2 3"))
    True
    """
    if other.is_glued:
        return not fixed_words(other.draft.usual.shape)
    return not is_tidy(other.wording)


def takes_turns(other: OtherWording) -> bool:
    """Disk 1 makes every other move, and so one more than all the other disks together.

    >>> takes_turns(OtherWording.of("top: A to B; disk 2: A to C; top: B to C"))
    True
    """
    draft = other.draft
    order = draft.transcript.sample(draft.moves | other.moves)
    alternates = all((a in other.moves) != (b in other.moves) for a, b in pairwise(order))
    return alternates or abs(other.wording.count - draft.usual.count) == 1


def added_illegal_moves(other: OtherWording) -> int:
    """How many more moves are illegal with these than without. It is negative if they mend some.

    >>> added_illegal_moves(OtherWording.of("n? A -> C; A -> B; C -> B"))
    -1
    """
    moves = other.draft.moves
    both = moves | other.moves
    order = other.draft.transcript.sample(both)
    without = count_illegal(moves[kind] for kind in order if kind in moves)
    return count_illegal(both[kind] for kind in order) - without


def is_one_move_short(draft: Draft) -> bool:
    """A shortest solution has 1, 3, 7 or 15 moves, and so on.

    >>> is_one_move_short(Draft.of("A -> B; A -> C"))
    True
    """
    return (draft.total + 2).bit_count() == 1
