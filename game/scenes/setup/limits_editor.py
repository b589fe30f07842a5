"""The controls for a puzzle's short pegs, thin ice and bridges, one kind at a time."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from pygame import FRect

from game.core.notation import PEG_NAMES
from game.core.rules import Rules
from game.ui import wording
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, LINE, TIGHT, Text
from game.ui.drawing.rects import columns, inset, rows

_KINDS = ("no_limits", "short_pegs", "thin_ice", "bridges")
_MOST_IN_A_ROW = 8


class LimitsEditor:
    def __init__(self, change: Callable[[Rules], None]) -> None:
        self._change, self._kind = change, _KINDS[0]

    def show(self, rules: Rules) -> None:
        """Turns to the tab of a limit that these rules have, unless it is on one already."""
        used = wording.limits(rules)
        if self._kind not in used:
            self._kind = used[0] if used else _KINDS[0]

    def draw_tabs(self, ui: Ui, place: FRect, rules: Rules, enabled: bool) -> None:
        used = wording.limits(rules)
        names = {kind: ui.tr(f"setup.{kind}_tab") + " ✓" * (kind in used) for kind in _KINDS}
        kind = self._kind if enabled else _KINDS[0]
        ui.choice("limits", place, names, kind, partial(self._choose, rules), enabled)

    def draw_values(self, ui: Ui, space: FRect, rules: Rules, disks: int) -> None:
        if self._kind == "no_limits":
            words = rows(space, 2, TIGHT)[0]
            ui.label(ui.tr("setup.limits_how"), words, Text.SMALL, ui.theme.muted, align=0.5)
            return
        if self._kind == "bridges":
            self._draw_bridges(ui, space, rules)
            return
        values = (rules.heights if self._kind == "short_pegs" else rules.loads) or (
            disks,
        ) * rules.pegs
        sign = "×" if self._kind == "short_pegs" else "≤"
        row, words = rows(space, 2, TIGHT)
        for peg, cell in enumerate(columns(row, rules.pegs, TIGHT)):
            control = Control(f"limit{peg}", cell, partial(self._lower, rules, values, peg, disks))
            ink = ui.tile(_within_reach(control, space), lit=values[peg] < disks).main
            ui.label(
                f"{PEG_NAMES[peg]} {sign}{values[peg]}",
                inset(cell, 2),
                Text.SMALL,
                ink,
                face="bold",
                align=0.5,
            )
        ui.label(ui.tr(f"setup.{self._kind}_how"), words, Text.SMALL, ui.theme.muted, align=0.5)

    def _draw_bridges(self, ui: Ui, space: FRect, rules: Rules) -> None:
        pairs = list(combinations(range(rules.pegs), 2))
        across = min(len(pairs), _MOST_IN_A_ROW)
        cells = [cell for row in rows(space, 2, TIGHT) for cell in columns(row, across, TIGHT)]
        for pair, cell in zip(pairs, cells, strict=False):
            name, stands = "–".join(PEG_NAMES[peg] for peg in pair), pair in rules.ways
            control = Control(name, cell, partial(self._toggle, rules, pairs, pair))
            ink = ui.tile(_within_reach(control, space), lit=not stands).main
            text = name if stands else name.replace("–", " ✗ ")
            ui.label(text, inset(cell, 2), Text.SMALL, ink, face="bold", align=0.5)
        words = rows(space, 2, TIGHT)[1]
        if len(pairs) > across:
            words = words.move_to(top=space.bottom, height=LINE)
        ui.label(ui.tr("setup.bridges_how"), words, Text.SMALL, ui.theme.muted, align=0.5)

    def _choose(self, rules: Rules, kind: str) -> None:
        self._kind = kind
        if kind == "no_limits":
            self._change(Rules.named(rules.name, rules.pegs))

    def _lower(self, rules: Rules, values: tuple[int, ...], peg: int, disks: int) -> None:
        values = (*values[:peg], values[peg] - 1 or disks, *values[peg + 1 :])
        values = values if min(values) < disks else ()
        is_heights = self._kind == "short_pegs"
        self._change(rules._replace(heights=values) if is_heights else rules._replace(loads=values))

    def _toggle(self, rules: Rules, pairs: list[tuple[int, int]], pair: tuple[int, int]) -> None:
        if standing := set(rules.bridges or pairs) ^ {pair}:
            bridges = () if len(standing) == len(pairs) else standing
            self._change(Rules.named(pegs=rules.pegs).limited(rules.heights, rules.loads, bridges))


def _within_reach(control: Control, space: FRect) -> Control:
    """The two rows are too low for a finger, so each takes presses outwards from the middle."""
    rect = control.rect
    top = space.centery - BUTTON_HEIGHT * (rect.centery < space.centery)
    return control._replace(reach=FRect(rect.left, top, rect.width, BUTTON_HEIGHT))
