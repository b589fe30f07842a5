"""Replays of what a program prints, and the rows of its code on the screen."""

import io
from pathlib import Path

from game.checker.judging.verdict import check
from game.checker.options import Options
from game.routes import ToReplay
from tests import picture


def output(program, n, pegs=(0, 1, 2), names_disk=True):
    wording = "Move disk {0} from {1} to {2}\n" if names_disk else "{1} -> {2}\n"
    return "".join(wording.format(d, "ABC"[s], "ABC"[t]) for d, s, t in program.run(n, pegs))


def homework(program, n, pegs=(0, 1, 2), names_disk=True, **options):
    text = output(program, n, pegs, names_disk)
    report = check(io.BytesIO(text.encode()), Options(**{"goal": "C"} | options))
    assert report.cause
    return ToReplay(Path("homework.txt"), report)


def rows_signed(game, icon):
    """The text level with each such sign, in the code under its legend."""
    heading = picture.place_of(game, "Code")
    signs = [
        place
        for key, place in picture.sprites(game, "icon")
        if key[0] == icon
        and place.top > heading.bottom
        and place.left > game.app.ui.surface.width / 2
    ]
    return [
        box.text.strip()
        for sign in signs
        for box in game.app.ui.texts
        if box.pixels.left > sign.left and box.pixels.top < sign.centery < box.pixels.bottom
    ]


def running_rows(game):
    ui, top = game.app.ui, picture.place_of(game, "Code").bottom
    lit = [b for b in ui.texts if b.colour == ui.theme.on_accent and b.pixels.top > top]
    return [box.text.strip() for box in lit if box.pixels.left > ui.surface.width / 2]
