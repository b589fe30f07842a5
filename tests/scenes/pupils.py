"""A set on disk, and the hand-ins of a class that plays it."""

from game.classroom.hand_in import HandedRun, HandIn, write_hand_in
from game.model.puzzle_sets import NamedPuzzle, PuzzleSet
from game.routes import ToClassBoard
from game.solver import Puzzle, moves

PUZZLES = (
    NamedPuzzle("Warm-up", Puzzle.of(3)),
    NamedPuzzle("Swap", Puzzle.of(start="012", goal="C")),
    NamedPuzzle("Short peg", Puzzle.of(4, pegs=4, heights="4,1,2,4")),
    NamedPuzzle("Bridges", Puzzle.of(3, bridges="A-B,B-C")),
    NamedPuzzle("Picture", Puzzle.of(start="0120", goal="2101")),
    NamedPuzzle("Four disks", Puzzle.of(4)),
    NamedPuzzle("Round", Puzzle.of(2, rules="cyclic")),
)


def week(folder, puzzles=PUZZLES):
    return PuzzleSet("Week 3", puzzles, folder / "week3.yaml")


def hand_in(puzzle_set, player, solved=1, wastes=False, is_helped=False, seconds=30):
    """The pupil solves the first puzzles, and may waste two moves on the first of all."""
    runs = []
    for _, puzzle in puzzle_set.puzzles[:solved]:
        played = [(move.source, move.target) for move in moves(puzzle)]
        if wastes and not runs:
            played = [played[0], played[0][::-1], *played]
        runs.append(HandedRun(puzzle, tuple(played), seconds, is_helped and not runs))
    return write_hand_in(puzzle_set, HandIn(player, player, tuple(runs)), puzzle_set.path.parent)


def seat_a_class(puzzle_set, pupils):
    for seat in range(1, pupils + 1):
        solved = len(puzzle_set.puzzles) - seat % len(puzzle_set.puzzles)
        hand_in(puzzle_set, f"Seat {seat}", solved, seat % 3 == 0, seat % 5 == 0, seconds=seat)


def an_empty_board(game):
    game.app.navigation.open(ToClassBoard(week(game.services.preferences.file.parent)))
    game.send()


def a_class_hands_in(game):
    puzzle_set = week(game.services.preferences.file.parent)
    seat_a_class(puzzle_set, 9)
    hand_in(puzzle_set, "王小明").with_name("notes.txt").write_text("not a hand-in")
    an_empty_board(game)
