"""Times the class board's longest frames with 600 hand-ins and with 24, in a real window."""

import json
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import pygame

from game.classroom.hand_in import HandedRun, HandIn, write_hand_in
from game.files import player_folder
from game.model.challenge import ladder
from game.model.puzzle_sets import NamedPuzzle, PuzzleSet
from game.routes import ToClassBoard
from game.scenes.class_board.board import ClassBoardScene
from game.solver import moves
from tools.bench.player import FRAME, Player, key, probe_window
from tools.bench.table import Job, Row, within
from tools.bench.versions import Bench
from tools.bench.window import FULL_HD, environment
from tools.desktop import desktop

_FEW, _MANY, _PUZZLES = 24, 600, 10  # The few are enough to fill a page and turn it.
_ARRIVAL, _WORKSHEET = "an arrival", "writing a worksheet"


def _rows(bench: Bench) -> Iterator[Row]:
    passes: dict[int, list[dict[str, float]]] = {_FEW: [], _MANY: []}
    with desktop() as screen:
        for pupils in (_FEW, _MANY) * bench.passes:
            output = bench.ours.python(environment(bench, screen), "-m", __name__, str(pupils))
            passes[pupils].append(json.loads(output))
    few, many = (
        {action: min(times[action] for times in each) for action in each[0]}
        for each in passes.values()
    )
    for action in ("opening", _ARRIVAL, "turning pages"):
        job = f"Longest frame with {_MANY} hand-ins, {action}; with {_FEW}"
        yield within(job, many[action], few[action], 2)
    yield within(f"Longest frame {_WORKSHEET}; {_ARRIVAL}", many[_WORKSHEET], many[_ARRIVAL], 2)


def _longest_frame(player: Player, seconds: float, events: Sequence[pygame.Event] = ()) -> float:
    """The wait after a step is timed too, since a job that holds the interpreter prolongs it."""
    moments = [time.perf_counter()]
    for frame in range(round(seconds / FRAME)):
        player.pace(() if frame else events, FRAME)
        moments.append(time.perf_counter())
    return max(later - earlier for earlier, later in pairwise(moments))


def _longest_frames(player: Player, folder: Path, pupils: int) -> dict[str, float]:
    puzzles = tuple(NamedPuzzle(level.id, level.puzzle) for level in ladder()[:_PUZZLES])
    puzzle_set = PuzzleSet("Bench", puzzles, folder / f"bench{pupils}.yaml")
    runs = tuple(
        HandedRun(puzzle, tuple((move.source, move.target) for move in moves(puzzle)), 9, False)
        for _, puzzle in puzzles
    )
    files = [
        write_hand_in(puzzle_set, HandIn(f"Seat {seat}", "bench", runs), folder)
        for seat in range(pupils)
    ]
    files[0].unlink()
    player.app.navigation.open(ToClassBoard(puzzle_set))
    times = {"opening": _longest_frame(player, 4)}
    write_hand_in(puzzle_set, HandIn("Seat 0", "bench", runs), folder)
    times[_ARRIVAL] = _longest_frame(player, 4)
    times["turning pages"] = max(
        _longest_frame(player, 0.5, [key(name)]) for name in ("page down", "]")
    )
    scene = player.app.scene
    if not (isinstance(scene, ClassBoardScene) and len(scene.feed.table.rows) == pupils):
        raise RuntimeError("the board does not show every pupil")
    player.app.services.reveal = lambda path: None  # type: ignore[method-assign]
    if press := player.app.ui.controls.all["class_board.worksheet"].press:
        press()
    times[_WORKSHEET] = _longest_frame(player, 5)
    if not (folder / f"bench{pupils}-worksheet.pdf").exists():
        raise RuntimeError("the worksheet was not written")
    return times


JOB = Job(("window", "class"), "the class board", _rows)

if __name__ == "__main__":
    with Player(probe_window()) as player:
        player.resize((int(FULL_HD[0]), int(FULL_HD[1])))
        player.pace()
        json.dump(_longest_frames(player, player_folder(), int(sys.argv[1])), sys.stdout)
