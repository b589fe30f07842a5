"""Writes CSV files that a spreadsheet opens with every name intact."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.saving import saving


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Writes the whole file or none of it. Excel needs the byte order mark to read UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(as_text, row) for row in [header, *rows])
    with saving(path) as stream:
        stream.write(text.getvalue().encode("utf-8-sig", "backslashreplace"))


def as_text(cell: object) -> object:
    """An apostrophe stops a spreadsheet from running the cell as a formula.

    >>> as_text("=1+1"), as_text("Ann"), as_text(-1)
    ("'=1+1", 'Ann', -1)
    """
    if not isinstance(cell, str):
        return cell
    # A spreadsheet may skip spaces before a formula, or take a full-width sign for a plain one.
    has_sign = unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{cell}" if has_sign or cell.startswith(("\t", "\r")) else cell
