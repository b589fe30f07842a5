"""A search on the graph of all states, beside the board and its open and closed lists."""

from typing import NamedTuple

from pygame import FRect

from game.core.notation import from_state_number
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.lessons.exploration import Exploration, SearchStep
from game.routes import Navigation, Strategy, ToSearch
from game.scenes.base import Scene
from game.scenes.search import views
from game.scenes.search.choices import SearchChoices
from game.scenes.search.graph_pointer import GraphPointer
from game.scenes.search.search_graph import LEGEND, SearchPicture
from game.ui.board.board import Board
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graph.graph import Graph, draw_legend
from game.ui.parts import frame, playback_bar
from game.ui.parts.more import More, choice_field, more_place
from game.ui.parts.playback_bar import PlaybackBar, above_the_bar
from game.ui.services import Services

_ZOOM_STEP = 1.5
_TITLE_WIDTH, _METHOD_WIDTH, _HEURISTIC_WIDTH, _ZOOM_WIDTH = 150, 400, 176, 220
_HINT_SIZE = 170, 2 * LINE
_MOST_DISKS_LEGIBLE = 3  # Up to this many, every state can be read without zooming.


class _Places(NamedTuple):
    side: FRect  # The board and its panel go here.
    graph: FRect


def _split(body: FRect) -> _Places:
    return _Places(*cut_left(body, body.width * 0.39, PAD))


def _zoom_plate(graph: FRect) -> FRect:
    """Returns the plate behind the zoom buttons, in the graph's top right corner."""
    plate = FRect(0, 0, _ZOOM_WIDTH + 2 * GAP, BUTTON_HEIGHT + 2 * GAP)
    return plate.move_to(topright=graph.topright)


def _prepare(route: ToSearch) -> SearchPicture:
    return SearchPicture(Exploration(route.puzzle, route.method, route.heuristic))


