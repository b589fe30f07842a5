"""Recursion in words, pictures and code, all following one place in one trace."""

from pygame import FRect

from game.core.notation import PEG_NAMES
from game.core.puzzle import Puzzle
from game.i18n import Message
from game.lessons import recursion, reduction
from game.lessons.calls import PRINTING, STATEMENTS, Call, Line, Moment
from game.lessons.listing import function_rows
from game.lessons.recursion import Pace, Trace
from game.lessons.reduction import Subproblem
from game.routes import Navigation, ToRecursion
from game.scenes.base import Scene
from game.scenes.recursion import call_views
from game.scenes.recursion.code_view import draw_code, language_field
from game.scenes.recursion.count import Count
from game.scenes.recursion.panels import CodePanels, ReductionPanels
from game.scenes.recursion.quiz import Quiz
from game.scenes.recursion.reduction_view import ReductionView, draw_key
from game.scenes.recursion.tree_view import TreeView
from game.ui.board.board import Board
from game.ui.board.geometry import Layout, fit_board
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, PAD, TIGHT, Text
from game.ui.drawing.rects import columns, cut_bottom, cut_right, inset
from game.ui.parts import frame, playback_bar
from game.ui.parts.disk_counter import disks_field
from game.ui.parts.more import More, choice_field, more_place
from game.ui.parts.playback_bar import PlaybackBar, above_the_bar
from game.ui.services import Services

_OUTPUT_WIDTH = 108
_PACE_WIDTH = 320


