"""The search lesson's panel: what this step did, or what a state's digits mean."""

from pygame import FRect

from game.core.notation import PEG_NAMES
from game.lessons import exploration
from game.lessons.exploration import Exploration, Phase
from game.scenes.search import lists
from game.solver.names import INFORMED
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, columns, cut_bottom, cut_top, inset, rows
from game.ui.parts import frame

HEIGHT = 322
_WORDS_HEIGHT, _DIGIT_SIZE, _DIGIT_PITCH = 66, (46, 54), 84


def draw_step(ui: Ui, panel: FRect, lesson: Exploration, index: int) -> None:
    step, tr = lesson.steps[index], ui.tr
    heading = "learn.idea" if step.phase is Phase.READY else f"search.{step.phase.value}"
    rest = cut_bottom(frame.draw_panel(ui, panel, tr(heading)), GAP)[1]
    first, rest = cut_top(rest, LINE + TIGHT, TIGHT / 2)
    if step.phase is Phase.READY:
        ui.label(tr(f"search.name_{lesson.method}"), first, Text.HEADING, face="bold")
        is_informed = lesson.method in INFORMED
        last = tr(f"search.about_{lesson.heuristic}" if is_informed else "search.intro")
        idea, rest = cut_top(rest, rest.height * 0.58, TIGHT)
        ui.paragraph(tr(f"search.idea_{lesson.method}"), idea, Text.LEAD)
        ui.paragraph(last, rest, Text.BODY, ui.theme.muted)
        return
    headline, detail = exploration.narrate(lesson, index)
    words, rest = cut_top(rest, _WORDS_HEIGHT, TIGHT / 2)
    ui.label(tr(headline), first, Text.HEADING, face="bold")
    ui.paragraph(tr(detail), words)
    if step.phase is Phase.SEARCH:
        lists.draw_lists(ui, rest, lesson, step.expanded)
    else:
        lists.draw_path(ui, rest, lesson, step)


def draw_digits(ui: Ui, panel: FRect, digits: str, words: str) -> None:
    disks, theme = len(digits), ui.theme
    inside = frame.draw_panel(ui, panel, ui.tr("search.state"))
    strip, rest = cut_top(inside, _DIGIT_SIZE[1] + TIGHT + WIDE, GAP)
    strip = centred(strip, min(panel.width - PAD, disks * _DIGIT_PITCH))
    for disk, digit, column in zip(range(disks, 0, -1), digits, columns(strip, disks), strict=True):
        tile, below = cut_top(column, _DIGIT_SIZE[1], TIGHT)
        ui.box(centred(tile, *_DIGIT_SIZE), theme.disk_colour(disk, disks))
        ui.label(digit, tile, Text.TITLE, theme.on_disk, face="bold", align=0.5)
        name, peg = rows(inset(below, 2, 0), 2)
        ui.label(ui.tr("search.disk", n=disk), name, Text.SMALL, theme.muted, align=0.5)
        ui.label(ui.tr("search.on_peg", peg=PEG_NAMES[int(digit)]), peg, face="bold", align=0.5)
    ui.paragraph(words, rest, Text.BODY, theme.muted)
