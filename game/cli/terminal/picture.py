"""The pegs drawn in plain text."""

from typing import NamedTuple

from game.core.notation import PEG_NAMES
from game.core.position import Position, stack
from game.core.rules import Rules
from game.i18n import Message

_MOST_DRAWN = 8


class Airborne(NamedTuple):
    """A disk that is drawn away from its peg, and the cell at its centre."""

    disk: int
    column: int
    row: int


def column_width(disks: int) -> int:
    return 2 * disks + 3


def disk_text(disk: int) -> str:
    """
    >>> disk_text(1), disk_text(3)
    ('(1)', '(==3==)')
    """
    return f"({str(disk).center(2 * disk - 1, '=')})"


def draw_pegs(
    position: Position,
    rules: Rules,
    airborne: Airborne | None = None,
    headroom: int = 0,
) -> list[str]:
    """Returns the rows of the picture, with `headroom` empty rows above the pegs.

    A short peg is as tall as what it holds, and thin ice is a wavy base.
    """
    pegs, disks = rules.pegs, len(position)
    width, height = column_width(disks), headroom + disks + 1
    rows = [[" "] * (width * pegs) for _ in range(height)]

    def write(text: str, centre: int, row: int) -> None:
        rows[row][centre - len(text) // 2 : centre + len(text) // 2 + 1] = text

    for peg in range(pegs):
        centre = peg * width + width // 2
        is_short = rules.heights and rules.heights[peg] < disks
        for row in range(height - rules.heights[peg] if is_short else headroom, height):
            write("|", centre, row)
        resting = (disk for disk in stack(position, peg) if not airborne or disk != airborne.disk)
        for level, disk in enumerate(resting):
            write(disk_text(disk), centre, height - 1 - level)
    if airborne:
        write(disk_text(airborne.disk), airborne.column, airborne.row)
    grounds = ["~" if load < disks else "-" for load in rules.loads] or ["-"] * pegs
    base = "".join(f" {PEG_NAMES[peg]} ".center(width, fill) for peg, fill in enumerate(grounds))
    return [*("".join(row).rstrip() for row in rows), base]


def limit_lines(rules: Rules) -> list[Message]:
    """
    >>> [str(line) for line in limit_lines(Rules.named().limited("3,1,3", bridges="A-B,B-C"))]
    ['Most disks: A 3, B 1, C 3', 'Bridges: A-B, B-C']
    """
    lines = []
    for name, text in rules.limits_text().items():
        parts = text.split(",")
        if name != "bridges":
            parts = [f"{PEG_NAMES[peg]} {part}" for peg, part in enumerate(parts)]
        lines.append(Message(f"cli.shown_{name}", text=", ".join(parts)))
    return lines


def small_picture(position: Position, rules: Rules) -> list[str]:
    """Draws the pegs if they fit 80 columns, or else lists each peg's disks from the bottom."""
    pegs = rules.pegs
    if len(position) <= _MOST_DRAWN and column_width(len(position)) * pegs < 78:
        return draw_pegs(position, rules)
    return [" ".join([PEG_NAMES[peg], "|", *map(str, stack(position, peg))]) for peg in range(pegs)]
