"""The game solves one puzzle after another, and invites whoever is watching to play."""

from pygame import FRect

from game.core.puzzle import Puzzle
from game.model.results import RUSH
from game.routes import Navigation, ToDemo, ToGuest
from game.scenes.base import Scene
from game.scenes.demo import programme
from game.scenes.demo.programme import Act
from game.ui.audio import Audio
from game.ui.board.board import Board
from game.ui.board.geometry import Layout, fit_board
from game.ui.controls.inputs import Input, Key, Press
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, MARGIN, PAD, WIDE, Text
from game.ui.drawing.rects import centred, columns, cut_top, inset, rows
from game.ui.parts.ghost_hand import draw_hand
from game.ui.parts.playback_bar import PlaybackBar
from game.ui.parts.rush_table import draw_run
from game.ui.services import Services

_OPENING_SECONDS, _CLOSING_SECONDS, _TABLE_SECONDS = 1.5, 3, 9
_ACTS_A_TABLE = 3
# A solution takes about this long, as far as its moves stay between the two speeds.
_ACT_MS, _FASTEST_MS, _SLOWEST_MS = 22_000, 200, 650
_TAP_SECONDS = 0.7
_HEADING_HEIGHT = 160
_GROUND = 0.92  # The stand ends at this share of the window's height.
_RUN_WIDTH, _RUN_HEIGHT, _RUNS_A_COLUMN = 420, 66, 5


class DemoScene(Scene):
    name = "demo.name"
    puzzle: Puzzle
    bar: PlaybackBar

    def __init__(self, services: Services, navigation: Navigation, route: ToDemo) -> None:
        super().__init__(services, navigation)
        self._route, self._number = route, route.act
        self._next: Act | None = None
        self._age = self._rested = 0.0
        self.shows_table = False
        self._begin(programme.act(route.act, services.random.random(), services.today()))

    def appear(self) -> None:
        self._prepare_next()

    def update(self, seconds: float) -> bool:
        was_pressing = self._is_pressing
        self._age += seconds
        has_changed = super().update(seconds) or self._is_pressing != was_pressing
        if self.bar.playback.finished:
            self._rested += seconds
        if self._rested < (_TABLE_SECONDS if self.shows_table else _CLOSING_SECONDS):
            return has_changed
        if self._is_table_due:
            self.shows_table, self._rested = True, 0
        elif self._next:
            self._number += 1
            self._begin(self._next)
            self._prepare_next()
        else:
            return has_changed
        self.navigation.fade()
        return True

    def handle(self, event: Input) -> None:
        match event:
            case Key("esc", pad=None) if not self._route.is_kiosk:
                self.navigation.back()
            case Key() | Press():
                self.navigation.replace(ToGuest(self._route._replace(act=self._number + 1)))

    def draw(self, ui: Ui) -> None:
        heading, body = cut_top(ui.area, _HEADING_HEIGHT)
        title, line = cut_top(cut_top(heading, MARGIN + GAP)[1], Text.HERO + PAD)
        if self._route.is_from_menu:
            invitation = "demo.wake"
        else:
            invitation = "demo.touch_anywhere" if self.shows_table else "demo.touch_a_disk"
        ui.label(ui.tr("ui.product"), title, Text.HERO, face="bold", align=0.5)
        ui.label(ui.tr(invitation), line, Text.HEADING, ui.theme.highlight, face="bold", align=0.5)
        body.height = ui.area.height * _GROUND - body.top
        if self.shows_table:
            self._draw_table(ui, body)
        else:
            self._draw_board(ui, fit_board(body, self.puzzle, ui.scale, is_labelled=False))

    @property
    def _is_pressing(self) -> bool:
        return not self.services.shows_effects or self._age % (2 * _TAP_SECONDS) < _TAP_SECONDS

    @property
    def _is_table_due(self) -> bool:
        is_its_turn = self._number % _ACTS_A_TABLE == 0 and not self.shows_table
        return is_its_turn and bool(self.services.store.top_scores(RUSH))

    def _begin(self, act: Act) -> None:
        self.scenery, self.puzzle = act.scenery, act.puzzle
        self.shows_table, self._rested = False, 0.0
        self.bar = PlaybackBar(self.services, self.navigation, act.solution)
        self.bar.rewards = act.puzzle.goal
        self.bar.effects.audio = Audio(lambda: 0)  # Nobody wants to hear it all day.
        self.parts = [self.bar]
        playback = self.bar.playback
        playback.speed_ms = min(max(_ACT_MS / act.solution.length, _FASTEST_MS), _SLOWEST_MS)
        playback.play(_OPENING_SECONDS)

    def _prepare_next(self) -> None:
        def arrive(act: Act) -> None:
            self._next = act

        services, self._next = self.services, None
        number, seed, today = self._number + 1, services.random.random(), services.today()
        services.executor.submit(lambda: programme.act(number, seed, today), arrive)
        services.store.refresh()  # Another window may have added to the Rush table.

    def _draw_board(self, ui: Ui, layout: Layout) -> None:
        playback, largest = self.bar.playback, self.puzzle.disks
        board = Board(ui, layout, self.puzzle.goal, self.bar.effects)
        airborne = board.flying(playback)
        board.stand()
        if layout.hung:  # A tower needs no outline to explain it.
            board.goal(playback.position, airborne)
        board.disks(playback.position, airborne)
        # The hand taps the largest disk, because that one seldom moves.
        if not self._route.is_from_menu and largest not in airborne:
            x, y = layout.slot(playback.position, largest)
            draw_hand(ui, (x + layout.disk_width(largest) / 4, y), self._is_pressing)

    def _draw_table(self, ui: Ui, space: FRect) -> None:
        table = self.services.store.top_scores(RUSH)
        across, down = 1 + (len(table) > _RUNS_A_COLUMN), min(max(len(table), 1), _RUNS_A_COLUMN)
        card = centred(space, across * _RUN_WIDTH + WIDE, down * _RUN_HEIGHT + WIDE + GAP + WIDE)
        ui.card(card)
        heading, rest = cut_top(inset(card, MARGIN), WIDE, GAP)
        ui.label(ui.tr("records.rush"), heading, Text.TITLE, face="bold", align=0.5)
        places = [
            row for column in columns(rest, across, MARGIN) for row in rows(column, down, GAP)
        ]
        for rank, ((player, run), place) in enumerate(zip(table, places, strict=False), 1):
            draw_run(ui, place, rank, player, run, zoom=1.4)