class RecursionScene(Scene):
    name = "recursion.name"
    keys = (*playback_bar.KEYS, "disks", "recursion", "listing", "turn")
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToRecursion) -> None:
        super().__init__(services, navigation)
        self.puzzle, self.base_case, self.pace = route.puzzle, route.base_case, Pace(route.pace)
        self.trace = Trace(self.puzzle, self.base_case)
        self.script = self.trace.script(self.pace)
        self.bar = PlaybackBar(services, navigation, self.script, route.at)
        # A seek changes the position, so a held disk must be put back first.
        self.bar.before_seek = self.suspend
        self.quiz: Quiz | None = None
        self._set_turn(route.your_turn)
        self.language = route.language
        self._more, self._shows_reduction = More(self.bar), route.shows_reduction
        self._count: Count | None = None
        # After a step over, this holds the index that it reached and the call that it skipped.
        self._stepped_over: tuple[int, Call] | None = None
        self._place_before_big = route.place_before_big

    @property
    def moment(self) -> Moment:
        moment = self.script.steps[self.bar.playback.index]
        if self.bar.playback.finished:
            return self.trace.moments[-1]
        # A call that was stepped over is shown from outside, not from its last and deepest line.
        if call := self._returned_call:
            return moment._replace(stack=tuple(f for f in moment.stack if f.call.n >= call.n))
        return moment

    def title(self) -> list[Message]:
        return self.bar.title(self.name, self.puzzle)

    def arrange(self, canvas: Canvas) -> None:
        if self.quiz:
            area = self._panels(above_the_bar(canvas)).board
            self.quiz.hand.arrange(self._fit(canvas, area), canvas.area)

    def suspend(self) -> None:
        super().suspend()
        self.services.bookmarks[self.name] = ToRecursion(
            self.puzzle,
            self.language,
            self.base_case,
            self.pace.value,
            self.bar.playback.index,
            self._shows_reduction,
            self.quiz is not None,
            self._place_before_big,
        )

    def draw(self, ui: Ui) -> None:
        view = self._draw_lesson(ui, above_the_bar(ui), frame.back_button(ui, self.navigation))
        over = self._step_over_button()
        self.bar.draw(ui, [over] if self.pace is Pace.LINE else [])
        if isinstance(view, TreeView):
            view.declare(lambda entry: self._visit(self.trace.call_at(entry)), self._visit_next)
        else:
            view.declare(lambda p: self._visit(p.call, p.is_primitive), self._visit_next)
        self._draw_options(ui)
        if self._count:
            self._count.draw(ui)

    def draw_slide(self, ui: Ui, body: FRect) -> None:
        self._draw_lesson(ui, body, None)

    def _draw_lesson(self, ui: Ui, body: FRect, back: Button | None) -> TreeView | ReductionView:
        """Returns the tree that it drew, whose nodes a window makes into controls."""
        moment, panels = self.moment, self._panels(body)
        progress = ui.tr("recursion.progress", k=moment.moves_made, n=len(self.trace.tree))
        frame.draw_header(ui, back, ui.tr(self.name), progress, width=170)
        self._draw_words(ui, panels.words, has_controls=back is not None)
        self._draw_board(ui, panels.board)
        if isinstance(panels, ReductionPanels):
            draw_key(ui, panels.key, self.puzzle.disks)
            problems = ReductionView(ui, panels.tree, self._problem, moment)
            problems.draw()
            return problems
        self._draw_outline(ui, panels.banner)
        draw_code(ui, panels.code, function_rows(self.trace.root, self.language), moment.line)
        if moment.place:
            output, stack = cut_right(panels.stack, _OUTPUT_WIDTH, GAP)
            self._draw_stack(ui, stack, moment)
            call_views.draw_output(ui, output, self.trace, moment)
        else:
            inside = frame.draw_panel(ui, panels.stack, ui.tr("learn.idea"))
            idea = ui.tr("recursion.intro_one" if self.base_case else "recursion.intro")
            ui.paragraph(idea, cut_bottom(inside, GAP)[1], Text.LEAD)
        running = [call.entry for call, _ in moment.stack]
        tree = TreeView(ui, panels.tree, self.trace.tree)
        tree.draw(running, moment.moves_made)
        return tree

    @property
    def _returned_call(self) -> Call | None:
        (index, call), playback = self._stepped_over or (None, None), self.bar.playback
        return call if index == playback.index and not playback.busy else None

    @property
    def _problem(self) -> Subproblem:
        return Subproblem.of(self.trace.root, self.puzzle.start)

    def _panels(self, body: FRect) -> CodePanels | ReductionPanels:
        if self._shows_reduction:
            return ReductionPanels.of(body, self.puzzle.disks)
        # The listing with base case 1 has more rows, and its stack has one frame fewer.
        return CodePanels.of(body, BUTTON_HEIGHT, body.height * (0.52 if self.base_case else 0.47))

    def _fit(self, canvas: Canvas, area: FRect) -> Layout:
        carried = max(self.puzzle.disks - 1, 1) if self.pace is Pace.BIG else 1
        return fit_board(area, self.puzzle, canvas.scale, carried)

    def _step_over_button(self) -> Button:
        can_skip = self.pace is not Pace.BIG and not self.bar.playback.at_end
        return Button("recursion.over", self._step_over, "o", can_skip)

    def _draw_options(self, ui: Ui) -> None:
        place, rest = cut_right(more_place(ui)[1], _PACE_WIDTH, PAD)
        paces = {pace: ui.tr(f"recursion.pace_{pace.value}") for pace in Pace}
        ui.choice("pace", place, paces, self.pace, self._set_pace, key="v")
        modes = [
            Button("recursion.turn", self._toggle_turn, "t", lit=self.quiz is not None),
            Button("recursion.reduce", self._toggle_reduction, "g", lit=self._shows_reduction),
        ]
        # A mode that is on stays in view, as the way out of it.
        ui.row([mode for mode in modes if mode.lit], rest.midright, align=1)
        fields = [disks_field(self.puzzle.disks, recursion.MAX_DISKS, self._set_disks)]
        if not self._shows_reduction:
            tests = {n: f"n == {n}" for n in (0, 1)}
            base_case = choice_field(
                "base_case", "recursion.base_case", tests, self.base_case, self._set_base_case, "b"
            )
            fields += [language_field(self.language, self._set_language), base_case]
        count = Button("recursion.count", self._toggle_count, "c")
        self._more.draw(ui, fields, [*modes, count, self._step_over_button()])

    def _draw_stack(self, ui: Ui, panel: FRect, moment: Moment) -> None:
        note_for = {
            line: Message("recursion.stage_of", n=n)
            for n, line in enumerate(STATEMENTS.values(), 1)
        }
        stack = [call.stack_frame(note_for.get(line)) for call, line in moment.stack]
        deepest = self.puzzle.disks + 1 - self.base_case
        parameters = ui.tr("recursion.arguments")
        call_views.draw_stack(ui, panel, stack, parameters, deepest, ui.theme.muted)

    def _draw_outline(self, ui: Ui, row: FRect) -> None:
        stack, lines = self.moment.stack, (Line.CLEAR, Line.MOVE, Line.COVER)
        running = stack[0].line if stack else None
        for line, rect in zip(lines, columns(row, 3, GAP), strict=True):
            is_lit = line is (Line.MOVE if running in PRINTING else running)
            ui.box(rect, ui.theme.accent if is_lit else ui.theme.raised)
            text = ui.tr(self.trace.root.message(f"stage_{line.name.lower()}"))
            colour = ui.theme.on_accent if is_lit else ui.theme.muted
            ui.label(text, inset(rect, TIGHT), Text.BODY, colour, face="bold", align=0.5)

    def _draw_words(self, ui: Ui, rect: FRect, has_controls: bool) -> None:
        words, colour = recursion.narrate(self.moment, self.pace), None
        if self._shows_reduction:
            words = reduction.narrate(self._problem, self.moment)
        elif not (self.moment.place or has_controls):
            words = self.trace.root.message("enter")
        if not self.bar.playback.at_end:
            if self.quiz and self.quiz.hand.refusal:
                words, colour = self.quiz.hand.refusal, ui.theme.bad
            elif self.quiz:
                words, colour = self.quiz.question(ui.shows_keys), ui.theme.good
            elif (call := self._returned_call) and not self._shows_reduction:
                words = call.message("returned")
        ui.paragraph(ui.tr(words), rect, Text.LEAD, colour, align=0.5, valign=0.5)

    def _draw_board(self, ui: Ui, area: FRect) -> None:
        moment, playback = self.moment, self.bar.playback
        board = Board(ui, self._fit(ui, area), self.puzzle.goal, self.bar.effects)
        call = moment.stack[-1].call if moment.stack else self.trace.root
        moved = self.script.steps[playback.index + playback.is_undoing]
        airborne = board.flying(playback, moved.as_block)
        faded = range(call.n + 1, self.puzzle.disks + 1)
        if self.quiz:
            airborne |= self.quiz.hand.airborne
            faded = range(0)  # No disk is faded, because the answer may be a larger disk's move.
        numbers = [f"{PEG_NAMES[peg]} = {peg + 1}" for peg in range(3)]
        labels = numbers if self._shows_reduction else call_views.peg_labels(ui, call.task)
        board.stand(labels, lit=call.goal)
        call_views.draw_goal(ui, board.layout, call.task, moment.position, airborne)
        if self.quiz:
            self.quiz.hand.draw_preview(board, ui.theme)
        if moment.as_block and moment.move:
            disk, layout = moment.move.disk, board.layout
            centre = (
                airborne[disk].centre if disk in airborne else layout.slot(moment.position, disk)
            )
            bottom = layout.disk_rect(disk, centre)
            block = bottom.union(bottom.move(0, -(disk - 1) * layout.pitch)).inflate(PAD, PAD)
            ui.box(block, ui.theme.accent, ui.theme.highlight, edge_width=2, alpha=50)
        board.disks(moment.position, airborne, faded)
        if self.quiz:
            ui.controls.has_hand = True
            self.quiz.hand.draw_sign(board, ui.theme, ui.is_pad_on_board)

    def _set_language(self, language: str) -> None:
        self.language = language

    def _set_disks(self, disks: int) -> None:
        start, goal = (PEG_NAMES[end[0]] for end in (self.puzzle.start, self.puzzle.goal))
        self.puzzle = Puzzle.of(disks, start=start, goal=goal)
        self.trace, self._place_before_big = Trace(self.puzzle, self.base_case), 0
        self._set_pace(self.pace, place=0, your_turn=self.quiz is not None)

    def _set_base_case(self, base_case: int) -> None:
        index, is_big = self.bar.playback.index, self.pace is Pace.BIG
        before = self.trace.moments[self._place_before_big] if is_big else self.script.steps[index]
        self.base_case, self.trace = base_case, Trace(self.puzzle, base_case)
        self._set_pace(self.pace, self.trace.place_like(before), self.quiz is not None)
        if is_big:  # Both listings have the same big steps.
            self.bar.go_to(index)

    def _set_pace(self, pace: Pace, place: int | None = None, your_turn: bool = False) -> None:
        # Big steps follow a script of their own, so they leave the place in the trace as it was.
        if place is None:
            place = self._place_before_big if self.pace is Pace.BIG else self.moment.place
        self.pace, self.script, self._place_before_big = pace, self.trace.script(pace), place
        self.bar.load(self.script, 0 if pace is Pace.BIG else recursion.step_at(self.script, place))
        self._stepped_over = None
        self._set_turn(your_turn)

    def _set_turn(self, your_turn: bool) -> None:
        self.quiz, self.parts = None, [self.bar]
        if your_turn:
            self.quiz = Quiz(self.puzzle, self.script, self.bar.playback, self.bar.effects)
            self.parts.append(self.quiz)

    def _step_over(self) -> None:
        self._stepped_over = recursion.step_over(self.trace, self.script, self.bar.playback.index)
        self.bar.go_to(self._stepped_over[0])

    def _visit(self, call: Call, at_its_move: bool = False) -> None:
        if self.pace is Pace.BIG:
            self._set_pace(Pace.MOVE)
        place = call.entry
        if call.own_move and (at_its_move or self.pace is Pace.MOVE):
            place = self.trace.move_places[call.own_move - 1]
        self.bar.go_to(recursion.step_at(self.script, place))

    def _visit_next(self, step: int) -> None:
        nodes = self.trace.tree
        node = nodes[min(max(self.moment.moves_made + step, 1), len(nodes)) - 1]
        self._visit(self.trace.call_at(node.entry), at_its_move=True)

    def _toggle_reduction(self) -> None:
        self._shows_reduction = not self._shows_reduction
        self.navigation.fade()

    def _toggle_turn(self) -> None:
        is_wanted = self.quiz is None
        self._set_pace(Pace.MOVE, 0 if self.bar.playback.at_end and is_wanted else None, is_wanted)

    def _toggle_count(self) -> None:
        self.bar.playback.pause()
        disks = self.puzzle.disks
        self._count = None if self._count else Count(disks, self.navigation, self._toggle_count)
