"""A puzzle set on A4 paper, in black and white."""

from game.ui.worksheet.writing import write_worksheet

__all__ = ["write_worksheet"]
