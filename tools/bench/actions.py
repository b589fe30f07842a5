"""Performs the actions that are most likely to hold up a frame, and times their slowest steps."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple

import pygame

from game import routes
from game.core.timeline import MoveList
from game.files import player_folder
from game.model.attempt import Attempt
from game.model.challenge import ladder
from game.model.rush_goals import goals
from game.solver import Puzzle, moves
from tools.bench.player import Player, key, mouse, wheel


class Timing(NamedTuple):
    action: str
    seconds: float


_Timings = Iterator[Timing]
_RULES = ("classic", "adjacent", "cyclic")


def _screens() -> dict[str, routes.Route]:
    seven, solution = Puzzle.of(7), list(moves(7))
    file = player_folder() / "moves.txt"
    file.write_text("".join(f"{'ABC'[m.source]} -> {'ABC'[m.target]}\n" for m in solution))
    return {
        **{page.value: page for page in routes.Page},
        "setup": routes.ToSetup(by_hand=True),
        "play": routes.ToPlay(Attempt(Puzzle.of(8))),
        "challenge": routes.ToChallenge(ladder()[5]),
        "rush": routes.ToRush("bench"),
        "autoplay with 10 disks": routes.ToAutoplay(Puzzle.of(10)),
        "autoplay with 64 disks": routes.ToAutoplay(Puzzle.of(64)),
        "review": routes.ToReview(seven, MoveList(seven.start, solution)),
        "replay": routes.ToReplay(file),
        "recursion": routes.ToRecursion(Puzzle.of(8)),
        "search": routes.ToSearch(seven),
    }


def _scene_changes(player: Player) -> _Timings:
    for name, route in _screens().items():
        player.app.navigation.open(route)
        yield Timing(f"opening {name}", player.pace())
        player.app.navigation.back()
        yield Timing(f"leaving {name}", player.pace())


def _resizes(player: Player) -> _Timings:
    width, height = player.window.size
    for name, route in {"the menu": None, **_screens()}.items():
        if route:
            player.open(route)
        for size in ((width - 160, height - 90), (width, height)):
            player.resize(size)
            yield Timing(f"{name} to {size[0]}×{size[1]}", player.pace())


def _on_graph(player: Player, across: float = 0.69, down: float = 0.45) -> tuple[float, float]:
    return player.window.size[0] * across, player.window.size[1] * down


def _graph_zoom(player: Player) -> _Timings:
    for rules in _RULES:
        player.open(routes.ToSearch(Puzzle.of(7, rules=rules)))
        for phase in ("search", "path"):
            yield Timing(f"skipping to the end of the {phase}, {rules}", player.pace([key("n")]))
        yield Timing(f"a step back, {rules}", player.pace([key("left")]))
        yield Timing(f"the wheel, {rules}", player.pace([wheel(1)]))
        for press in range(1, 9):
            yield Timing(f"zoom {press}, {rules}", player.pace([key("i")]))
            if press in (1, 8):
                start, end = _on_graph(player), _on_graph(player, 0.64, 0.5)
                pan = [
                    mouse(pygame.MOUSEBUTTONDOWN, start),
                    mouse(pygame.MOUSEMOTION, end),
                    mouse(pygame.MOUSEBUTTONUP, end),
                ]
                yield Timing(f"a pan at zoom {press}, {rules}", player.pace(pan))
        yield Timing(f"fitting, {rules}", player.pace([key("o")]))


def _rebuilds(player: Player) -> _Timings:
    player.open(routes.ToSearch(Puzzle.of(6)))
    yield Timing("search, 7 disks", player.pace([key("]")]))
    for rules in (*_RULES[1:], _RULES[0]):
        yield Timing(f"search, {rules} rules", player.pace([key("v")]))
    for end in ("goal", "start"):
        player.pace([key("g"), key("down")])
        yield Timing(f"search, another {end}", player.pace([key("return")]))
        player.pace([key("s")])
    for method in ("dfs", "greedy", "astar"):
        yield Timing(f"search, {method}", player.pace([key("t")]))
    yield Timing("search, a race", player.pace([key("c")]))
    yield Timing("search, the end of a race", player.pace([key("end")]))
    player.open(routes.ToRecursion(Puzzle.of(7)))
    yield Timing("recursion, 8 disks", player.pace([key("]")]))
    for pace in ("big steps", "by line", "by move"):
        yield Timing(f"recursion, {pace}", player.pace([key("v")]))
    yield Timing("recursion, AND/OR tree", player.pace([key("g")]))


def _levels(player: Player) -> _Timings:
    """Opens each level, and then asks for a hint at its puzzle in Play, where hints are given."""
    for level in ladder():
        player.app.navigation.replace(routes.ToChallenge(level))
        yield Timing(f"opening {level.id}", player.pace(seconds=0.3))
        player.app.navigation.replace(routes.ToPlay(Attempt(level.puzzle)))
        player.pace(seconds=0.3)
        yield Timing(f"a hint in {level.id}", player.pace([key("h")], seconds=0.1))


def _rush(player: Player, new_stages: bool) -> _Timings:
    """Times the moves that clear a goal, because the next goal is drawn whole in the same step."""
    player.open(routes.ToRush("bench"))
    for goal, following in islice(pairwise(goals("bench")), 48):
        *earlier, last = moves(goal.puzzle)
        for move in earlier:
            player.pace([key(str(peg + 1)) for peg in move[1:]], seconds=0.05)
        slowest = player.pace([key(str(peg + 1)) for peg in last[1:]], 0.2)
        if (following.stage != goal.stage) == new_stages:
            yield Timing(f"goal {following.number + 1}", slowest)


KINDS: dict[str, Callable[[Player], _Timings]] = {
    "scene changes": _scene_changes,
    "levels and hints": _levels,
    "Rush's goals": partial(_rush, new_stages=False),
    "Rush's new stages": partial(_rush, new_stages=True),
    "resizes": _resizes,
    "graph zoom": _graph_zoom,
    "a lesson's rebuild": _rebuilds,
}


def slowest(window: pygame.Window, kind: str) -> list[Timing]:
    """Times every action of a kind, and puts the slowest first."""
    with Player(window) as player:
        return sorted(KINDS[kind](player), key=lambda timing: -timing.seconds)
