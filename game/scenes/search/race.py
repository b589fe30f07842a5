"""Two searches side by side on the same graph, an expansion a step."""

from typing import NamedTuple

from pygame import FRect

from game.core.puzzle import Puzzle
from game.i18n import Message
from game.lessons.exploration import Exploration, Race, outcome
from game.routes import Navigation, Strategy, ToSearch
from game.scenes.base import Scene
from game.scenes.search.choices import SearchChoices
from game.scenes.search.search_graph import LEGEND, SearchPicture
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graph.graph import Graph, draw_legend
from game.ui.parts import frame, playback_bar
from game.ui.parts.more import More
from game.ui.parts.playback_bar import PlaybackBar, above_the_bar
from game.ui.services import Services

_METHOD_WIDTH, _HEURISTIC_WIDTH = 346, 176
_FIGURES_WIDTH, _TITLE_WIDTH = 150, 500


class _Places(NamedTuple):
    choices: FRect
    graph: FRect
    words: FRect


def _split(half: FRect) -> _Places:
    top, rest = cut_top(half, BUTTON_HEIGHT, TIGHT)
    words, graph = cut_bottom(rest, LINE, TIGHT / 2)
    return _Places(top, graph, words)


def _prepare(route: ToSearch) -> list[SearchPicture]:
    assert route.rival
    searches = Strategy(route.method, route.heuristic), route.rival
    return [SearchPicture(Exploration(route.puzzle, *search)) for search in searches]


class RaceScene(Scene):
    name = "search.race_name"
    keys = (*playback_bar.KEYS, "disks", "method", "rival", "search")
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToSearch) -> None:
        super().__init__(services, navigation)
        self._choices = SearchChoices(services, route, _prepare, self._show)
        self._take(_prepare(route))
        self.bar = PlaybackBar(services, navigation, self.race, route.at)
        self.parts, self._more = [self.bar], More(self.bar)

    def title(self) -> list[Message]:
        return self.bar.title(self.name, self.puzzle)

    def suspend(self) -> None:
        super().suspend()
        one, other = self.race.runners
        rival, at = Strategy(other.method, other.heuristic), self.bar.playback.index
        bookmark = ToSearch(self.puzzle, one.method, one.heuristic, rival, at)
        self.services.bookmarks["search.name"] = bookmark

    def leave(self) -> None:
        self._choices.cancel()
        del self._choices  # It refers back to the scene, and would keep its megabytes alive.

    def arrange(self, canvas: Canvas) -> None:
        for graph, half in zip(self.graphs, columns(above_the_bar(canvas), 2, PAD), strict=True):
            graph.rect = _split(half).graph

    def draw(self, ui: Ui) -> None:
        self._draw_header(ui, frame.back_button(ui, self.navigation))
        self.bar.draw(ui)
        for side, half in enumerate(columns(above_the_bar(ui), 2, PAD)):
            choices = self._draw_runner(ui, half, side)
            method, heuristic = cut_left(choices, _METHOD_WIDTH, TIGHT)
            self._choices.draw_method(ui, method, side)
            self._choices.draw_heuristic(
                ui, cut_left(heuristic, min(heuristic.width, _HEURISTIC_WIDTH))[0], side
            )
        skip = Button("search.skip", self._skip, "n", not self.bar.playback.at_end)
        leave = Button("search.leave_race", self._leave_race, "c")
        self._more.draw(ui, self._choices.puzzle_fields(ui), [skip, leave])

    def draw_slide(self, ui: Ui, body: FRect) -> None:
        self._draw_header(ui, None)
        for side, half in enumerate(columns(body, 2, PAD)):
            name = self._draw_runner(ui, half, side)
            ui.label(ui.tr(self.race.runners[side].name), name, Text.LEAD, face="bold", align=0.5)

    def _draw_header(self, ui: Ui, back: Button | None) -> None:
        subtitle = ui.tr("search.race_subtitle", n=self.puzzle.states)
        frame.draw_header(ui, back, ui.tr(self.name), subtitle, _TITLE_WIDTH)

    def _draw_runner(self, ui: Ui, half: FRect, side: int) -> FRect:
        """Draws one of the two searches, and returns the strip above its graph."""
        runner, index = self.race.runners[side], self.bar.playback.index
        step, theme = self.race.step_of(runner, index), ui.theme
        top, rect, words = _split(half)
        self._pictures[side].draw(ui, self.graphs[side].shown_in(rect), step)
        corner = cut_left(inset(rect, PAD, GAP), _FIGURES_WIDTH)[0]
        figure, corner = cut_top(corner, BUTTON_HEIGHT)
        has_finished = index >= len(runner.events)
        is_first = has_finished and len(runner.events) < len(self.race.runners[1 - side].events)
        colour = theme.good if is_first else theme.text
        ui.label(f"{step.expanded:,}", figure, Text.FIGURE, colour, face="bold")
        untouched = self.race.untouched[side][step.expanded]
        for line in (ui.tr("search.expanded"), ui.tr("search.untouched", n=untouched)):
            row, corner = cut_top(corner, LINE)
            ui.label(line, row, Text.SMALL, theme.muted)
        draw_legend(ui, cut_right(inset(rect, PAD), _FIGURES_WIDTH)[0], LEGEND, align=1)
        saying = outcome(runner) if has_finished else Message(f"search.takes_{runner.method}")
        ui.label(ui.tr(saying), words, Text.BODY, None if has_finished else theme.muted, align=0.5)
        return top

    def _take(self, pictures: list[SearchPicture]) -> None:
        self._pictures, self.race = pictures, Race(*(picture.lesson for picture in pictures))
        self.puzzle = pictures[0].lesson.puzzle
        self.graphs = [Graph(self.puzzle.rules, self.puzzle.disks, side) for side in (0, 1)]

    def _show(self, pictures: list[SearchPicture]) -> None:
        self._take(pictures)
        self.bar.load(self.race)

    def _skip(self) -> None:
        """Skips to the step at which the next of the two searches ends."""
        ends = sorted(len(runner.events) for runner in self.race.runners)
        self.bar.go_to(next(end for end in ends if end > self.bar.playback.index))

    def _leave_race(self) -> None:
        self.navigation.replace(self._choices.route._replace(rival=None, at=0))
