"""Words a class's results: as a table, as JSON objects, or as the rows of a spreadsheet."""

from pathlib import Path

from game.classroom.table import Row, Solved, Table
from game.cli.grade_text import aligned
from game.cli.spreadsheet import write_csv
from game.i18n import Translator
from game.model.puzzle_sets import fewest_moves

_COLUMNS = ("rank", "player", "solved", "fewest", "seconds")


def lines(table: Table, tr: Translator) -> list[str]:
    """Columns are headed by number and named below, so that many puzzles fit a terminal."""
    puzzles = list(enumerate(table.set.puzzles, 1))
    header = [*tr("classroom.columns").split(" | "), *(f"#{number}" for number, _ in puzzles)]
    rows = [
        [*map(str, _totals(row)), *(str(_moves(cell) or "-") for cell in row.cells)]
        for row in table.rows
    ]
    legend = [
        [f"#{number}", name, tr("classroom.shortest", n=fewest_moves(puzzle))]
        for number, (name, puzzle) in puzzles
    ]
    has_hints = any(cell and cell.is_helped for row in table.rows for cell in row.cells)
    notes = ["", tr("classroom.with_hints")] if has_hints else []
    return [table.set.title, "", *aligned([header, *rows]), "", *aligned(legend), *notes]


def summary(row: Row) -> dict[str, object]:
    return {
        **dict(zip(_COLUMNS, _totals(row), strict=True)),
        "moves": [cell.moves if cell else None for cell in row.cells],
        "helped": [bool(cell and cell.is_helped) for cell in row.cells],
    }


def write_table(path: Path, table: Table) -> None:
    header = [*_COLUMNS, *(named.name for named in table.set.puzzles)]
    write_csv(path, header, ([*_totals(row), *map(_moves, row.cells)] for row in table.rows))


def _totals(row: Row) -> list[object]:
    return [row.rank, row.player, row.solved, row.fewest, row.seconds]


def _moves(cell: Solved | None) -> int | str | None:
    if cell is None:
        return None
    return f"{cell.moves}*" if cell.is_helped else cell.moves
