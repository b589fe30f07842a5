"""The keeper of a store that keeps nothing. It reads, and no file is ever made or changed."""

import sqlite3
from contextlib import closing, suppress

from game.storage import database, reads, schema
from game.storage.keeper import Change, Keeper
from game.storage.reads import StoreSnapshot, Wanted


class Onlooker(Keeper):
    def read(self, wanted: Wanted, unless_at: object = None) -> StoreSnapshot | None:
        """A store that is missing or cannot be read gives None, and is left for others to mend.

        It is opened as immutable, because an ordinary connection could leave files beside it.
        """
        with (
            suppress(sqlite3.Error, UnicodeDecodeError, database.Damaged, database.TooNew),
            closing(database.connect(self._path, "mode=ro&immutable=1")) as db,
        ):
            if database.known_version(db) == schema.VERSION:
                return None if reads.revision(db) == unless_at else reads.snapshot(db, wanted)
            with database.upgraded_copy(db) as copy:
                return reads.snapshot(copy, wanted)
        return None

    def change(self, change: Change) -> None:
        pass

    def check(self, then: Change | None = None) -> None:
        pass
