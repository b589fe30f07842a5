"""The end of the journey: the temple's doors open on the monks and their 64 golden disks."""

import math
from datetime import datetime
from functools import lru_cache

from pygame import FRect

from game.core.puzzle import MAX_DISKS, Puzzle
from game.model.playback import Playback
from game.routes import Navigation
from game.scenes.base import Scene
from game.scenes.challenge.hall import Hall, stage
from game.scenes.challenge.monks import LANDED, Carriers, draw_monk
from game.solver import solve
from game.ui import wording
from game.ui.board.board import Board
from game.ui.board.geometry import Layout
from game.ui.controls.inputs import Input, Key, Press, is_key
from game.ui.controls.widgets import Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import LINE, MARGIN, Text
from game.ui.drawing.theme import DiskStyle, load_disk_style
from game.ui.parts import frame
from game.ui.parts.part import LONGEST_ANIMATION_STEP
from game.ui.services import Services

# The monks have worked, watched or not, since the year in which the legend was first told.
_BEGAN = datetime(1883, 1, 1)
_MOVE_SECONDS, _SHUT_SECONDS, _DOOR_SECONDS = 4, 0.8, 3.2
_OPEN_SECONDS = _SHUT_SECONDS + _DOOR_SECONDS
_PUZZLE = Puzzle.of(MAX_DISKS)
# These places are those of assets/temple/hall.svg.
_BOARD, _GALLERY, _SKY, _SKY_RADIUS = FRect(140, 208, 820, 360), 183, (550, 302), (116, 70)
_GOLDEN_ANGLE, _SCATTER = math.pi * (3 - math.sqrt(5)), 47
# It is night in the hall whatever the theme.
_INK, _GOLD = (255, 246, 226), (255, 216, 130)


class EndingScene(Scene):
    name = "ending.name"

    def __init__(self, services: Services, navigation: Navigation) -> None:
        super().__init__(services, navigation)
        worked = services.now().replace(tzinfo=None) - _BEGAN
        made = int(worked.total_seconds() / _MOVE_SECONDS)
        self.playback = Playback(solve(_PUZZLE), 1000 * _MOVE_SECONDS, made)
        self.playback.play()
        self._hall = Hall(services.executor)
        self._age = 0.0 if services.shows_effects else _OPEN_SECONDS

    def disk_style(self) -> DiskStyle | None:
        return load_disk_style("gold")

    def arrange(self, canvas: Canvas) -> None:
        self._hall.order(canvas)

    def update(self, seconds: float) -> bool:
        if not self._hall.is_ready:
            return False
        playback, step = self.playback, min(seconds, LONGEST_ANIMATION_STEP)
        index, progress = playback.index, playback.progress
        is_smooth = self.services.shows_effects  # Otherwise each move is made in one step.
        self._age += step
        playback.advance(step if is_smooth else seconds)
        has_begun = playback.index != index
        has_landed = progress < LANDED <= playback.progress if is_smooth else has_begun
        if has_landed and playback.last_move:
            self.services.audio.land(playback.last_move.disk, MAX_DISKS)
        return is_smooth or has_begun

    def intercept(self, event: Input) -> bool:
        """Any key or click opens the doors at once. Enter must not then leave the hall unseen."""
        if self._age >= _OPEN_SECONDS or not isinstance(event, Key | Press):
            return False
        self._age = _OPEN_SECONDS
        return is_key(event, "enter", "space")

    def draw(self, ui: Ui) -> None:
        opened = max(self._age - _SHUT_SECONDS, 0) / _DOOR_SECONDS
        if self._hall.is_ready:
            self._hall.draw(ui)
            self._draw_inside(ui, stage(ui))
            self._hall.draw_doors(ui, opened)
            if opened < 1:
                ui.cover(ui.area)
        back = frame.back_button(ui, self.navigation)
        ui.controls.default = back.label
        frame.draw_header(ui, back, "")

    @property
    def _has_every_star(self) -> bool:
        return self.services.store.records.has_every_star

    def _draw_inside(self, ui: Ui, place: FRect) -> None:
        playback, (left, top) = self.playback, place.topleft
        self._draw_stars(ui, place)
        layout = _layout(tuple(_BOARD.move(left, top)), ui.scale)
        progress = playback.progress if self.services.shows_effects else 1
        carriers = Carriers(layout, playback, progress, top + _GALLERY)
        Board(ui, layout).draw(playback.position, carriers.airborne)
        carriers.draw(ui)
        draw_monk(ui, "seated", (left + 70, top + 604), 1.4)
        draw_monk(ui, "guest" if self._has_every_star else "seated", (left + 1030, top + 604), 1.4)
        if self._has_every_star:
            name = ui.tr(self.services.store.player.label)
            at = left + 1030, top + 618
            ui.text(name, at, Text.SMALL, _GOLD, face="bold", align=0.5, width=120)
        self._draw_words(ui, place)

    def _draw_stars(self, ui: Ui, place: FRect) -> None:
        """The window has a star for each one that was won. A full sky twinkles."""
        records = self.services.store.records
        twinkles = self._has_every_star and self.services.shows_effects
        for star in range(records.total_stars()):
            # The places lie on a spiral, and are taken out of turn so that a few stars scatter.
            turn = star * _SCATTER % records.most_stars
            reach, angle = math.sqrt((turn + 1) / records.most_stars), turn * _GOLDEN_ANGLE
            y = _SKY_RADIUS[1] * reach * math.sin(angle)
            # The round window narrows towards its top.
            x = (_SKY_RADIUS[0] + min(y, 0) * 0.5) * reach * math.cos(angle)
            size = 5 + star * 7 % 5 + twinkles * 7 * max(math.sin(self._age + star * 5), 0) ** 8
            ui.spark((place.left + _SKY[0] + x, place.top + _SKY[1] + y), size, _GOLD)

    def _draw_words(self, ui: Ui, place: FRect) -> None:
        index, length = self.playback.index, self.playback.steps.length
        line = FRect(0, 0, _BOARD.width + 2 * MARGIN, LINE).move_to(centerx=place.centerx)
        count = ui.tr("ending.move", move=f"{index:,}", moves=f"{length:,}")
        legend = ui.tr("ending.perfect" if self._has_every_star else "ending.legend")
        to_go = ui.tr("ending.to_go", time=wording.duration(ui.tr, length - index))
        ui.label(legend, line.move_to(centery=place.top + 34), Text.LEAD, _INK, align=0.5)
        ui.label(count, line.move_to(centery=place.top + 599), Text.BODY, _INK, align=0.5)
        line.centery = place.top + 623
        ui.label(to_go, line, Text.BODY, _GOLD, face="bold", align=0.5)


@lru_cache(maxsize=1)
def _layout(box: tuple[float, ...], scale: float) -> Layout:
    """So many disks are flat elsewhere, to be told apart. Here they are round, to be admired."""
    layout = Layout(box, _PUZZLE.rules, MAX_DISKS, scale, carried=3, is_labelled=False)
    layout.is_flat, layout.squash = False, 0.1
    return layout
