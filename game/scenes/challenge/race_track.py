"""The race against your best: two places on one track, and a split as each large disk gets home."""

from pygame import FRect

from game.core.position import largest_misplaced
from game.model.attempt import Attempt
from game.model.race import Rival, hundredths
from game.solver import distance
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, WIDE, Text
from game.ui.drawing.rects import centred, cut_left, cut_top, inset
from game.ui.parts import frame
from game.ui.parts.part import Part

_WIDTH, _SPLIT_SIZE, _SPLIT_SECONDS = 540, (124, 32), 2.0
_SMALLEST_SPLIT_DISK = 3  # The two smallest disks get home too fast for their splits to be read.
_GLIDE_RATE = 14


class RaceTrack(Part):
    def __init__(self, attempt: Attempt, rival: Rival, glides: bool) -> None:
        self._attempt, self.rival, self._glides = attempt, rival, glides
        self._fewest = self._to_go = distance(attempt.puzzle)
        self._unsplit = largest_misplaced(attempt.position, attempt.puzzle.goal)
        # A split counts the hundredths of a second behind the rival.
        self._split: int | None = None
        self._split_at = 0.0
        # The player's place comes before the rival's, and each runs from 0 to 1.
        self._places = 0.0, 0.0

    @property
    def shows_split(self) -> bool:
        return self._split is not None and self._attempt.seconds - self._split_at < _SPLIT_SECONDS

    def moved(self) -> None:
        attempt, puzzle = self._attempt, self._attempt.puzzle
        self._to_go = distance(puzzle.resumed_at(attempt.position))
        misplaced = largest_misplaced(attempt.position, puzzle.goal)
        if misplaced < self._unsplit:
            disk, self._unsplit = misplaced + 1, misplaced
            if disk >= min(_SMALLEST_SPLIT_DISK, puzzle.disks) and disk in self.rival.home_at:
                self._split = hundredths(attempt.seconds) - hundredths(self.rival.home_at[disk])
                self._split_at = attempt.seconds

    def update(self, seconds: float) -> bool:
        share, before = min(seconds * _GLIDE_RATE, 1) if self._glides else 1, self._places
        yours, rivals = (
            round(place + (max(1 - left / self._fewest, 0) - place) * share, 3)
            for place, left in zip(
                before, (self._to_go, self.rival.distance_at(self._attempt.seconds)), strict=True
            )
        )
        self._places = yours, rivals
        return self._places != before

    def draw(self, ui: Ui) -> None:
        theme, (yours, rivals) = ui.theme, self._places
        rail, words = cut_top(centred(frame.footer(ui), _WIDTH, WIDE).move(0, TIGHT), LINE)
        track = inset(rail, 4)
        ui.box(rail, theme.card, theme.border, radius=LINE)
        ui.box_part(track, theme.accent, yours)
        x = track.left + track.width * rivals
        ui.dot((x, track.centery), GAP + 3, theme.text, theme.card)
        ui.text(ui.tr("race.your_best"), (x, words.centery), Text.TINY, theme.muted, align=0.5)

    def draw_split(self, ui: Ui, space: FRect) -> None:
        if self._split is not None:
            is_ahead = self._split <= 0
            pill = centred(cut_top(space, _SPLIT_SIZE[1] + GAP)[0], *_SPLIT_SIZE)
            ui.box(pill, ui.theme.good if is_ahead else ui.theme.bad, radius=LINE)
            icon, figure = cut_left(inset(pill, GAP, 0), PAD + 2)
            ui.icon("up" if is_ahead else "down", icon.center, PAD + 2, ui.theme.card)
            text = f"{'−' if is_ahead else '+'}{abs(self._split) / 100:.2f}"
            ui.label(text, figure, Text.LEAD, ui.theme.card, face="bold", align=0.5)
