"""Holds the settings of a running game, which the player can change."""

from collections.abc import Callable
from typing import Any

from game.config.load import Config
from game.config.save import save_setting
from game.i18n import DEFAULT_LANGUAGE, HanoiError, Message, Translator


class Preferences:
    def __init__(self, config: Config, notify: Callable[[Message], None]) -> None:
        self.settings, self.file = config.settings, config.player_file
        self.tr = Translator(self.settings.language)
        self._other_language = "zh" if self.tr.language == DEFAULT_LANGUAGE else DEFAULT_LANGUAGE
        self._notify = notify
        self._unsaved: dict[str, Any] = {}
        for problem in config.errors + config.warnings:
            notify(problem)

    def change(self, **changes: Any) -> None:
        """The change applies at once, and reaches the file when `save` is called."""
        self.settings = self.settings._replace(**changes)
        before, self.tr = self.tr.language, Translator(self.settings.language)
        if self.tr.language != before:
            self._other_language = before
        self._unsaved |= changes

    def switch_language(self) -> None:
        """Goes back to the language before, so that a class can use two side by side."""
        self.change(language=self._other_language)

    def save(self) -> None:
        for key, value in list(self._unsaved.items()):
            try:
                save_setting(self.file, key, value)
            except HanoiError as error:
                self._notify(error.message)
            # The key is dropped last, so that an interrupted save is tried again on exit.
            del self._unsaved[key]