class SearchScene(Scene):
    name = "search.name"
    keys = (*playback_bar.KEYS, "disks", "method", "search", "zoom", "state")
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToSearch) -> None:
        super().__init__(services, navigation)
        self._choices = SearchChoices(services, route, _prepare, self._show)
        self._picture, self.puzzle = _prepare(route), route.puzzle
        self.bar = PlaybackBar(services, navigation, self.lesson, route.at)
        self.clicked_end = "goal"  # A click on a state moves this end of the search.
        self._more, self._followed = More(self.bar), 0
        self._make_graph()

    @property
    def lesson(self) -> Exploration:
        return self._picture.lesson

    @property
    def step(self) -> SearchStep:
        return self.lesson.steps[self.bar.playback.index]

    def title(self) -> list[Message]:
        return self.bar.title(self.name, self.puzzle)

    def suspend(self) -> None:
        super().suspend()
        lesson, at = self.lesson, self.bar.playback.index
        bookmark = ToSearch(lesson.puzzle, lesson.method, lesson.heuristic, at=at)
        self.services.bookmarks[self.name] = bookmark

    def leave(self) -> None:
        self._choices.cancel()
        # These refer back to the scene, and would keep its megabytes until the window rests.
        del self._choices, self._pointer, self.parts

    def arrange(self, canvas: Canvas) -> None:
        self.graph.rect = _split(above_the_bar(canvas)).graph
        self.graph.covered = [_zoom_plate(self.graph.rect)]
        # A step takes the view, and the panel, back to the search.
        if self._followed != self.bar.playback.index:
            self._followed, self._pointer.is_active = self.bar.playback.index, False
            self.graph.reveal(self.step.state)

    def draw(self, ui: Ui) -> None:
        back, states = frame.back_button(ui, self.navigation), self._states(ui)
        frame.draw_header(ui, back, ui.tr(self.name), states, _TITLE_WIDTH)
        skip = Button("search.skip", self._skip, "n", not self.bar.playback.at_end)
        self.bar.draw(ui, [skip])
        self._draw_graph(ui, self.graph)
        self._pointer.declare(ui)
        self._draw_graph_controls(ui)
        self._draw_side(ui, _split(above_the_bar(ui)).side, self._pointer.draw(ui))
        method, rest = cut_right(more_place(ui)[1], _METHOD_WIDTH, GAP)
        self._choices.draw_heuristic(ui, cut_right(rest, _HEURISTIC_WIDTH)[0])
        self._choices.draw_method(ui, method)
        self._draw_more(ui)

    def draw_slide(self, ui: Ui, body: FRect) -> None:
        side, graph = _split(body)
        subtitle = f"{self._states(ui)} · {ui.tr(self.lesson.name)}"
        frame.draw_header(ui, None, ui.tr(self.name), subtitle, body.width)
        self._draw_graph(ui, self.graph.shown_in(graph))
        self._draw_side(ui, side, None)

    def _states(self, ui: Ui) -> str:
        return ui.tr("search.subtitle", n=self.puzzle.states)

    def _draw_side(self, ui: Ui, side: FRect, pointed: int | None) -> None:
        """Draws the board and the panel under it."""
        panel, area = cut_bottom(side, max(views.HEIGHT, side.height * 0.62), TIGHT)
        board, playback = Board.within(ui, area, self.puzzle), self.bar.playback
        if pointed is None:
            board.draw(self.step.position, board.flying(playback))
            views.draw_step(ui, panel, self.lesson, playback.index)
        else:
            board.draw(from_state_number(pointed, self.puzzle.disks, 3))
            by_key = "search.by_pad" if ui.device == "pad" else "search.by_key"
            how = Message(by_key if self._pointer.has_keys(ui) else "search.by_click")
            words = ui.tr(f"search.digits_{self.clicked_end}", how=how)
            views.draw_digits(ui, panel, self.lesson.label(pointed), words)

    def _draw_graph(self, ui: Ui, graph: Graph) -> None:
        self._picture.draw(ui, graph, self.step)
        if graph.zoom == 1:  # When it is zoomed in, the graph fills the legend's corner.
            corner = inset(graph.rect, PAD)
            if graph.disks > _MOST_DISKS_LEGIBLE:
                corner = cut_top(corner, BUTTON_HEIGHT, GAP)[1]
            draw_legend(ui, corner, LEGEND, align=1)

    def _draw_graph_controls(self, ui: Ui) -> None:
        graph, inside = self.graph, inset(self.graph.rect, GAP)
        fit = Button("search.fit", lambda: graph.zoom_by(1 / graph.zoom), "o")
        zoom_in = Button("search.zoom_in", self._zoom_in, "i", graph.zoom < graph.most_zoom)
        corner = cut_top(inside, BUTTON_HEIGHT)[0].midright
        if graph.zoom > 1:
            ui.cover(_zoom_plate(graph.rect))
            ui.panel(_zoom_plate(graph.rect))
            ui.row([fit, zoom_in], corner, align=1)
            return
        hint = FRect(inset(graph.rect, PAD).topleft, _HINT_SIZE)
        ui.paragraph(ui.tr(f"search.click_{self.clicked_end}"), hint, Text.SMALL, ui.theme.muted)
        if graph.disks > _MOST_DISKS_LEGIBLE:
            ui.row([zoom_in], corner, align=1)
        else:
            ui.shortcut(zoom_in.key, zoom_in.action)

    def _draw_more(self, ui: Ui) -> None:
        ends = {end: ui.tr(f"search.{end}") for end in ("start", "goal")}
        end = choice_field(
            "end", "search.click_sets", ends, self.clicked_end, self._choose_end, "s"
        )
        race = Button("search.race", self._race, "c")
        self._more.draw(ui, [*self._choices.puzzle_fields(ui), end], [race])

    def _make_graph(self) -> None:
        self.graph = Graph(self.puzzle.rules, self.puzzle.disks)
        self._pointer = GraphPointer(self.graph, self._choose)
        self.parts = [self.bar, self._pointer]

    def _show(self, picture: SearchPicture) -> None:
        self._picture, self.puzzle = picture, picture.lesson.puzzle
        self.bar.load(self.lesson)
        self._pointer.is_active, self._followed = False, 0
        if (self.graph.rules, self.graph.disks) != (self.puzzle.rules, self.puzzle.disks):
            self._make_graph()

    def _race(self) -> None:
        route = self._choices.route
        rival = (
            Strategy("astar", "largest")
            if route.method == "bfs"
            else Strategy("bfs", route.heuristic)
        )
        self.navigation.replace(route._replace(rival=rival, at=0))

    def _choose_end(self, end: str) -> None:
        self.clicked_end = end

    def _choose(self, state: int) -> None:
        chosen = from_state_number(state, self.puzzle.disks, 3)
        rules, start, goal = self.puzzle
        # Choosing the other end swaps the two, so there is always something to search for.
        if self.clicked_end == "start":
            self._choices.set_puzzle(Puzzle(rules, chosen, start if chosen == goal else goal))
        else:
            self._choices.set_puzzle(Puzzle(rules, goal if chosen == start else start, chosen))

    def _skip(self) -> None:
        """Skips to the next end of a round, the search, the tracing or the moves."""
        searched, length = len(self.lesson.events), len(self.lesson.path_moves)
        ends = (*self.lesson.rounds, searched, searched + length, self.lesson.length)
        self.bar.go_to(next(end for end in ends if end > self.bar.playback.index))

    def _zoom_in(self) -> None:
        self.graph.zoom_by(_ZOOM_STEP)
        self.graph.reveal(self.step.state)
