"""Settles which function is hers and how it is called, by running it."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from game.checker.function.examination import TroubleKind
from game.checker.function.finding import candidates, functions
from game.checker.function.moves import heard, looks_optimal, optimal
from game.checker.function.source import Source, Troubled
from game.checker.function.trials import ChildRequest, ChildResult, Trials
from game.checker.judging.verdict import Report
from game.checker.running.runner import Runner
from game.i18n import Message
from game.text import shorten

TELLING_SIZE = 3  # With fewer disks, a wrong function may print the right moves.
_MOST_CANDIDATES = 4


class Subject(NamedTuple):
    """Her function, the way to call it, and what it does with `TELLING_SIZE` disks."""

    trials: Trials
    call: str | None  # It is None if her own program makes the call.
    result: ChildResult
    report: Report | None  # There is one only if that run was optimal.


def find_subject(
    source: Source, runner: Runner, seconds: float, call: str | None = None, goal: int | None = None
) -> Subject:
    """Raises Troubled if the file has no function to run."""
    tree = source.parse()
    try:
        found = candidates(tree, call)
    except (SyntaxError, ValueError):
        message = Message("function.bad_call", call=shorten(call or "", 80))
        raise Troubled(TroubleKind.NO_FUNCTION, None, message) from None
    if not found and call is None:
        # Among functions that only loop, nothing but a right answer tells a solver from a helper.
        counting = (each for each in reversed(functions(tree)) if each.count)
        for candidate in islice(counting, _MOST_CANDIDATES):
            subject = _subject(Trials(source, candidate, runner, seconds), None, goal)
            if subject.report and subject.result.size:
                return subject
    if not found and call is None and not functions(tree):
        raise Troubled(TroubleKind.NO_FUNCTION, None, Message("function.no_def"))
    if not found:
        key = "function.not_found" if call is None else "function.not_in_call"
        raise Troubled(TroubleKind.NO_FUNCTION, None, Message(key, call=shorten(call or "", 80)))
    subjects = []
    for candidate in islice(found, _MOST_CANDIDATES):
        subject = _subject(Trials(source, candidate, runner, seconds), call, goal)
        if heard(subject.result).claims or subject.result.ending == "too_slow":
            return subject
        subjects.append(subject)
    return subjects[0]


def _subject(trials: Trials, call: str | None, goal: int | None) -> Subject:
    (result,) = trials.run([ChildRequest(TELLING_SIZE, call)])
    if call is None and result.arguments is None and result.ending == "done":
        calls = list(dict.fromkeys(trials.candidate.guessed_calls()))
        results = trials.run([ChildRequest(TELLING_SIZE, each) for each in calls])
        best = _best(results, 2 if goal is None else goal)
        call, result = calls[best], results[best]
    return Subject(trials, call, result, optimal(result))


def _best(results: Sequence[ChildResult], goal: int) -> int:
    """The first guess that takes the tower from the first peg to `goal`, or else gets furthest."""

    def merit(place: int) -> tuple[bool, ...]:
        result = results[place]
        return result.ending != "crash", result.arguments is not None

    for place, result in enumerate(results):
        if looks_optimal(result):
            claims = heard(result).claims
            if (claims[0].source, claims[-1].target) == (0, goal):
                return place
    return max(range(len(results)), key=merit)
