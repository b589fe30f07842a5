"""What scenes may use: settings, storage, sound, notices, the date and chance."""

from collections.abc import Callable
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import pygame

from game.background import Executor
from game.config.load import Config
from game.config.preferences import Preferences
from game.config.values import Settings
from game.i18n import Message
from game.routes import Route
from game.ui.audio import Audio
from game.ui.notices import Notices

if TYPE_CHECKING:
    from game.storage.store import Store


class Services:
    def __init__(
        self,
        config: Config,
        now: Callable[[], datetime],
        random: Random,
        executor: Executor,
        player_name: str = "",
        is_kiosk: bool = False,
    ) -> None:
        self.now, self.random, self.executor = now, random, executor
        self._player_name, self.is_kiosk = player_name, is_kiosk
        self.notices = Notices()
        # Each lesson stores where it was left, under its scene's name.
        self.bookmarks: dict[str, Route] = {}
        self.preferences = Preferences(config, self.notices.add)
        self.audio = Audio(lambda: self.settings.volume / 100 * self.settings.sound)

    def today(self) -> date:
        return self.now().date()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def shows_effects(self) -> bool:
        return not self.settings.reduce_motion

    def copy(self, line: Message) -> None:
        """Copies a line to the clipboard, and tells the player whether that worked."""
        try:
            pygame.scrap.put_text(self.preferences.tr(line))
            self.notices.flash(Message("ui.copied"))
        except pygame.error as error:
            self.notices.add(Message("ui.cannot_copy", reason=error))

    def reveal(self, path: Path) -> None:
        """Opens a folder or a file with the system's own program, or says that it cannot."""
        from game.ui.opener import open_with_system  # The first frame does not wait for this.

        self.executor.submit(
            lambda: open_with_system(path),
            on_error=lambda _: self.notices.add(Message("ui.cannot_reveal", path=path)),
        )

    @cached_property
    def store(self) -> "Store":
        """The store, which opens on first use so that an export leaves the player's files alone."""
        from game.storage.store import Store  # The first frame does not wait for SQLite.

        home, notify = self.preferences.file.parent, self.notices.add
        return Store(
            home, notify, self.executor, self.now, self.random, self._player_name, self.is_kiosk
        )
