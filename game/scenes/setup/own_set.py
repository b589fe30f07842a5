"""The player's own set, which the store keeps among their choices."""

import json
import unicodedata
from collections.abc import Sequence
from itertools import count

from game.classroom.saving import Saved
from game.core.puzzle import Puzzle
from game.i18n import HanoiError
from game.model.puzzle_sets import NamedPuzzle, PuzzleSet
from game.model.written import puzzle_text, read_puzzle
from game.text import printable
from game.ui.services import Services

_PUZZLES, _TITLE, _SAVES = "own_set", "own_set_title", "own_set_saves"


class OwnSet:
    """Each change is stored at once. It is not kept as a set's file, whose reader solves it."""

    def __init__(self, services: Services) -> None:
        self._store, self._preferences = services.store, services.preferences
        self.puzzles: Sequence[NamedPuzzle] = ()
        self.refresh()

    def refresh(self) -> None:
        """Takes in what another screen has changed."""
        try:
            stored = json.loads(self._store.choices.get(_PUZZLES, "[]"))
            self.puzzles = [NamedPuzzle(str(name), read_puzzle(text)) for name, text in stored]
        except (ValueError, TypeError, AttributeError):
            self.puzzles = ()  # Like any other choice that makes no sense, it is passed over.

    @property
    def title(self) -> str:
        return self._store.choices.get(_TITLE) or self._preferences.tr("own_set.name")

    @property
    def whole(self) -> PuzzleSet:
        return PuzzleSet(self.title, tuple(self.puzzles))

    @property
    def earlier_saves(self) -> dict[str, str]:
        """The digest of what was last saved under each file name."""
        lines = self._store.choices.get(_SAVES, "").splitlines()
        return {name: digest for digest, _, name in (line.partition(" ") for line in lines)}

    def remember_save(self, saved: Saved) -> None:
        saves = self.earlier_saves | {saved.path.name: saved.digest}
        self._store.remember(_SAVES, "\n".join(f"{saves[name]} {name}" for name in saves))

    def free_name(self) -> str:
        taken, tr = {each.name for each in self.puzzles}, self._preferences.tr
        numbered = (tr("own_set.numbered", n=n) for n in count(len(taken) + 1))
        return next(name for name in numbered if name not in taken)

    def retitle(self, title: str) -> None:
        self._store.remember(_TITLE, _tidy(title))

    def add(self, name: str, puzzle: Puzzle) -> None:
        self._keep([*self.puzzles, NamedPuzzle(_tidy(name), puzzle)])

    def start_from(self, other: PuzzleSet) -> None:
        """Copies its puzzles, unless the player has some of their own by now."""
        self.refresh()
        if not self.puzzles:
            self._keep(other.puzzles)

    def rename(self, index: int, name: str) -> None:
        self._put(index, self.puzzles[index]._replace(name=_tidy(name)))

    def change(self, index: int, puzzle: Puzzle) -> None:
        self._put(index, self.puzzles[index]._replace(puzzle=puzzle))

    def swap(self, first: int, second: int) -> None:
        puzzles = list(self.puzzles)
        puzzles[first], puzzles[second] = puzzles[second], puzzles[first]
        self._keep(puzzles)

    def remove(self, index: int) -> None:
        self._keep([*self.puzzles[:index], *self.puzzles[index + 1 :]])

    def _put(self, index: int, named: NamedPuzzle) -> None:
        self._keep([*self.puzzles[:index], named, *self.puzzles[index + 1 :]])

    def _keep(self, puzzles: Sequence[NamedPuzzle]) -> None:
        names = [each.name for each in puzzles]
        for name in names:
            if names.count(name) > 1:
                raise HanoiError("own_set.name_taken", name=name)
        self.puzzles = puzzles
        stored = [(name, puzzle_text(puzzle)) for name, puzzle in puzzles]
        self._store.remember(_PUZZLES, json.dumps(stored))


def _tidy(typed: str) -> str:
    """The name as a set's file gives it back, so that no two become the same there."""
    if name := unicodedata.normalize("NFC", " ".join(printable(typed).split())):
        return name
    raise HanoiError("players.name_empty")
