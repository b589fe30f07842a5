"""The state-space lesson: a search's own events, retold step by step."""

from bisect import bisect_right
from collections.abc import Iterator
from enum import Enum
from functools import partial
from typing import NamedTuple

from game.core.notation import from_state_number, sentence, state_text
from game.core.position import Move, Position
from game.core.puzzle import Puzzle
from game.core.state_space import moves_along
from game.i18n import HanoiError, Message
from game.lessons.script import Lazy, Script
from game.lessons.state_graph import MAX_DISKS, fits_graph
from game.solver import distance
from game.solver.methods import Expansion, Lists, expansions
from game.solver.names import INFORMED, SHORTEST

_MOST_DISKS_DEEPENING = 5  # One more disk would take over 100,000 steps.


class Phase(Enum):
    READY = "ready"
    SEARCH = "search"
    TRACE = "trace"
    PLAY = "play"


class SearchStep(NamedTuple):
    phase: Phase
    state: int  # This state is being expanded, traced or played.
    position: Position
    expanded: int
    traced: int = 0  # This many parent links have been followed back from the goal.
    played: int = 0
    move: Move | None = None


def most_disks(*methods: str) -> int:
    return _MOST_DISKS_DEEPENING if "ids" in methods else MAX_DISKS


def require_graph(puzzle: Puzzle, *methods: str) -> None:
    if puzzle.rules.has_limits:
        raise HanoiError("search.no_limits")
    if "ids" in methods and puzzle.disks > _MOST_DISKS_DEEPENING:
        raise HanoiError("search.too_deep", most=_MOST_DISKS_DEEPENING)
    if not fits_graph(puzzle):
        raise HanoiError("search.too_large", most=MAX_DISKS)


def _old_parents(events: list[Expansion]) -> Iterator[tuple[tuple[int, int], int]]:
    """Yields each step and state that a shorter way reaches, with the state's previous parent."""
    parents: dict[int, int] = {}
    for step, (node, children, _, _) in enumerate(events, 1):
        if not node.parent:
            parents.clear()
        for child in children:
            if child.state in parents:
                yield (step, child.state), parents[child.state]
            parents[child.state] = node.state


def _step(
    disks: int, events: list[Expansion], path: list[int], path_moves: list[Move], index: int
) -> SearchStep:
    expanded = min(index, len(events))
    traced = min(index - expanded, len(path_moves))
    played = index - expanded - traced
    if played:
        phase, state = Phase.PLAY, path[played]
    elif traced:
        phase, state = Phase.TRACE, path[-1 - traced]
    elif expanded:
        phase, state = Phase.SEARCH, events[expanded - 1].node.state
    else:
        phase, state = Phase.READY, path[0]
    position = from_state_number(state, disks, 3)
    move = path_moves[played - 1] if played else None
    return SearchStep(phase, state, position, expanded, traced, played, move)


class Exploration(Script[SearchStep]):
    """One search as a lesson: its expansions, the trace back, and then the path played."""

    def __init__(self, puzzle: Puzzle, method: str = "bfs", heuristic: str = "misplaced") -> None:
        require_graph(puzzle, method)
        self.puzzle, self.method, self.heuristic = puzzle, method, heuristic
        self.events = list(expansions(puzzle, method, heuristic))
        # Each round begins at one of these events. Only iterative deepening has more than one.
        self.rounds = [at for at, event in enumerate(self.events) if not event.node.parent]
        self.old_parents = dict(_old_parents(self.events))
        self.path = self.events[-1].node.path()
        self.path_moves = moves_along(puzzle.rules, puzzle.disks, self.path)
        self._lists, self._listed = Lists(), 0
        # With a method here the lesson would refer to itself, and its megabytes would outlive it.
        step = partial(_step, puzzle.disks, self.events, self.path, self.path_moves)
        super().__init__(Lazy(range(1 + len(self.events) + 2 * len(self.path_moves)), step))

    @property
    def name(self) -> Message:
        name = Message(f"search.name_{self.method}")
        heuristic = Message(f"search.heuristic_{self.heuristic}")
        is_informed = self.method in INFORMED
        return Message("search.with", method=name, heuristic=heuristic) if is_informed else name

    def round_of(self, expanded: int) -> int:
        return max(bisect_right(self.rounds, expanded - 1) - 1, 0)

    def lists_after(self, expanded: int) -> Lists:
        """The lists after that many expansions, which are valid until the next call.

        A step forward adds only the new events, while a step back replays the round.
        """
        first = self.rounds[self.round_of(expanded)]
        if not first <= self._listed <= expanded:
            self._lists, self._listed = Lists(), first
        for event in self.events[self._listed : expanded]:
            self._lists.add(event)
        self._listed = expanded
        return self._lists

    def label(self, state: int) -> str:
        return state_text(from_state_number(state, self.puzzle.disks, 3))


