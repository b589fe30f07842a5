"""Times the class board's slowest steps with 600 hand-ins, in a real window."""

import gc
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from game.app.window import open_window
from game.classroom.hand_in import HandIn, Run, write_hand_in
from game.cli.window import OBJECTS_A_COLLECTION
from game.files import player_folder
from game.model.challenge import ladder
from game.model.puzzle_sets import NamedPuzzle, PuzzleSet
from game.routes import ToClassBoard
from game.scenes.class_board.board import ClassBoardScene
from game.solver import moves
from tools.bench.player import FRAME, Player, key
from tools.bench.table import Job, Row, within
from tools.bench.versions import Bench
from tools.bench.window import FULL_HD, environment
from tools.desktop import desktop

_PUPILS, _PUZZLES = 600, 10


def _rows(bench: Bench) -> Iterator[Row]:
    with desktop() as screen:
        passes = [
            json.loads(bench.ours.python(environment(bench, screen), "-m", __name__))
            for _ in range(bench.passes)
        ]
    for action in passes[0]:
        best = min(times[action] for times in passes)
        yield within(f"Slowest step of {_PUPILS} hand-ins, {action}; a frame", best, FRAME, 1)


def _slowest_steps(player: Player, folder: Path) -> dict[str, float]:
    puzzles = tuple(NamedPuzzle(level.id, level.puzzle) for level in ladder()[:_PUZZLES])
    puzzle_set = PuzzleSet("Bench", puzzles, folder / "bench.yaml")
    runs = tuple(
        Run(puzzle, tuple((move.source, move.target) for move in moves(puzzle)), 9, False)
        for _, puzzle in puzzles
    )
    files = [
        write_hand_in(puzzle_set, HandIn(f"Seat {seat}", "bench", runs), folder)
        for seat in range(_PUPILS)
    ]
    files[0].unlink()
    player.app.navigation.open(ToClassBoard(puzzle_set))
    times = {"opening": player.pace(seconds=4)}
    write_hand_in(puzzle_set, HandIn("Seat 0", "bench", runs), folder)
    times["an arrival"] = player.pace(seconds=4)
    times["turning pages"] = max(player.pace([key(name)]) for name in ("page down", "]"))
    scene = player.app.scene
    if not (isinstance(scene, ClassBoardScene) and len(scene.feed.table.rows) == _PUPILS):
        raise RuntimeError("the board does not show every pupil")
    return times


JOB = Job(("window", "class"), "the class board", _rows)

if __name__ == "__main__":
    gc.set_threshold(OBJECTS_A_COLLECTION)  # The game does the same.
    window = open_window("probe")
    window.borderless, window.position = True, (0, 0)
    with Player(window) as player:
        player.resize((int(FULL_HD[0]), int(FULL_HD[1])))
        player.pace()
        json.dump(_slowest_steps(player, player_folder()), sys.stdout)
