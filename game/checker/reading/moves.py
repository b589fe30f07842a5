"""Settles, once for a whole file, which of its phrases are the moves.

The shape that plays best is the usual wording. Every other shape is then a second wording, a
remark, or a reason to refuse the file.
"""

import re
from collections import defaultdict
from collections.abc import Collection
from itertools import islice, pairwise

from game.checker.errors import Unreadable
from game.checker.reading.fields import Columns, Fields, Said, surprises
from game.checker.reading.shapes import disks_said, fixed_words, shapes_of
from game.checker.reading.transcript import Transcript, in_order
from game.checker.reading.words import MARKS, NAME, NUMBER, Words, count_marks, count_slots
from game.text import shorten

Moves = dict[int, Said]  # by kind of phrase
_SAMPLE = 90  # step numbers are exact only up to 99
_NO_VALUE = re.compile(r"\b(none|null|nil|nan|undefined)\b|dis[kc] - \d")


def _sample(transcript: Transcript, kinds: Collection[int]) -> list[int]:
    return list(islice(filter(kinds.__contains__, in_order(transcript.stream)), _SAMPLE))


class Wording(Columns):
    """The phrases of one shape, taken as moves."""

    def __init__(self, transcript: Transcript, shape: Words, kinds: set[int]) -> None:
        super().__init__(shape, [transcript.words[kind] for kind in _sample(transcript, kinds)])
        self.kinds, self.count = kinds, transcript.total(kinds)
        self.moves = list(map(self.best[0].pick, self.rows))
        self.pegs = {peg for move in self.moves for peg in move[:2]}
        self.errors = surprises(self.moves) / len(self.rows)
        self.is_bare = fixed_words(shape) <= {*MARKS, *"-:([#"}
        # Nothing varies but the move and a count of steps.
        names = (at for at, word in enumerate(shape) if word == NAME and at not in self.best[0])
        is_fixed = all(len({row[at] for row in self.rows}) == 1 for at in names)
        self.is_tidy = is_fixed and not self.misfits(self.best[0])
        self.names_disk = not self.is_bare and self.best[0].disk is not None
        # As in "Move 3 disks from A to C": a title, or a trace of the recursion.
        self.is_about_towers = any(disks_said(r[: self.best[0].target]) > 1 for r in self.rows)
        trust = (1 + 1.5 * self.is_directed) / (1 + 4 * (self.is_about_towers and self.count != 2))
        fit = self.count * min(self.count, 3) * trust * max(1 - self.errors, 0.6) ** 2
        self.weight = fit * (1 + 2 * self.is_bare * (self.count < 3)), self.names_disk, -len(shape)

    def is_credible(self, lines: int, disks: int | None) -> bool:
        """Without an arrow or a word like "to", it takes more than two letters to make a move."""
        if self.is_directed or self.count < 3:
            is_last = self.rows[0][-2:] in (("a", "c"), ("1", "3"), ("0", "2"))  # after a prompt
            is_clear = self.is_directed or self.is_bare or disks in (1, 2) or is_last
            return is_clear and not (self.is_about_towers and self.count == 1)
        is_bulk = self.count * 2 > lines and len(self.pegs) < (8 if self.is_bare else 4)
        is_lettered = self.pegs <= set("abcdef") and len(set(self.moves)) > 2
        is_plausible = self.is_tidy and (is_bulk or is_lettered)
        is_aimless = all(a[1] == b[0] for a, b in pairwise(self.moves))  # one disk, to and fro
        is_clear = self.is_tidy or not min(self.pegs).isdigit()
        return is_plausible or (is_clear and self.errors <= 0.2 and not is_aimless)

    def place_in(self, other: "Wording") -> int | None:
        """Where this wording stands in a rare line that adds a prompt or a comment."""
        size, words = len(self.shape), other.rows[0]
        is_rare = other.count <= min(self.count / 2, 2) and any(map(str.isalpha, words))
        places = [at for at in (0, len(words) - size) if other.shape[at:][:size] == self.shape]
        return next((at for at in places if is_rare and not disks_said(words[:at])), None)

    def resembles(self, other: "Wording") -> bool:
        shared = fixed_words(other.shape) & fixed_words(self.shape)
        is_single = count_marks(other.shape) <= max(count_marks(self.shape), 1)
        is_other = other.is_about_towers or _NO_VALUE.search(" ".join(other.rows[0]))
        is_alike = other.is_directed or len(shared) > 1
        return is_alike and is_single and not is_other and other.moves != self.moves


