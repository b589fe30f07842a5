"""Pictures of a running program: its call stack, its output and the pegs' roles and goal."""

from collections.abc import Collection, Sequence

from pygame import FRect

from game.core.notation import PEG_NAMES
from game.core.position import Position
from game.i18n import Message
from game.lessons.calls import Moment
from game.lessons.recursion import Trace
from game.lessons.snapshot import CallGoal, StackFrame
from game.ui.board.board import Board
from game.ui.board.geometry import Layout
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, TIGHT, Text
from game.ui.drawing.rects import cut_left, cut_top, inset
from game.ui.drawing.theme import Colour
from game.ui.parts import frame

_LEAST_PITCH, _OUTPUT_PITCH = 20, 22


def in_words(ui: Ui, text: Message | str) -> str:
    """The textbook's names are translated, and a student's are not."""
    return ui.tr(text) if isinstance(text, Message) else text


def peg_labels(ui: Ui, task: CallGoal, peg_names: Sequence[str] = PEG_NAMES) -> list[str]:
    """Returns each peg's name with its roles. A faulty call may give a peg two roles, or none."""
    labels = []
    for peg in range(3):
        names = "/".join(in_words(ui, name) for name, held in task.names if held == peg)
        labels.append(f"{peg_names[peg]} · {names}" if names else peg_names[peg])
    return labels


def draw_goal(
    ui: Ui, layout: Layout, task: CallGoal, position: Position, airborne: Collection[int]
) -> None:
    """Outlines where this call is to leave its disks. The larger ones stay where they are."""
    goal = tuple(task.goal if disk <= task.disks else peg for disk, peg in enumerate(position, 1))
    Board(ui, layout, goal).goal(position, airborne)


def draw_stack(
    ui: Ui, panel: FRect, stack: Sequence[StackFrame], parameters: str, deepest: int, ink: Colour
) -> None:
    """Draws the call stack, with its notes in `ink`. One too tall loses its middle."""
    theme = ui.theme
    rest = frame.draw_panel(ui, panel, ui.tr("recursion.stack"), parameters)
    room = min(deepest, max(int((rest.height - TIGHT) // _LEAST_PITCH), 4))
    pitch = min((rest.height - TIGHT) / room, BUTTON_HEIGHT)
    size, indent = min(pitch * 0.7, Text.LEAD, panel.width / 21), min(GAP, panel.width / 7 / room)
    hidden = range(2, len(stack) - room + 3) if len(stack) > room else range(0)
    depths = [depth for depth in range(len(stack)) if depth not in hidden[1:]]
    largest = max((call.disks for call in stack), default=0)
    for level, depth in enumerate(depths):
        row, rest = cut_top(rest, pitch * 0.9, pitch * 0.1)
        row, call = cut_left(row, level * indent)[1], stack[depth]
        bullet, words = cut_left(inset(row, TIGHT, 0), LINE)
        if depth in hidden:
            more = ui.tr("recursion.more_calls", n=len(hidden))
            ui.label(more, words, min(size, Text.SMALL), theme.muted)
            continue
        edge = theme.highlight if depth == len(stack) - 1 else None
        ui.box(row, theme.raised, edge, radius=TIGHT, edge_width=2)
        if call.disks:
            ui.dot(bullet.center, size / 3, theme.disk_colour(call.disks, largest))
        words = cut_left(words, ui.label(call.text, words, size, face="code"))[1]
        if call.note:
            ui.label(ui.tr(call.note), inset(words, TIGHT, 0), min(size, Text.SMALL), ink, align=1)


def draw_output(ui: Ui, panel: FRect, trace: Trace, moment: Moment) -> None:
    """Draws the output, scrolled as in a terminal. A line is lit in the step that prints it."""
    rest = frame.draw_panel(ui, panel, ui.tr("recursion.output"))
    lines = trace.printed(moment.moves_made, int((rest.height - TIGHT) // _OUTPUT_PITCH))
    for number, line in enumerate(lines, 1):
        row, rest = cut_top(rest, _OUTPUT_PITCH)
        colour = ui.theme.highlight if moment.move and number == len(lines) else None
        ui.text(line, row.center, Text.BODY, colour, face="code", align=0.5)
