"""A class's table as the rows of a spreadsheet."""

from pathlib import Path

from game.classroom.table import ClassTable, PupilRow, Solved
from game.csv_file import write_csv

COLUMNS = ("rank", "player", "solved", "fewest", "seconds")


def write_table(path: Path, table: ClassTable) -> None:
    header = [*COLUMNS, *(named.name for named in table.set.puzzles)]
    write_csv(path, header, ([*totals(row), *map(moves_made, row.cells)] for row in table.rows))


def totals(row: PupilRow) -> list[object]:
    return [row.rank, row.player, row.solved, row.fewest, row.seconds]


def moves_made(cell: Solved | None) -> int | str | None:
    if cell is None:
        return None
    return f"{cell.moves}*" if cell.is_helped else cell.moves
