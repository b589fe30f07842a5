"""Random play in one window and in two, held to a model that shares no code with the game."""

import random
from contextlib import ExitStack
from copy import deepcopy
from dataclasses import dataclass, field

import pytest

from game.model.attempt import Attempt
from game.solver import Puzzle
from game.storage.keeper import Keeper
from game.storage.reads import LAST_PLAYER
from tests.brute_force import successors
from tests.storage.stores import reopened, window

# The first is small enough to be solved by chance.
PUZZLES = [
    Puzzle.of(2),
    Puzzle.of(4),
    Puzzle.of(3, rules="cyclic"),
    Puzzle.of(pegs=4, start="0312", goal="1120"),
]


@dataclass
class Model:
    puzzle: Puzzle
    done: list = field(default_factory=list)
    undone: list = field(default_factory=list)
    seconds: float = 0
    assisted: bool = False

    @property
    def position(self):
        pegs = list(self.puzzle.start)
        for disk, _, target in self.done:
            pegs[disk - 1] = target
        return tuple(pegs)

    @property
    def solved(self):
        return self.position == self.puzzle.goal


@dataclass
class File:
    """The last save with a move in it wins, and only the windows that have seen it may end it."""

    game: Model | None = None
    saves: int = 0


def assert_same(attempt, model):
    assert (attempt is None) == (model is None)
    if model:
        assert (attempt.puzzle, attempt.position) == (model.puzzle, model.position)
        assert attempt.history == model.done + model.undone
        assert attempt.cursor == len(model.done)
        assert (attempt.seconds, attempt.assisted) == (model.seconds, model.assisted)


class Player:
    """Does each thing to a real game and to the model."""

    def __init__(self, home, file, rng, cleanup):
        self.home, self.file, self.rng = home, file, rng
        self.windows = cleanup.enter_context(ExitStack())
        self.reopen()

    def reopen(self):
        self.windows.close()
        self.store = self.windows.enter_context(window(self.home))
        self.attempt, self.model = self.store.game, deepcopy(self.file.game)
        self.seen, self.is_kept, self.has_moved = self.file.saves, True, False
        if not self.model:
            self.start()

    def start(self):
        puzzle = self.rng.choice(PUZZLES)
        self.attempt, self.model, self.is_kept = Attempt(puzzle), Model(puzzle), False
        self.has_moved = False

    def move(self):
        puzzle = self.model.puzzle
        options = dict(successors(self.model.position, puzzle.pegs, puzzle.rules.name))
        move = self.rng.choice(sorted(options))
        self.attempt.move(*move[1:])
        self.attempt.tick(0.25)
        self.model.done.append(move)
        self.model.undone, self.has_moved = [], True
        if self.model.solved:
            self.save()
            self.start()
        else:
            self.model.seconds += 0.25

    def undo(self):
        assert self.attempt.can_undo == bool(self.model.done)
        if self.model.done:
            self.attempt.undo()
            self.has_moved = True
            self.model.undone.insert(0, self.model.done.pop())

    def redo(self):
        assert self.attempt.can_redo == bool(self.model.undone)
        if self.model.undone:
            self.attempt.redo()
            self.has_moved = True
            self.model.done.append(self.model.undone.pop(0))

    def take_hint(self):
        self.attempt.assisted = self.model.assisted = True

    def save(self):
        self.store.save_game(self.attempt)
        if self.model.solved:
            if self.is_kept and self.seen == self.file.saves:
                self.file.game = None
        elif self.has_moved:
            self.file.game = deepcopy(self.model)
            self.file.saves += 1
            self.seen, self.is_kept = self.file.saves, True
            self.has_moved = False
        elif self.is_kept and self.seen == self.file.saves and self.file.game:
            self.file.game.assisted |= self.model.assisted
        # This is the read that a new window makes, without its check and its copy.
        found = Keeper(self.home / "hanoi.db", pytest.fail).read(LAST_PLAYER)
        assert_same(found.progress.game, self.file.game)


WEIGHTS = {"move": 12, "undo": 7, "redo": 3, "save": 8, "reopen": 2, "start": 1, "take_hint": 1}


@pytest.mark.slow
@pytest.mark.usefixtures("_quick_new_stores")
@pytest.mark.parametrize("windows", [1, 2])
@pytest.mark.parametrize("seed", range(4))
def test_the_reopened_game_is_the_one_last_saved(home, windows, seed):
    rng, file = random.Random(seed), File()
    with ExitStack() as cleanup:
        players = [Player(home, file, rng, cleanup) for _ in range(windows)]
        for action in rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=500):
            player = rng.choice(players)
            getattr(player, action)()
            assert_same(player.attempt, player.model)
    assert_same(reopened(home).game, file.game)