class Sorter:
    def __init__(self, transcript: Transcript, disks: int | None, names: Collection[str]) -> None:
        self.transcript, self._disks = transcript, disks
        self._shapes, groups = shapes_of(transcript.words, names), defaultdict(set)
        for kind, shape in enumerate(self._shapes):
            if max(shape.count(NAME), shape.count(NUMBER)) > 1:
                groups[shape].add(kind)
        likely = sorted(groups, key=lambda s: (not count_marks(s), -transcript.total(groups[s])))
        self._wordings = [Wording(transcript, shape, groups[shape]) for shape in likely[:40]]
        credible = [w for w in self._wordings if w.is_credible(len(transcript.stream), disks)]
        if not credible:
            marks = MARKS if len(transcript.stream) > 6 else {">"}  # a title says "to" as well
            marked = {k for k, w in enumerate(transcript.words) if marks & {*w} and count_slots(w)}
            nothing = Unreadable("check.no_moves", n=transcript.total(transcript.line_ends))
            raise garbled(transcript, marked) if marked else nothing
        self.usual = max(credible, key=lambda wording: wording.weight)

    def moves(self, fields: Fields) -> Moves:
        usual, words = self.usual, self.transcript.words
        moves = {kind: fields.pick(words[kind]) for kind in usual.kinds}
        for other in self._wordings:
            at = usual.place_in(other)
            pick = other.best[0].pick if at is None else fields.pick
            more = {kind: pick(words[kind][at:]) for kind in other.kinds}
            pegs = {peg for move in more.values() for peg in move[:2]} | usual.pegs
            is_same_pegs = pegs == usual.pegs or pegs <= set("abc")
            if is_same_pegs and (at is not None or usual.resembles(other)):
                moves |= more if self._belong(more, moves, other, at is not None) else {}
        self._refuse_doubtful(moves)
        return moves

    def _belong(self, more: Moves, moves: Moves, other: Wording, is_glued: bool) -> bool:
        """Whether these are moves too, such as a base case's, rather than titles or a trace."""
        span, own, both = self.transcript.span(moves), self.transcript.span(more), moves | more
        sample = _sample(self.transcript, both)
        before = surprises(moves[kind] for kind in sample if kind in moves)
        worse_by = surprises(both[kind] for kind in sample) - before
        is_one_short = (self.transcript.total(moves) + 2).bit_count() == 1
        # No title is bare, or moves a numbered disk in the usual words.
        is_sure = self.usual.names_disk if is_glued else other.is_bare and other.is_directed
        if own.stop <= span.start:
            is_needed = worse_by < 0 or (is_one_short and own.stop == span.start)
            is_alike = is_glued or other.shape[1:] == self.usual.shape[1 - len(other.shape) :]
            return is_alike and (is_sure or is_needed)
        is_summary = self.usual.place_in(other) != 0 and other.moves[0][0] == both[sample[0]][0]
        if own.start >= span.stop and is_summary and not is_sure:
            return False  # "All moved from A to C" must not stand in for the last move
        if count_marks(other.shape) > max(count_marks(self.usual.shape), 1):
            raise garbled(self.transcript, more)
        if own.start >= span.stop:
            return is_sure or is_one_short
        turns = [(a in more) != (b in more) for a, b in pairwise(sample)]
        takes_turns = sum(turns) > 0.7 * len(turns) or other.count == self.usual.count - 1
        if not (fixed_words(self.usual.shape) if is_glued else other.is_tidy):
            return worse_by <= 0  # a picture of the pegs, or a call that names all three
        if is_sure or is_glued or worse_by <= 0 or (takes_turns and other.is_directed):
            return True
        raise garbled(self.transcript, more)

    def _refuse_doubtful(self, moves: Moves) -> None:
        """A line that is nearly a move is never skipped, and neither is the bulk of the file."""
        transcript, usual, wanted = self.transcript, self.usual.shape, fixed_words(self.usual.shape)
        span, count = transcript.span(moves), transcript.total(moves)
        inside = set(in_order(transcript.stream[span.start : span.stop]))
        headings = {self._shapes[kind] for kind in transcript.stream[: span.start]}
        doubtful, damaged = set(), set()
        for kind in (k for k in inside - moves.keys() if disks_said(transcript.words[k]) < 2):
            shape, words = self._shapes[kind], transcript.words[kind]
            is_terse = count_slots(words) * 2 > len(words) and not {*":=|["} - wanted & {*shape}
            is_near = len(shape) < len(usual) + 4 and shape.count(NUMBER) <= usual.count(NUMBER)
            if count_marks(usual) and wanted <= set(shape) and is_near:
                damaged.add(kind)
            elif is_terse or count_marks(shape) or len(wanted & set(shape)) > 1:
                doubtful |= {kind} if shape not in headings else set()
        if transcript.total(doubtful) <= count / 2:  # more of them are pictures or counts
            damaged |= doubtful
        if damaged:
            raise garbled(transcript, damaged)
        # A file may open and close with a picture like those between its moves.
        pictures = len(span) + 2 * len(span) // count + 20
        if len(transcript.stream) > 5 * count + pictures * (count > 2 or self._disks in (1, 2)):
            raise Unreadable("check.mostly_skipped", transcript.line_of(span.start), n=count)


def garbled(transcript: Transcript, kinds: Collection[int]) -> Unreadable:
    entry = transcript.span(kinds).start
    text = " ".join(transcript.words[transcript.stream[entry]][:40]).replace(">", "->")
    return Unreadable("check.garbled", transcript.line_of(entry), text=shorten(text))
