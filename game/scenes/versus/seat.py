"""One side of the window: who plays there, with what, and their board."""

from collections.abc import Callable
from functools import partial

from game.core.position import Position
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.model.attempt import Attempt
from game.model.players import Player
from game.model.versus import Side
from game.routes import Navigation
from game.scenes.versus.leap import Leap
from game.ui.controls.focus import Device
from game.ui.controls.widgets import Ui
from game.ui.drawing.canvas import Canvas
from game.ui.parts.part import LONGEST_ANIMATION_STEP, Part
from game.ui.parts.play_area import PlayArea
from game.ui.services import Services

PLACES = ("a", "s", "d"), ("j", "k", "l")


class Seat(Part):
    def __init__(
        self,
        services: Services,
        navigation: Navigation,
        side: Side,
        puzzle: Puzzle,
        on_move: Callable[[Side], None],
    ) -> None:
        self.side = side
        self.area = PlayArea(
            services,
            navigation,
            Attempt(puzzle),
            partial(on_move, side),
            always_pictured=True,
            half=side,
        )
        self.player: Player | None = None  # Without one, the seat follows the present player.
        self.pace: str | None = None  # With a pace, the computer plays here.
        self.device: Device | None = None  # This was used last, and is None until someone joins.
        self.pad: int | None = None
        self.pointer: int | None = None
        # Another layout has other letters in these places. Each is learnt when it is pressed.
        self.letters = [place.upper() for place in PLACES[side]]
        self._leap: Leap | None = None
        self._is_arranged = False

    @property
    def has_joined(self) -> bool:
        return bool(self.device or self.pace)

    @property
    def refusal(self) -> Message | None:
        """The usual words for an empty peg name it A, B or C, which these pegs are not called."""
        refusal = self.area.refusal
        is_empty = refusal and refusal.key == "puzzle.empty_peg"
        return Message("versus.empty_peg") if is_empty else refusal

    def rest_on(self, position: Position) -> None:
        """Takes the disk out of the hand, and leaps to a position where no move can be made."""
        area = self.area
        if position != area.position:
            self._leap = None
            is_new_match = len(position) < len(area.position)
            if self._is_arranged and area.effects.is_on() and not is_new_match:
                layout = area.arrangement.layout
                self._leap = Leap.between(layout, area.position, position, area.hand.airborne)
            area.hand.withdraw()
            self.calm()
        area.begin(Attempt(Puzzle(area.puzzle.rules, position, position)))

    def set_out(self, puzzle: Puzzle) -> None:
        self._leap = None
        self.area.begin(Attempt(puzzle))
        if self.device == "pad":  # From the middle, every peg is at most one step away.
            self.area.hand.aim_at(puzzle.rules.pegs // 2)

    def calm(self) -> None:
        """Ends whatever is left of the last goal's flights and sparks."""
        self.area.hand.finish()
        self.area.effects.skip()
        self.area.effects.finished = None

    def arrange(self, canvas: Canvas) -> None:
        self.area.arrange(canvas)
        self.territory, self._is_arranged = self.area.territory(canvas), True

    def update(self, seconds: float) -> bool:
        leap, step = self._leap, min(seconds, LONGEST_ANIMATION_STEP)
        if leap and not leap.update(step):
            self._leap = None
        return self.area.update(seconds) or leap is not None

    def draw(self, ui: Ui, shows_goal: bool) -> None:
        """The pegs bear this side's keys until it plays with something else.

        `ui.shows_keys` cannot decide that, since the other side's mouse would make them flicker.
        """
        uses_keys = not self.pace and self.device in (None, "keyboard")
        leaping = self._leap.poses(self.area.arrangement.layout) if self._leap else {}
        labels = self.letters if uses_keys else [""] * len(self.letters)
        self.area.draw_board(ui, leaping, labels=labels, shows_goal=shows_goal)
