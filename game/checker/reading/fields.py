"""Which slots of a shape are the source, the target and the disk.

Each pair of slots is played on the first lines, and the one with the fewest surprises wins. That
is the fit to the bulk of the lines, never the verdict, so a mistake cannot be explained away.
"""

import re
from collections.abc import Iterable
from itertools import pairwise, permutations
from typing import NamedTuple

from game.checker.errors import Unreadable
from game.checker.reading.words import MARKS, NAME, NUMBER, Words
from game.core.position import Move, after, top_disk, tower
from game.core.rules import CLASSIC, MAX_PEGS, Rules

Said = tuple[str, str, str]  # a move's source, target and disk as written; the disk may be empty
FIELD_NAMES = {"step": "I", "disk": "D", "from": "S", "to": "T"}
# What may stand around a slot, which is the §.
_DISK = (
    r"\b(dis[kc]|plate|ring|d|盘|碟|盘 子)( no| number| [:#=号为])* §"
    r"|[第为] § (个 )?(圆 )?[盘碟层]|§ 号 (圆 )?[盘碟]"
)
_COUNT = r"(step|步 骤|步 数|/)( [:#=])* §|§ [步次/]"
_AMOUNT = r"§ (dis[kc]|个)|^§ (?![:>])"  # "move 1 disk", or a list that is all "1."
_FROM = r"(<|\bfrom|\bsource|\bsrc|从|由)( [a-z]{3,}| [:=])? §"
_TO = r"(\bto|\bonto|\btarget|\bdest\w*|\bdst|[到至向往])( [a-z]{3,}| [:=])? §"
_RULES = Rules.named(CLASSIC, MAX_PEGS)


class Fields(NamedTuple):
    source: int  # a place in a phrase, like the others
    target: int
    disk: int | None

    def pick(self, words: Words) -> Said:
        return words[self.source], words[self.target], "" if self.disk is None else words[self.disk]


def surprises(moves: Iterable[Said]) -> int:
    """How many moves break the rules, with a tall tower where the first one begins."""
    pegs: dict[str, int] = {}
    position, count = tower(16, 0), 0
    for move in moves:
        source, target = (min(pegs.setdefault(name, len(pegs)), MAX_PEGS - 1) for name in move[:2])
        count += _RULES.why_illegal(position, source, target) is not None
        if disk := top_disk(position, source):
            position = after(position, Move(disk, source, target))
    return count


def _misplaced(moves: Iterable[Said]) -> int:
    """How often a disk leaves a peg that it is not on, or covers a smaller one, from any start."""
    count, last_seen = 0, dict[str, str]()
    for source, target, disk in ((a, b, disk.zfill(3)) for a, b, disk in moves):
        count += last_seen.get(disk, source) != source
        count += any(peg == target for other, peg in last_seen.items() if other < disk)
        last_seen[disk] = target
    return count


