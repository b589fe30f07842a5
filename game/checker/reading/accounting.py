"""A verdict must account for every line that looks like a move or a position.

Without disk 1's lines, a shortest solution is the one for a disk fewer, so skipped lines can hide a
fault. Each rule here looks for one kind of line that the moves leave unexplained, and returns the
refusal that names the first.
"""

from collections.abc import Iterable
from itertools import pairwise

from game.checker.errors import Unreadable
from game.checker.reading.choosing import most
from game.checker.reading.legality import count_illegal
from game.checker.reading.moves import (
    Draft,
    OtherWording,
    added_illegal_moves,
    has_same_pegs,
    is_call,
    is_echo,
    is_one_move_short,
    lacks_a_value,
    names_two_pegs,
    takes_turns,
)
from game.checker.reading.notations import count_changes, position_in
from game.checker.reading.shapes import disks_said, fixed_words
from game.checker.reading.transcript import in_order
from game.checker.reading.wordings import is_about_single_disks, is_directed, repeats
from game.checker.reading.words import MARKS, NAME, NUMBER, Words, count_marks, count_slots

# These limits are in the manual.
_MOST_LINES_BESIDE_A_LONE_MOVE = 4
_PAGE = 60
_WAYS_TO_TRY = 6  # Between three pegs there are six.


def account_for_every_line(draft: Draft, opening: list[str], disks: int | None) -> None:
    """Raises the first refusal. `opening` has the file's first lines as they are written."""
    refusal = (
        moves_run_together(draft)
        or broken_move(draft)
        or near_move(draft)
        or unread_wording(draft)
        or lost_first_move(draft)
        or numbers_among_pictures(draft)
        or search_log(draft, opening)
        or mostly_something_else(draft, disks)
    )
    if refusal:
        raise refusal


def moves_run_together(draft: Draft) -> Unreadable | None:
    """A phrase holds several moves, as when a program prints no line ends.

    >>> moves_run_together(Draft.of("top A to Bdisk 2 from A to Ctop B to C")).line
    1
    """
    kinds = [
        kind
        for kind, words in enumerate(draft.transcript.words)
        if _joins_pegs_twice(draft, words, draft.shapes[kind])
    ]
    if not repeats(draft.usual) and _says_a_thing_twice(draft.usual.shape, draft.usual.rows[0]):
        kinds += draft.usual.kinds
    return _refusal(draft, "check.run_together", kinds)


def _joins_pegs_twice(draft: Draft, words: Words, shape: Words) -> bool:
    """The words that stand between a move's pegs follow a peg in two separate places."""
    first, second = sorted(draft.fields.pegs)
    joint, slot = draft.usual.rows[0][first + 1 : second], draft.usual.shape[first]
    if not any(word.isalpha() or word in MARKS for word in joint):
        return False
    size = len(joint) + 1
    places = [
        at
        for at in range(len(words) - size)
        if shape[at] == slot and words[at + 1 : at + size] == joint
        # A letter may have run into the next word, which a number cannot do.
        if slot == NAME or (shape[at + size] == NUMBER and words[at] in draft.usual.pegs)
    ]
    return bool(places) and places[-1] > places[0] + size


def _says_a_thing_twice(shape: Words, words: Words) -> bool:
    """A slot stands between the same two words in two places."""
    frames = [
        (words[at - 1], words[at + 1])
        for at in range(1, len(words) - 1)
        if shape[at] in (NAME, NUMBER) and words[at - 1].isalpha() and words[at + 1].isalpha()
    ]
    return len(set(frames)) < len(frames)


def broken_move(draft: Draft) -> Unreadable | None:
    r"""Anywhere in the file, a line is in the usual wording but for a peg or disk that is no good.

    >>> broken_move(Draft.of("A -> B\nA -> C\nB -> C\nC -> None")).line
    4
    >>> broken_move(Draft.of("A -> B\nA -> C\nB ->")).line
    3
    """
    skipped = _skipped(draft, range(len(draft.shapes)))
    damages = (_has_a_bad_slot, _lacks_a_peg, _breaks_off)
    kinds = [kind for kind in skipped if any(damage(draft, kind) for damage in damages)]
    return _refusal(draft, "check.garbled", kinds)


def _has_a_bad_slot(draft: Draft, kind: int) -> bool:
    usual, shape, words = draft.usual.shape, draft.shapes[kind], draft.transcript.words[kind]
    if len(shape) != len(usual):
        return False
    differences = {at for at in range(len(usual)) if shape[at] != usual[at]}
    if lacks_a_value(words):
        return all(usual[at] in (NAME, NUMBER) for at in differences)
    pegs = draft.fields.pegs
    has_one_peg = any(words[at] in draft.usual.pegs for at in pegs)
    return _has_own_words(usual) and has_one_peg and differences < set(pegs)


