"""The race against your best: two runners on a track, and a split as each large disk gets home."""

from pygame import FRect

from game.core.position import largest_misplaced
from game.model.attempt import Attempt
from game.model.race import Rival, hundredths
from game.solver import distance
from game.ui import wording
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, PAD, Text
from game.ui.drawing.rects import centred, columns, cut_left, cut_right, cut_top, inset, rows
from game.ui.drawing.theme import mix
from game.ui.parts import frame
from game.ui.parts.part import Part

_SIZE, _NAMES_WIDTH, _RUNNER = (520, 62), 124, 25
_FINISH_SQUARES = 8  # The chequered line is this many squares long.
_SPLIT_SIZE, _SPLIT_SECONDS = (124, 32), 2.0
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
        theme, board = ui.theme, centred(frame.footer(ui), *_SIZE)
        ui.box(board, theme.card, theme.border, radius=PAD)
        names, track = cut_left(inset(board, PAD, 4), _NAMES_WIDTH, GAP)
        finish, course = cut_right(track, 2 * track.height / _FINISH_SQUARES)
        ui.box(cut_left(course, 2)[0], theme.muted, radius=0)
        ui.box(centred(course, height=1.5), theme.border, radius=0)
        _draw_finish(ui, finish)
        best = ui.tr("race.your_best", time=wording.exact_clock(self.rival.seconds))
        runners = (ui.tr("race.you"), theme.highlight), (best, theme.muted)
        for (name, colour), share, label, lane in zip(
            runners, self._places, rows(names, 2), rows(course, 2), strict=True
        ):
            ui.label(name, label, Text.SMALL, colour, face="bold", align=1)
            run = inset(lane, _RUNNER / 2 + 2, 0)
            trail = centred(run, height=4).move(-_RUNNER / 2, 0)
            ui.box_part(trail, mix(theme.card, colour, 0.45), share)
            ui.icon("runner", (run.left + run.width * share, run.centery), _RUNNER, colour)

    def draw_split(self, ui: Ui, space: FRect) -> None:
        if self._split is not None:
            is_ahead = self._split <= 0
            pill = centred(cut_top(space, _SPLIT_SIZE[1] + GAP)[0], *_SPLIT_SIZE)
            ui.box(pill, ui.theme.good if is_ahead else ui.theme.bad, radius=LINE)
            icon, figure = cut_left(inset(pill, GAP, 0), PAD + 2)
            ui.icon("up" if is_ahead else "down", icon.center, PAD + 2, ui.theme.card)
            text = f"{'−' if is_ahead else '+'}{abs(self._split) / 100:.2f}"
            ui.label(text, figure, Text.LEAD, ui.theme.card, face="bold", align=0.5)


def _draw_finish(ui: Ui, line: FRect) -> None:
    for number, row in enumerate(rows(line, _FINISH_SQUARES)):
        ui.box(columns(row, 2)[number % 2], ui.theme.text, radius=0)
