"""The tower that solves itself beside the menu."""

from pygame import FRect

from game.core.puzzle import Puzzle
from game.model.playback import Playback
from game.solver import solve
from game.ui.board.board import Board
from game.ui.board.geometry import fit_board
from game.ui.drawing.canvas import Canvas
from game.ui.parts.part import Part
from game.ui.services import Services


class MenuTower(Part):
    def __init__(self, services: Services) -> None:
        self._services, self._puzzle = services, Puzzle.of(6)
        self.playback = Playback(solve(self._puzzle), 750)

    def update(self, seconds: float) -> bool:
        playback = self.playback
        if not self._services.shows_effects:
            playback.progress = 1
            return False
        before = playback.index, playback.progress
        playback.advance(seconds)
        return before != (playback.index, playback.progress)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        board = Board(canvas, fit_board(area, self._puzzle, canvas.scale, is_labelled=False))
        board.draw(self.playback.position, board.flying(self.playback))
