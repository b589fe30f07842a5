"""Move lists in any wording, and the checker's verdict on them."""

import io

from game.checker.judging.verdict import check
from game.checker.options import Options
from game.solver import Puzzle, moves


def listing(wording, disks=4, **puzzle):
    lines = []
    for i, (d, s, t) in enumerate(moves(Puzzle.of(disks, **puzzle)), 1):
        sides = ("left", "middle", "right", "", "", "")
        names = {"A": "ABCDEF"[s], "B": "ABCDEF"[t], "a": "abcdef"[s], "b": "abcdef"[t]}
        names |= {"x": "XYZ   "[s], "y": "XYZ   "[t], "side": sides[s], "other_side": sides[t]}
        roles = ("Source", "Auxiliary", "Destination", "", "", "")
        names |= {"role": roles[s], "other_role": roles[t]}
        numbers = {"i": i, "d": d, "z": d - 1, "s": s, "t": t, "p": s + 1, "q": t + 1}
        lines.append(wording.format(C="ABC"[(3 - s - t) % 3], **names, **numbers))
    return lines


def judged(content, **options):
    text = content if isinstance(content, str | bytes) else "\n".join(content)
    return check(io.BytesIO(text.encode() if isinstance(text, str) else text), Options(**options))


def gist(report):
    return report.verdict.value, report.total, report.line
