"""The player as a pupil: the name that they are asked for, and the handing in of their runs."""

import secrets
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.classroom import shelf
from game.classroom.hand_in import HandedRun, HandIn, write_hand_in
from game.classroom.set_file import results_folder
from game.i18n import Message, refusal_in
from game.model.challenge import levels_of
from game.model.players import GUEST, Player, clean_name
from game.model.puzzle_sets import PuzzleSet
from game.model.records import readable
from game.model.results import HELPED, PUZZLE, Entry, Result
from game.storage.store import Reply
from game.text import printable
from game.ui.controls.widgets import Ui
from game.ui.drawing.canvas import Canvas
from game.ui.parts.name_dialog import NameDialog
from game.ui.parts.part import Part
from game.ui.parts.text_field import TextField
from game.ui.services import Services

# These are remembered for each player. A guest's last only until the next guest is seated.
_SIGNED, _WAS_ASKED, _TYPED_NAME = "signed", "was_asked_for_name", "typed_name"


class _Signature(NamedTuple):
    author: str  # This token stands for the player in one set.
    earlier_names: tuple[str, ...]


class Pupil(Part):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._dialog: NameDialog | None = None

    @property
    def field(self) -> TextField | None:
        return self._dialog.field if self._dialog else None

    def arrange(self, canvas: Canvas) -> None:
        if self._dialog:
            self._dialog.arrange(canvas)

    def draw(self, ui: Ui) -> None:
        if self._dialog:
            self._dialog.draw(ui)

    def ask_for_name(self, puzzle_set: PuzzleSet) -> bool:
        """Asks a player who has no name and has never answered. Returns True if it begins to."""
        store = self._services.store
        if self._dialog or store.is_opening or store.player.name or _WAS_ASKED in store.choices:
            return False

        def named(player: Player) -> None:
            self.hand_in(puzzle_set, player.name)

        rename = partial(store.rename_player, store.player)
        request = self._name_guest if store.player == GUEST else rename
        self._dialog = NameDialog(Message("set_play.your_name"), "", request, named, self._close)
        return True

    def hand_in(self, puzzle_set: PuzzleSet, name: str = "", is_retry: bool = False) -> None:
        """Writes the player's best runs off the frame.

        `name` is one that has just been given. A retry speaks only if it gets through.
        """
        services, store = self._services, self._services.store
        finished = [lv.id for lv in levels_of(puzzle_set) if store.records.has_finished(lv.id)]
        if not finished:
            return
        player = store.player
        name = name or store.choices.get(_TYPED_NAME) or services.preferences.tr(player.label)
        author, earlier_names = self._sign(puzzle_set, name)
        entries = [
            [*store.records.entries(level_id, PUZZLE), *store.records.entries(level_id, HELPED)]
            for level_id in dict.fromkeys(finished)
        ]

        def write() -> Path:
            runs = tuple(filter(None, map(_best_run, entries)))
            own_folder = services.preferences.file.parent
            return write_hand_in(puzzle_set, HandIn(name, author, runs, earlier_names), own_folder)

        def written(path: Path) -> None:
            has_arrived = puzzle_set.path and path.parent == results_folder(puzzle_set.path)
            if store.player.id == player.id:
                store.remember(shelf.owed_name(puzzle_set), "" if has_arrived else "yes")
            if has_arrived and is_retry:
                services.notices.flash(Message("set_play.handed_in"))
            elif not (has_arrived or is_retry):
                services.notices.add(Message("set_play.kept_here", path=path))

        def failed(error: Exception) -> None:
            services.notices.add(Message("set_play.not_handed_in", reason=refusal_in(error)))

        store.remember(shelf.owed_name(puzzle_set), "yes")
        services.executor.submit_write(write, written, failed)

    def _sign(self, puzzle_set: PuzzleSet, name: str) -> _Signature:
        """The token is drawn at the first hand-in, so a folder that was copied earlier has none."""
        store = self._services.store
        choice = f"{_SIGNED}/{printable(puzzle_set.path.name) if puzzle_set.path else ''}"
        author, *names = (store.choices.get(choice) or secrets.token_hex(8)).split("\n")
        if names[-1:] != [name]:
            names.append(name)
            store.remember(choice, "\n".join([author, *names]))
        return _Signature(author, tuple(names[:-1]))

    def _name_guest(self, name: str, reply: Reply) -> None:
        self._services.store.remember(_TYPED_NAME, clean_name(name))
        reply.on_done(GUEST)

    def _close(self) -> None:
        self._services.store.remember(_WAS_ASKED, "yes")
        self._dialog = None


def _best_run(entries: list[Entry]) -> HandedRun | None:
    """A run without help beats any with it. Then fewer moves win, and then less time."""
    runs = (_run(result, entry.mode == HELPED) for entry, result in readable(entries, Result.of))
    return min(runs, key=lambda run: (run.is_helped, run.moves, run.seconds), default=None)


def _run(result: Result, is_helped: bool) -> HandedRun:
    extra_moves = max(result.moves - len(result.played), 0)
    return HandedRun(result.puzzle, result.played, result.seconds, is_helped, extra_moves)
