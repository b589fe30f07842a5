"""A position is each disk's peg, smallest disk first, so it cannot hold an illegal stack."""

from typing import NamedTuple

Position = tuple[int, ...]


class Move(NamedTuple):
    """Disk 1 is the smallest; pegs count from 0."""

    disk: int
    source: int
    target: int

    def undone(self) -> "Move":
        return Move(self.disk, self.target, self.source)


def tower(disks: int, peg: int) -> Position:
    return (peg,) * disks


def is_tower(position: Position) -> bool:
    return len(set(position)) <= 1


def top_disk(position: Position, peg: int) -> int | None:
    return position.index(peg) + 1 if peg in position else None


def stack(position: Position, peg: int) -> list[int]:
    """The disks on a peg, bottom first."""
    return [disk for disk in range(len(position), 0, -1) if position[disk - 1] == peg]


def after(position: Position, move: Move) -> Position:
    return (*position[: move.disk - 1], move.target, *position[move.disk :])


def largest_misplaced(position: Position, goal: Position) -> int:
    """The largest disk that is not on its goal peg, or 0.

    Every larger one is in its final place.
    """
    disk = len(position)
    while disk and position[disk - 1] == goal[disk - 1]:
        disk -= 1
    return disk


def is_home(position: Position, goal: Position, disk: int) -> bool:
    return disk > largest_misplaced(position, goal)
