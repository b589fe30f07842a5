"""A game played back, with a better move beside each wasted one."""

from itertools import pairwise

from pygame import FRect

from game.core.notation import move_message, sentence, state_number
from game.core.puzzle import Puzzle
from game.core.timeline import Timeline, every_position
from game.i18n import Message
from game.lessons.state_graph import fits_graph
from game.model.coach import Review
from game.routes import Navigation, ToReview
from game.scenes.base import Scene
from game.scenes.review.distance_plot import DistancePlot
from game.solver import solve
from game.ui.board.board import Board
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import GAP, LINE, PAD, TIGHT, Text
from game.ui.drawing.rects import columns, cut_bottom, cut_right, cut_top, inset
from game.ui.graph.graph import Graph, draw_legend
from game.ui.graph.marks import StateMark, Status
from game.ui.parts import frame, playback_bar
from game.ui.parts.playback_bar import LEAD_IN_SECONDS, PlaybackBar, above_the_bar
from game.ui.services import Services

_GRAPH_WIDTH, _PLOT_HEIGHT = 360, 160


class ReviewScene(Scene):
    name = "review.name"
    keys = (*playback_bar.KEYS, "wasted", "graph")
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToReview) -> None:
        super().__init__(services, navigation)
        self.puzzle, self._route = route.puzzle, route
        self.review = Review(route.puzzle, route.timeline)
        self._wasted = set(self.review.wasted)
        self.bar = PlaybackBar(services, navigation, route.timeline)
        self._plot = DistancePlot(self.review, self.bar)
        self.parts = [self.bar]
        self._graph = None
        self._shows_graph = False
        if fits_graph(route.puzzle):
            self._graph_marks = _trail(solve(route.puzzle), Status.VISITED, weight=7)
            self._graph_marks += _trail(route.timeline, Status.PATH, weight=3)
            self._graph = Graph(route.puzzle.rules, route.puzzle.disks)
        if route.replay_of:
            self.bar.playback.times = route.times
            self.bar.playback.play(LEAD_IN_SECONDS)
        elif self.review.wasted:
            self.bar.playback.seek(self.review.wasted[0])

    def title(self) -> list[Message]:
        return self.bar.title(self.name, self.puzzle)

    def arrange(self, canvas: Canvas) -> None:
        if self._graph:
            self._graph.rect = cut_right(above_the_bar(canvas), _GRAPH_WIDTH)[0]

    def draw(self, ui: Ui) -> None:
        review, playback, body = self.review, self.bar.playback, above_the_bar(ui)
        unseen = self._route.unseen
        counts = {"n": review.timeline.length + unseen, "wasted": len(review.wasted) + unseen}
        summary = ui.tr(
            "review.with_unseen" if unseen else "review.summary", unseen=unseen, **counts
        )
        # The scene below may be called Play, like the button beside it.
        back = frame.back_button(ui, self.navigation, "ui.close")
        frame.draw_header(ui, back, ui.tr(self._route.replay_of or self.name), summary, width=600)
        self.bar.draw(ui, self._buttons(ui))
        if self._graph and self._shows_graph:
            body = cut_right(body, _GRAPH_WIDTH, PAD)[1]
            self._graph.draw(ui, self._graph_marks, len(self._graph_marks))
            self._graph.ring(ui, state_number(playback.position, 3), ui.theme.text)
            names = {Status.PATH: "review.yours", Status.VISITED: "review.shortest"}
            draw_legend(ui, inset(self._graph.rect, PAD, GAP), names)
        plot, space = cut_bottom(body, _PLOT_HEIGHT, GAP)
        if not playback.busy and playback.index in self._wasted:
            self._draw_comparison(ui, space)
        else:
            self._draw_playback(ui, space)
        self._plot.draw(ui, plot)

    def _buttons(self, ui: Ui) -> list[Button]:
        buttons = []
        if self.review.wasted:
            buttons.append(Button("review.next", self._plot.next_wasted, "n"))
        if self._graph:
            label = "review.hide_graph" if self._shows_graph else "review.show_graph"
            text = ui.tr(label)
            buttons.append(Button("review.show_graph", self._toggle_graph, "g", text=text))
        return buttons

    def _toggle_graph(self) -> None:
        self._shows_graph = not self._shows_graph
        self.navigation.fade()

    def _draw_playback(self, ui: Ui, space: FRect) -> None:
        playback = self.bar.playback
        opening = "review.choose" if self.review.wasted else "review.flawless"
        caption = sentence(playback.last_move) if playback.last_move else opening
        if playback.last_move and playback.index - 1 in self._route.undos:
            caption = move_message("review.undo", playback.last_move)
        words, area = cut_top(space, LINE + PAD)
        ui.label(ui.tr(caption), words, Text.LEAD, align=0.5)
        board = Board.within(ui, area, self.puzzle, self.bar.effects)
        board.draw(playback.position, board.flying(playback))

    def _draw_comparison(self, ui: Ui, space: FRect) -> None:
        k, position, review = self.bar.playback.index, self.bar.playback.position, self.review
        played = "review.undone" if k in self._route.undos else "review.played"
        sides = (
            (played, next(review.timeline.moves(k)), review.distances[k + 1]),
            ("review.better", review.better_move(k), review.distances[k] - 1),
        )
        for (key, move, left), colour, half in zip(
            sides, (ui.theme.bad, ui.theme.good), columns(space, 2, GAP), strict=True
        ):
            ui.panel(half)
            title, rest = cut_top(inset(half, GAP), LINE)
            cost, area = cut_top(rest, LINE, TIGHT)
            board = Board.within(ui, area, self.puzzle)
            board.draw(position)
            if move:
                words = ui.tr(move_message(key, move, k=k + 1))
                ui.label(words, title, Text.BODY, colour, face="bold", align=0.5)
                ui.label(ui.tr("review.then", n=left), cost, Text.SMALL, ui.theme.muted, align=0.5)
                board.arrow(position, move, colour)


def _trail(timeline: Timeline, status: Status, weight: float) -> list[StateMark]:
    states = [state_number(position, 3) for position in every_position(timeline)]
    steps = (StateMark(new, status, old, status, weight) for old, new in pairwise(states))
    return [StateMark(states[0], status), *steps]
