"""What is done with each program, settled and checked before the first one starts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.checker.options import Options
from game.checker.reading.source import MAX_BYTES, MAX_MOVES
from game.checker.running.command import split_command
from game.core.notation import end_name
from game.core.puzzle import Puzzle, read_end
from game.core.rules import MAX_PEGS, MIN_PEGS
from game.i18n import HanoiError, Message
from game.solver import solve

SIZES = (1, 3, 4, 6)
SECONDS = 5.0
BASE_BYTES = 1 << 20
_BYTES_A_MOVE = 2000  # This leaves room for a picture of the pegs after each move.
_SHELL_WORDS = ("&&", "||", "|", ";", "&", "<", ">", ">>", "2>&1")


class Size(NamedTuple):
    """One number of disks to run each program with."""

    puzzle: Puzzle
    options: Options  # These state the whole puzzle, so that nothing is inferred from the output.
    most_bytes: int


class Recipe(NamedTuple):
    run: tuple[str, ...]
    build: tuple[str, ...]
    sizes: tuple[Size, ...]
    input: str
    seconds: float

    @classmethod
    def of(
        cls,
        options: Options,
        run: str,
        build: str | None = None,
        sizes: Sequence[int] | None = None,
        input: str | None = None,
        seconds: float | None = None,
    ) -> "Recipe":
        if sizes and options.disks:
            raise HanoiError("run.disks_and_sizes")
        building = () if build is None else split_command(build, "--build")
        if any("{n}" in word for word in building):
            raise HanoiError("run.size_in_build")
        words = split_command(run, "--run")
        typed = typed_input("{n}" if input is None else input)
        return cls(words, building, sizes_for(options, sizes), typed, seconds or SECONDS)

    def doubts(self) -> Iterator[Message]:
        """Yields a warning for commands that will run, but probably not as they were meant to."""
        words = self.build + self.run
        if word := next((word for word in words if word in _SHELL_WORDS), None):
            yield Message("run.no_shell", word=word)
        if not any("{}" in word for word in words):
            yield Message("run.file_unused")


def typed_input(text: str) -> str:
    """What a program reads, from the text of --input."""
    return text.replace("\\n", "\n") + "\n"


def sizes_for(options: Options, sizes: Sequence[int] | None) -> tuple[Size, ...]:
    """Without `sizes`, they are the one that the options imply, or else the usual ones."""
    ends = [read_end(end, MAX_PEGS) for end in (options.start, options.goal) if end is not None]
    implied = options.disks or next((len(end) for end in ends if isinstance(end, tuple)), None)
    named = [end if isinstance(end, int) else max(end) for end in ends] + options.bridged_pegs
    pegs = options.listed_pegs or max(MIN_PEGS, max(named, default=0) + 1)
    numbers = dict.fromkeys(sizes or ([implied] if implied else SIZES))
    return tuple(_size(options._replace(disks=disks), pegs) for disks in numbers)


def _size(options: Options, pegs: int) -> Size:
    given = options._replace(goal=options.goal or end_name(((options.pegs or pegs) - 1,)))
    puzzle = given.puzzle(1, pegs, None)
    if puzzle.start == puzzle.goal:
        raise HanoiError("run.nothing_to_move", end=end_name(puzzle.goal))
    fewest = solve(puzzle).length
    if fewest > MAX_MOVES:
        raise HanoiError("run.size_too_large", n=puzzle.disks, limit=MAX_MOVES)
    start = None if options.scramble is not None else end_name(puzzle.start)
    most_bytes = min(BASE_BYTES + fewest * _BYTES_A_MOVE, MAX_BYTES)
    return Size(puzzle, given._replace(pegs=puzzle.pegs, start=start), most_bytes)
