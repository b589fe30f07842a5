"""`hanoi solve` prints a solution, its length, or the steps of the search that finds it."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.cli.arguments import (
    AT,
    NATURAL,
    Argument,
    Command,
    choice,
)
from game.cli.console import ProgressLine, tell
from game.cli.flags.puzzle import BARE_DISKS, PUZZLE_FLAGS, PuzzleFlags
from game.cli.flags.searches import HEURISTIC, chosen_heuristic, tell_cost
from game.cli.reports.moves import make_format
from game.config.load import Config
from game.core.position import Move
from game.core.puzzle import Puzzle
from game.i18n import HanoiError, Translator
from game.solver import Solution, solve
from game.solver.names import METHODS, SEARCHES

FORMATS = ("arrows", "sentences", "states", "json", "trace")
MAX_UNASKED_MOVES = 2**32  # Printing more moves than this needs --limit.
_PIPE_BYTES = 1 << 20

ARGUMENTS = (
    BARE_DISKS,
    *PUZZLE_FLAGS,
    choice("--format", FORMATS, default="arrows"),
    choice("--method", METHODS, default="auto"),
    HEURISTIC,
    Argument("--count", field="only_count"),
    AT,
    Argument("--limit", "M", NATURAL),
)


class Request(NamedTuple):
    puzzle_flags: PuzzleFlags
    format: str
    method: str
    heuristic: str | None
    only_count: bool
    at: int | None
    limit: int | None


def run(request: Request, config: Config, tr: Translator) -> int:
    if request.format == "trace":
        _require_whole_search(request)
    puzzle = request.puzzle_flags.puzzle(config.settings)
    heuristic = chosen_heuristic(request.heuristic, [request.method])
    if request.format == "trace":
        from game.cli.reports.trace import print_trace

        print_trace(puzzle, request.method, heuristic, tr)
    else:
        _print_solution(puzzle, heuristic, request, tr, _for_sentences(config, tr))
    return 0


def _for_sentences(config: Config, tr: Translator) -> Translator:
    """Scripts read the sentences, so they are English or Chinese unless a language is named."""
    if config.settings.language != "auto":
        return tr
    return Translator("zh" if tr.language.startswith("zh") else "en")


def _require_whole_search(request: Request) -> None:
    if request.method not in SEARCHES:
        raise HanoiError("lab.trace_needs_search")
    if request.only_count or request.at is not None or request.limit is not None:
        raise HanoiError("lab.trace_is_whole")


def _print_solution(
    puzzle: Puzzle, heuristic: str, request: Request, tr: Translator, sentences: Translator
) -> None:
    with ProgressLine("cli.searching", tr) as progress:
        solution = solve(puzzle, request.method, heuristic=heuristic, progress=progress)
    at = request.at or 0
    start = solution.position_at(at)
    count = solution.length - at
    if request.limit is not None:
        count = min(count, request.limit)
    elif count > MAX_UNASKED_MOVES and not request.only_count:
        raise HanoiError("cli.too_many_moves", moves=count, limit=MAX_UNASKED_MOVES)
    if solution.expanded is not None:
        tell_cost(request.method, solution.expanded, solution.length, tr)
    elif not solution.length:
        tell(tr("puzzle.already_solved"))
    elif not solution.proved:
        tell(tr("cli.best_known", moves=solution.length, pegs=puzzle.pegs))
    if request.only_count:
        print(count)
        return

    _widen_pipe()
    write = sys.stdout.buffer.write
    style = make_format(request.format, start, sentences)
    # Moves that scroll past on a terminal already show that the work goes on.
    with ProgressLine("cli.writing", tr, enabled=not sys.stdout.isatty()) as progress:
        write(style.opening)
        for block in _first(count, solution, at, progress):
            write(style.text(block))
        write(style.closing)


def _first(
    count: int, solution: Solution, at: int, progress: ProgressLine
) -> Iterator[Sequence[Move]]:
    """Yields, in blocks, the first `count` moves that follow move `at`."""
    left = count
    for block in solution.blocks(at):
        if left <= 0:
            return
        yield block if len(block) <= left else block[:left]
        left -= len(block)
        progress(count - left, count)


def _widen_pipe() -> None:
    """With Linux's usual 64 KB, the two ends spend most of their time waking each other."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError, ValueError):  # The output may not be a pipe.
            fcntl.fcntl(sys.stdout.fileno(), fcntl.F_SETPIPE_SZ, _PIPE_BYTES)


COMMAND = Command(ARGUMENTS, Request, run)
