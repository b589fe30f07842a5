"""A planner's plan, retold as the moves that it means."""

import re

from game.checker.errors import Unreadable
from game.checker.reading.states import MOVE, as_remark
from game.checker.reading.words import Words
from game.text import shorten

_ACTION = re.compile(
    r"\W*(?:\d+\W+)?(?P<verb>[a-z_-]+)\W+(?P<disk>(?P<prefix>d[a-z_]*)(?P<size>\d\d?))"
    r"\W+(?P<source>\w+)\W+(?P<target>\w+)\W*"
)


class ActionPlan:
    """`(move d1 d2 peg3)` takes a disk off what it stands on, and puts it on a disk or a peg.

    >>> lines = ["(move d1 d2 peg2)", "(move d2 peg1 peg3)", "(move d1 peg2 d2)"]
    >>> plan = ActionPlan.of(lines)
    >>> [plan.retell(line, 1)[0][1:] for line in lines]
    [('0', '1', '1'), ('0', '2', '2'), ('1', '2', '1')]
    """

    start = None

    def __init__(self, actions: list[re.Match[str]]) -> None:
        pegs = {
            name
            for action in actions
            for name in action.group("source", "target")
            if not name.startswith(action["prefix"])
        }
        # This gives the peg that each name stands for. A disk joins it when it first moves.
        self._peg_of = {name: peg for peg, name in enumerate(sorted(pegs))}
        first_targets = {self._peg_of.get(action["target"]) for action in actions[:2]}
        self._home = min({0, 1, 2} - first_targets)
        verb, prefix = actions[0].group("verb", "prefix")
        self._opening = re.compile(rf"\W*(?:\d+\W+)?{verb}\W+{prefix}\d")

    @classmethod
    def of(cls, lines: list[str]) -> "ActionPlan | None":
        """A plan opens by taking one disk off another, which no list of pegs does."""
        actions = [action for line in lines if (action := _ACTION.fullmatch(line.lower()))]
        if len(actions) > 1 and actions[0]["source"].startswith(actions[0]["prefix"]):
            return cls(actions)
        return None

    def retell(self, text: str, line: int) -> list[Words]:
        lowered = text[:400].lower()
        if not (action := _ACTION.fullmatch(lowered)):
            if self._opening.match(lowered):
                raise Unreadable("check.garbled", line, text=shorten(text))
            return as_remark(text)
        source = self._peg_of.get(action["source"], self._home)
        target = self._peg_of.get(action["target"], self._home)
        self._peg_of[action["disk"]] = target
        return [(MOVE, str(source), str(target), action["size"])]
