import csv

import pytest

from game.csv_file import write_csv


def written(path, cell):
    write_csv(path, ["name"], [[cell]])
    with path.open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    return row["name"]


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t", "\r", " +", "\n-", "＝", "＠"])
def test_a_cell_that_could_be_a_formula_is_escaped(tmp_path, start):
    assert written(tmp_path / "sheet.csv", f"{start}SUM(A1)") == f"'{start}SUM(A1)"


@pytest.mark.parametrize("cell", ["Ann", "Ann-Lee", "ann@school", "1+1", "", -1])
def test_other_cells_are_left_alone(tmp_path, cell):
    assert written(tmp_path / "sheet.csv", cell) == str(cell)
