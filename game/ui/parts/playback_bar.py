"""A playback with its sound and its controls, for autoplay, replay, review and both lessons."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.core.position import Position, after
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.model.playback import Playback, Steps
from game.routes import Navigation
from game.ui import wording
from game.ui.board.effects import Effects
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, FOOTER_HEIGHT, GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_left, cut_right, inset
from game.ui.parts import frame
from game.ui.parts.part import LONGEST_ANIMATION_STEP, Part
from game.ui.services import Services

KEYS = ("space", "step", "ends", "speed")
LEAD_IN_SECONDS = 0.7  # The start stays in view this long before playback begins.
# This is a prime, because a power of two would always stop the seek bar on a large disk's move.
_SEEK_STOPS = 65_521
_SPEED_WIDTH = 280
# The seek bar takes presses from this height down to the footer's buttons.
_SEEK_TOP = (FOOTER_HEIGHT + BUTTON_HEIGHT) / 2 + BUTTON_HEIGHT
_TOO_FAST_FOR_EFFECTS_MS = 100


def above_the_bar(canvas: Canvas) -> FRect:
    return frame.body(canvas, below=_SEEK_TOP)


class PlaybackBar(Part):
    def __init__(
        self, services: Services, navigation: Navigation, steps: Steps, at: int = 0
    ) -> None:
        self._services, self._navigation = services, navigation
        self.playback = Playback(steps, services.settings.speed_ms, at)
        self.effects = Effects(services.audio, lambda: services.shows_effects)
        # Disks sparkle as they reach their places in this goal.
        self.rewards: Position | None = None
        self.before_seek: Callable[[], None] = lambda: None
        self.has_fold = True  # A lesson has one "More" of its own, and puts `spare_buttons` there.
        self._is_unfolded = False

    def has_solved(self, puzzle: Puzzle) -> bool:
        return self.playback.finished and self.playback.position == puzzle.goal

    def title(self, name: str, puzzle: Puzzle) -> list[Message]:
        parts = [Message(name), Message("puzzle.disks", n=puzzle.disks)]
        return [*parts, Message("ui.solved")] if self.has_solved(puzzle) else parts

    def update(self, seconds: float) -> bool:
        playback, was_busy = self.playback, self.playback.busy
        if was_busy and (landed := playback.advance(seconds)):
            self._land(landed.disk)
        if not playback.at_end:
            self.effects.finished = None
        return self.effects.update(min(seconds, LONGEST_ANIMATION_STEP)) or was_busy

    def _land(self, disk: int) -> None:
        playback, position = self.playback, self.playback.position
        if playback.playing and playback.pace_ms < _TOO_FAST_FOR_EFFECTS_MS:
            self._services.audio.land(disk, len(position))
            return
        # The next move has begun, so it is taken back to find where this disk landed.
        if playback.flight:
            position = after(position, playback.flight.undone())
        self.effects.land(disk, position, None if playback.is_undoing else self.rewards)

    def load(self, steps: Steps, at: int = 0) -> None:
        """Changes what is played, and keeps the speed."""
        self.playback = Playback(steps, self.playback.speed_ms, at)

    def go_to(self, index: int) -> None:
        self.before_seek()
        self.playback.pause()
        self.playback.seek(index)

    def draw(
        self,
        ui: Ui,
        more: Sequence[Button] = (),
        marks: Sequence[int] = (),
        folded: Sequence[Button] = (),
    ) -> None:
        """`more` stay in view, and `folded` are icons that wait behind the "More" button.

        `marks` are places to flag on the seek bar.
        """
        playback, strip = self.playback, centred(frame.footer(ui), height=BUTTON_HEIGHT)
        name, icon = ("ui.pause", "pause") if playback.playing else ("ui.play", "play")
        # At the end there is nothing left to play, and a result may have the main button.
        toggle = Button("ui.play", playback.toggle, "space", lit=not playback.finished, icon=icon)
        width = max(ui.button_width(toggle._replace(label=n)) for n in ("ui.play", "ui.pause"))
        toggle_rect, rest = cut_left(strip, width, GAP)
        ui.button(toggle._replace(text=ui.tr(name)), toggle_rect)
        icons = [
            Button(
                "ui.step_back", playback.step_back, "left", playback.index > 0, icon="step_back"
            ),
            Button("ui.step", playback.step, "right", not playback.at_end, icon="step"),
            *(button for button in more if button.icon),
        ]
        rest = cut_left(rest, ui.icons(icons, rest.midleft).width, PAD)[1]
        ui.row([button for button in more if not button.icon], rest.midleft)
        self._draw_right_end(ui, rest, folded)
        seek_bar = cut_bottom(frame.body(ui, below=FOOTER_HEIGHT - GAP), LINE)[0]
        self._draw_seek_bar(ui, inset(seek_bar, -TIGHT, 0), marks)
        for key, action in {
            "home": lambda: self.go_to(0),
            "end": lambda: self.go_to(playback.steps.length),
            # A presenter's clicker sends these, and Enter is what "press a key" means to many.
            "page down": playback.step,
            "page up": playback.step_back,
            "enter": playback.step,
            "p": playback.toggle,
        }.items():
            ui.shortcut(key, action)

    def restart(self) -> None:
        self.playback.seek(0)
        if self.playback.playing:
            self.playback.play(LEAD_IN_SECONDS)

    def spare_buttons(self) -> list[Button]:
        restart = Button("play.restart", self.restart, "r", icon="restart")
        return [restart, frame.help_button(self._navigation)]

    def _draw_right_end(self, ui: Ui, space: FRect, folded: Sequence[Button]) -> None:
        """Draws the speed, or the folded buttons in its place, and the button that swaps them."""
        fold_place, space = cut_right(space, BUTTON_HEIGHT * self.has_fold, PAD * self.has_fold)
        folded = [*folded, *self.spare_buttons()]
        change_speed = self.playback.change_speed
        slower = Button("ui.slower", partial(change_speed, faster=False), "-", icon="minus")
        faster = Button("ui.faster", partial(change_speed, faster=True), "+", icon="plus")
        for button in (*folded, slower, faster):
            if button.enabled:
                ui.shortcut(button.key, button.action)
        if self._is_unfolded:
            ui.icons(folded, space.midright, align=1)
            fold = Button("ui.more", self._toggle_fold, text=ui.tr("ui.close"), icon="cross")
        else:
            self._draw_speed(ui, cut_right(space, _SPEED_WIDTH)[0], slower, faster)
            fold = Button("ui.more", self._toggle_fold, icon="more")
        if self.has_fold:
            ui.icon_button(fold, fold_place)

    def _toggle_fold(self) -> None:
        self._is_unfolded = not self._is_unfolded

    def _draw_speed(self, ui: Ui, rect: FRect, slower: Button, faster: Button) -> None:
        playback = self.playback
        left, rest = cut_left(rect, BUTTON_HEIGHT, TIGHT)
        right, words = cut_right(rest, BUTTON_HEIGHT, TIGHT)
        ui.icon_button(slower, left, shows_key=False)
        ui.icon_button(faster, right, shows_key=False)
        speed = (
            ui.tr("race.as_played") if playback.times else wording.speed(ui.tr, playback.speed_ms)
        )
        ui.label(speed, words, Text.SMALL, align=0.5)

    def _draw_seek_bar(self, ui: Ui, rect: FRect, marks: Sequence[int]) -> None:
        playback, length = self.playback, self.playback.steps.length

        # The sum is done in integers, because a float would overshoot 2**64 - 1.
        def slide(share: float) -> None:
            self.go_to((length * round(share * _SEEK_STOPS) + _SEEK_STOPS // 2) // _SEEK_STOPS)

        def adjust(step: int) -> None:
            self.go_to(playback.index + step * max(length // 50, 1))

        reach = FRect(rect.left, ui.area.bottom - _SEEK_TOP, rect.width, BUTTON_HEIGHT)
        track = ui.slider("seek", rect, playback.index / max(length, 1), slide, adjust, reach)
        tick = centred(track, TIGHT / 2, 3 * TIGHT)
        for x in {round(track.left + track.width * mark / length) for mark in marks}:
            ui.box(tick.move_to(centerx=x), ui.theme.bad, radius=1)
