"""Keeps count of what is not saved, and tells the player of each spell of trouble and its end."""

import sqlite3
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import TYPE_CHECKING

from game.i18n import HanoiError, Message, os_reason
from game.storage.database import Damaged, TooNew, is_damage, is_locked

if TYPE_CHECKING:
    from game.storage.mending import MendedStore

_RESULT_PATIENCE_SECONDS = 0.9


class StoreNotices:
    def __init__(self, path: Path, notify: Callable[[Message], None]) -> None:
        self._path, self._notify = path, notify
        self.trouble: Exception | None = None
        self.unsaved: dict[Hashable, object] = {}  # These waiting writes hold a move or a result.
        self.has_warned_of_closing = False
        self._owes_all_clear = False
        self._alarm_in: float | None = None

    def update(self, seconds: float) -> None:
        if not self.unsaved:
            self._alarm_in, self.has_warned_of_closing = None, False
            if self._owes_all_clear:
                self._owes_all_clear = False
                self._notify(Message("store.now_saved"))
        elif self._alarm_in is not None:
            self._alarm_in -= seconds
            if self._alarm_in <= 0:
                self._alarm_in = None
                self._warn("store.now_unsaved_result")

    def expect_result(self) -> None:
        """Starts a timer, so that the player is told if the new result is not saved soon."""
        self._alarm_in, self.has_warned_of_closing = _RESULT_PATIENCE_SECONDS, False

    def warn_of_closing(self) -> None:
        self.has_warned_of_closing = True
        self._warn("store.now_unsaved_on_closing")

    def report(self, trouble: Exception | None, is_guest: bool) -> None:
        if trouble and not self.trouble and not self._owes_all_clear:
            key = "store.cannot_open" if is_guest else "store.cannot_save"
            self._notify(Message(key, file=self._path, reason=reason_for(trouble)))
        self.trouble = trouble

    def mended(self, mended: "MendedStore") -> None:
        rescued = Message(
            "store.rescued" if mended.results or mended.games else "store.nothing",
            results=Message("store.rescued_results", n=mended.results),
            games=Message("store.rescued_games", n=mended.games),
        )
        key = "store.damaged" if mended.damaged else "store.missing"
        self._notify(Message(key, file=mended.damaged, rescued=rescued))

    def _warn(self, key: str) -> None:
        if self.trouble is None or isinstance(self.trouble, TimeoutError):
            advice = Message("store.advice_slow")
        elif is_locked(self.trouble):
            advice = Message("store.advice_locked")
        elif isinstance(self.trouble, TooNew):
            advice = Message("store.advice_too_new")
        else:
            advice = Message("store.advice", reason=reason_for(self.trouble))
        self._owes_all_clear = True
        self._notify(Message(key, advice=advice))


def reason_for(error: BaseException) -> object:
    match error:
        case HanoiError():
            return error.message
        case TooNew():
            return Message("store.is_too_new")
        case TimeoutError():
            return Message("store.is_slow")
        case Damaged(__cause__=OSError() | sqlite3.OperationalError() as cause):
            return Message("store.cannot_mend", reason=reason_for(cause))
        case Exception() if is_damage(error):
            return Message("store.is_damaged")
        case Exception() if is_locked(error):
            return Message("store.is_locked")
        case OSError():
            return os_reason(error)
        case sqlite3.Error():
            return error
    return Message("store.unexpected", error=type(error).__name__)
