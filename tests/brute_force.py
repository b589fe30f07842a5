"""An oracle that shares no code with the product: stacks of disks and a plain search."""

from collections import deque
from functools import lru_cache


def allowed(rules, source, target):
    if rules == "adjacent":
        return abs(source - target) == 1
    if rules == "cyclic":
        return target == (source + 1) % 3
    return source != target


def keeps_to(position, heights=(), loads=(), bridges=()):
    if any(position.count(peg) > most for peg, most in enumerate(heights)):
        return False
    return not loads or all(disk <= loads[peg] for disk, peg in enumerate(position, 1))


def successors(position, pegs, rules, **limits):
    """Each legal move, with the position that it leads to."""
    return _successors(tuple(position), pegs, rules, **_frozen(limits))


def _frozen(limits):
    return {
        name: tuple(map(frozenset, value) if name == "bridges" else value)
        for name, value in limits.items()
    }


@lru_cache(maxsize=20_000)
def _successors(position, pegs, rules, **limits):
    bridges = limits.get("bridges")
    return tuple(
        (move, following)
        for move, following in _unlimited_successors(position, pegs, rules)
        if not bridges or frozenset(move[1:]) in bridges
        if not limits or keeps_to(following, **limits)
    )


def _unlimited_successors(position, pegs, rules):
    stacks = [[] for _ in range(pegs)]
    for disk in range(len(position), 0, -1):
        stacks[position[disk - 1]].append(disk)
    for source, pile in enumerate(stacks):
        for target, other in enumerate(stacks):
            if pile and allowed(rules, source, target) and (not other or other[-1] > pile[-1]):
                following = list(position)
                following[pile[-1] - 1] = target
                yield (pile[-1], source, target), tuple(following)


def distances_from(start, pegs=3, rules="classic", **limits):
    limits = _frozen(limits)
    found = {start: 0}
    queue = deque([start])
    while queue:
        position = queue.popleft()
        for _, following in _successors(position, pegs, rules, **limits):
            if following not in found:
                found[following] = found[position] + 1
                queue.append(following)
    return found


def walk(start, moves, pegs=3, rules="classic", **limits):
    """Every position along `moves`; a KeyError means that one of them is illegal."""
    positions = [start]
    for move in moves:
        positions.append(dict(successors(positions[-1], pegs, rules, **limits))[tuple(move)])
    return positions
