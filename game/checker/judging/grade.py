"""What a file gets: one verdict, drawn from a list or from a program's runs."""

from typing import NamedTuple

from game.checker.errors import Failed
from game.checker.judging.verdict import Report
from game.core.puzzle import Puzzle
from game.i18n import HanoiError, Message

Judgement = Report | HanoiError
PASSING = ("optimal", "solved")


class NoMoves(HanoiError):
    """A program is known to have printed no move, which is not the same as none being read."""


class Finding(NamedTuple):
    """A cause as it is reported: the part of the program at fault, and the words for it."""

    part: str
    text: Message


class Trial(NamedTuple):
    """One list: a file, or what a program printed for one size."""

    outcome: Judgement
    puzzle: Puzzle | None = None
    notes: tuple[Message, ...] = ()  # These notes are about the run. A report has its own.

    @property
    def report(self) -> Report | None:
        return self.outcome if isinstance(self.outcome, Report) else None

    @property
    def verdict(self) -> str:
        if isinstance(self.outcome, Report):
            return self.outcome.verdict.value
        if isinstance(self.outcome, NoMoves):
            return "unfinished"
        return "failed" if isinstance(self.outcome, Failed) else "unreadable"


class Grade(NamedTuple):
    """The result for one file or program. Its verdict is that of the `deciding` trial."""

    deciding: Trial
    cause: Finding | None = None
    # The keys are numbers of disks. A file or a program that never ran has None.
    runs: dict[int, Trial] | None = None

    @classmethod
    def of(cls, outcome: Judgement) -> "Grade":
        if not isinstance(outcome, Report):
            return cls(Trial(outcome))
        cause = outcome.cause and Finding(outcome.cause.part, outcome.cause.text)
        return cls(Trial(outcome, outcome.puzzle), cause)

    @property
    def verdict(self) -> str:
        return self.deciding.verdict
