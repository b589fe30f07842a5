"""Finds how a program takes n and the names of its pegs, by trying the usual ways in turn."""

from collections.abc import Iterator

from game.checker.judging.grade import PASSING, Grade
from game.checker.marking.sources import SourceFile
from game.checker.marking.trying import CandidateProgram, Ends, Way

_MENU = "1\n{n}\n"  # Here n follows a menu's choice or a count of cases.
# After n alone come n and the pegs' names.
_ANSWERS = ("{n}\n", "{n}\nA\nB\nC\n", "A\nB\nC\n{n}\n", "{n}\nA B C\n", "{n} A B C\n", _MENU)
_OTHER_ORDER = str.maketrans("BC", "CB")


def find_way(
    program: CandidateProgram,
    hints: SourceFile,
    command: tuple[str, ...],
    input: str | None,
    n: int,
    ends: Ends,
) -> Way:
    """The first way that makes the program print moves for `n` disks, or else the likeliest."""
    ways = list(_ways(hints, command, input))
    for way in ways:
        grade = program.tried(way, [n], ends)
        report = grade.deciding.report
        # A program that has no menu takes the 1 for n, and so may hide a crash at other sizes.
        took_choice_for_n = input is None and way.input == _MENU and report and report.total == 1
        if report and not took_choice_for_n:
            other = _with_other_order(way, command) if input is None else way
            # The prompts may ask for the goal before the spare peg.
            is_other = grade.verdict not in PASSING and other != way
            return other if is_other and program.tried(other, [n], ends).verdict in PASSING else way
        if _is_out_of_time(grade):
            break
    return ways[0]


def _ways(hints: SourceFile, command: tuple[str, ...], input: str | None) -> Iterator[Way]:
    usual = _ANSWERS if hints.reads_input else _ANSWERS[:1]
    answers = usual if input is None else (input,)
    if hints.uses_arguments:
        for arguments in (["{n}"], ["{n}", "A", "B", "C"], ["-n", "{n}"]):
            yield Way((*command, *arguments), answers[0])
    for answer in answers:
        yield Way(command, answer)


def _with_other_order(way: Way, command: tuple[str, ...]) -> Way:
    arguments = (word.translate(_OTHER_ORDER) for word in way.command[len(command) :])
    return Way((*command, *arguments), way.input.translate(_OTHER_ORDER))


def _is_out_of_time(grade: Grade) -> bool:
    """Each further way would use up the time limit again."""
    return grade.deciding.outcome.message.key == "run.too_slow"
