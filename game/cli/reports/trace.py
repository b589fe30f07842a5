"""Prints the steps of a search as CSV, for `hanoi solve --format trace`."""

import csv
import io
import sys
from collections.abc import Iterable

from game.cli.flags.searches import tell_cost
from game.core.puzzle import Puzzle
from game.i18n import Translator
from game.solver import Step, trace


def print_trace(puzzle: Puzzle, method: str, heuristic: str, tr: Translator) -> None:
    steps = trace(puzzle, method, heuristic=heuristic)
    # This writes bytes, because a text stream on Windows would double the \r that ends a row.
    write = sys.stdout.buffer.write
    write(_row(Step._fields).encode("utf-8-sig"))
    for step in steps:
        # States stay bare digits: ="012" or '012 would suit a spreadsheet, but break every script.
        write(_row([*step[:-2], " ".join(step.open), " ".join(step.closed)]).encode())
    sys.stdout.flush()
    tell_cost(method, step.step, step.g, tr)


def _row(cells: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue()
