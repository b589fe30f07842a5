"""The three things that a window does with the file: read it, change it and check it.

Every call waits for the disk, so none is made in a frame.
"""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage import database, opening, reads
from game.storage.reads import StoreSnapshot, Wanted

if TYPE_CHECKING:
    from game.storage.mending import MendedStore

Change = Callable[[sqlite3.Connection], None]
_MOST_MENDS = 3  # A failing disk must not be filled with damaged files.


class Keeper:
    def __init__(self, path: Path, on_mended: Callable[["MendedStore"], None]) -> None:
        self._path, self._on_mended = path, on_mended
        self._mends = 0

    def read(self, wanted: Wanted, unless_at: object = None) -> StoreSnapshot | None:
        """A snapshot, or None if the store is still at the revision `unless_at`.

        Nothing is written unless the store is damaged.
        """

        def read(db: sqlite3.Connection) -> StoreSnapshot | None:
            return None if reads.revision(db) == unless_at else reads.snapshot(db, wanted)

        try:
            with database.reading(self._path) as db:
                return read(db)
        except Exception as error:
            if not database.is_damage(error):
                raise
        # Another window may be mending it, so it is judged afresh once that one has finished.
        return self._use(read)

    def change(self, change: Change) -> None:
        def commit(db: sqlite3.Connection) -> None:
            with database.transaction(db):
                change(db)

        self._use(commit)

    def check(self, then: Change | None = None) -> None:
        """A store that passes becomes the last good copy, once the change `then` has been made."""

        def check(db: sqlite3.Connection) -> None:
            database.check(db)
            if then:
                with database.transaction(db):
                    then(db)
            # A disk that has no room for the copy may still have room for a game.
            with suppress(OSError, sqlite3.OperationalError):
                opening.keep_as_last_good(db, self._path)

        self._use(check)

    def _use(
        self, work: Callable[[sqlite3.Connection], StoreSnapshot | None]
    ) -> StoreSnapshot | None:
        """Damage is found and mended under one hold of the lock, so only one window mends it."""
        database.refuse_newer(self._path)
        with database.lock(self._path):
            try:
                with opening.writing(self._path) as db:
                    return work(db)
            except Exception as error:
                if not database.is_damage(error) or self._mends == _MOST_MENDS:
                    raise
            # It is seldom needed, and importing it would slow the launch.
            from game.storage.mending import mend

            try:
                mended = mend(self._path)
            except (OSError, sqlite3.Error) as error:
                raise database.Damaged from error
            self._mends += 1
            self._on_mended(mended)
            with opening.writing(self._path) as db:
                return work(db)
