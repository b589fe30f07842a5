"""The puzzle sets on the map. It follows what the player has kept, and reads their files again."""

from functools import partial
from pathlib import Path

from game.classroom import shelf
from game.classroom.saving import sets_folder
from game.i18n import Message, refusal_in
from game.model.puzzle_sets import PuzzleSet
from game.scenes.challenge.pupil import Pupil
from game.text import shorten
from game.ui.parts.part import Part
from game.ui.services import Services


class OpenedSet(Part):
    """A set that has just been read. It is put on the map once it is known who is playing."""

    def __init__(self, services: Services, path: Path) -> None:
        self._services = services
        self.puzzle_set, self._text = shelf.fetch(path)
        # Pupils hand in beside the shared copy, so the one in the teacher's folder gives way to it.
        original = self.puzzle_set._replace(path=(sets_folder() / path.name).resolve())
        self._original = shelf.kept_name(original)
        self._is_kept = False

    def keep(self) -> None:
        store = self._services.store
        if not (self._is_kept or store.is_opening):
            if store.choices.get(self._original):
                store.remember(self._original, "")
            store.remember(shelf.kept_name(self.puzzle_set), self._text)
            self._is_kept = True

    def update(self, seconds: float) -> bool:
        self.keep()
        return False


class MapSets(Part):
    def __init__(self, services: Services, pupil: Pupil) -> None:
        self._services, self._pupil = services, pupil
        self._texts = shelf.kept_texts(dict(services.store.choices))
        self.sets = shelf.kept_sets(self._texts)
        self._read: set[Path | None] = set()  # These files have been asked for on this visit.
        self._complained: set[Path] = set()

    def read_again(self) -> None:
        self._read.clear()
        self.update(0)

    def take_off(self, puzzle_set: PuzzleSet) -> None:
        self._services.store.remember(shelf.kept_name(puzzle_set), "")
        self.sets = [each for each in self.sets if each.path != puzzle_set.path]
        self._services.notices.add(Message("set_play.taken_off", title=shorten(puzzle_set.title)))

    def update(self, seconds: float) -> bool:
        executor, texts = self._services.executor, shelf.kept_texts(self._services.store.choices)
        if texts != self._texts:
            self._texts = texts
            executor.submit(partial(shelf.kept_sets, texts), partial(self._show, texts))
        for each in self.sets:
            if each.path and each.path not in self._read:
                self._read.add(each.path)
                # Each has a job of its own, since a shared folder that is offline may not answer.
                complain = partial(self._complain, each.path)
                executor.submit(partial(_fetch_if_there, each.path), self._take, complain)
        return False

    def _show(self, texts: dict[str, str], sets: list[PuzzleSet]) -> None:
        if texts == self._texts:
            self.sets = sets

    def _take(self, fetched: tuple[PuzzleSet, str] | None) -> None:
        if fetched is None:
            return
        store, (puzzle_set, text) = self._services.store, fetched
        kept = store.choices.get(shelf.kept_name(puzzle_set))
        if kept and kept != text:
            store.remember(shelf.kept_name(puzzle_set), text)
        if kept and store.choices.get(shelf.owed_name(puzzle_set)):
            self._pupil.hand_in(puzzle_set, is_retry=True)

    def _complain(self, path: Path, error: Exception) -> None:
        reason = refusal_in(error)
        if path not in self._complained:
            self._complained.add(path)
            self._services.notices.add(Message("set_play.last_copy", reason=reason))


def _fetch_if_there(path: Path) -> tuple[PuzzleSet, str] | None:
    try:
        return shelf.fetch(path) if path.is_file() else None
    except OSError:
        return None
