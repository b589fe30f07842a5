"""A search as it spreads over the state graph."""

from itertools import pairwise

from game.lessons.exploration import Exploration, Phase, SearchStep
from game.ui.controls.widgets import Ui
from game.ui.graph.graph import Graph
from game.ui.graph.marks import StateMark, Status

LEGEND = {
    Status.UNSEEN: "search.unseen",
    Status.QUEUED: "search.queued",
    Status.VISITED: "search.visited",
    Status.PATH: "search.path",
}
_MOST_MAGNIFIED = 64


class SearchPicture:
    """A mark for each state found, expanded and traced. Each round starts on a clean graph."""

    def __init__(self, lesson: Exploration) -> None:
        self.lesson = lesson
        # This fills the cache now, so that no frame has to.
        self._rounds: list[list[StateMark]] = []
        self._counts = [1]  # Item k says how many of the round's marks show after k expansions.
        for step, (node, children, _, _) in enumerate(lesson.events, 1):
            if not node.parent:
                self._rounds.append([StateMark(node.state, Status.QUEUED)])
            marks = self._rounds[-1]
            marks.append(StateMark(node.state, Status.VISITED))
            for state in (child.state for child in children):
                old_parent = lesson.old_parents.get((step, state))
                marks.append(StateMark(state, Status.QUEUED, node.state, old_link=old_parent))
            self._counts.append(len(marks))
        marks[-1] = StateMark(lesson.path[-1], Status.PATH)
        for child, state in pairwise(reversed(lesson.path)):
            marks.append(StateMark(state, Status.PATH, child, Status.PATH, 2.8))

    def draw(self, ui: Ui, graph: Graph, step: SearchStep) -> None:
        lesson = self.lesson
        marks = self._rounds[lesson.round_of(step.expanded)]
        graph.draw(ui, marks, self._counts[step.expanded] + step.traced)
        if step.phase is Phase.SEARCH:
            waiting = lesson.lists_after(step.expanded).open[:_MOST_MAGNIFIED]
            graph.magnify(ui, (node.state for node in waiting))
        graph.ring(ui, step.state, ui.theme.text)
        for end, state in (("start", lesson.path[0]), ("goal", lesson.path[-1])):
            graph.tag(ui, state, ui.tr(f"search.{end}"))
