"""How a combo looks: its count, which becomes a starred ribbon, and embers in the sky."""

import math
from functools import cache, partial
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.model.rush import RushRun
from game.ui.board import sparkle
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, PAD, Text
from game.ui.drawing.rects import cut_right, inset

_BURST_SECONDS = 0.6
_MOST_EMBERS = 40
_EMBER_SIZES = 12, 18, 26
_EMBER_LANE = 0.07  # Embers keep within this share of the window's width from its sides.


class _Ember(NamedTuple):
    across: float  # This is a share of the window's width.
    head_start: float
    climbs_a_second: float


def draw_count(ui: Ui, row: FRect, run: RushRun, since_clear: float) -> None:
    """Draws the combo at the right of `row`, with a star for each step of heat."""
    theme, words = ui.theme, ui.tr("rush.in_a_row", n=run.combo)
    if not run.heat:
        if run.combo > 1:
            ui.label(words, row, Text.BODY, theme.highlight, face="bold", align=1)
        return
    size = Text.BODY + run.heat
    width = ui.text_width(words, size, "bold") + run.heat * size + 2 * PAD
    ribbon = cut_right(row, width)[0].inflate(0, 2 * run.heat).move(0, run.heat)
    sparkle.burst(ui, ribbon, since_clear / _BURST_SECONDS, 4 + 3 * run.heat)
    ui.box(ribbon, theme.accent, radius=ribbon.height / 2)
    for star in range(run.heat):
        centre = ribbon.left + GAP + (star + 0.5) * size, ribbon.centery
        ui.star(centre, size, is_won=True, colour=theme.on_accent)
    ui.label(words, inset(ribbon, PAD - 2, 0), size, theme.on_accent, face="bold", align=1)


def draw_embers(ui: Ui, run: RushRun) -> None:
    """Embers rise at the window's sides, two for each goal of a long combo."""
    if run.heat:
        count, seconds = min(2 * run.combo, _MOST_EMBERS), run.seconds_played
        ui.group(("embers", count, seconds), partial(_draw_embers, ui, count, seconds))


def _draw_embers(ui: Ui, count: int, seconds: float) -> None:
    colours = ui.theme.accent, ui.theme.shine
    for number, ember in enumerate(_embers()[:count]):
        climbed = (ember.head_start + ember.climbs_a_second * seconds) % 1
        x = ember.across * ui.area.width + GAP * math.sin(9 * climbed + number)
        y = ui.area.height * (1 - 0.8 * climbed)
        # An ember shrinks as it climbs, in steps, so that it needs only a few sprites.
        size = _EMBER_SIZES[int((1 - climbed) * (len(_EMBER_SIZES) - 0.01))]
        ui.spark((x, y), size, colours[number // 2 % 2])


@cache
def _embers() -> list[_Ember]:
    """They alternate between the left and the right."""
    random = Random(0)
    return [
        _Ember(
            abs(number % 2 - random.uniform(0.01, _EMBER_LANE)),
            random.random(),
            random.uniform(0.15, 0.3),
        )
        for number in range(_MOST_EMBERS)
    ]
