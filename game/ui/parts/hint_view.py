"""The coach's hint on a board: first the idea, and then, if it is asked for again, the move."""

from collections.abc import Mapping

from game.core.notation import move_message
from game.model.coach import Hint
from game.ui.board.motion import Pose
from game.ui.controls.widgets import Ui
from game.ui.parts.caption import Caption
from game.ui.parts.play_area import PlayArea


def draw_hinted_board(
    ui: Ui,
    area: PlayArea,
    hint: Hint | None,
    shows_move: bool,
    airborne: Mapping[int, Pose] | None = None,
) -> None:
    subgoal = hint.subgoal if hint and not shows_move else None
    area.draw_board(ui, airborne, subgoal)
    if hint and not subgoal and area.hand.is_at_rest:
        board, disk = area.board(ui), hint.move.disk
        board.ring(disk, board.layout.slot(area.position, disk), ui.theme.text)
        if shows_move:
            board.arrow(area.position, hint.move, ui.theme.highlight)
        else:
            board.badge("down", hint.move.source, ui.theme.highlight)


def hint_caption(ui: Ui, hint: Hint, shows_move: bool) -> Caption:
    words = move_message("coach.move", hint.move) if shows_move else hint.idea
    return Caption(ui.tr(words), ui.theme.highlight)
