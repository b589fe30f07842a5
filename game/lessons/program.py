"""The textbook function as a value, so that it can be written in other ways, right or wrong."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core.position import Move

START, SPARE, GOAL = range(3)  # The function takes its pegs in this order.
ROLES = ("start", "spare", "goal")
FIRST_CALL, MOVE, SECOND_CALL = "first_call", "move", "second_call"
BASE_CASE = "base_case"


class Program(NamedTuple):
    """`hanoi(n, start, spare, goal)`. The defaults are the right ones."""

    order: tuple[str, ...] = (FIRST_CALL, MOVE, SECOND_CALL)
    first_call: tuple[int, ...] = (START, GOAL, SPARE)
    second_call: tuple[int, ...] = (SPARE, START, GOAL)
    printed: tuple[int, ...] = (START, GOAL)
    printed_disk: str = "n"
    # If the function has an `if n == 1`, it prints the pegs with these roles before it returns. An
    # empty tuple prints nothing.
    base_case: tuple[int, ...] | None = None
    # These statements have the letters of the outermost call's pegs, in place of the parameters.
    literal: tuple[str, ...] = ()

    @property
    def smallest(self) -> int:
        """The n at which it stops calling itself."""
        return 0 if self.base_case is None else 1

    def prints(self, n: int, pegs: tuple[int, ...]) -> Move:
        """The move of a call that has one of its own."""
        if n == 1 and self.base_case:
            return Move(1, *(pegs[role] for role in self.base_case))
        disk = {"n": n, "1": 1, "n + 1": n + 1}[self.printed_disk]
        return Move(disk, *(pegs[role] for role in self.printed))

    def run(self, n: int, pegs: tuple[int, ...]) -> Iterator[Move]:
        return self._run(n, pegs, letters=pegs)

    def _run(self, n: int, pegs: tuple[int, ...], letters: tuple[int, ...]) -> Iterator[Move]:
        if n == 1 and self.base_case is not None:
            if self.base_case:
                yield self.prints(n, letters if BASE_CASE in self.literal else pegs)
        elif n:
            for statement in self.order:
                used = letters if statement in self.literal else pegs
                if statement == MOVE:
                    yield self.prints(n, used)
                else:
                    roles = self.first_call if statement == FIRST_CALL else self.second_call
                    yield from self._run(n - 1, tuple(used[role] for role in roles), letters)

    def length(self, n: int) -> int:
        """The number of moves that `run` yields."""
        if MOVE not in self.order:  # Only the case for one disk can print.
            return 1 << n - 1 if self.base_case else 0
        if len(self.order) < len(SOUND.order):  # With one call missing, each disk moves once.
            return n
        return (1 << n - (self.base_case == ())) - 1


SOUND = Program()
