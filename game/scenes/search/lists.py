"""A search's frontier as a queue, a stack or a priority list; its closed set; and its path."""

from collections.abc import Sequence

from pygame import FRect

from game.lessons.exploration import Exploration, SearchStep
from game.solver.methods import Node
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import columns, cut_bottom, cut_left, cut_top, inset, rows
from game.ui.graph.graph import draw_state
from game.ui.graph.marks import Status

_CHIP_HEIGHT, _CHIP_GAP, _OPEN_SHARE = 24, 4, 0.6
_KINDS = {"bfs": "queue", "dfs": "stack", "ids": "stack", "greedy": "list", "astar": "list"}


def draw_lists(ui: Ui, rect: FRect, lesson: Exploration, expanded: int) -> None:
    lists, kind = lesson.lists_after(expanded), _KINDS[lesson.method]
    waiting, closed = lists.open, list(lists.closed)
    left, right = cut_left(rect, rect.width * _OPEN_SHARE, PAD)
    left = _caption(ui, left, ui.tr(f"search.open_{kind}", n=len(waiting)))
    if kind == "queue":
        _draw_queue(ui, left, lesson, waiting)
    elif kind == "stack":
        _draw_stack(ui, left, lesson, waiting)
    else:
        _draw_table(ui, left, lesson, waiting)
    right = _caption(ui, right, ui.tr("search.closed", n=len(closed)))
    places = _grid(ui, right, lesson)
    if len(closed) > len(places):  # The oldest states give way to the newest.
        ui.label("…", places.pop(0), Text.SMALL, ui.theme.muted, align=0.5)
    _draw_chips(ui, places, lesson, closed[-len(places) :], Status.VISITED)


def draw_path(ui: Ui, rect: FRect, lesson: Exploration, step: SearchStep) -> None:
    counts, rect = cut_bottom(rect, LINE, TIGHT)
    places = _grid(ui, _caption(ui, rect, ui.tr("search.path_of", n=step.traced)), lesson)
    states = lesson.path[-1 - step.traced :]
    page = len(places) - (len(states) > len(places))
    first = step.played // page * page
    _draw_chips(ui, places, lesson, states[first:], Status.PATH)
    _ring(ui, places[step.played - first], _CHIP_HEIGHT)
    totals = ui.tr("search.counts", expanded=step.expanded, n=lesson.puzzle.states)
    ui.label(totals, counts, Text.BODY, ui.theme.muted)


def _caption(ui: Ui, rect: FRect, text: str) -> FRect:
    top, rest = cut_top(rect, LINE, TIGHT / 2)
    ui.label(text, top, Text.SMALL, ui.theme.muted, face="bold")
    return rest


def _chip_width(ui: Ui, lesson: Exploration) -> float:
    return ui.text_width("0" * max(lesson.puzzle.disks, 2), Text.SMALL, "code") + GAP + _CHIP_GAP


def _lines(rect: FRect) -> list[FRect]:
    count = int((rect.height + _CHIP_GAP) // (_CHIP_HEIGHT + _CHIP_GAP))
    return rows(cut_top(rect, count * (_CHIP_HEIGHT + _CHIP_GAP) - _CHIP_GAP)[0], count, _CHIP_GAP)


def _grid(ui: Ui, rect: FRect, lesson: Exploration) -> list[FRect]:
    across = int((rect.width + _CHIP_GAP) // (_chip_width(ui, lesson) + _CHIP_GAP))
    return [chip for line in _lines(rect) for chip in columns(line, across, _CHIP_GAP)]


def _draw_chips(
    ui: Ui,
    places: Sequence[FRect],
    lesson: Exploration,
    states: Sequence[int],
    status: Status,
) -> int:
    """Draws states and returns how many fitted. If some did not, the last place counts them."""
    ink = status.colours(ui.theme)[2]
    shown = len(states) if len(states) <= len(places) else len(places) - 1
    for state, chip in zip(states[:shown], places, strict=False):
        draw_state(ui, chip, status, has_label=True)
        ui.label(lesson.label(state), chip, Text.SMALL, ink, face="code", align=0.5)
    if more := len(states) - shown:
        ui.label(f"+{more}", places[-1], Text.SMALL, ui.theme.muted, align=0.5)
    return shown


def _ring(ui: Ui, chip: FRect, radius: float) -> None:
    ui.box(inset(chip, 1 - _CHIP_GAP), None, ui.theme.highlight, radius=radius, edge_width=2)


def _draw_frontier(
    ui: Ui, places: Sequence[FRect], lesson: Exploration, waiting: Sequence[Node]
) -> Sequence[Node]:
    """Draws the frontier, rings the state that goes next, and returns the nodes that fitted."""
    shown = _draw_chips(ui, places, lesson, [node.state for node in waiting], Status.QUEUED)
    if waiting:
        _ring(ui, places[0], TIGHT)
    return waiting[:shown]


def _draw_queue(ui: Ui, rect: FRect, lesson: Exploration, waiting: Sequence[Node]) -> None:
    way_out, rest = cut_left(rect, PAD, TIGHT / 2)
    ui.label("←", cut_top(way_out, _CHIP_HEIGHT)[0], Text.BODY, ui.theme.waiting, face="bold")
    _draw_frontier(ui, _grid(ui, rest, lesson), lesson, waiting)


def _draw_stack(ui: Ui, rect: FRect, lesson: Exploration, waiting: Sequence[Node]) -> None:
    """Draws the stack standing in a tube that is open at the top."""
    tube, beside = cut_left(rect, _chip_width(ui, lesson) + 2 * TIGHT, GAP)
    lines = _lines(cut_bottom(inset(tube, TIGHT, 0), TIGHT / 2)[1])
    floor = lines[-1].bottom + TIGHT / 2 + 1
    walls = [tube.topleft, (tube.left, floor), (tube.right, floor), tube.topright]
    ui.lines([walls], ui.theme.muted, 2)
    places = lines[max(len(lines) - len(waiting), 0) :]
    for node, place in zip(_draw_frontier(ui, places, lesson, waiting), places, strict=False):
        row = beside.move_to(top=place.top, height=place.height)
        ui.label(ui.tr("search.depth", n=node.g), row, Text.SMALL, ui.theme.muted)


def _draw_table(ui: Ui, rect: FRect, lesson: Exploration, waiting: Sequence[Node]) -> None:
    """Draws the priority list, and lights the column that orders it."""
    heading, rest = cut_top(rect, PAD, TIGHT / 2)
    lines = [cut_left(line, _chip_width(ui, lesson), TIGHT) for line in (heading, *_lines(rest))]
    shown = _draw_frontier(ui, [chip for chip, _ in lines[1:]], lesson, waiting)
    table = [("g", "h", "f"), *((node.g, node.h, node.g + node.h) for node in shown)]
    lit = 1 if lesson.method == "greedy" else 2
    for values, (_, line) in zip(table, lines, strict=False):
        for column, (value, cell) in enumerate(zip(values, columns(line, 3), strict=True)):
            colour = ui.theme.highlight if column == lit else ui.theme.muted
            ui.label(str(value), cell, Text.SMALL, colour, face="code", align=0.5)
