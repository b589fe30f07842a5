"""The dialog of "Surprise me", which stays open while a job looks for the puzzle."""

from collections.abc import Callable
from functools import partial

from game.background import Job
from game.core.puzzle import Puzzle
from game.model.surprises import DIFFICULTIES, Difficulty, surprise
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import columns, cut_top
from game.ui.services import Services

_SIZE = 640, 300


class SurpriseDialog:
    def __init__(self, services: Services, on_found: Callable[[Puzzle], None]) -> None:
        self._services, self._on_found = services, on_found
        self._is_open = False
        self._search: Job | None = None

    def open(self) -> None:
        self._is_open = True

    def close(self) -> None:
        if self._search:
            self._search.cancel()
        self._is_open, self._search = False, None

    def draw(self, ui: Ui) -> None:
        if not self._is_open:
            return
        tr, muted = ui.tr, ui.theme.muted
        inside = ui.dialog(*_SIZE, tr("own_set.surprise"), f"own_set.{DIFFICULTIES[0].name}")
        line, rest = cut_top(inside, LINE, PAD)
        ui.label(tr("ui.loading" if self._search else "own_set.surprise_how"), line, align=0.5)
        for difficulty, cell in zip(
            DIFFICULTIES, columns(rest, len(DIFFICULTIES), GAP), strict=True
        ):
            place, below = cut_top(cell, BUTTON_HEIGHT, TIGHT)
            find = partial(self._find, difficulty)
            ui.button(Button(f"own_set.{difficulty.name}", find, enabled=not self._search), place)
            moves = tr("own_set.moves", least=difficulty.least_moves, most=difficulty.most_moves)
            ui.label(moves, cut_top(below, LINE)[0], Text.SMALL, muted, align=0.5)
        ui.dialog_buttons(inside, [Button("ui.cancel", self.close, "esc")])

    def _find(self, difficulty: Difficulty) -> None:
        seed = self._services.random.getrandbits(32)
        self._search = self._services.executor.submit(
            partial(surprise, difficulty, seed), self._found
        )

    def _found(self, puzzle: Puzzle) -> None:
        self.close()
        self._on_found(puzzle)
