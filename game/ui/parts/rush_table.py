"""This computer's best Rush runs."""

from collections.abc import Sequence

from pygame import FRect

from game.model.players import Player
from game.model.records import TOP_SCORES
from game.model.results import Entry
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, TIGHT, Text
from game.ui.drawing.rects import cut_left, inset, rows
from game.ui.parts.player_badge import draw_player


def draw_rush_table(
    ui: Ui, space: FRect, table: Sequence[tuple[Player, Entry]], playing: Player
) -> None:
    theme = ui.theme
    if not table:
        ui.paragraph(ui.tr("records.no_rush"), space, Text.BODY, theme.muted, align=0.5, valign=0.4)
    places = rows(space, TOP_SCORES, TIGHT / 2)
    for rank, ((player, run), row) in enumerate(zip(table, places, strict=False), 1):
        if player.id == playing.id:
            ui.box(row, theme.raised, radius=GAP)
        draw_run(ui, row, rank, player, run)


def draw_run(ui: Ui, row: FRect, rank: int, player: Player, run: Entry, zoom: float = 1) -> None:
    theme, large, small = ui.theme, Text.BODY * zoom, Text.TINY * zoom
    number, rest = cut_left(inset(row, GAP, TIGHT / 2), LINE * zoom, GAP * zoom)
    figures, name = rows(rest, 2)
    ui.label(str(rank), number, large, theme.highlight, face="bold", align=1)
    ui.label(f"{run.score:,}", figures, large, face="bold")
    ui.label(str(run.day), figures, Text.TINY, theme.muted, align=1)
    draw_player(ui, name, player, small, theme.text)
