"""Which way each bridge runs: straight, in front of the islands, or behind them."""

from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

Pair = tuple[int, int]


class Walkway(NamedTuple):
    pair: Pair
    # Lane 0 runs straight between neighbours. Lanes count up to the front, and down to the back.
    lane: int


@lru_cache(maxsize=32)
def plan(bridges: tuple[Pair, ...]) -> tuple[Walkway, ...]:
    """Plans the fewest crossings, and then the fewest walkways behind. Short ones come first.

    >>> [walkway.lane for walkway in plan(((0, 1), (0, 2), (0, 3), (1, 3)))]
    [0, 1, -1, 2]
    """
    pairs = sorted(bridges, key=lambda pair: (pair[1] - pair[0], pair))
    behind = _behind([pair for pair in pairs if pair[1] - pair[0] > 1])
    walkways: list[Walkway] = []
    for low, high in pairs:
        side = 0 if high - low == 1 else -1 if (low, high) in behind else 1
        # A walkway takes the lane outside all those on its side that it runs beside.
        taken = [lane * side for (start, end), lane in walkways if start < high and low < end]
        walkways.append(Walkway((low, high), side * (max([0, *taken]) + 1)))
    return tuple(walkways)


def _behind(pairs: list[Pair]) -> set[Pair]:
    crossing = [
        (one, other)
        for (one, (a, b)), (other, (c, d)) in combinations(enumerate(pairs), 2)
        if a < c < b < d or c < a < d < b
    ]

    def cost(is_behind: tuple[bool, ...]) -> tuple[int, int]:
        return sum(is_behind[one] == is_behind[other] for one, other in crossing), sum(is_behind)

    # Six pegs have ten such pairs at most, so every choice can be tried.
    best = min(product((False, True), repeat=len(pairs)), key=cost)
    return {pair for pair, is_behind in zip(pairs, best, strict=True) if is_behind}
