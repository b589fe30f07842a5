"""The dialog that asks who plays on one side."""

from collections.abc import Callable, Sequence
from functools import partial

from game.model.players import Player
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, PAD, Text
from game.ui.drawing.rects import columns, cut_top, inset, rows
from game.ui.parts.player_badge import draw_player

_ACROSS, _MOST_ROWS = 3, 5
_WIDTH, _FRAME_HEIGHT = 760, 160


class Chooser:
    def __init__(
        self,
        players: Sequence[Player],
        present: Player | None,
        choose: Callable[[Player], None],
        close: Callable[[], None],
    ) -> None:
        size = _ACROSS * _MOST_ROWS
        self._pages = [players[first : first + size] for first in range(0, len(players), size)]
        self._page = next((n for n, page in enumerate(self._pages) if present in page), 0)
        self._present, self._choose, self._close = present, choose, close

    def draw(self, ui: Ui, others: Sequence[Button]) -> None:
        """`others` are the choices that are not players."""
        players, count = self._pages[self._page], -(-len(self._pages[0]) // _ACROSS)
        step = BUTTON_HEIGHT + GAP
        height = _FRAME_HEIGHT + step * (count + bool(others))
        first = next((player for player in players if player == self._present), players[0])
        inside = ui.dialog(_WIDTH, height, ui.tr("versus.who"), _name(first))
        grid, rest = cut_top(inside, count * step - GAP, GAP)
        cells = [cell for row in rows(grid, count, GAP) for cell in columns(row, _ACROSS, GAP)]
        for player, cell in zip(players, cells, strict=False):
            control = Control(_name(player), cell, partial(self._choose, player))
            ink = ui.tile(control, lit=player == self._present).main
            draw_player(ui, inset(cell, PAD, 0), player, Text.BODY, ink)
        row = cut_top(rest, BUTTON_HEIGHT)[0]
        for button, cell in zip(others, columns(row, _ACROSS, GAP), strict=False):
            ui.button(button, cell)
        more = Button("versus.more_players", self._turn, icon="next")
        close = Button("ui.close", self._close, "esc")
        ui.dialog_buttons(inside, [more, close] if len(self._pages) > 1 else [close])

    def _turn(self) -> None:
        self._page = (self._page + 1) % len(self._pages)


def _name(player: Player) -> str:
    return f"player {player.id}"
