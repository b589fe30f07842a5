"""The textbook function with one thing wrong."""

from collections.abc import Iterator
from itertools import permutations, product

from game.core.position import Move
from game.lessons.program import BASE_CASE, FIRST_CALL, MOVE, SECOND_CALL, SOUND, Program


class FallsThrough(Program):
    """A function whose case for one disk does not return, so that it moves that disk twice."""

    def run(self, n: int, pegs: tuple[int, ...]) -> Iterator[Move]:
        for move in SOUND.run(n, pegs):
            yield from [move] * (2 if move.disk == 1 else 1)

    def length(self, n: int) -> int:
        return SOUND.length(n) + (1 << n - 1)


NO_RETURN = FallsThrough(base_case=SOUND.printed)
NO_MOVE = Program((FIRST_CALL, SECOND_CALL), base_case=SOUND.printed)
# These are kept apart from `faulty_programs`, because no lesson can show them.
UNSHOWN_PROGRAMS = (
    NO_RETURN,
    NO_MOVE,
    Program(base_case=SOUND.printed, literal=(BASE_CASE,)),
    Program(base_case=SOUND.printed, literal=(MOVE,)),
    Program(literal=(MOVE,)),
    Program(literal=(FIRST_CALL,)),
    Program(literal=(SECOND_CALL,)),
    Program(literal=(FIRST_CALL, SECOND_CALL)),
)


def faulty_programs() -> Iterator[Program]:
    for roles in product(range(3), repeat=3):
        if roles != SOUND.first_call:
            yield Program(first_call=roles)
        if roles != SOUND.second_call:
            yield Program(second_call=roles)
    for roles in product(range(3), repeat=2):
        if roles != SOUND.printed:
            yield Program(printed=roles)
            yield Program(printed=roles, base_case=SOUND.printed)
            yield Program(base_case=roles)
    yield from (Program(order) for order in permutations(SOUND.order) if order != SOUND.order)
    yield from (Program((MOVE, SECOND_CALL)), Program((FIRST_CALL, MOVE)))
    yield from (Program(printed_disk="1"), Program(printed_disk="n + 1"), Program(base_case=()))
