"""Reads a file as a list of moves: one reading, or several if the file leaves a choice."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

from game.checker.options import Options
from game.checker.reading import numbering
from game.checker.reading.accounting import account_for_every_line
from game.checker.reading.fields import Fields, is_our_json, roles_of, with_roles
from game.checker.reading.moves import Draft, with_other_wordings
from game.checker.reading.plans import ActionPlan
from game.checker.reading.programs import only_output
from game.checker.reading.source import chunks_of
from game.checker.reading.states import MOVE, States
from game.checker.reading.style import Style
from game.checker.reading.transcript import Transcript
from game.checker.reading.wordings import Wording
from game.core.position import Position
from game.i18n import Message

_OPENING_LINES, _OPENING_COLUMNS = 300, 400  # This much is searched for states and plans.


class Claim(NamedTuple):
    """A move as the file gives it, with pegs from 0 and disks from 1."""

    source: int
    target: int
    disk: int | None


class Reading(NamedTuple):
    transcript: Transcript
    claims: dict[int, Claim]  # The key is the kind of phrase.
    start: Position | None = None  # Only a list of states gives this.
    notes: tuple[Message, ...] = ()
    style: Style = Style()


def readings(stream: BinaryIO, options: Options) -> list[Reading]:
    """Runs the reader's steps in order. docs/architecture.md describes them."""
    chunks = only_output(chunks_of(stream))
    head = list(islice(chunks, 2))  # A last line with no line end is a chunk of its own.
    chunks = chain(head, chunks)
    lines = "".join(text for _, text in head).split("\n", _OPENING_LINES)
    opening = [line[:_OPENING_COLUMNS] for line in lines[:_OPENING_LINES]]
    if teller := ActionPlan.of(opening) or States.of(opening):
        return [_retold(Transcript(chunks, teller.retell), teller.start)]
    begun = Draft.begin(Transcript(chunks), options.disks, options.peg_names or ())
    found: list[Reading] = []
    for fields in _ways_to_read(begun.usual, options):
        draft = with_other_wordings(begun.read_as(fields))
        account_for_every_line(draft, opening, options.disks)
        found += _numbered(draft, options)
    return found


def _retold(transcript: Transcript, start: Position | None) -> Reading:
    moves = {kind: words[1:] for kind, words in enumerate(transcript.words) if words[0] == MOVE}
    claims = {kind: Claim(*map(int, move)) for kind, move in moves.items()}
    return Reading(transcript, claims, start)


def _ways_to_read(usual: Wording, options: Options) -> list[Fields]:
    if options.fields:
        return [with_roles(usual.table, usual.fields, options.fields)]
    return usual.ways


def _numbered(draft: Draft, options: Options) -> Iterator[Reading]:
    """A reading for each way in which the file's names may stand for our pegs and disks."""
    transcript, moves, table = draft.transcript, draft.moves, draft.usual.table
    pegs, disks = Counter[str](), Counter[str]()
    for kind, (source, target, disk) in sorted(moves.items()):
        pegs.update(dict.fromkeys((source, target), transcript.counts[kind]))
        if disk:
            disks[disk] += transcript.counts[kind]
    sizes, notes = numbering.disk_numbers(disks, options)
    roles = "".join(roles_of(table, draft.fields).values())

    def reading(order: Mapping[str, int], first: int | None, is_guess: bool = False) -> Reading:
        claims = {k: Claim(order[a], order[b], sizes.get(d)) for k, (a, b, d) in moves.items()}
        named = {name: order[name] for name in pegs if first is None}
        style = Style(table.shape, draft.fields, roles, first, named, is_guess)
        return Reading(transcript, claims, None, tuple(notes), style)

    if all(map(str.isdigit, pegs)):
        for first in numbering.first_pegs(pegs, options, is_our_json(table, draft.fields)):
            yield reading({name: int(name) - first for name in pegs}, first)
    elif strays := numbering.stray_names(pegs):
        kinds = {kind for kind, move in moves.items() if strays.intersection(move[:2])}
        raise transcript.refusal("check.garbled", kinds)
    elif order := numbering.known_order(pegs, options):
        yield reading(order, None)
    else:
        _, goal, _ = moves[transcript.stream[draft.span[-1]]]
        yield reading(numbering.guessed_order(list(pegs), goal), None, is_guess=True)
