"""Words a class's results: as a table, or as JSON objects."""

from game.classroom.sheet import COLUMNS, moves_made, totals
from game.classroom.table import ClassTable, PupilRow
from game.cli.reports.grade_text import aligned
from game.i18n import Translator
from game.model.puzzle_sets import fewest_moves


def lines(table: ClassTable, tr: Translator) -> list[str]:
    """Columns are headed by number and named below, so that many puzzles fit a terminal."""
    puzzles = list(enumerate(table.set.puzzles, 1))
    header = [*tr("classroom.columns").split(" | "), *(f"#{number}" for number, _ in puzzles)]
    rows = [
        [*map(str, totals(row)), *(str(moves_made(cell) or "-") for cell in row.cells)]
        for row in table.rows
    ]
    legend = [
        [f"#{number}", name, tr("classroom.shortest", n=fewest_moves(puzzle))]
        for number, (name, puzzle) in puzzles
    ]
    has_hints = any(cell and cell.is_helped for row in table.rows for cell in row.cells)
    notes = ["", tr("classroom.with_hints")] if has_hints else []
    return [table.set.title, "", *aligned([header, *rows]), "", *aligned(legend), *notes]


def summary(row: PupilRow) -> dict[str, object]:
    return {
        **dict(zip(COLUMNS, totals(row), strict=True)),
        "moves": [cell.moves if cell else None for cell in row.cells],
        "helped": [bool(cell and cell.is_helped) for cell in row.cells],
    }
