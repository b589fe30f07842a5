"""Reads a file as a list of moves: one reading, or several if the file leaves a choice."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import BinaryIO, NamedTuple

from game.checker.options import Options
from game.checker.reading import numbering
from game.checker.reading.fields import Fields
from game.checker.reading.moves import Sorter, garbled
from game.checker.reading.programs import only_output
from game.checker.reading.source import chunks_of
from game.checker.reading.states import MOVE, PlannerMoves, States
from game.checker.reading.style import Style
from game.checker.reading.transcript import Transcript
from game.core.position import Position
from game.i18n import Message


class Claim(NamedTuple):
    """A move as the file gives it, with pegs from 0 and disks from 1."""

    source: int
    target: int
    disk: int | None


class Reading(NamedTuple):
    transcript: Transcript
    claims: dict[int, Claim]  # by kind of phrase
    start: Position | None = None  # only a list of states gives it
    notes: tuple[Message, ...] = ()
    style: Style = Style()


def readings(stream: BinaryIO, options: Options) -> list[Reading]:
    chunks = only_output(chunks_of(stream))
    head = next(chunks, (1, ""))
    lines = [line[:400] for line in head[1].split("\n", 300)[:300]]
    if teller := PlannerMoves.of(lines) or States.of(lines):
        transcript = Transcript(chain([head], chunks), teller.retell)
        moves = {k: words[1:] for k, words in enumerate(transcript.words) if words[0] == MOVE}
        claims = {kind: Claim(*map(int, move)) for kind, move in moves.items()}
        return [Reading(transcript, claims, teller.start)]
    sorter = Sorter(Transcript(chain([head], chunks)), options.disks, options.peg_names or ())
    ways = [sorter.usual.with_roles(options.fields)] if options.fields else sorter.usual.best
    return [reading for fields in ways for reading in _numbered(sorter, fields, options)]


def _numbered(sorter: Sorter, fields: Fields, options: Options) -> Iterator[Reading]:
    transcript, moves = sorter.transcript, sorter.moves(fields)
    pegs, disks = Counter[str](), Counter[str]()
    for kind, (source, target, disk) in sorted(moves.items()):
        pegs.update(dict.fromkeys((source, target), transcript.counts[kind]))
        disks.update({disk: transcript.counts[kind]} if disk else {})
    sizes, notes = numbering.disk_numbers(disks, options)
    roles = "".join(sorter.usual.roles(fields).values())

    def reading(order: Mapping[str, int], first: int | None, is_guess: bool = False) -> Reading:
        claims = {k: Claim(order[a], order[b], sizes.get(d)) for k, (a, b, d) in moves.items()}
        named = {name: order[name] for name in pegs if first is None}
        style = Style(sorter.usual.shape, fields, roles, first, named, is_guess)
        return Reading(transcript, claims, None, tuple(notes), style)

    if all(map(str.isdigit, pegs)):
        for first in numbering.first_pegs(pegs, options, sorter.usual.is_our_json(fields)):
            yield reading({name: int(name) - first for name in pegs}, first)
    elif strays := numbering.stray_names(pegs):
        raise garbled(transcript, {kind for kind in moves if strays & {*moves[kind][:2]}})
    elif order := numbering.known_order(pegs, options):
        yield reading(order, None)
    else:
        goal = moves[transcript.stream[transcript.span(moves)[-1]]][1]
        yield reading(numbering.guessed_order(list(pegs), goal), None, is_guess=True)
