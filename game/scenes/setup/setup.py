"""The screen on which the puzzle for Play or Autoplay is chosen.

It opens on the number of disks and Start. Everything else is under "More".
"""

import math
from contextlib import suppress
from functools import partial
from typing import Any

from pygame import FRect

from game.core.position import Position
from game.core.puzzle import Puzzle, scrambled_start
from game.core.rules import MAX_PEGS, MIN_PEGS, RULE_NAMES, Rules
from game.i18n import HanoiError, Message
from game.model.attempt import Attempt, require_playable
from game.model.choices import Choices, with_limits_of
from game.model.puzzle_sets import MOST_NAME_LENGTH, MOST_PUZZLES
from game.routes import Navigation, Page, ToAutoplay, ToPlay, ToSetup
from game.scenes.base import Scene
from game.scenes.setup.limits_editor import LimitsEditor
from game.scenes.setup.own_set import OwnSet
from game.scenes.setup.position_editor import PositionEditor
from game.scenes.setup.surprise_dialog import SurpriseDialog
from game.solver import solve
from game.solver.limits import needs_search, require_searchable
from game.text import shorten
from game.ui.board.board import Board
from game.ui.controls.inputs import Input, Key
from game.ui.controls.widgets import Button, Ui
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.measures import BUTTON_HEIGHT, GAP, MARGIN, PAD, TIGHT, Text
from game.ui.drawing.rects import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.parts import frame
from game.ui.parts.text_dialog import TextDialog
from game.ui.parts.text_field import TextField
from game.ui.services import Services

_LIMITS_HEIGHT = 70
# Limits need a small puzzle, because each change is searched at once to say if it can be solved.
_MOST_LIMITED_STATES = 20_000
_MOST_SIZE, _FORM_WIDTH, _LABEL_WIDTH, _COUNTER_WIDTH = (1200, 620), 480, 76, 140
_PLAIN_CARD_SIZE, _PLAIN_FORM_HEIGHT, _PLAIN_COUNTER_WIDTH = (660, 470), 152, 250
_FOLD_WIDTH = 130


