"""Measures the solver against the programs that textbooks print."""

import subprocess
from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.solver import Puzzle, moves, solve
from game.solver.distances import Distances
from game.solver.three_pegs import _tower_plan
from tools.bench.measure import bare_memory, best_times, command_memory, into_pipe, peak_memory
from tools.bench.table import Row, faster, megabytes, within
from tools.desktop import HANOI

_C_SOURCE = r"""
#include <stdio.h>
static void move(int n, char a, char b, char c) {
    if (n == 0) return;
    move(n - 1, a, c, b);
    printf("%c -> %c %d\n", a, c, n);
    move(n - 1, b, a, c);
}
int main(void) { move(26, 'A', 'B', 'C'); }
"""


def textbook_moves(n: int, start: int, spare: int, goal: int) -> Iterator[tuple[int, int, int]]:
    if n:
        yield from textbook_moves(n - 1, start, goal, spare)
        yield n, start, goal
        yield from textbook_moves(n - 1, spare, start, goal)


def textbook_search(disks: int, pegs: int) -> list[int]:
    """Visits every state, finding each peg's top disk from the state's digits."""
    parents = [-1] * pegs**disks
    parents[0] = 0
    units = [pegs**disk for disk in range(disks)]
    queue = deque([0])
    while queue:
        rest = state = queue.popleft()
        tops = [disks] * pegs
        for disk in range(disks):
            rest, peg = divmod(rest, pegs)
            if tops[peg] == disks:
                tops[peg] = disk
        for source in range(pegs):
            for target in range(pegs):
                if tops[source] < tops[target]:
                    neighbour = state + (target - source) * units[tops[source]]
                    if parents[neighbour] < 0:
                        parents[neighbour] = state
                        queue.append(neighbour)
    return parents


class Found(NamedTuple):
    path: list[tuple[int, ...]]
    expanded: int


def textbook_a_star(disks: int) -> Found:
    """Takes children and breaks ties in the same order as ours, so that it does the same work."""

    def children(state: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        free = [0, 1, 2]  # These pegs hold no smaller disk.
        for disk, source in enumerate(state):
            if source in free:
                free.remove(source)
                if not free:
                    return
                for target in free:
                    yield (*state[:disk], target, *state[disk + 1 :])

    def misplaced(state: tuple[int, ...]) -> int:
        return disks - state.count(2)

    start, goal, arrivals = (0,) * disks, (2,) * disks, count(1)
    heap, costs, parents, expanded = [(disks, 0, 0, start)], {start: 0}, {start: start}, 0
    while True:
        _, _, g, state = heappop(heap)
        if g > costs[state]:
            continue
        expanded += 1
        if state == goal:
            break
        for child in children(state):
            if child not in costs or g + 1 < costs[child]:
                costs[child], parents[child] = g + 1, state
                heappush(heap, (g + 1 + misplaced(child), next(arrivals), g + 1, child))
    path = [goal]
    while path[-1] != start:
        path.append(parents[path[-1]])
    return Found(path[::-1], expanded)


def generating(_: Path) -> Iterator[Row]:
    def generate() -> None:
        _tower_plan.cache_clear()  # Later rounds must not find the work already done.
        deque(moves(20), 0)

    ours, baseline = best_times(generate, lambda: deque(textbook_moves(20, 0, 1, 2), 0))
    yield faster("Generator, 20 disks; a textbook recursive generator", ours, baseline, 15)


def printing(scratch: Path) -> Iterator[Row]:
    program = scratch / "hanoi-c"
    subprocess.run(
        ["gcc", "-O2", "-x", "c", "-", "-o", program], input=_C_SOURCE.encode(), check=True
    )
    ours, baseline = best_times(
        lambda: into_pipe([*HANOI, "solve", "26"]), lambda: into_pipe([program])
    )
    yield faster("`hanoi solve 26` into a pipe; C `printf` recursion at -O2", ours, baseline, 8)
    at_26, at_30 = (command_memory("solve", disks) for disks in ("26", "30"))
    yield within("Its peak memory; a bare Python's", at_26, bare_memory(), 4.5, megabytes)
    yield within("Its peak memory at 30 disks; at 26", at_30, at_26, 1.05, megabytes)


def searching(_: Path) -> Iterator[Row]:
    ours, baseline = best_times(lambda: solve(Puzzle.of(13), "bfs"), lambda: textbook_search(13, 3))
    yield faster("Full search, 13 disks; a textbook ternary search", ours, baseline, 6)
    search = "from game.solver import *; solve(Puzzle.of({}), 'bfs')"
    added = peak_memory(search.format(13)) - peak_memory(search.format(1))
    yield within("Memory that it adds; a bare Python's", added, bare_memory(), 2.2, megabytes)


def a_star(_: Path) -> Iterator[Row]:
    nine = Puzzle.of(9)
    assert solve(nine, "astar").expanded == textbook_a_star(9).expanded, "not the same work"
    ours, baseline = best_times(lambda: solve(nine, "astar"), lambda: textbook_a_star(9), rounds=7)
    yield within("A* with `misplaced`, 9 disks; a plain heapq A*", ours, baseline, 1)


def all_distances(_: Path) -> Iterator[Row]:
    four = Puzzle.of(10, pegs=4)
    ours, baseline = best_times(
        lambda: Distances(four.rules, four.goal), lambda: textbook_search(10, 4)
    )
    yield faster("All distances, 4 pegs and 10 disks; a plain search", ours, baseline, 15)


def seeking(_: Path) -> Iterator[Row]:
    solution = solve(Puzzle.of(64))

    def seek(first: int) -> None:
        for k in range(first, first + 1000):
            solution.position_at(k)
            next(solution.moves(k))

    ours, baseline = best_times(lambda: seek(solution.length - 1000), lambda: seek(0))
    yield within(
        "Seek to the last moves of 64 disks; to the first", ours / 1000, baseline / 1000, 3
    )