def _lacks_a_peg(draft: Draft, kind: int) -> bool:
    usual = draft.usual.shape
    shortened = [usual[:at] + usual[at + 1 :] for at in draft.fields.pegs]
    has_one_peg = not draft.usual.pegs.isdisjoint(draft.transcript.words[kind])
    return draft.shapes[kind] in shortened and _has_own_words(usual) and has_one_peg


def _breaks_off(draft: Draft, kind: int) -> bool:
    usual, shape, words = draft.usual.shape, draft.shapes[kind], draft.transcript.words[kind]
    first, second = sorted(draft.fields.pegs)
    begins_alike = shape[:second] == usual[:second] and words[first] in draft.usual.pegs
    has_second_peg = shape[second : second + 1] == (usual[second],)
    return _has_own_words(usual[:second]) and begins_alike and not has_second_peg


def _has_own_words(shape: Words) -> bool:
    """Bare slots and brackets could be anything, such as a total or a picture's row."""
    return any(word.isalpha() or word in MARKS for word in fixed_words(shape))


def near_move(draft: Draft) -> Unreadable | None:
    r"""Between the moves, a line is nearly one of them.

    Terse lines are let pass if they come with most of the moves, as pictures and counts do, or if
    the file opens with one, as it does with the heading of each run.

    >>> near_move(Draft.of("1 2\n1\n1 3\n2 3")).line
    2
    >>> near_move(Draft.of("1 2\n1\n1 3\n2\n2 3\n3"))
    """
    transcript, span = draft.transcript, draft.span
    inside = _skipped_inside(draft)
    headings = {draft.shapes[kind] for kind in set(transcript.stream[: span.start])}
    kinds = {kind for kind in inside if _has_all_the_words(draft, kind)}
    doubtful = {
        kind
        for kind in inside - kinds
        if draft.shapes[kind] not in headings and _is_doubtful(draft, kind)
    }
    if transcript.total(doubtful) <= draft.total / 2:
        kinds |= doubtful - picture_rows(draft, inside)
    return _refusal(draft, "check.garbled", kinds)


def picture_rows(draft: Draft, skipped: set[int]) -> set[int]:
    """Where moves have words and most are followed by lines with none, those lines are pictures.

    >>> len(picture_rows(Draft.of("1 to 2; 2 | 1; 1 to 3; 1 2; 2 to 3"), {1, 3}))
    2
    """
    wordless = {kind for kind in skipped if not _has_own_words(draft.transcript.words[kind])}
    are_common = draft.transcript.total(wordless) > draft.total / 2
    return wordless if are_common and _has_own_words(draft.usual.shape) else set()


def _has_all_the_words(draft: Draft, kind: int) -> bool:
    """It has the moves' arrow and words, and no more to say than could fill a move's fields."""
    usual, shape = draft.usual.shape, draft.shapes[kind]
    adds_little = len(shape) <= len(usual) + len(draft.fields)
    adds_no_number = shape.count(NUMBER) <= usual.count(NUMBER)
    has_them = count_marks(usual) > 0 and fixed_words(usual) <= set(shape)
    return has_them and adds_little and adds_no_number


def _is_doubtful(draft: Draft, kind: int) -> bool:
    """It has an arrow, shares words with the moves, or is mostly slots and labels none of them."""
    shape, words = draft.shapes[kind], draft.transcript.words[kind]
    usual_words = fixed_words(draft.usual.shape)
    has_label = any(sign in shape and sign not in usual_words for sign in ":=|[")
    is_terse = count_slots(words) > len(words) / 2 and not has_label
    return is_terse or count_marks(shape) > 0 or len(usual_words & set(shape)) > 1


def unread_wording(draft: Draft) -> Unreadable | None:
    r"""Between the moves, lines of another wording could be moves too.

    >>> unread_wording(Draft.of("A -> B\nA == C\nB -> C")).line
    2
    """
    span = draft.span
    for wording in draft.wordings:
        own = draft.transcript.span(wording.kinds)
        is_among = own.start < span.stop and span.start < own.stop
        is_skipped = wording.kinds.isdisjoint(draft.moves)
        if is_among and is_skipped and _could_be_moves_too(OtherWording.read(draft, wording)):
            return _refusal(draft, "check.garbled", wording.kinds)
    return None


def _could_be_moves_too(other: OtherWording) -> bool:
    wording = other.wording
    is_label = wording.count > 1 and len({move[:2] for move in wording.moves}) == 1
    if is_label or is_echo(other) or not is_about_single_disks(wording):
        return False
    if wording.shape[wording.fields.source] == NUMBER:
        return _numbers_fill_the_gaps(other)
    if not has_same_pegs(other):
        return False
    if is_directed(wording):
        return not is_call(wording) or takes_turns(other)
    return names_two_pegs(wording) or (takes_turns(other) and added_illegal_moves(other) <= 0)


