"""Decides which columns of a table are the source, the target and the disk.

The choice rests on the bulk of the rows, never on the verdict, so one mistake cannot be explained
away by reading the file differently.
"""

from functools import partial
from typing import NamedTuple

from game.checker.errors import Unreadable
from game.checker.reading.choosing import best
from game.checker.reading.legality import Said, count_illegal, count_impossible, count_misplaced
from game.checker.reading.table import DISK, Pair, Table, counts_steps, is_third_peg, never_changes
from game.checker.reading.words import NAME, Words

FIELD_NAMES = {"step": "I", "disk": "D", "from": "S", "to": "T"}


class Fields(NamedTuple):
    """Places in a phrase."""

    source: int
    target: int
    disk: int | None

    @property
    def pegs(self) -> Pair:
        return self.source, self.target

    def pick(self, words: Words) -> Said:
        return words[self.source], words[self.target], "" if self.disk is None else words[self.disk]


def best_fields(table: Table) -> list[Fields]:
    """The ways to read a table that no criterion can separate.

    >>> best_fields(Table.of("1 1 3; 2 1 2; 1 3 2; 3 1 3"))
    [Fields(source=1, target=2, disk=0)]
    """
    pairs = table.directed_pairs or [(a, b) for a, b in table.pairs if a < b]
    ways = [Fields(*pair, disk_column(table, pair)) for pair in reversed(pairs)]
    criteria = (
        goes_somewhere,
        explains_most_numbers,
        breaks_fewest_rules,
        names_pegs_by_letter,
        is_our_json,
        keeps_pegs_together,
    )
    return best(ways, [partial(criterion, table) for criterion in criteria])


def disk_column(table: Table, pegs: Pair) -> int | None:
    """The column that is labelled as the disk, or else the only number that has no other role.

    A disk's number is never dropped for being wrong, only for being something else.

    >>> disk_column(Table.of("1 1 A C; 2 2 A B; 3 1 C B"), (2, 3))
    1
    """
    if labelled := table.labelled[DISK].difference(pegs):
        return min(labelled)
    others = _numbers_without_role(table, pegs)
    return others[0] if len(others) == 1 else None


def misfits(table: Table, fields: Fields) -> set[int]:
    """The numbers that are left unexplained, or are taken for pegs against their labels.

    >>> misfits(Table.of("disk 1 to 3"), Fields(1, 3, None))
    {1}
    """
    unexplained = {at for at in _numbers_without_role(table, fields.pegs) if at != fields.disk}
    return (
        unexplained if _has_names(table, fields) else unexplained | table.not_pegs & {*fields.pegs}
    )


def _numbers_without_role(table: Table, pegs: Pair) -> list[int]:
    others = sorted(table.open_numbers.difference(pegs))
    # Our own JSON always names the disk, whatever pattern a list shorter than three disks' makes.
    if is_our_json(table, Fields(*pegs, 1)) and len(table.rows) < 7:
        return others
    return [
        at
        for at in others
        if not (
            counts_steps(table, at) or never_changes(table, at) or is_third_peg(table, at, pegs)
        )
    ]


def _has_names(table: Table, fields: Fields) -> bool:
    return table.shape[fields.source] == NAME


# These are the criteria. With each, more is better.


def goes_somewhere(table: Table, fields: Fields) -> bool:
    """Two columns that are always equal are not the pegs.

    >>> goes_somewhere(Table.of("P1 to P3"), Fields(0, 3, None))
    False
    """
    return table.column(fields.source) != table.column(fields.target)


def explains_most_numbers(table: Table, fields: Fields) -> int:
    """Where pegs are numbers, every other number needs a role too.

    >>> explains_most_numbers(Table.of("step 1: 1 3"), Fields(1, 3, 4))
    -1
    """
    return 0 if _has_names(table, fields) else -len(misfits(table, fields))


def breaks_fewest_rules(table: Table, fields: Fields) -> int:
    """The right columns play best, even in a faulty list.

    >>> table = Table.of("1 1 3; 2 1 2; 1 3 2")
    >>> breaks_fewest_rules(table, Fields(1, 2, 0)), breaks_fewest_rules(table, Fields(0, 1, 2))
    (0, -1)
    """
    moves = [fields.pick(row) for row in table.rows]
    if _has_names(table, fields):
        return -count_illegal(moves)
    broken = count_illegal(moves) if fields.disk is None else count_misplaced(moves)
    return -broken - count_impossible(moves)


def names_pegs_by_letter(table: Table, fields: Fields) -> int:
    """Where a word and a letter could both be the peg, it is the letter.

    >>> table = Table.of("from source A to target C")
    >>> names_pegs_by_letter(table, Fields(2, 5, None))
    2
    """
    source, target, _ = fields.pick(table.rows[0])
    return sum(len(name) == 1 and name.isalpha() for name in (source, target))


def is_our_json(table: Table, fields: Fields) -> bool:
    """`hanoi solve` writes `[disk, from, to]`.

    >>> is_our_json(Table.of("[1, 0, 2]"), Fields(2, 3, 1))
    True
    """
    return table.shape[0] == "[" and fields == (2, 3, 1)


def keeps_pegs_together(table: Table, fields: Fields) -> bool:
    """Few programs print the disk between the pegs.

    >>> keeps_pegs_together(Table.of("1 2 3"), Fields(0, 2, 1))
    False
    """
    return fields.disk is None or not fields.source < fields.disk < fields.target


# These serve `--fields`, which names the numbers that nothing labels.


def roles_of(table: Table, fields: Fields) -> dict[int, str]:
    """The role of each such number, by its place.

    >>> roles_of(Table.of("1 1 1 -> 3"), Fields(2, 4, 1))
    {0: 'I', 1: 'D'}
    """
    places = table.open_numbers
    if table.directed_pairs:
        places = places.difference(fields.pegs)
    known = {fields.source: "S", fields.target: "T", fields.disk: "D"}
    return {at: known.get(at, "I") for at in sorted(places)}


def with_roles(table: Table, found: Fields, roles: str) -> Fields:
    """The fields that were found, with the user's roles for those numbers.

    >>> with_roles(Table.of("1 2 3"), Fields(1, 2, 0), "STD")
    Fields(source=0, target=1, disk=2)
    """
    places = roles_of(table, found)
    settled = {role: at for role, at in zip("ST", found.pegs, strict=True) if at not in places}
    has_each_peg_once = all([*settled, *roles].count(role) == 1 for role in "ST")
    if len(roles) != len(places) or not has_each_peg_once:
        raise Unreadable("check.fields_misfit", n=len(places))
    given = settled | dict(zip(roles, places, strict=True))
    labelled_disk = None if found.disk in places else found.disk
    return Fields(given["S"], given["T"], given.get("D", labelled_disk))
