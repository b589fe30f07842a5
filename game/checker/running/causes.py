"""The one cause that fits what a program did at every size."""

from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import NamedTuple

from game.checker.judging.diagnose import SIZES, ProgramCall, is_textbook, sound_call
from game.checker.judging.grade import Finding, Trial
from game.checker.judging.verdict import Report
from game.checker.running.failure import Overflowed
from game.core.position import Move
from game.i18n import Message


class _SeenMove(NamedTuple):
    disk: int | None  # This is None for an illegal move that names no disk.
    source: int
    target: int


def shared_cause(runs: Mapping[int, Trial], deciding: int) -> tuple[Finding | None, set[int]]:
    """The cause, and the sizes at which a program with that fault prints no move."""
    trial = runs[deciding]
    if isinstance(trial.outcome, Overflowed):
        stops = [size for size, run in runs.items() if run.report]
        key = "no_base" if not stops else "no_progress" if min(stops) < deciding else "high_base"
        return Finding("base_case", Message(f"run.{key}", n=deciding)), set()
    if trial.verdict in ("optimal", "failed"):
        return None, set()
    reports = {size: run.report for size, run in runs.items() if run.report}
    if _ignores_size(reports):
        total = next(iter(reports.values())).total
        key = "run.one_move" if total == 1 else "run.ignores_n"
        return Finding("disks", Message(key, n=total)), set()
    for fault, size, call in _suspects(reports):
        calls = {other: call._replace(n=call.n + other - size) for other in runs}
        if all(_fits(calls[other], report) for other, report in reports.items()):
            unread = runs.keys() - reports.keys()
            # The report's own cause is worded for the size that is shown.
            own = trial.report and trial.report.cause
            if own and own.call == calls[deciding] and own.part == fault.part:
                fault = Finding(own.part, own.text)
            return fault, {other for other in unread if not _length(calls[other])}
    return None, set()


def _suspects(reports: Mapping[int, Report]) -> Iterable[tuple[Finding, int, ProgramCall]]:
    # If only one cause fits a size, no other can fit them all. Small sizes are used only as a last
    # resort, because different faults print the same there.
    telling = [size for size in reports if size >= SIZES.start] or list(reports)
    if not telling:
        return
    first = reports[telling[0]]
    puzzle, is_repeated = first.puzzle, len(reports) > 1 and is_textbook(first.puzzle)
    # Where disks are named, a disk 0 tells this fault from a first call with n + 1.
    if is_repeated and first.refused and first.refused.disk is None:
        call = sound_call(puzzle)._replace(n=puzzle.disks + 1)
        yield Finding("base_case", Message("run.one_more")), puzzle.disks, call
    for size in telling:
        if cause := reports[size].cause:
            yield Finding(cause.part, cause.text), size, cause.call
    # One short list may only have stopped early, but a short list at every size is a fault.
    if is_repeated:
        call = sound_call(puzzle)._replace(n=puzzle.disks - 1)
        yield Finding("base_case", Message("run.one_short")), puzzle.disks, call


def _length(call: ProgramCall) -> int:
    return call.program.length(call.n) if call.n > 0 else 0


def _seen_moves(report: Report) -> list[Move | _SeenMove]:
    """The moves that the report knows of. Without a cause, they end at the first illegal one."""
    if cause := report.cause:
        return list(cause.call.program.run(cause.call.n, cause.call.pegs))
    if refused := report.refused:
        return [*report.legal, _SeenMove(refused.disk, refused.source, refused.target)]
    return list(report.legal)


def _agree(one: Iterable[Move | _SeenMove], other: Iterable[Move | _SeenMove]) -> bool:
    return all(
        a.source == b.source and a.target == b.target for a, b in zip(one, other, strict=False)
    )


def _ignores_size(reports: Mapping[int, Report]) -> bool:
    if len(reports) < 2 or len({report.total for report in reports.values()}) > 1:
        return False
    lists = [_seen_moves(report) for report in reports.values()]
    # A function that lacks both calls prints one move too, but of disk n.
    named = {moves[0].disk for moves in lists if moves} - {None}
    return len(named) < 2 and all(_agree(*pair) for pair in combinations(lists, 2))


def _fits(call: ProgramCall, report: Report) -> bool:
    if _length(call) != report.total:
        return False
    moves, size = _seen_moves(report), report.puzzle.disks
    if size >= SIZES.start and report.cause:
        return report.cause.call == call
    # Where the diagnosis could have named this fault and did not, the unseen moves must differ.
    if len(moves) < report.total and size in SIZES:
        return False
    return _agree(moves, call.program.run(call.n, call.pegs))
