"""The teacher's pages: a shortest solution of each puzzle, in the rows of the pupil's boxes."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from math import ceil

from pygame import FRect

from game.core.notation import PEG_NAMES
from game.core.position import Move
from game.i18n import Translator
from game.solver import Solution
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import MARGIN, TIGHT, Text
from game.ui.worksheet.paper import Block, space, stacked, words
from game.ui.worksheet.questions import BOXES_A_ROW

_ROW_HEIGHT, _NUMBER_WIDTH = 28, 30
_LONGEST_IN_FULL = 255
_OPENING_MOVES = 40


def answer(name: str, solution: Solution, tr: Translator) -> Block:
    is_in_full = solution.length <= _LONGEST_IN_FULL
    moves = list(islice(solution.moves(), None if is_in_full else _OPENING_MOVES))
    count = tr("worksheet.fewest" if solution.proved else "worksheet.best_known", n=solution.length)
    if not is_in_full:
        count = tr("ui.two_sentences", first=count, second=tr("worksheet.opening", n=len(moves)))
    return stacked(
        space(MARGIN),
        words(name, Text.HEADING, "bold", most_lines=2),
        words(count),
        space(TIGHT),
        Block(ceil(len(moves) / BOXES_A_ROW) * _ROW_HEIGHT, partial(_draw_moves, moves)),
    )


def _draw_moves(moves: Sequence[Move], canvas: Canvas, place: FRect) -> None:
    for index, move in enumerate(moves):
        row, column = divmod(index, BOXES_A_ROW)
        x = place.left + column * place.width / BOXES_A_ROW + _NUMBER_WIDTH
        y = place.top + (row + 0.5) * _ROW_HEIGHT
        canvas.text(str(index + 1), (x - 4, y), 12, align=1)
        canvas.text(f"{PEG_NAMES[move.source]}→{PEG_NAMES[move.target]}", (x, y), Text.BODY)
