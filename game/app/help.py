"""The rules as pictures, and the keys of the present scene or the buttons of a pad."""

from functools import partial
from typing import Any

from pygame import FRect

from game.app.stack import SceneStack
from game.core.position import Move, tower
from game.core.puzzle import Puzzle
from game.core.rules import Rules
from game.routes import Navigation, ToTutorial
from game.ui import wording
from game.ui.board.board import Board
from game.ui.board.geometry import layout_for
from game.ui.board.motion import Pose
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, MARGIN, PAD, TIGHT, Text
from game.ui.drawing.rects import columns, cut_bottom, cut_left, cut_top, inset
from game.ui.parts import frame

_EVERYWHERE = ("focus", "mute", "back")
_PAD = ("pad_move", "pad_buttons", "pad_a", "pad_b", "pad_start", "pad_xy", "pad_step", "pad_speed")
_WIDTH, _PICTURES_HEIGHT, _AROUND, _KEYS_WIDTH = 1040, 226, 180, 160
# Each special rule has a position here in which it refuses the move from A to C.
_REFUSALS: dict[str, dict[str, Any]] = {
    "adjacent": {"rules": "adjacent", "start": "000"},
    "cyclic": {"rules": "cyclic", "start": "000"},
    "short_pegs": {"heights": "3,3,1", "start": "020"},
    "thin_ice": {"loads": "3,3,1", "start": "011"},
    "bridges": {"bridges": "A-B,B-C", "start": "000"},
}


def draw_help(ui: Ui, stack: SceneStack, navigation: Navigation) -> None:
    is_in_tutorial = isinstance(stack.route, ToTutorial)
    tutorial = partial(navigation.open, ToTutorial())
    buttons = [
        Button("help.show_me", tutorial, "t", not is_in_tutorial, icon="hand"),
        frame.language_button(ui, navigation),
        Button("ui.close", navigation.show_help, "esc", lit=True),
    ]
    names = _PAD if ui.device == "pad" else (*stack.scene.keys, *_EVERYWHERE)
    count = (len(names) + 1) // 2
    height = _AROUND + _PICTURES_HEIGHT + count * LINE
    inside = ui.dialog(_WIDTH, height, ui.tr("help.title"), "ui.close", dim=215)
    pictures, rest = cut_top(cut_bottom(inside, BUTTON_HEIGHT)[1], _PICTURES_HEIGHT, PAD)
    _draw_rules(ui, pictures, stack.scene.puzzle)
    for number, name in enumerate(names):
        column = columns(rest, 2, MARGIN)[number // count]
        row = cut_top(column, LINE)[0].move(0, number % count * LINE)
        (pressed, meaning), (left, right) = (
            ui.tr(f"help.key_{name}").split(" | "),
            cut_left(row, _KEYS_WIDTH, GAP),
        )
        ui.label(pressed, left, Text.SMALL, face="bold")
        ui.label(meaning, right, Text.SMALL, ui.theme.muted)
    ui.dialog_buttons(inside, buttons)


def _draw_rules(ui: Ui, row: FRect, puzzle: Puzzle | None) -> None:
    theme, classic = ui.theme, Rules.named()
    rules = puzzle.rules if puzzle else classic
    special = wording.limits(rules) if rules.is_classic else [rules.name]
    panels = columns(row, 3 + len(special), GAP)

    shown = puzzle if puzzle and puzzle.disks <= 8 else Puzzle.of(3)
    aim = wording.aim(puzzle) if puzzle else "help.aim_any"
    _panel(ui, panels[0], ui.tr(aim), shown.rules, shown).draw(shown.start)

    board = _panel(ui, panels[1], ui.tr("help.one"), classic)
    board.draw(tower(3, 0))
    # The special rules' pictures refuse the move to C.
    board.arrow(tower(3, 0), Move(1, 0, 1 if special else 2), theme.good)
    if not special:
        board.badge("tick", 1, theme.good)

    board = _panel(ui, panels[2], ui.tr("help.smaller"), classic)
    board.draw((1, 2, 1), {3: Pose(*board.layout.level(1, 1), tilt=-7)})
    board.badge("cross", 1, theme.bad)

    for name, panel in zip(special, panels[3:], strict=True):
        example = Puzzle.of(goal="A", **_REFUSALS[name])
        board = _panel(ui, panel, ui.tr(f"help.{name}"), example.rules)
        board.draw(example.start)
        board.arrow(example.start, Move(example.start.index(0) + 1, 0, 2), theme.bad)
        board.badge("cross", 1, theme.bad)


def _panel(ui: Ui, panel: FRect, words: str, rules: Rules, aim: Puzzle | None = None) -> Board:
    ui.panel(panel)
    caption, picture = cut_bottom(inset(panel, GAP, TIGHT), 2.4 * LINE)
    ui.paragraph(words, caption, Text.SMALL, align=0.5, valign=0.5)
    if aim:
        return Board.within(ui, picture, aim)
    return Board(ui, layout_for(tuple(picture), rules, 3, ui.scale))