class SetupScene(Scene):
    name = "setup.name"
    keys = ("setup",)
    scenery = "garden"
    puzzle: Puzzle

    def __init__(self, services: Services, navigation: Navigation, route: ToSetup) -> None:
        super().__init__(services, navigation)
        self._by_hand, self._editing = route
        # The store keeps the last choices under this name.
        self._mode = "play" if route.by_hand else "autoplay"
        self._configured = Choices(services.settings.disks, services.settings.pegs)
        remembered = services.store.choices.get(self._mode, "")
        self.choices = Choices.from_text(remembered, self._configured).within_limits(self._by_hand)
        self._start_editor = PositionEditor("setup.start_position", self._set_start)
        self._goal_editor = PositionEditor("ui.goal", self._set_goal)
        self._limits = LimitsEditor(self._set_rules)
        self.parts = [self._start_editor, self._goal_editor]
        self._own_set = OwnSet(services)
        self._naming: TextDialog | None = None
        self._surprise = SurpriseDialog(services, self._adopt)
        self._typed = ""
        # The limits are those last set by hand, so that a size too small for them loses nothing.
        self.puzzle = self._limited = self.choices.puzzle(0)
        self._shuffle()
        if self._editing is not None:
            self._adopt(self._own_set.puzzles[self._editing].puzzle)
        self._shows_more = not self._can_fold

    def appear(self) -> None:
        self._own_set.refresh()

    def leave(self) -> None:
        self._surprise.close()

    def text_field(self) -> TextField | None:
        return self._naming.field if self._naming else None

    def arrange(self, canvas: Canvas) -> None:
        super().arrange(canvas)
        if self._naming:
            self._naming.arrange(canvas)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.name.isdecimal():
            longer = self._typed + event.name
            fits = len(longer) <= 2 and int(longer) <= self.choices.most_disks(self._by_hand)
            typed = longer if fits else event.name
            self._choose(disks=int(typed))
            self._typed = typed

    def draw(self, ui: Ui) -> None:
        title = ui.tr("play.name" if self._by_hand else "autoplay.name")
        name = ""
        if self._editing is not None:
            title, name = ui.tr("own_set.editing"), self._own_set.puzzles[self._editing].name
        frame.draw_header(ui, frame.back_button(ui, self.navigation), title, name)
        strip = frame.draw_corner(ui, self.navigation)
        body = frame.body(ui, below=MARGIN)
        if self._shows_more:
            ui.row(self._making_buttons(ui), strip.midright, align=1)
            self._draw_everything(ui, body)
        else:
            self._draw_plain(ui, body)
        if self._naming:
            self._naming.draw(ui)
        self._surprise.draw(ui)

    def _making_buttons(self, ui: Ui) -> list[Button]:
        surprise = Button("own_set.surprise", self._surprise.open, icon="bolt")
        if not self._by_hand or self._editing is not None:
            return [surprise]
        count = len(self._own_set.puzzles)
        add = Button("own_set.add", self._ask_for_a_name, enabled=not self._problem, icon="plus")
        show = partial(self.navigation.open, Page.OWN_SET)
        words = ui.tr("own_set.show", n=count)
        return [surprise, add, Button("own_set.name", show, text=words, icon="book")]

    @property
    def _can_fold(self) -> bool:
        """Only a plain puzzle may have its choices folded away, so that none is a surprise."""
        is_plain = not self.choices.scrambled and self.puzzle == Puzzle.of(self.choices.disks)
        return is_plain and self._editing is None

    def _draw_plain(self, ui: Ui, body: FRect) -> None:
        card = centred(body, *_PLAIN_CARD_SIZE)
        ui.card(card)
        form, picture = cut_bottom(inset(card, MARGIN), _PLAIN_FORM_HEIGHT, MARGIN)
        Board.within(ui, picture, self.puzzle).draw(self.puzzle.start)
        row, rest = cut_top(form, BUTTON_HEIGHT, TIGHT)
        words = ui.tr("puzzle.disks", n=self.choices.disks)
        self._draw_disks(ui, row, words, _PLAIN_COUNTER_WIDTH)
        self._draw_summary(ui, rest)

    def _draw_everything(self, ui: Ui, body: FRect) -> None:
        form, boards = cut_left(centred(body, *map(min, body.size, _MOST_SIZE)), _FORM_WIDTH, PAD)
        ui.card(form)
        self._draw_form(ui, inset(form, MARGIN))
        rules, start, goal = self.puzzle
        upper, lower = rows(boards, 2, PAD)
        self._start_editor.draw(ui, upper, rules, start)
        self._goal_editor.draw(ui, lower, rules, goal)

    def _draw_form(self, ui: Ui, form: FRect) -> None:
        tr, choices, fields = ui.tr, self.choices, []
        for label in ("setup.disks", "setup.pegs", "setup.rules", "setup.position", "setup.limits"):
            row, form = cut_top(form, BUTTON_HEIGHT, GAP)
            name, field = cut_left(row, _LABEL_WIDTH, TIGHT)
            ui.label(tr(label), name, Text.BODY, ui.theme.muted)
            fields.append(field)
        disks_field, pegs_field, rules_field, start_field, limits_field = fields
        self._draw_disks(ui, disks_field, str(choices.disks), _COUNTER_WIDTH)
        pegs = {n: str(n) for n in range(MIN_PEGS, MAX_PEGS + 1)}
        ui.choice("pegs", pegs_field, pegs, choices.pegs, lambda n: self._choose(pegs=n))
        rules, has_rules = {name: tr(f"puzzle.{name}") for name in RULE_NAMES}, choices.pegs == 3
        ui.choice(
            "rules", rules_field, rules, choices.rules, lambda r: self._choose(rules=r), has_rules
        )
        shuffle, field = cut_right(start_field, BUTTON_HEIGHT, GAP)
        starts: dict[bool | None, str] = {False: tr("setup.tower"), True: tr("setup.scrambled")}
        chosen: bool | None = choices.scrambled
        if self.puzzle.start != self._offered:
            starts[None], chosen = tr("setup.custom"), None
        ui.choice("start", field, starts, chosen, self._choose_start)
        words = tr("setup.shuffle", seed=self._seed)
        again = Button(
            "setup.shuffle", self._shuffle, "s", choices.scrambled, text=words, icon="shuffle"
        )
        ui.icon_button(again, shuffle)
        values, rest = cut_top(form, _LIMITS_HEIGHT)
        takes_limits = _takes_limits(self.puzzle)
        self._limits.draw_tabs(ui, limits_field, self.puzzle.rules, takes_limits)
        if takes_limits:
            self._limits.draw_values(ui, values, self.puzzle.rules, choices.disks)
        else:
            ui.paragraph(tr(self._note), values, Text.SMALL, ui.theme.muted)
        self._draw_summary(ui, rest)

    @property
    def _note(self) -> Message:
        choices, rules = self.choices, self.puzzle.rules
        if not rules.is_classic:
            return Message(f"help.{rules.name}")
        most = int(math.log(_MOST_LIMITED_STATES, choices.pegs))
        return Message(
            "setup.limit", pegs=choices.pegs, most=choices.most_disks(self._by_hand), limited=most
        )

    def _draw_summary(self, ui: Ui, space: FRect) -> None:
        buttons, answer = cut_bottom(space, BUTTON_HEIGHT + GAP, GAP)
        if said := self._problem or self._answer:
            colour = ui.theme.bad if self._problem else None
            ui.paragraph(ui.tr(said), answer, Text.BODY, colour, align=0.5, valign=1)
        if self._can_fold:
            place, buttons = cut_right(buttons, _FOLD_WIDTH, GAP)
            words = ui.tr("setup.less" if self._shows_more else "ui.more")
            ui.button(Button("ui.more", self._toggle_more, text=words), place)
        ui.controls.default = "setup.start"
        start = Button("setup.start", self._start, "enter", not self._problem, True, icon="play")
        if self._editing is not None:
            keep = partial(self._keep_changes, self._editing)
            start = start._replace(action=keep, text=ui.tr("own_set.keep"), icon="tick")
        ui.button(start, buttons)

    def _toggle_more(self) -> None:
        self._shows_more = not self._shows_more
        self.navigation.fade()

    def _draw_disks(self, ui: Ui, row: FRect, words: str, counter_width: float) -> None:
        disks, most = self.choices.disks, self.choices.most_disks(self._by_hand)
        counter, slider = cut_left(row, counter_width, GAP)
        ui.stepper("disks", counter, words, disks, most, lambda n: self._choose(disks=n))
        ui.slider(
            "disks",
            slider,
            (disks - 1) / (most - 1),
            lambda share: self._choose(disks=1 + round(share * (most - 1))),
            lambda step: self._choose(disks=disks + step),
        )
        ui.shortcut("-", lambda: self._choose(disks=disks - 1))
        ui.shortcut("+", lambda: self._choose(disks=disks + 1))

    def _shuffle(self) -> None:
        self._seed = self.services.random.randrange(1, 10_000)
        self._choose_start(self.choices.scrambled)

    def _choose(self, **changes: Any) -> None:
        before, self._typed = self.choices, ""
        self.choices = before._replace(**changes).within_limits(self._by_hand)
        puzzle = self.choices.puzzle(self._seed)
        if (self.choices.disks, self.choices.pegs) != (before.disks, before.pegs):
            self._resize(puzzle)
        elif self.choices.rules != before.rules:  # The dragged disks can stay where they are.
            self._set_rules(puzzle.rules)

    def _resize(self, puzzle: Puzzle) -> None:
        if _takes_limits(puzzle):
            # A scrambled start is drawn again within the limits, so only the goal has to fit.
            ends = puzzle.resumed_at(puzzle.goal) if self.choices.scrambled else puzzle
            puzzle = with_limits_of(self._limited, ends)
        self.puzzle = puzzle
        self._limits.show(puzzle.rules)
        self._offer_start()

    def _adopt(self, puzzle: Puzzle) -> None:
        self.choices = Choices(puzzle.disks, puzzle.pegs, puzzle.rules.name)
        self._offered, self._limited = self.choices.puzzle(0).start, puzzle
        self._limits.show(puzzle.rules)
        self._set_puzzle(puzzle)

    def _choose_start(self, scrambled: bool | None) -> None:
        self._choose(scrambled=bool(scrambled))
        self._offer_start()

    def _offer_start(self) -> None:
        rules, _, goal = self.puzzle
        self._offered = self.choices.puzzle(self._seed).start
        if self.choices.scrambled:
            # If the limits allow no scrambled start, the summary says so.
            with suppress(HanoiError):
                self._offered = scrambled_start(rules, self._seed, goal)
        self._set_start(self._offered)

    def _set_rules(self, rules: Rules) -> None:
        self._limited = self.puzzle._replace(rules=rules)
        self._set_puzzle(self._limited)

    def _set_start(self, position: Position) -> None:
        self._set_puzzle(self.puzzle._replace(start=position))

    def _set_goal(self, position: Position) -> None:
        self._set_puzzle(self.puzzle._replace(goal=position))

    def _set_puzzle(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._problem: Message | None = None
        self._answer: Message | None = None
        is_slow = needs_search(puzzle) and puzzle.states > _MOST_LIMITED_STATES
        try:
            if self._by_hand or puzzle.rules.has_limits or puzzle.start == puzzle.goal:
                require_playable(puzzle)
            elif is_slow:
                require_searchable(puzzle)
        except HanoiError as error:
            self._problem = error.message
        if not (self._problem or is_slow or self.services.settings.hide_fewest):
            solution = solve(puzzle)
            key = "setup.fewest" if solution.proved else "setup.best_known"
            self._answer = Message(key, n=solution.length)

    def _ask_for_a_name(self) -> None:
        if len(self._own_set.puzzles) >= MOST_PUZZLES:
            self.services.notices.add(Message("own_set.full", most=MOST_PUZZLES))
            return
        title, field = Message("own_set.name_it"), TextField("", MOST_NAME_LENGTH)
        offered = self._own_set.free_name()
        self._naming = TextDialog(title, field, self._add, self._stop_naming, offered)

    def _add(self, name: str) -> None:
        self._own_set.add(name, self.puzzle)
        self._stop_naming()
        self.services.notices.flash(Message("own_set.added", name=shorten(name)))

    def _stop_naming(self) -> None:
        self._naming, self._typed = None, ""  # The next digit begins a new number of disks.

    def _keep_changes(self, index: int) -> None:
        self._own_set.change(index, self.puzzle)
        self.navigation.back()

    def _start(self) -> None:
        self.services.store.remember(self._mode, self.choices.as_text(self._configured))
        puzzle = self.puzzle
        self.navigation.replace(ToPlay(Attempt(puzzle)) if self._by_hand else ToAutoplay(puzzle))


def _takes_limits(puzzle: Puzzle) -> bool:
    return puzzle.rules.is_classic and puzzle.states <= _MOST_LIMITED_STATES
