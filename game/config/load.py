"""Reads the settings files and then the flags. A later value replaces an earlier one."""

import os
from pathlib import Path
from typing import Any

from game.config.document import Document, SettingLine, canonical, nearest_key
from game.config.values import KINDS, Settings, Value
from game.files import default_config, shipped_config
from game.i18n import HanoiError, Message
from game.text import shorten


class Config:
    """Holds the settings in force. A bad value is listed in `errors`, and the earlier one stays."""

    def __init__(self, home: Path, extra: Path | None = None) -> None:
        self.player_file = home / "config.yaml"
        self.errors: list[Message] = []
        self.warnings: list[Message] = []
        self.origins: dict[str, Message] = {}
        self._values: dict[str, Any] = {}
        # The defaults also fill whatever a replacement for the shipped file leaves out.
        for path in dict.fromkeys((default_config(), shipped_config())):
            self._read(path)
        if os.path.exists(self.player_file):  # noqa: PTH110 (Path.exists can raise)
            self._read(self.player_file)
        if extra is not None:
            self._read(extra)
        if missing := [key for key in KINDS if key not in self._values]:
            # A checkout's defaults can be edited, and no other file can fill the gap.
            gap = Message("config.no_default", file=default_config(), key=missing[0])
            cause = next(iter(self.errors), gap)
            raise HanoiError(cause.key, **cause.values)

    @property
    def settings(self) -> Settings:
        return Settings(**self._values)

    def apply_flag(self, flag: str, key: str, value: Value | None) -> None:
        """Lets a flag override the setting `key`. The value is None if the flag was not given."""
        if value is not None:
            self._values[key] = value
            self.origins[key] = Message("config.from_flag", flag=flag)

    def _read(self, path: Path) -> None:
        try:
            document = Document.read(path, "utf-8" if path == default_config() else None)
        except HanoiError as error:
            self.errors.append(error.message)
            return
        self.errors += document.problems
        seen: dict[str, int] = {}
        for entry in document.entries:
            self._take(path, entry, seen)

    def _take(self, path: Path, entry: SettingLine, seen: dict[str, int]) -> None:
        key = canonical(entry.key)
        place = {"file": path, "line": entry.line + 1, "key": shorten(entry.key)}
        if key not in KINDS:
            nearest = nearest_key(key, KINDS)
            self.warnings.append(Message("config.unknown_key", nearest=nearest, **place))
            return
        kind = KINDS[key]
        value = kind.read(entry.text or "")
        if value is None:
            self.errors.append(
                Message("config.bad_value", found=_found(entry), allowed=kind.allowed, **place)
            )
            return
        if key in seen:
            self.warnings.append(Message("config.duplicate", first=seen[key], **place))
        seen[key] = entry.line + 1
        self._values[key] = value
        self.origins[key] = Message("config.from_file", **place)


def _found(entry: SettingLine) -> Message:
    if entry.text is None:
        return Message("config.found_nested")
    if not entry.text.strip():
        return Message("config.found_nothing")
    return Message("config.found_text", text=shorten(entry.text))
