"""Where things stand in the two views of the recursion lesson."""

from typing import NamedTuple

from pygame import FRect

from game.scenes.recursion.reduction_view import MOST_DISKS_WHOLE
from game.ui.drawing.measures import GAP, PAD, TIGHT
from game.ui.drawing.rects import cut_bottom, cut_left, cut_right, cut_top

_WORDS_HEIGHT, _SIDE_WORDS_HEIGHT = 60, 92
_KEY_SIZE = 340, 166


class CodePanels(NamedTuple):
    banner: FRect  # It holds the three parts of the whole solution, or the cause of a fault.
    words: FRect
    board: FRect
    tree: FRect
    code: FRect
    stack: FRect

    @classmethod
    def of(cls, body: FRect, banner_height: float, code_height: float) -> "CodePanels":
        left, right = cut_left(body, body.width * 0.54, PAD)
        banner, rest = cut_top(left, banner_height, TIGHT)
        words, rest = cut_top(rest, _WORDS_HEIGHT)
        tree, board = cut_bottom(rest, left.height / 4, TIGHT)
        return cls(banner, words, board, tree, *cut_top(right, code_height, GAP))


class ReductionPanels(NamedTuple):
    words: FRect
    board: FRect
    tree: FRect
    key: FRect

    @classmethod
    def of(cls, body: FRect, disks: int) -> "ReductionPanels":
        """A whole tree needs all the width, and a path through a larger one all the height."""
        width, height = _KEY_SIZE
        if disks <= MOST_DISKS_WHOLE:
            top, tree = cut_top(body, max(height, body.height * 0.3), GAP)
            key, rest = cut_right(top, width, PAD)
            board, words = cut_left(rest, rest.width * 0.55, PAD)
        else:
            side, tree = cut_left(body, width, PAD)
            key, rest = cut_bottom(side, height, GAP)
            words, board = cut_top(rest, _SIDE_WORDS_HEIGHT)
        return cls(words, board, tree, key)
