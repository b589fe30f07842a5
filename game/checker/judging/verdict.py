"""Judges a move list."""

import os
from enum import Enum
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.checker.errors import Unreadable
from game.checker.judging import infer
from game.checker.judging.diagnose import (
    MOST_MOVES,
    Cause,
    find_cause,
    first_difference,
    given_pegs,
    is_textbook,
)
from game.checker.judging.walk import PackedMoves, Walk, is_on_board, walk
from game.checker.options import Options
from game.checker.reading.reader import Claim, readings
from game.checker.reading.runs import Run
from game.checker.reading.source import MAX_BYTES
from game.checker.reading.states import LEAP
from game.checker.reading.style import Style
from game.checker.reading.transcript import in_order
from game.core.notation import PEG_NAMES, end_name, state_text
from game.core.position import Position, is_tower, tower
from game.core.puzzle import MAX_DISKS, Puzzle
from game.core.rules import RULE_NAMES, Rules
from game.core.state_space import MAX_STATES
from game.core.timeline import MoveList
from game.i18n import Message, os_reason
from game.lessons.program import SOUND
from game.model.coach import find_wasted
from game.solver import Solution, distance, solve
from game.solver.limits import knows_every_distance


class Verdict(Enum):
    OPTIMAL = "optimal"
    SOLVED = "solved"
    UNFINISHED = "unfinished"
    ILLEGAL = "illegal"

    @property
    def solves(self) -> bool:
        return self in (Verdict.OPTIMAL, Verdict.SOLVED)


class Report(NamedTuple):
    """The verdict on one list, and what it rests on.

    `line` is that of the first illegal or wasted move. `skipped` counts lines, and `total` counts
    all the moves in the list. `legal` has the moves before the first illegal one, and they lead to
    `position`. `refused` is the illegal move, if it is between real pegs. `notes` say what was
    assumed and skipped.
    """

    verdict: Verdict
    message: Message
    line: int | None
    puzzle: Puzzle
    fewest: int
    skipped: int
    total: int
    legal: PackedMoves
    position: Position
    refused: Claim | None
    notes: list[Message]
    style: Style
    cause: Cause | None = None


def check_file(path: Path, options: Options) -> Report:
    try:
        with path.open("rb") as stream:
            if os.fstat(stream.fileno()).st_size > MAX_BYTES:
                raise Unreadable("check.too_large", limit=MAX_BYTES >> 20)
            return check(stream, options)
    except OSError as error:
        raise Unreadable("check.cannot_open", reason=os_reason(error)) from error


def check(stream: BinaryIO, options: Options) -> Report:
    """Raises HanoiError, usually an `Unreadable` with a line, if there can be no verdict."""
    possible = readings(stream, options)
    first, *others = (_judge_runs(Run(reading), options) for reading in possible)
    for report in others:
        if (report.verdict, report.line) != (first.verdict, first.line):
            one, other = first.style, report.style
            if one.fields != other.fields:
                raise Unreadable("check.which_fields", one=one.field_names, other=other.field_names)
            is_numbering = one.first_peg != other.first_peg
            raise Unreadable("check.which_first_peg" if is_numbering else "check.no_pattern")
    return first


def _judge_runs(run: Run, options: Options) -> Report:
    """Judges the list as one run, or else as several, of which the worst counts."""
    whole = _judge(run, options)
    if whole.verdict.solves or not (parts := run.split()):
        return whole
    reports = [_judge(part, options._replace(disks=None)) for part in parts]
    sizes = [report.puzzle.disks for report in reports]
    is_announced = all(part.announced_disks for part in parts)
    if not (reports[0].verdict.solves or is_announced):
        return whole
    if options.disks and options.disks not in sizes:
        reports[-1] = _judge(parts[-1], options)
    worst = max(
        reports,
        key=lambda r: (list(Verdict).index(r.verdict), r.puzzle.disks == options.disks, r.total),
    )
    note = Message("check.runs", n=len(reports), run=reports.index(worst) + 1)
    return worst._replace(notes=[*worst.notes, note])


def _judge(run: Run, options: Options) -> Report:
    report = _play(run, options)
    if run.reading.style.is_guess and is_textbook(report.puzzle):
        pegs = next(iter(given_pegs(report.puzzle, options)), (0, 1, 2))
        if pegs != (0, 1, 2):  # The reader's guess took the tower from A to C.
            run = run.with_pegs(dict(enumerate(pegs)))
            report = _play(run, options)
    if report.verdict is Verdict.ILLEGAL and report.style.may_be_backwards and report.total > 2:
        reverse = _play(run.backwards(), Options())
        if reverse.verdict is not Verdict.ILLEGAL:
            raise Unreadable("check.backwards", run.line_of(0))
    if report.verdict is not Verdict.OPTIMAL and is_textbook(report.puzzle):
        report = _diagnosed(report, run, options)
    tips = _tips(report.puzzle, report.legal, options) if report.verdict is Verdict.SOLVED else []
    return report._replace(notes=report.notes + tips)


def _diagnosed(report: Report, run: Run, options: Options) -> Report:
    claims, cause = list(islice(run.in_order(), MOST_MOVES)), None
    if len(claims) == report.total:
        cause = find_cause(claims, report.puzzle, options, run.reading)
    if cause and cause.call.program != SOUND:
        # The program that fits tells the puzzle, and which name is which peg, better than a guess.
        _, n, pegs = cause.call
        if run.reading.style.is_guess:
            pegs = next(iter(given_pegs(report.puzzle, options)), pegs)
            run = run.with_pegs(dict(zip(cause.call.pegs, pegs, strict=True)))
            cause = cause._replace(call=cause.call._replace(pegs=pegs))
        start, _, goal = (PEG_NAMES[peg] for peg in pegs)
        report = _play(run, options._replace(disks=n, pegs=3, start=start, goal=goal))
    difference = first_difference(islice(run.in_order(), MOST_MOVES), report.puzzle)
    return report._replace(notes=[*report.notes, *filter(None, [difference])], cause=cause)