def _numbers_fill_the_gaps(other: OtherWording) -> bool:
    """Numbers may be a picture's disks, so they count only as every other line of the list."""
    draft, wording = other.draft, other.wording
    could_be_pegs = draft.usual.shape[draft.fields.source] == NUMBER and len(wording.pegs) <= 3
    if not could_be_pegs or any(source == target for source, target, _ in wording.moves):
        return False
    both = draft.moves | other.moves
    has_nothing_else = len(draft.transcript.span(both)) == draft.transcript.total(both)
    return has_nothing_else and takes_turns(other)


def lost_first_move(draft: Draft) -> Unreadable | None:
    r"""An illegal list is one move short, and a line before it ends just as its moves do.

    >>> lost_first_move(Draft.of("n? A -> B\nA -> C\nB -> C")).line
    1
    """
    if not is_one_move_short(draft) or not count_illegal(draft.first_moves()):
        return None
    endings = {draft.shapes[kind] for kind in draft.moves}
    before = _skipped(draft, draft.transcript.stream[: draft.span.start])
    kinds = [
        kind
        for kind in before
        if any(draft.shapes[kind][-len(ending) :] == ending for ending in endings)
    ]
    return _refusal(draft, "check.garbled", kinds)


def numbers_among_pictures(draft: Draft) -> Unreadable | None:
    r"""Bare numbers that break the rules may be rows of the pictures that stand between them.

    >>> numbers_among_pictures(Draft.of("1 3\n2 | 1\n1 2\n3 2\n3 2")).line
    2
    """
    usual = draft.usual
    if _has_own_words(usual.shape) or NAME in usual.shape or not usual.illegal_moves:
        return None
    rows = [
        kind for kind in _skipped_inside(draft) if set(draft.shapes[kind]) - {"|", "*"} == {NUMBER}
    ]
    return _refusal(draft, "check.garbled", rows)


def search_log(draft: Draft, opening: list[str]) -> Unreadable | None:
    r"""The moves are illegal as a list, and do not lead from each position shown to the next.

    A search prints a position, then the few moves that it tries there, then some other position.

    >>> log = "00\n0 -> 1\n0 -> 2\n01\n0 -> 2\n1 -> 0\n02\n0 -> 1\n2 -> 0\n21"
    >>> search_log(Draft.of(log), log.split("\n")).line
    4
    """
    if not count_illegal(draft.first_moves()):
        return None
    shown = _positions_shown(draft, opening)
    steps = [
        (moves - earlier_moves, count_changes(earlier, state))
        for (earlier_moves, _, earlier), (moves, _, state) in pairwise(shown)
        if len(earlier) == len(state)
    ]
    # Several runs may each show their start and their end, but those lie further apart.
    if len(steps) < 3 or any(moves > _WAYS_TO_TRY for moves, _ in steps):
        return None
    if most(moves > 1 or changes > 1 for moves, changes in steps):
        return Unreadable("check.search_log", shown[1][1])
    return None


def _positions_shown(draft: Draft, opening: list[str]) -> list[tuple[int, int, str]]:
    """Each position between the first moves, after the number of moves before it and its line."""
    transcript = draft.transcript
    entries = transcript.first_entries(draft.moves)
    lines = [0, *map(transcript.line_of, entries)]
    ends = [*lines[1:], lines[-1] + 2]
    shown = []
    for moves, (line, next_line) in enumerate(zip(lines, ends, strict=True)):
        if state := position_in(opening[line : next_line - 1]):
            shown.append((moves, line + 1, state))
        elif line and (state := position_in(opening[line - 1 : line], beside_a_move=True)):
            shown.append((moves, line, state))
    return shown


def mostly_something_else(draft: Draft, disks: int | None) -> Unreadable | None:
    """What was taken for the list is a small part of the file, and may be only a title.

    >>> mostly_something_else(Draft.of("from A to C" + "; one ring flies over" * 7), None).line
    1
    """
    size, span = len(draft.transcript.stream), draft.span
    if draft.total < 3 and disks not in (1, 2):
        is_lost = size - draft.total > _MOST_LINES_BESIDE_A_LONE_MOVE * draft.total
    else:
        is_lost = size - len(span) > _PAGE + len(span)
    if is_lost:
        line = draft.transcript.line_of(span.start)
        return Unreadable("check.mostly_skipped", line, n=draft.total)
    return None


def _skipped(draft: Draft, kinds: Iterable[int]) -> set[int]:
    """Those that are not moves, apart from titles and traces that speak of several disks."""
    words = draft.transcript.words
    return {kind for kind in kinds if kind not in draft.moves and disks_said(words[kind]) < 2}


def _skipped_inside(draft: Draft) -> set[int]:
    span = draft.span
    return _skipped(draft, set(in_order(draft.transcript.stream[span.start : span.stop])))


def _refusal(draft: Draft, key: str, kinds: Iterable[int]) -> Unreadable | None:
    found = set(kinds)
    return draft.transcript.refusal(key, found) if found else None