class Columns:
    """The first lines of one shape, and the ways to read them that fit best."""

    def __init__(self, shape: Words, rows: list[Words]) -> None:
        self.shape, self.rows = shape, rows
        self._slots = [at for at, word in enumerate(shape) if word in (NUMBER, NAME)][-16:]
        self._disks, self._from, self._to = map(self._labelled, (_DISK, _FROM, _TO))
        numbers = {at for at in self._slots if shape[at] == NUMBER}
        labelled = numbers & self._disks | self._labelled(_COUNT)
        pairs = [(a, b) for a, b in permutations(self._slots, 2) if shape[a] == shape[b]]
        directed = [p for p in pairs if labelled.isdisjoint(p) and self._is_directed(*p, labelled)]
        self.is_directed = bool(directed)
        self._open = numbers - labelled
        ways = map(self._with_disk, directed or [(a, b) for a, b in pairs if a < b])
        costs = {fields: self._cost(fields) for fields in ways}
        self.best = [fields for fields in costs if costs[fields] == min(costs.values())][::-1]

    def roles(self, fields: Fields) -> dict[int, str]:
        """What `--fields` would call each slot that nothing labels."""
        roles = dict.fromkeys(self._open, "I") | dict(zip(fields, "STD", strict=True))
        is_clear = self.is_directed or self.shape[fields.source] == NAME
        places = self._open.difference(fields[:2]) if is_clear else self._open
        return {at: roles[at] for at in sorted(places)}

    def with_roles(self, roles: str) -> Fields:
        places, best = self.roles(self.best[0]), self.best[0]
        given = {role: at for role, at in zip("ST", best[:2], strict=True) if at not in places}
        if len(roles) != len(places) or any(roles.count(r) + (r in given) != 1 for r in "ST"):
            raise Unreadable("check.fields_misfit", n=len(places))
        given |= zip(roles, places, strict=True)
        disk = given.get("D", None if best.disk in places else best.disk)
        return Fields(given["S"], given["T"], disk)

    def is_our_json(self, fields: Fields) -> bool:
        return self.shape[0] == "[" and fields == (2, 3, 1)

    def misfits(self, fields: Fields) -> set[int]:
        """Numbers that are left unexplained, or taken for pegs against their labels."""
        pegs = {at for at in fields[:2] if self.shape[at] == NUMBER}
        return {*self._unexplained(fields[:2])} - {fields.disk} | pegs - self._open

    def _labelled(self, label: str) -> set[int]:
        words = self.rows[0]
        texts = {at: (*words[:at][-4:], "§", *words[at + 1 : at + 4]) for at in self._slots}
        return {at for at, text in texts.items() if re.search(label, " ".join(text))}

    def _is_directed(self, source: int, target: int, labelled: set[int]) -> bool:
        """As in `A -> C` or `to C from A`, with no other peg in between."""
        words, between = self.rows[0], range(*sorted((source, target)))[1:]
        if source in self._from and target in self._to:
            return True
        rivals = (at for at in between if self.shape[at] == self.shape[source])
        if any(at not in labelled and len(words[at]) < 3 for at in rivals):
            return False
        marks = MARKS.intersection(words[at] for at in between)
        return "<" in marks if source > target else bool(marks) and target not in self._from

    def _with_disk(self, pegs: tuple[int, int]) -> Fields:
        """A disk's number is never dropped for being wrong, only for being something else."""
        only = others[0] if len(others := self._unexplained(pegs)) == 1 else None
        return Fields(*pegs, min(self._disks - {*pegs}, default=only))

    def _unexplained(self, pegs: tuple[int, int]) -> list[int]:
        def is_explained(at: int) -> bool:
            values = [int(row[at]) for row in self.rows]
            # Judged between neighbours, so that a missing line does not hide it.
            is_step = sum(b == a + 1 for a, b in pairwise(values)) > 0.6 * (len(values) - 1)
            is_amount = values[0] != 1 or at in self._labelled(_AMOUNT)
            is_idle = len(set(values)) == 1 < len(values) and is_amount
            trios = {frozenset(row[place] for place in (at, *pegs)) for row in self.rows}
            return is_step or is_idle or (len(values) > 3 and list(map(len, trios)) == [3])

        is_few = self.is_our_json(Fields(*pegs, 1)) and len(self.rows) < 7  # chance makes patterns
        return [at for at in sorted(self._open - {*pegs}) if is_few or not is_explained(at)]

    def _cost(self, fields: Fields) -> float:
        moves = list(map(fields.pick, self.rows))
        if self.shape[fields.source] == NAME:  # in "from source A", the letter is the peg
            return surprises(moves) + sum(len(name) > 1 for name in moves[0][:2]) / 4
        cost: float = surprises(moves) if fields.disk is None else _misplaced(moves)
        cost += sum((a == b) + (max(a.zfill(3), b.zfill(3)) > "006") for a, b, _ in moves)
        cost += len(moves) * len(self.misfits(fields))
        cost += 1.5 * (fields.source < (fields.disk or 0) < fields.target)  # few programs do that
        return cost - 2.5 * self.is_our_json(fields)
