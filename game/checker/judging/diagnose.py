"""Names the fault behind a wrong list, by finding the one faulty program that prints it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, permutations, product
from typing import NamedTuple

from game.checker.judging.faults import NO_MOVE, NO_RETURN, UNSHOWN_PROGRAMS, faulty_programs
from game.checker.options import Options
from game.checker.reading.reader import Claim, Reading
from game.core.notation import PEG_NAMES, move_message
from game.core.position import Move, is_tower
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.lessons.program import BASE_CASE, FIRST_CALL, MOVE, ROLES, SECOND_CALL, SOUND, Program
from game.solver import distance, moves
from game.solver.three_pegs import spare_peg

SIZES = range(3, 13)  # With fewer disks, different faults print the same moves.
MOST_MOVES = SOUND.length(SIZES[-1])
_OPENING_MOVES = 4


class ProgramCall(NamedTuple):
    """The first call of a program, which may be sound or faulty."""

    program: Program
    n: int
    pegs: tuple[int, ...]  # The pegs are the start, the spare and the goal.


class Cause(NamedTuple):
    """The fault that explains one list. `part` names the part of the program that has it."""

    part: str
    text: Message
    call: ProgramCall  # This call prints the student's moves.
    can_be_shown: bool = True  # The lesson can show most faults as a marked line of the program.

    @property
    def gist(self) -> Message:
        """The text with a short lead-in, for a screen that shows the code itself."""
        fault = self.text.values.get("fault")
        if not isinstance(fault, Message):
            return self.text
        return Message("cause.gist", fault=fault)


def is_textbook(puzzle: Puzzle) -> bool:
    """Whether a tower is to move on three pegs without limits, under any of the rules."""
    return puzzle.rules.is_plain_three_pegs and is_tower(puzzle.start) and is_tower(puzzle.goal)


def find_cause(
    claims: Sequence[Claim], puzzle: Puzzle, options: Options, reading: Reading
) -> Cause | None:
    """The cause, if exactly one fits. A single move has none, nor has a list that stops early."""
    is_cut_short = len(claims) < distance(puzzle) and first_difference(claims, puzzle) is None
    if is_cut_short or len(claims) == 1:
        return None
    causes = [*_wrong_jobs(claims, puzzle, reading)]
    ways = [*permutations(range(3))] if reading.style.is_guess else given_pegs(puzzle, options)
    sizes = [n for n in SIZES if options.disks in (None, n)]
    if reading.start:  # A list of states shows the tower that it begins with.
        sizes = [n for n in sizes if n == puzzle.disks]
        ways = [pegs for pegs in ways if pegs[0] == puzzle.start[0]]
    for program in (*faulty_programs(), *UNSHOWN_PROGRAMS):
        calls = (
            ProgramCall(program, n, pegs)
            for n, pegs in product(sizes, ways)
            if program.length(n) == len(claims)
        )
        fitting = (call for call in calls if _prints(call, claims))
        causes += map(_explain, islice(fitting, 1))
    return causes[0] if len(causes) == 1 else None


def given_pegs(puzzle: Puzzle, options: Options) -> list[tuple[int, int, int]]:
    """The pegs that the first call may have had, likeliest first.

    Only what the user gave narrows them, since what was inferred from a faulty list is no guide.
    """
    start = 0 if options.start is None else puzzle.start[0]
    goals = (2, 1, 0) if options.goal is None else puzzle.goal[:1]
    return [_pegs(start, goal) for goal in goals if goal != start]


def first_difference(claims: Iterable[Claim], puzzle: Puzzle) -> Message | None:
    """Where a list leaves the shortest solution, and the call that makes the right move."""
    for number, (claim, move) in enumerate(zip(claims, moves(puzzle), strict=False), 1):
        if not _is_same([claim], [move]):
            return move_message("cause.differs", move, number=number)
    return None


def sound_call(puzzle: Puzzle) -> ProgramCall:
    return ProgramCall(SOUND, puzzle.disks, _pegs(puzzle.start[0], puzzle.goal[0]))


def _pegs(start: int, goal: int) -> tuple[int, int, int]:
    return start, spare_peg(start, goal), goal


def _prints(call: ProgramCall, claims: Sequence[Claim]) -> bool:
    """Most faults show in the opening moves, which are the same for every student."""
    opens_alike = _is_same(claims[:_OPENING_MOVES], _opening(call))
    return opens_alike and _is_same(claims, call.program.run(call.n, call.pegs))


@cache
def _opening(call: ProgramCall) -> tuple[Move, ...]:
    return tuple(islice(call.program.run(call.n, call.pegs), _OPENING_MOVES))


def _is_same(claims: Sequence[Claim], printed: Iterable[Move]) -> bool:
    return all(
        claim[:2] == move[1:] and claim.disk in (None, move.disk)
        for claim, move in zip(claims, printed, strict=True)
    )


def _wrong_jobs(claims: Sequence[Claim], puzzle: Puzzle, reading: Reading) -> Iterator[Cause]:
    """Yields the causes in which a sound function got other pegs, or another number of disks."""
    n, asked = len(claims).bit_length(), _pegs(puzzle.start[0], puzzle.goal[0])
    if SOUND.length(n) != len(claims) or puzzle.start == puzzle.goal:
        return
    for pegs in permutations(range(3)):
        if (pegs == asked) == (n == puzzle.disks) or not _is_same(claims, SOUND.run(n, pegs)):
            continue
        has_disk_zero = any(note.key == "check.disks_from_zero" for note in reading.notes)
        if pegs == asked and has_disk_zero and n == puzzle.disks + 1:
            yield Cause(BASE_CASE, Message("cause.disk_zero"), ProgramCall(SOUND, n, pegs), False)
        elif pegs == asked:
            yield Cause(
                "disks",
                Message("cause.disks", n=n, asked=puzzle.disks),
                ProgramCall(SOUND, n, pegs),
            )
        elif not reading.style.is_guess:
            ends = (PEG_NAMES[peg] for peg in (*pegs[::2], *asked[::2]))
            names = dict(zip(("source", "target", "start", "goal"), ends, strict=True))
            yield Cause("pegs", Message("cause.pegs", **names), ProgramCall(SOUND, n, pegs))


def _explain(call: ProgramCall) -> Cause:
    program = call.program

    def cause(part: str, key: str, roles: Sequence[int] = (), **values: object) -> Cause:
        names = (Message(f"recursion.{ROLES[role]}") for role in roles)
        fault = Message(f"cause.{key}", **dict(zip("abc", names, strict=False)), **values)
        can_be_shown = all(program is not unshown for unshown in UNSHOWN_PROGRAMS)
        return Cause(part, Message("cause.is_printed", fault=fault), call, can_be_shown)

    def wrong_call(part: str, roles: Sequence[int], right: Sequence[int]) -> Cause:
        # A fix is told by roles, since the student's parameters may be in another order.
        key = "wrong_spare" if roles[::2] == right[::2] else part
        return cause(part, key, roles, call=Message(f"cause.the_{part}"))

    if program is NO_RETURN:
        return cause(BASE_CASE, "no_return")
    if program is NO_MOVE:
        return cause(MOVE, "no_move")
    if program.literal:
        part = program.literal[0]
        source, _, target = (PEG_NAMES[peg] for peg in call.pegs)
        return cause(part, _literal_key(program), source=source, target=target)
    if program.first_call != SOUND.first_call:
        return wrong_call(FIRST_CALL, program.first_call, SOUND.first_call)
    if program.second_call != SOUND.second_call:
        return wrong_call(SECOND_CALL, program.second_call, SOUND.second_call)
    if program.printed != SOUND.printed:
        return cause(MOVE, "printed_pegs", program.printed)
    if program.printed_disk != SOUND.printed_disk:
        return cause(MOVE, "printed_disk", disk=program.printed_disk)
    if program.base_case is not None:
        key = "base_pegs" if program.base_case else "base_silent"
        return cause(BASE_CASE, key, program.base_case)
    for missing in {FIRST_CALL, SECOND_CALL}.difference(program.order):
        return cause(missing, f"no_{missing}")
    steps = (Message(f"cause.step_{statement}") for statement in program.order)
    return cause("order", "order", (), **dict(zip(("one", "two", "three"), steps, strict=True)))


def _literal_key(program: Program) -> str:
    if len(program.literal) > 1:
        return "literal_calls"
    if program.literal == (MOVE,) and program.base_case is None:
        return "one_way"
    return f"literal_{program.literal[0]}"
