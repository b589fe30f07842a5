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
    return _moves_of(pegs, rules, limits)(tuple(position)).items()


def _moves_of(pegs, rules, limits):
    heights, loads = tuple(limits.get("heights", ())), tuple(limits.get("loads", ()))
    bridges = frozenset(map(frozenset, limits.get("bridges", ())))
    return _remembered_moves(pegs, rules, heights, loads, bridges)


@lru_cache(maxsize=8)
def _remembered_moves(pegs, rules, heights, loads, bridges):
    """A function from a position to its legal moves, each with the position that it leads to."""

    @lru_cache(maxsize=20_000)
    def moves_from(position):
        return {
            move: following
            for move, following in _unlimited_successors(position, pegs, rules)
            if not bridges or frozenset(move[1:]) in bridges
            if not (heights or loads) or keeps_to(following, heights, loads)
        }

    return moves_from


@lru_cache(maxsize=100_000)
def _unlimited_successors(position, pegs, rules):
    successors = []
    stacks = [[] for _ in range(pegs)]
    for disk in range(len(position), 0, -1):
        stacks[position[disk - 1]].append(disk)
    for source, pile in enumerate(stacks):
        for target, other in enumerate(stacks if pile else ()):
            if (not other or other[-1] > pile[-1]) and allowed(rules, source, target):
                following = list(position)
                following[pile[-1] - 1] = target
                successors.append(((pile[-1], source, target), tuple(following)))
    return successors


def distances_from(start, pegs=3, rules="classic", **limits):
    moves_from = _moves_of(pegs, rules, limits)
    found = {start: 0}
    queue = deque([start])
    while queue:
        position = queue.popleft()
        for following in moves_from(position).values():
            if following not in found:
                found[following] = found[position] + 1
                queue.append(following)
    return found


def walk(start, moves, pegs=3, rules="classic", **limits):
    """Every position along `moves`; a KeyError means that one of them is illegal."""
    moves_from, positions = _moves_of(pegs, rules, limits), [start]
    for move in moves:
        positions.append(moves_from(tuple(positions[-1]))[tuple(move)])
    return positions
