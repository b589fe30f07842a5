"""Runs her function once for the lesson, and says where it goes wrong."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from game.checker.function.calling import TELLING_SIZE, Subject, find_subject
from game.checker.function.child import MOST_LEVELS
from game.checker.function.examination import (
    Examination,
    FirstMistake,
    Print,
    Return,
    Step,
    TracedCall,
    TracedLine,
    Trouble,
    TroubleKind,
)
from game.checker.function.mending import described, find_mend
from game.checker.function.moves import (
    Heard,
    heard,
    optimal,
    parameter_pegs,
    peg_names,
    roles_of,
)
from game.checker.function.source import Source, Troubled
from game.checker.function.trials import ChildRequest, ChildResult
from game.checker.running.runner import Runner
from game.core.notation import PEG_NAMES
from game.core.position import Move, after, top_disk
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.lessons.recursion import MAX_DISKS
from game.solver import moves

SECONDS = 5.0
_EXTRA_LEVELS_SHOWN = 3
_MOST_RUNAWAY_STEPS = 300


def examine(
    file: Path, n: int | None = None, call: str | None = None, seconds: float = SECONDS
) -> Examination:
    """Without `n`, the size is the one that her program or `call` sets, or else 3."""
    lines: tuple[str, ...] = ()
    try:
        source = Source.read(file)
        lines = source.lines
        with closing(Runner()) as runner:
            return _examined(find_subject(source, runner, seconds, call and call.strip()), n, call)
    except Troubled as error:
        return Examination(lines, Puzzle.of(n or TELLING_SIZE), trouble=error.trouble)


def _examined(subject: Subject, n: int | None, call: str | None) -> Examination:
    trials, candidate = subject.trials, subject.trials.candidate
    result = subject.result
    if result.ending != "too_slow":
        # A main that tries several sizes begins with one that is too small to show anything.
        own_sizes = () if n else range(1 if call else TELLING_SIZE, MAX_DISKS + 1)
        (result,) = trials.run(
            [ChildRequest(n or TELLING_SIZE, subject.call, None, True, own_sizes)]
        )
    model, mended = subject.report, None
    if not (model and optimal(result, model)):
        mended = find_mend(subject, [result.size] if result.size else [])
    roles = candidate.named_roles
    if mended:
        model, roles = mended.report, mended.roles
    elif model:
        roles = roles_of(candidate, model, subject.result)
    # What only her main prints may be anything, unless it is known to be her list of moves.
    said = heard(result, model) if model or _prints_itself(result) else Heard()
    names = peg_names(candidate, model.style if model else said.style, result)
    disks = result.size or (model.puzzle.disks if model else n or TELLING_SIZE)
    ends = (model.puzzle.start[0], model.puzzle.goal[0]) if model else _meant(subject, said)
    puzzle = Puzzle.of(disks, start=PEG_NAMES[ends[0]], goal=PEG_NAMES[ends[1]])
    steps = _shown_part(list(_steps(subject, result, said, puzzle)), result, disks)
    trouble = _trouble(subject, result, said)
    wrong = _first_wrong(steps, puzzle, names)
    if wrong is None and said.claims and result.ending == "done":
        wrong = _wrong_end(steps, said, puzzle, names)
    if subject.report and not (wrong or trouble or call):
        trouble = _miscount(subject)
    if wrong and mended:
        wrong = wrong._replace(line=min(mended.fixes[0].line, len(trials.source.lines)))
    return Examination(
        trials.source.lines,
        puzzle,
        candidate.function,
        roles,
        next((step.text for step in steps if isinstance(step, TracedCall)), ""),
        names,
        tuple(steps),
        wrong,
        mended and described(mended, subject),
        trouble,
        lucky=not (wrong or trouble or subject.report or disks == TELLING_SIZE),
    )


def _prints_itself(result: ChildResult) -> bool:
    depth = 0
    for kind, *_ in result.steps:
        depth += (kind == "call") - (kind == "return")
        if kind == "print" and depth:
            return True
    return False


def _meant(subject: Subject, said: Heard) -> tuple[int, int]:
    """The start and the goal of a function that never gets there."""
    candidate = subject.trials.candidate
    pegs, roles = parameter_pegs(candidate, said.style, subject.result), candidate.named_roles
    start = pegs.get(roles.start or "", 0)
    goals = (pegs.get(roles.goal or "", 2), 2, 0)
    return start, next(goal for goal in goals if goal != start)


def _steps(subject: Subject, result: ChildResult, said: Heard, puzzle: Puzzle) -> Iterator[Step]:
    name = subject.trials.candidate.node.name
    played, printed = _played(said, puzzle), enumerate(result.printed, 1)
    for kind, line, *arguments in result.steps:
        if kind == "call":
            yield TracedCall(line, name, tuple(*arguments))
        elif kind == "print":
            number, text = next(printed)
            yield from (Print(line, text, move) for move in played.get(number, [None]))
        else:
            yield TracedLine(line) if kind == "line" else Return(line)


def _played(said: Heard, puzzle: Puzzle) -> dict[int, list[Move | None]]:
    """The moves on each line of the output, up to the first illegal one."""
    played: dict[int, list[Move | None]] = {}
    position = puzzle.start
    for number, (source, target, disk) in enumerate(said.claims[: 2 ** (puzzle.disks + 1)]):
        if said.run is None or not {source, target} <= {0, 1, 2}:
            break
        top = top_disk(position, source) or 0
        move = Move(top if disk is None else disk, source, target)
        played.setdefault(said.run.line_of(number), []).append(move)
        if puzzle.rules.why_illegal(position, source, target, disk):
            break
        position = after(position, move)
    return played


def _shown_part(steps: list[Step], result: ChildResult, disks: int) -> list[Step]:
    """A run that does not end is cut soon after it has gone further than a right one would."""
    if result.ending in ("done", "crash"):
        return steps
    depth = 0
    for place, step in enumerate(steps):
        depth += isinstance(step, TracedCall) - isinstance(step, Return)
        if depth > disks + _EXTRA_LEVELS_SHOWN:
            return steps[: place + 1]
    return steps[:_MOST_RUNAWAY_STEPS]


def _first_wrong(
    steps: Sequence[Step], puzzle: Puzzle, names: Sequence[str]
) -> FirstMistake | None:
    position, shortest, number = puzzle.start, iter(moves(puzzle)), 0
    for place, step in enumerate(steps):
        if not isinstance(step, Print) or (move := step.move) is None:
            continue
        right, number = next(shortest, None), number + 1
        if move == right:
            position = after(position, move)
            continue
        if right is None:
            message = Message("function.goes_on", number=number)
        elif move[1:] == right[1:]:
            message = Message("function.wrong_disk", number=number, said=move.disk, disk=right.disk)
        else:
            ends = {"source": names[move.source], "target": names[move.target]}
            message = Message(
                "function.wrong_move", number=number, right=_worded(right, names), **ends
            )
        refusal = puzzle.rules.why_illegal(position, move.source, move.target, move.disk)
        return FirstMistake(place, step.line, message, not refusal)
    return None


def _wrong_end(
    steps: Sequence[Step], said: Heard, puzzle: Puzzle, names: Sequence[str]
) -> FirstMistake | None:
    """Every move on the board was right, but the next names no peg of it, or is missing."""
    made = sum(isinstance(step, Print) and step.move is not None for step in steps)
    if said.run and made < len(said.claims):
        prints = [place for place, step in enumerate(steps) if isinstance(step, Print)]
        place = prints[said.run.line_of(made) - 1]
        message = Message("function.no_such_peg", number=made + 1)
        return FirstMistake(place, steps[place].line, message, False)
    if right := next(islice(moves(puzzle), made, None), None):
        message = Message("function.stops_short", n=made, right=_worded(right, names))
        return FirstMistake(len(steps) - 1, steps[-1].line, message, True)
    return None


def _worded(move: Move, names: Sequence[str]) -> Message:
    source, target = names[move.source], names[move.target]
    return Message("function.a_move", disk=move.disk, source=source, target=target)


def _miscount(subject: Subject) -> Trouble | None:
    """A second size tells a main that changes the typed number from one that has its own."""
    passed = subject.result.passed
    if passed is None or passed.disks == TELLING_SIZE:
        return None
    (larger,) = subject.trials.run([ChildRequest(TELLING_SIZE + 1, subject.call)])
    line, count = passed
    if larger.passed is None or larger.passed.disks != count + 1:
        return None
    message = Message("function.miscount", typed=TELLING_SIZE, line=line, n=count)
    return Trouble(TroubleKind.MISCOUNT, line, message)


def _trouble(subject: Subject, result: ChildResult, said: Heard) -> Trouble | None:
    name, line = subject.trials.candidate.node.name, result.line or None

    def trouble(kind: TroubleKind, key: str, at: int | None, **values: object) -> Trouble:
        return Trouble(kind, at, Message(f"function.{key}", name=name, line=at, **values))

    match result.ending:
        case "endless":
            return trouble(TroubleKind.ENDLESS, "endless", line, levels=MOST_LEVELS)
        case "too_long" | "too_much":
            return trouble(TroubleKind.TOO_LONG, result.ending if line else "flood", line)
        case "too_slow":
            return trouble(TroubleKind.TOO_LONG, "too_slow", line, seconds=subject.trials.seconds)
        case "died":
            return trouble(TroubleKind.CRASH, "died", None)
        case "crash" if line:
            return trouble(TroubleKind.CRASH, "crash", line, text=result.error)
    if result.main_crash and result.main_crash.line:
        line, error = result.main_crash
        return trouble(TroubleKind.CRASH, "crash", line, text=error)
    if result.ending == "crash":
        return trouble(TroubleKind.NO_FUNCTION, "call_failed", None, text=result.error)
    if result.arguments is None:
        return trouble(TroubleKind.NO_FUNCTION, "not_called", None)
    if not said.claims:
        first_line = subject.trials.candidate.node.lineno
        key = "no_moves" if _prints_itself(result) else "silent"
        return trouble(TroubleKind.NO_MOVES, key, first_line)
    return None
