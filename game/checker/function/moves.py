"""Asks the one reader what a run printed."""

import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from game.checker.function.examination import Roles
from game.checker.function.finding import RecursiveFunction
from game.checker.function.slots import WORD
from game.checker.function.trials import ChildResult
from game.checker.judging.verdict import Report, Verdict, check
from game.checker.options import Options
from game.checker.reading.reader import Claim, readings
from game.checker.reading.runs import Run
from game.checker.reading.style import Style
from game.checker.running import small_sizes
from game.core.notation import PEG_NAMES
from game.core.puzzle import Puzzle
from game.i18n import HanoiError
from game.solver import moves


class Heard(NamedTuple):
    """The moves in a run's output, whether or not they are legal."""

    claims: Sequence[Claim] = ()
    run: Run | None = None

    @property
    def style(self) -> Style:
        return self.run.reading.style if self.run else Style()


def heard(result: ChildResult, model: Report | None = None) -> Heard:
    """`model` is a right list in the same words, which shows how to read a short or odd one."""
    for text, options in _ways(result, model):
        try:
            run = Run(readings(io.BytesIO(text.encode()), options)[0])
        except HanoiError:
            continue
        return Heard(list(run.in_order()), run)
    return Heard()


def optimal(result: ChildResult, model: Report | None = None) -> Report | None:
    """The judge's report, if the run moved its whole tower in the fewest moves.

    With a `model`, the tower has to go between the same pegs.
    """
    if result.ending != "done":
        return None
    for text, options in _ways(result, model):
        try:
            report = check(io.BytesIO(text.encode()), options)
        except HanoiError:
            continue
        is_whole = result.size in (None, report.puzzle.disks) and report.puzzle.pegs == 3
        if report.verdict is Verdict.OPTIMAL and is_whole:
            return report
    return None


def looks_optimal(result: ChildResult) -> bool:
    """A quick test for a search, since the judge takes time to name each wrong list's fault."""
    if result.ending != "done" or not (claims := heard(result).claims):
        return False
    start, goal, n = claims[0].source, claims[-1].target, result.size or len(claims).bit_length()
    if len(claims) != 2**n - 1 or start == goal or not {start, goal} <= {0, 1, 2}:
        return False
    shortest = moves(Puzzle.of(n, start=PEG_NAMES[start], goal=PEG_NAMES[goal]))
    return all(claim[:2] == move[1:] for claim, move in zip(claims, shortest, strict=True))


def peg_names(candidate: RecursiveFunction, style: Style, result: ChildResult) -> tuple[str, ...]:
    """Her name for each peg: as her first call spells it, or else as the reader has it."""
    names = {peg: name.title() for name, peg in _read_names(style).items()}
    spelt = labels(candidate, result)
    names |= {peg: spelt[name] for name, peg in parameter_pegs(candidate, style, result).items()}
    return tuple(names.get(peg, PEG_NAMES[peg]) for peg in range(3))


def parameter_pegs(
    candidate: RecursiveFunction, style: Style, result: ChildResult
) -> dict[str, int]:
    """The peg that each parameter was given in the first call, where its value shows that."""
    names = _read_names(style)
    return {
        parameter: names[word]
        for parameter, label in labels(candidate, result).items()
        for word in WORD.findall(label.casefold())
        if word in names
    }


def roles_of(candidate: RecursiveFunction, report: Report, result: ChildResult) -> Roles:
    """The roles that a right run shows."""
    pegs = parameter_pegs(candidate, report.style, result)
    start, goal = report.puzzle.start[0], report.puzzle.goal[0]
    on = {peg: parameter for parameter, peg in pegs.items()}
    return Roles(candidate.count, on.get(start), on.get(goal), on.get(3 - start - goal))


def _read_names(style: Style) -> dict[str, int]:
    if style.first_peg is not None:
        return {str(style.first_peg + peg): peg for peg in range(3)}
    return {name.casefold(): peg for name, peg in style.peg_names.items() if peg < 3}


def labels(candidate: RecursiveFunction, result: ChildResult) -> dict[str, str]:
    """The name in each peg argument: a number, or a string that may lie beside a list of disks."""
    given = zip(candidate.parameters, result.arguments or (), strict=False)
    found = {name: re.search(r"^\d+$|(?<=')[^']+(?=')", text) for name, text in given}
    return {name: match[0] for name, match in found.items() if match and name in candidate.pegs}


def _ways(result: ChildResult, model: Report | None) -> list[tuple[str, Options]]:
    text = "".join(line + "\n" for line in result.printed)
    options = Options(disks=result.size)
    if model is None:
        return [(text, options)]
    start, goal = (PEG_NAMES[end[0]] for end in (model.puzzle.start, model.puzzle.goal))
    options = next(small_sizes.ways_to_read(options._replace(start=start, goal=goal), model))
    return [(text, options), (small_sizes.retold(text, model), options)]
