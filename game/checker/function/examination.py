"""What is found out about a student's function. Lines count from 1, and pegs from 0."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.core.position import Move
from game.core.puzzle import Puzzle
from game.i18n import Message


class Function(NamedTuple):
    name: str
    first_line: int
    last_line: int
    parameters: tuple[str, ...]  # A method's `self` is left out.


@dataclass(frozen=True)
class Roles:
    """The parameter that plays each role, where that is known."""

    count: str | None = None
    start: str | None = None
    goal: str | None = None
    spare: str | None = None


class TracedCall(NamedTuple):
    """Her function is entered. Helpers that it calls show only as their lines."""

    line: int  # This is the line of its `def`.
    name: str
    arguments: tuple[str, ...]  # There is one for each parameter, as she would write it: 2, 'A'.

    @property
    def text(self) -> str:
        return f"{self.name}({', '.join(self.arguments)})"


class TracedLine(NamedTuple):
    """A line is about to run."""

    line: int


class Print(NamedTuple):
    """A line of output.

    `move` is None if it is no move, or comes after an illegal one. The illegal move has one if it
    is between real pegs. Its disk is the one that she names, or else the top one, or else 0.
    """

    line: int
    text: str
    move: Move | None = None


class Return(NamedTuple):
    """The innermost open call ends. A trace that ends in trouble leaves its calls open."""

    line: int


Step = TracedCall | TracedLine | Print | Return


class FirstMistake(NamedTuple):
    """The first move that is illegal or off the shortest way, or the end of a short list."""

    step: int  # This is the index of its `Print`, or of the last step if the moves stop short.
    line: int  # The line to blame is the first fix's, or else the one that printed the move.
    message: Message
    is_legal: bool  # Every move before it is legal, and is the shortest solution's.


class Fix(NamedTuple):
    """A whole line, less its indentation. Line numbers are those of the file as she wrote it.

    It replaces `line`, unless it `is_inserted`: then it is a new line that goes in before `line`.
    """

    line: int
    code: str
    indent: str = ""
    is_inserted: bool = False

    def as_json(self) -> dict[str, object]:
        new = {"insert": True, "indent": self.indent} if self.is_inserted else {}
        return {"line": self.line, "code": self.code, **new}


class Mend(NamedTuple):
    """Fixes that have been run and found optimal at every size, and the cause that they show."""

    part: str  # This is one of the parts that `check` names, such as `second_call`.
    text: Message  # These are whole sentences, which quote the new lines.
    fixes: tuple[Fix, ...]


class TroubleKind(Enum):
    UNREADABLE = auto()  # The file cannot be opened, or is not text.
    SYNTAX = auto()
    CRASH = auto()
    ENDLESS = auto()  # The steps hold the first few levels.
    TOO_LONG = auto()  # It went over the limit of time or of output.
    NO_FUNCTION = auto()
    NO_MOVES = auto()
    MISCOUNT = auto()  # The function is right, but the main passes it another number of disks.


class Trouble(NamedTuple):
    kind: TroubleKind
    line: int | None
    message: Message


class Examination(NamedTuple):
    """Her function is right if there is no `wrong` move or `trouble`, and it is not `lucky`.

    Both may be set, if a wrong move comes before a crash, and either may come with a `mend`.
    """

    lines: tuple[str, ...]
    puzzle: Puzzle
    function: Function | None = None
    roles: Roles = Roles()
    call: str = ""  # This is the first call, such as "carry(3, 'A', 'C', 'B')".
    peg_names: tuple[str, ...] = ("A", "B", "C")  # These are her names, from left to right.
    steps: tuple[Step, ...] = ()
    wrong: FirstMistake | None = None
    mend: Mend | None = None
    trouble: Trouble | None = None
    lucky: bool = False  # It is right with this number of disks, but not with three.
