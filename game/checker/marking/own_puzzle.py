"""Works out which puzzle a program sets itself: the pegs at its ends, and perhaps one fixed size.

A faulty list can be the right one for another puzzle. So one pair of pegs has to serve every size,
and a fixed size is the one that the source states, not the one that would suit the list.
"""

from collections.abc import Sequence

from game.checker.judging.grade import PASSING, Grade
from game.checker.marking.sources import SourceFile
from game.checker.marking.trying import CandidateProgram, Ends, Way
from game.core.notation import PEG_NAMES

_LARGEST_FIXED_SIZE = 20
_MOST_SIZES_TRIED = 3


def ignores_n(program: CandidateProgram, way: Way, n: int, ends: Ends, hints: SourceFile) -> bool:
    """Whether it prints the same, or as many moves, for `n` disks as for one fewer."""
    one, other = (program.tried(way, [size], ends).deciding.report for size in (n, n - 1))
    # One output may be read differently for each size, as stacks and several runs are.
    if (one or other) and program.printed_the_same(way, n, n - 1):
        return True
    if one and other:
        return one.total == other.total
    return not (one or other or hints.reads_input or hints.uses_arguments)


def fixed_sizes(hints: SourceFile, way: Way, probe: Grade) -> list[int]:
    """The sizes that a program which ignores n may mean, likeliest first.

    There are none if it asks for n, since to ignore the answer is a fault.
    """
    stated = {n for n in hints.stated_sizes() if n <= _LARGEST_FIXED_SIZE}
    is_told = hints.asks_for_a_number or "{n}" in way.command
    if is_told or (hints.reads_input and not stated):
        return []
    report = probe.deciding.report
    if not report:
        return sorted(stated)[-1:]
    seen = report.total.bit_length()
    # A wrong base case changes the list by one disk. A number further off means something else.
    is_whole = report.total == 2**seen - 1 and seen > 2
    if is_whole and not stated & {seen - 1, seen, seen + 1}:
        stated.add(seen)
    nearest = sorted(stated, key=lambda n: (abs(n - seen), n))[:_MOST_SIZES_TRIED]
    return nearest or ([seen] if 1 < seen <= _LARGEST_FIXED_SIZE else [])


def on_own_pegs(program: CandidateProgram, way: Way, sizes: Sequence[int]) -> tuple[Grade, Ends]:
    """The grade from A to C, unless other pegs explain the lists better."""
    usual = program.tried(way, sizes, Ends())
    reports = [run.report for run in (usual.runs or {}).values() if run.report]
    if usual.verdict in PASSING or not reports:
        return usual, Ends()
    sound = (r.cause.call.pegs for r in reports if r.cause and r.cause.part == "pegs")
    others = [Ends("A", "B"), *(Ends(PEG_NAMES[pegs[0]], PEG_NAMES[pegs[2]]) for pegs in sound)]
    graded = [(program.tried(way, sizes, ends), ends) for ends in dict.fromkeys(others)]
    return max([(usual, Ends()), *graded], key=lambda pair: how_well_explained(pair[0]))


def how_well_explained(grade: Grade) -> tuple[bool, bool, int, bool]:
    """A right answer comes first, then a known fault in the function, then more right sizes.

    Last comes a list that is right between these pegs for another number of disks.
    """
    part = grade.cause.part if grade.cause else None
    passes = sum(run.verdict in PASSING for run in (grade.runs or {}).values())
    return grade.verdict in PASSING, part not in (None, "pegs", "disks"), passes, part == "disks"