def narrate(lesson: Exploration, index: int) -> tuple[Message, Message]:
    """A headline and a sentence or two, for any step but the first."""
    before, step = lesson.steps[index - 1 : index + 1]
    state = lesson.label(step.state)
    if step.phase is Phase.SEARCH:
        parent = lesson.events[index - 1].node.parent
        headline = Message("search.first", state=state)
        if parent:
            headline = Message("search.reached", state=state, parent=lesson.label(parent.state))
        return headline, Message("search.both", why=_why(lesson, index), news=_news(lesson, index))
    if step.move:
        headline = Message("search.moved", before=lesson.label(before.state), state=state)
        return headline, sentence(step.move)
    headline = Message("search.parent", state=state, child=lesson.label(before.state))
    if step.state != lesson.path[0]:
        return headline, Message("search.follow")
    return headline, Message("search.back_at_start", outcome=outcome(lesson))


def outcome(lesson: Exploration) -> Message:
    n, fewest = len(lesson.path_moves), distance(lesson.puzzle)
    key = "shortest" if lesson.method in SHORTEST else "lucky" if n == fewest else "longer"
    return Message(f"search.path_{key}", n=n, fewest=fewest)


def _why(lesson: Exploration, expanded: int) -> Message:
    """Why this state was the next to leave the frontier."""
    node, children, _, limit = lesson.events[expanded - 1]
    if not node.parent:
        return Message("search.why_first" if limit is None else "search.why_round", limit=limit)
    others = (other for other in lesson.lists_after(expanded).open if other not in children)
    is_tie = lesson.method in INFORMED and any(other.priority == node.priority for other in others)
    key = f"search.why_{lesson.method}" + "_tie" * is_tie
    return Message(key, g=node.g, h=node.h, f=node.g + node.h, limit=limit)


def _news(lesson: Exploration, expanded: int) -> Message:
    node, children, _, limit = lesson.events[expanded - 1]
    if expanded == len(lesson.events):
        return Message("search.found_goal")
    if node.g == limit:
        return Message("search.at_limit")
    if not children:
        return Message("search.no_news")
    # On a stack the first child is pushed last, so that it comes off first.
    is_stack = lesson.method in ("dfs", "ids")
    states = ", ".join(lesson.label(child.state) for child in children[:: -1 if is_stack else 1])
    reopened = (child.state for child in children if (expanded, child.state) in lesson.old_parents)
    again = ", ".join(map(lesson.label, reopened))
    key = ("search.pushes" if is_stack else "search.news") + "_again" * bool(again)
    return Message(key, states=states, again=again)


def _untouched(lesson: Exploration) -> Iterator[int]:
    """How many states no round has met, after each number of expansions."""
    met = {lesson.path[0]}
    yield lesson.puzzle.states - 1
    for event in lesson.events:
        met.update(child.state for child in event.children)
        yield lesson.puzzle.states - len(met)


class Lap(NamedTuple):
    """A step of a race. No disk moves, so every step is the same."""

    position: Position
    move: Move | None = None


class Race(Script[Lap]):
    """Two searches of one puzzle, each making one expansion a step."""

    def __init__(self, one: Exploration, other: Exploration) -> None:
        self.runners = one, other
        self.untouched = [list(_untouched(runner)) for runner in self.runners]
        super().__init__([Lap(one.puzzle.start)] * (1 + max(len(one.events), len(other.events))))

    def step_of(self, runner: Exploration, index: int) -> SearchStep:
        """The step that a runner shows. One that has reached the goal shows its whole path."""
        has_finished = index >= len(runner.events)
        return runner.steps[len(runner.events) + len(runner.path_moves) if has_finished else index]
