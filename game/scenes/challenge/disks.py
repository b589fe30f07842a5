"""Where a player chooses a style of disks, and sees what wins the others."""

from functools import partial

from pygame import FRect

from game.model import rewards
from game.model.challenge import Chapter, chapters
from game.scenes.base import Scene
from game.scenes.challenge.showpiece import draw_showpiece
from game.ui.controls.focus import Control
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, MARGIN, PAD, Text
from game.ui.drawing.rects import centred, columns, cut_bottom, inset, rows
from game.ui.drawing.theme import load_disk_style
from game.ui.parts import frame

_SIZE, _DISKS = (1040, 510), 4


class DisksScene(Scene):
    name = "disks.name"
    scenery = "garden"

    def draw(self, ui: Ui) -> None:
        frame.draw_header(ui, frame.back_button(ui, self.navigation), ui.tr(self.name))
        upper, lower = rows(centred(frame.body(ui, below=MARGIN), *_SIZE), 2, PAD)
        places = columns(upper, 4, PAD)
        places += columns(inset(lower, (places[0].width + PAD) / 2, 0), 3, PAD)
        ui.controls.default = self.services.store.disk_style
        for chapter, place in zip((None, *chapters()), places, strict=True):
            self._draw_style(ui, place, chapter)

    def _draw_style(self, ui: Ui, card: FRect, chapter: Chapter | None) -> None:
        """Without a chapter, this draws the usual colours."""
        store, theme = self.services.store, ui.theme
        style = rewards.style_of(chapter) if chapter else rewards.USUAL
        is_won = chapter is None or store.records.has_finished_chapter(chapter)
        choose = partial(store.remember, rewards.CHOICE, style)
        ui.box(card, theme.card, radius=PAD)
        ui.tile(Control(style, card, choose, enabled=is_won), radius=PAD)
        words, picture = cut_bottom(inset(card, GAP), 2 * LINE + GAP, GAP)
        name, note = rows(words, 2)
        draw_showpiece(ui, picture, load_disk_style(style), _DISKS)
        ui.label(ui.tr(f"disks.{style}"), name, Text.LEAD, face="bold", align=0.5)
        corner = inset(card, MARGIN + 2).topright
        if chapter and not is_won:
            ui.box(picture, theme.card, radius=0, alpha=120)
            ui.icon("lock", corner, LINE, theme.text)
            needs = ui.tr("disks.locked", chapter=chapter.name)
            ui.label(needs, note, Text.SMALL, theme.muted, align=0.5)
        elif style == store.disk_style:
            ui.box(card, None, theme.accent, radius=PAD, edge_width=3)
            ui.dot(corner, PAD, theme.accent)
            ui.icon("tick", corner, Text.LEAD, theme.on_accent)
            ui.label(ui.tr("disks.in_use"), note, Text.SMALL, theme.highlight, align=0.5)
