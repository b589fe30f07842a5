"""`hanoi compare` prints what each search, with each heuristic, costs on one puzzle."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.cli.arguments import (
    CSV,
    Argument,
    Command,
)
from game.cli.console import ProgressLine, tell
from game.cli.flags.puzzle import BARE_DISKS, PUZZLE_FLAGS, PuzzleFlags
from game.cli.flags.spreadsheet import require_writable
from game.config.load import Config
from game.core.notation import state_text
from game.core.puzzle import Puzzle
from game.csv_file import write_csv
from game.i18n import Message, Translator
from game.solver.limits import most_disks, past_limit, require_searchable, state_limit
from game.solver.names import HEURISTICS, INFORMED, SEARCHES
from game.solver.outcome import outcome
from game.text import columns

ARGUMENTS = (BARE_DISKS, *PUZZLE_FLAGS, Argument("--json", help_key="lab.help_json"), CSV)

_RUNS = [(m, h) for m in SEARCHES for h in (HEURISTICS if m in INFORMED else (None,))]
_RUNS.sort(key=lambda run: run[1] == "zero")  # Scripts may count on the places of the other rows.
_NAME_COLUMNS = 2  # These columns line up on the left, and the figures after them on the right.


class Request(NamedTuple):
    puzzle_flags: PuzzleFlags
    json: bool
    csv: str | None


class _Row(NamedTuple):
    """The figures are None if the puzzle is too large for the method."""

    method: str
    heuristic: str | None
    moves: int | None = None
    expanded: int | None = None
    peak_frontier: int | None = None


def run(request: Request, config: Config, tr: Translator) -> int:
    puzzle = request.puzzle_flags.puzzle(config.settings)
    require_searchable(puzzle)  # Otherwise every row would be empty.
    if request.csv is not None:
        require_writable(Path(request.csv), config)
    with ProgressLine("cli.searching", tr) as progress:
        rows = [_measured(puzzle, index, progress) for index in range(len(_RUNS))]
    if request.csv is not None:
        _write_sheet(Path(request.csv), rows)
    if puzzle.start == puzzle.goal:
        tell(tr("puzzle.already_solved"))
    if request.json:
        for method in dict.fromkeys(row.method for row in rows if row.moves is None):
            tell(tr(past_limit(puzzle, method).message))
        print(*(json.dumps(row._asdict()) for row in rows), sep="\n")
    else:
        print(*_table(puzzle, rows, tr), sep="\n")
    return 0


def _measured(puzzle: Puzzle, index: int, progress: ProgressLine) -> _Row:
    def report(done: int, most: int) -> None:
        progress(index * most + done, len(_RUNS) * most)

    method, heuristic = _RUNS[index]
    if puzzle.states > state_limit(method):
        return _Row(method, heuristic)
    path, expanded, peak = outcome(puzzle, method, heuristic or HEURISTICS[0], report)
    return _Row(method, heuristic, len(path) - 1, expanded, peak)


def _fewest(rows: Sequence[_Row]) -> int:
    return min(row.moves for row in rows if row.moves is not None)


def _write_sheet(path: Path, rows: Sequence[_Row]) -> None:
    fewest = _fewest(rows)
    cells = [(*row, None if row.moves is None else row.moves == fewest) for row in rows]
    write_csv(path, (*_Row._fields, "shortest"), cells)


def _table(puzzle: Puzzle, rows: Sequence[_Row], tr: Translator) -> Iterator[str]:
    fewest = _fewest(rows)
    lines = [[tr(f"lab.column_{name}") for name in (*_Row._fields, "shortest")]]
    notes = [""]
    for row in rows:
        name = tr("lab.named", method=Message(f"lab.{row.method}"), flag=row.method)
        cells, note = [name, row.heuristic or "-"], ""
        if row.moves is None:
            note = tr("lab.skipped", most=most_disks(puzzle.pegs, state_limit(row.method)))
        else:
            cells += [*map(str, row[2:]), tr("lab.yes" if row.moves == fewest else "lab.no")]
        lines.append(cells)
        notes.append(note)
    widths = [
        max(columns(cells[place]) for cells in lines if place < len(cells))
        for place in range(len(lines[0]))
    ]
    start, goal = state_text(puzzle.start), state_text(puzzle.goal)
    yield tr("lab.title", start=start, goal=goal, pegs=puzzle.pegs)
    for cells, note in zip(lines, notes, strict=True):
        padded = [_padded(cell, widths[place], place) for place, cell in enumerate(cells)]
        yield "  ".join([*padded, note]).rstrip()


def _padded(cell: str, width: int, place: int) -> str:
    gap = " " * (width - columns(cell))
    return cell + gap if place < _NAME_COLUMNS else gap + cell


COMMAND = Command(ARGUMENTS, Request, run)
