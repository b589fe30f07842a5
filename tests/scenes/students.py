"""Replays of what a program prints."""

import io
from pathlib import Path

from game.checker.judging.verdict import check
from game.checker.options import Options
from game.routes import ToReplay


def output(program, n, pegs=(0, 1, 2), names_disk=True):
    wording = "Move disk {0} from {1} to {2}\n" if names_disk else "{1} -> {2}\n"
    return "".join(wording.format(d, "ABC"[s], "ABC"[t]) for d, s, t in program.run(n, pegs))


def homework(program, n, pegs=(0, 1, 2), names_disk=True, **options):
    text = output(program, n, pegs, names_disk)
    report = check(io.BytesIO(text.encode()), Options(**{"goal": "C"} | options))
    assert report.cause
    return ToReplay(Path("homework.txt"), report)
