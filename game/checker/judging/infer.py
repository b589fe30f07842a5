"""Works out from a list which puzzle it sets out to solve. Options override each part."""

from collections import Counter
from itertools import accumulate, count, pairwise

from game.checker.judging.walk import Walk, walk
from game.checker.options import Options
from game.checker.reading.reader import Claim
from game.checker.reading.runs import Run
from game.checker.reading.transcript import in_order
from game.core.notation import PEG_NAMES, state_text
from game.core.position import is_tower, tower
from game.core.puzzle import MAX_DISKS, Puzzle, read_end
from game.core.rules import CLASSIC, MAX_PEGS, MIN_PEGS, Rules
from game.solver.distances import distances_to


def opening(run: Run, options: Options) -> Puzzle:
    """The puzzle's rules and start. Its goal is only a stand-in, unless the user gave one."""
    pegs = _pegs(run, options)
    if state := run.reading.start:
        return options.puzzle(len(state), pegs, state_text(state))
    start = _start_peg(run, pegs)
    if options.start and isinstance(given := read_end(options.start, MAX_PEGS), int):
        start = given
    disks = _disks(run, start, pegs)
    if disks < run.announced_disks <= MAX_DISKS:
        disks = run.announced_disks
    return options.puzzle(disks, pegs, PEG_NAMES[start])


def goal_peg(puzzle: Puzzle, walked: Walk, run: Run) -> int:
    home = puzzle.start[-1] if is_tower(puzzle.start) else None
    reached = walked.position[-1]
    is_free = puzzle.rules.is_classic and not puzzle.rules.has_limits
    if walked.stopped_at is not None:  # A whole list ends by putting disk 1 on the goal.
        last = next((n for n in reversed(run.steps) if n in run.claims), None)
        reached = puzzle.pegs - 1 if last is None else run.claims[last].target
    elif not is_tower(walked.position) and (home is None or not is_free):
        reached = puzzle.pegs - 1  # The largest disk may only be passing through.
    pegs = [
        p
        for p in (reached, puzzle.pegs - 1, *range(puzzle.pegs))
        if p != home and 0 <= p < puzzle.pegs
    ]
    if not puzzle.rules.has_limits:
        return pegs[0]
    joined = distances_to(puzzle.rules, puzzle.start)
    return next((peg for peg in pegs if tower(puzzle.disks, peg) in joined), pegs[0])


def _pegs(run: Run, options: Options) -> int:
    if options.pegs or options.rules not in (None, CLASSIC):
        return options.pegs or 3
    if listed := options.listed_pegs:
        return listed
    uses: Counter[int] = Counter()
    for number, claim in run.claims.items():
        for peg in {claim.source, claim.target} & set(range(MAX_PEGS)):
            uses[peg] += run.uses[number]
    # A real extra peg is entered and left, or filled; one mention in a long list is a slip.
    used = [peg for peg, times in uses.items() if times > 1 or len(run.steps) < 7]
    ends = [read_end(end, MAX_PEGS) for end in (options.start, options.goal) if end is not None]
    for end in [*ends, run.reading.start or 0]:
        used.append(end if isinstance(end, int) else max(end))
    return max(MIN_PEGS, max(used + options.bridged_pegs) + 1)


def _start_peg(run: Run, pegs: int) -> int:
    """The first move's source, unless the moves that follow show that the first move is wrong."""
    sample = run.steps[:40]
    first, rules = run.claims[sample[0]], Rules.named(CLASSIC, pegs)

    def fits(source: int, target: int) -> bool:
        claims = {n: run.claims[n] for n in sample} | {-1: Claim(source, target, None)}
        walked = walk(rules, tower(MAX_DISKS, source), claims, [-1, *sample[1:]])
        # Shuffling one disk about is legal from any start, and so is no evidence for one.
        is_aimless = any(a.disk == b.disk for a, b in pairwise(walked.moves))
        return walked.stopped_at is None and (source == first.source or not is_aimless)

    ways = sorted(rules.ways, key=lambda way: (way[0] != first.source, way))
    repairs = (way[0] for way in ways if len(sample) >= 5 and fits(*way))
    return next(repairs, first.source if first.source in range(pegs) else 0)


def _disks(run: Run, start: int, pegs: int) -> int:
    named = {claim.disk for claim in run.claims.values()}
    if named and None not in named:
        # The disks are counted up to the first gap. One missing number is allowed, since the only
        # mention of that disk may be the mistake.
        disks = next(d for d in count() if d + 1 not in named and d + 2 not in named)
        return min(max(disks, 1), MAX_DISKS)
    change = {n: (c.target == start) - (c.source == start) for n, c in run.claims.items()}
    taken = -min(accumulate(map(change.__getitem__, in_order(run.steps)), initial=0))
    # On three pegs, n disks cannot all have moved in fewer than 2**(n - 1) moves.
    most = max(len(run.steps).bit_length(), 2) if pegs == 3 else MAX_DISKS
    return min(max(taken, 1), most)