def _play(run: Run, options: Options) -> Report:
    puzzle = infer.opening(run, options)
    if run.reading.start not in (None, puzzle.start):
        raise Unreadable("check.other_start", state=state_text(puzzle.start))
    walked = walk(puzzle.rules, puzzle.start, run.claims, in_order(run.steps))
    if options.goal is None and options.scramble is None:
        puzzle = puzzle._replace(goal=tower(puzzle.disks, infer.goal_peg(puzzle, walked, run)))
        puzzle.rules.require_within_limits(puzzle.goal, "goal")
    solution = solve(puzzle)
    verdict, message, line = _verdict(puzzle, solution, walked, run)
    claim = None if walked.stopped_at is None else run.claims.get(walked.stopped_at)
    return Report(
        verdict,
        message,
        line,
        puzzle,
        solution.length,
        run.skipped,
        len(run.steps),
        walked.moves,
        walked.position,
        claim if claim and is_on_board(claim, puzzle.rules) else None,
        _notes(run, puzzle),
        run.reading.style,
    )


class _Ruling(NamedTuple):
    verdict: Verdict
    message: Message
    line: int | None = None  # The first illegal or wasted move is on this line.


def _verdict(puzzle: Puzzle, solution: Solution, walked: Walk, run: Run) -> _Ruling:
    count = len(walked.moves)
    if walked.stopped_at is not None:
        line, reason = run.line_of(count), _reason(walked, run, puzzle.rules)
        return _Ruling(
            Verdict.ILLEGAL,
            Message("check.illegal", line=line, move=count + 1, reason=reason),
            line,
        )
    are_towers = is_tower(walked.position) and is_tower(puzzle.goal)
    if are_towers and walked.position not in (puzzle.start, puzzle.goal):
        ends = {"peg": end_name(walked.position), "goal": end_name(puzzle.goal)}
        return _Ruling(Verdict.UNFINISHED, Message("check.wrong_peg", n=count, **ends))
    if walked.position != puzzle.goal:
        return _Ruling(Verdict.UNFINISHED, _how_far(puzzle.resumed_at(walked.position), count))
    if count <= solution.length:
        key = "check.optimal" if solution.proved else "check.as_best_known"
        return _Ruling(Verdict.OPTIMAL, Message(key, n=count))
    wasted, where = None, Message("check.waste_unknown", limit=MAX_STATES)
    if knows_every_distance(puzzle):
        (first,) = find_wasted(puzzle, MoveList(puzzle.start, walked.moves), 1)
        wasted = run.line_of(first)
        where = Message("check.first_waste", move=first + 1, line=wasted)
    best = Message("check.fewest" if solution.proved else "check.best_known", n=solution.length)
    message = Message(
        "check.solved", n=count, extra=count - solution.length, best=best, where=where
    )
    return _Ruling(Verdict.SOLVED, message, wasted)


def _how_far(rest: Puzzle, count: int) -> Message:
    if knows_every_distance(rest):
        return Message("check.unfinished", n=count, left=distance(rest))
    return Message("check.unfinished_far", n=count, limit=MAX_STATES)


def _reason(walked: Walk, run: Run, rules: Rules) -> Message:
    claim = run.claims[walked.stopped_at or 0]
    if run.reading.start and claim.source == LEAP:
        return Message("check.leap", n=claim.disk)
    if (claim.disk or 0) > MAX_DISKS:
        return Message("check.no_such_disk")
    if is_on_board(claim, rules) and (refusal := rules.refusal(walked.position, *claim)):
        return refusal
    peg = next(peg for peg in claim[:2] if peg not in range(rules.pegs))
    first = run.reading.style.first_peg
    name = PEG_NAMES[peg] if first is None else peg + first
    return Message("check.no_such_peg", peg=name, pegs=rules.pegs)


def _notes(run: Run, puzzle: Puzzle) -> list[Message]:
    notes = [
        Message(
            "check.assumed",
            disks=puzzle.disks,
            pegs=puzzle.pegs,
            start=end_name(puzzle.start),
            goal=end_name(puzzle.goal),
            rules=Message(f"check.rules_{puzzle.rules.name}"),
        )
    ]
    if limits := puzzle.rules.limits_text():
        flags = " ".join(f"--{name} {text}" for name, text in limits.items())
        notes.append(Message("check.limits", flags=flags))
    if run.announced_disks not in (0, puzzle.disks):
        notes.append(Message("check.announced", n=run.announced_disks))
    notes += run.reading.style.notes()
    notes += run.reading.notes
    if run.skipped:
        notes.append(Message("check.skipped", n=run.skipped))
    return notes


def _tips(puzzle: Puzzle, moves: PackedMoves, options: Options) -> list[Message]:
    """Suggests flags that may explain a long solution.

    They are never assumed, because other rules would excuse a real detour.
    """
    if options.rules is None and puzzle.rules.is_plain_three_pegs:
        for rules in map(Rules.named, RULE_NAMES[1:]):
            is_shortest = distance(puzzle._replace(rules=rules)) == len(moves)
            if is_shortest and all(move[1:] in rules.ways for move in moves):
                return [Message("check.try_rules", name=rules.name)]
    is_much_longer = len(moves) >= 2 * distance(puzzle)
    return [Message("check.try_disks")] if is_much_longer and not options.disks else []
