"""The two ways in which the reader decides anything: by criteria in order, and by majority."""

from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def best(candidates: Iterable[T], criteria: Iterable[Callable[[T], float]]) -> list[T]:
    """Those that do best by the first criterion. Each later one only settles what is still tied.

    >>> best(["peg", "Disk", "move", "tall"], [len, str.islower])
    ['move', 'tall']
    """
    left = list(candidates)
    for criterion in criteria:
        if len(left) > 1:
            results = list(map(criterion, left))
            left = [one for one, got in zip(left, results, strict=True) if got == max(results)]
    return left


def most(answers: Iterable[bool]) -> bool:
    """Whether more than half of the answers are yes.

    >>> most([True, True, False]), most([True, False]), most([])
    (True, False, False)
    """
    given = list(answers)
    return sum(given) > len(given) / 2
