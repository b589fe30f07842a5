"""The pupil's pages: each puzzle's rule, start and goal, and boxes for the moves."""

from collections.abc import Iterable
from functools import partial, reduce

from pygame import FRect

from game.core.notation import PEG_NAMES
from game.core.puzzle import Puzzle
from game.i18n import Message, Translator
from game.ui.board.geometry import tallest_stack
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import GAP, LINE, MARGIN, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import columns, cut_top
from game.ui.drawing.theme import BLACK
from game.ui.worksheet.line_board import draw_position
from game.ui.worksheet.paper import STROKE, Block, draw_line, heading, space, stacked, words

BOXES_A_ROW, _BOX_HEIGHT = 10, 48
# There are so few sizes of grid that its size says little about the fewest moves.
_GRIDS = (20, 40, 80)
_ROOM_FOR_DETOURS = 1.25
# With the tallest boards and every limit, a puzzle still fits one page.
_LOWEST_BOARD, _TALLEST_BOARD = 160, 270


def questions_heading(title: str, tr: Translator) -> Block:
    rules = _joined([Message("help.one"), Message("help.smaller")])
    return stacked(
        heading(title),
        Block(WIDE + GAP, partial(_draw_blanks, tr("worksheet.name"), tr("worksheet.date"))),
        words(tr(rules)),
        words(tr("worksheet.how")),
    )


def question(name: str, puzzle: Puzzle, fewest: int, tr: Translator) -> Block:
    boxes = next((size for size in _GRIDS if size >= fewest * _ROOM_FOR_DETOURS), None)
    rows = (boxes or _GRIDS[1]) // BOXES_A_ROW
    return stacked(
        space(MARGIN),
        words(name, Text.HEADING, "bold", most_lines=2),
        *(words(tr(paragraph)) for paragraph in _special_rules(puzzle)),
        _pictures(puzzle, tr),
        space(PAD),
        Block(rows * _BOX_HEIGHT, partial(_draw_boxes, rows)),
        *([] if boxes else [space(TIGHT), words(tr("worksheet.go_on"), Text.BODY)]),
    )


def _special_rules(puzzle: Puzzle) -> list[Message]:
    """What this puzzle adds to the two rules that every puzzle has."""
    rules = puzzle.rules
    paragraphs = [] if rules.is_classic else [Message(f"help.{rules.name}")]
    for key, limits in (("short_peg", rules.heights), ("thin_ice", rules.loads)):
        sentences = [
            Message(f"worksheet.{key}", peg=PEG_NAMES[peg], n=limit)
            for peg, limit in enumerate(limits)
            if limit < puzzle.disks
        ]
        if sentences:
            paragraphs.append(_joined(sentences))
    if rules.bridges:
        pairs = ", ".join(f"{PEG_NAMES[low]}↔{PEG_NAMES[high]}" for low, high in rules.bridges)
        paragraphs.append(Message("worksheet.bridges", pairs=pairs))
    return paragraphs


def _joined(sentences: Iterable[Message]) -> Message:
    return reduce(lambda a, b: Message("ui.two_sentences", first=a, second=b), sentences)


def _pictures(puzzle: Puzzle, tr: Translator) -> Block:
    rules, start, goal = puzzle
    short_pegs = [height + 2 for height in rules.heights if height < puzzle.disks]
    tallest = max(tallest_stack(start), tallest_stack(goal), *short_pegs)
    in_front = 50 if rules.bridges else 14 if rules.name == "cyclic" else 0
    height = LINE + GAP + min(max(70 + 22 * tallest, _LOWEST_BOARD) + in_front, _TALLEST_BOARD)
    ends = (tr("worksheet.start"), start), (tr("worksheet.goal"), goal)

    def draw_end(end: int, canvas: Canvas, place: FRect) -> None:
        caption, position = ends[end]
        label, area = cut_top(place, LINE + TIGHT)
        canvas.label(caption, label, Text.LEAD, align=0.5)
        draw_position(canvas, area, rules, position, tallest)

    def draw_both(canvas: Canvas, place: FRect) -> None:
        for end, half in enumerate(columns(place, 2, WIDE)):
            draw_end(end, canvas, half)

    # Bridges and the signs on ice need more width for each peg.
    if puzzle.pegs <= (3 if rules.bridges or rules.loads else 4):
        return Block(height, draw_both)
    upper, lower = (Block(height, partial(draw_end, end)) for end in (0, 1))
    return stacked(upper, space(MARGIN), lower)


def _draw_blanks(name: str, date: str, canvas: Canvas, place: FRect) -> None:
    y, left = place.centery, place.left
    for label, width in ((name, place.width * 0.62), (date, place.width * 0.38 - MARGIN)):
        taken = canvas.text(label, (left, y), Text.LEAD, width=width / 2) + GAP
        draw_line(canvas, left + taken, y + GAP, width - taken)
        left += width + MARGIN


def _draw_boxes(rows: int, canvas: Canvas, place: FRect) -> None:
    width = place.width / BOXES_A_ROW
    for row in range(rows + 1):
        draw_line(canvas, place.left, place.top + row * _BOX_HEIGHT, place.width + STROKE)
    for column in range(BOXES_A_ROW + 1):
        line = FRect(place.left + column * width, place.top, STROKE, place.height)
        canvas.box(line, BLACK, radius=0)
    for box in range(rows * BOXES_A_ROW):
        row, column = divmod(box, BOXES_A_ROW)
        corner = place.left + column * width + 5, place.top + row * _BOX_HEIGHT + GAP
        canvas.text(str(box + 1), corner, 12)
