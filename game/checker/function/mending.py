"""Mends her function by running it with one small edit, and then with two."""

import ast
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from game.background import stop_if_cancelled
from game.checker.function.calling import TELLING_SIZE, Subject
from game.checker.function.edits import Editor, helper_edits, main_edits
from game.checker.function.examination import Fix, Mend, Roles
from game.checker.function.moves import labels, looks_optimal, optimal, roles_of
from game.checker.function.rewriting import Edit, fixed, fixes_of, overlap
from game.checker.function.trials import ChildRequest, ChildResult
from game.checker.judging.verdict import Report
from game.i18n import Message

SIZES = (1, 2, 3, 4, 5, 6)
_MOST_TRIES = 1000


class MendedFunction(NamedTuple):
    """An edited function that is right with `TELLING_SIZE` disks."""

    edits: tuple[Edit, ...]
    fixes: tuple[Fix, ...]
    result: ChildResult
    report: Report
    roles: Roles


def find_mend(
    subject: Subject, sizes: Sequence[int] = (), goal: int | None = None
) -> MendedFunction | None:
    """The fewest edits that make the function optimal at `SIZES` and at `sizes`.

    Edits that have the tower start where she did not mean it to are only a last resort.
    """
    trials = subject.trials
    if subject.result.arguments is None:
        return None
    edits = _edits(subject)
    pairs = [pair for pair in combinations(edits, 2) if not overlap(*pair)]
    meant, last_resort = trials.candidate.named_roles, None

    def has_other_start(mended: MendedFunction) -> bool:
        return mended.roles.start not in (meant.start, None)

    def has_other_goal(mended: MendedFunction) -> bool:
        if meant.goal and mended.roles.goal:
            return mended.roles.goal != meant.goal
        return mended.report.puzzle.goal[0] != 2

    for tries in ([(edit,) for edit in edits], pairs):
        found = [m for m in _promising(subject, tries) if goal in (None, m.report.puzzle.goal[0])]
        found.sort(key=lambda m: (has_other_start(m), has_other_goal(m), len(m.fixes)))
        best = next((m for m in found if is_always_right(subject, m.fixes, m.report, sizes)), None)
        if best and not has_other_start(best):
            return best
        last_resort = last_resort or best
    return last_resort


def is_always_right(
    subject: Subject, fixes: Sequence[Fix], model: Report, sizes: Sequence[int] = ()
) -> bool:
    text = fixed(subject.trials.source.lines, fixes)
    results = subject.trials.run(
        [ChildRequest(n, subject.call, text) for n in sorted({*SIZES, *sizes})]
    )
    return all(result.size and optimal(result, model) for result in results)


def described(mended: MendedFunction, subject: Subject) -> Mend:
    lines, count = subject.trials.source.lines, subject.trials.candidate.count
    edits = sorted(mended.edits, key=lambda edit: fixes_of([edit], lines)[0].line)
    sentences = [Message(f"function.{key}", n=count) for key in dict.fromkeys(e.key for e in edits)]
    sentences += _instructions(mended.fixes, lines)
    text = reduce(lambda one, other: Message("function.both", one=one, other=other), sentences)
    return Mend(edits[0].part, text, mended.fixes)


def _instructions(fixes: Sequence[Fix], lines: Sequence[str]) -> Iterator[Message]:
    """A call that spans lines is quoted once and whole, since a piece of it says little."""
    # Without the new lines, every statement keeps its place.
    tree = ast.parse(fixed(lines, [fix for fix in fixes if not fix.is_inserted]))
    spanning = {
        line: node
        for node in ast.walk(tree)
        if isinstance(node, ast.Expr | ast.Assign | ast.Return) and node.end_lineno != node.lineno
        for line in range(node.lineno, (node.end_lineno or 0) + 1)
    }
    quoted = set()
    for fix in fixes:
        if fix.is_inserted:
            yield Message("function.insert", above=fix.line - 1, code=fix.code)
        elif (node := spanning.get(fix.line)) is None:
            yield Message("function.replace", line=fix.line, code=fix.code)
        elif node not in quoted:
            quoted.add(node)
            ends = {"first": node.lineno, "last": node.end_lineno}
            yield Message("function.replace_lines", code=ast.unparse(node), **ends)


def _edits(subject: Subject) -> list[Edit]:
    source, candidate = subject.trials.source, subject.trials.candidate
    tree, lines = source.parse(), source.lines
    names = {*"ABC", *labels(candidate, subject.result).values()}
    return [
        *Editor(candidate, lines, names).edits(),
        *helper_edits(candidate, tree, lines),
        *main_edits(candidate, tree, lines),
    ]


def _promising(subject: Subject, tries: Sequence[tuple[Edit, ...]]) -> Iterator[MendedFunction]:
    trials, lines = subject.trials, subject.trials.source.lines
    by_fixes: dict[tuple[Fix, ...], tuple[Edit, ...]] = {}
    for edits in tries[:_MOST_TRIES]:
        if all(fixes_of([edit], lines) for edit in edits):
            by_fixes.setdefault(fixes_of(edits, lines), edits)
    jobs = [ChildRequest(TELLING_SIZE, subject.call, fixed(lines, fixes)) for fixes in by_fixes]
    for (fixes, edits), result in zip(by_fixes.items(), trials.run(jobs), strict=True):
        stop_if_cancelled()
        if looks_optimal(result) and (report := optimal(result)):
            yield MendedFunction(
                edits, fixes, result, report, roles_of(trials.candidate, report, result)
            )
