"""English and Chinese. The key `menu.play` is the entry `play` of locale/<language>/menu.yaml.

Entries are format strings, with one addition for plurals: `{n} {n:disk|disks}`.
"""

import os
import string
import sys
from functools import cache

from game.files import load_asset
from game.text import printable


class Message:
    """Something to say, in a language that is chosen later. Values may be messages too."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return Translator("en")(self)


class HanoiError(ValueError):
    """A request that cannot be met. `str()` gives the cause in English."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.message = Message(key, **values)
        super().__init__(self.message)


class Translator(string.Formatter):
    def __init__(self, language: str) -> None:
        self.language = system_language() if language == "auto" else language

    def __call__(self, what: str | Message, /, **values: object) -> str:
        if isinstance(what, Message):
            return self(what.key, **what.values)
        topic, _, name = what.partition(".")
        entry: str = _entries(self.language, topic)[name]
        return self.vformat(entry, (), values) if values else entry

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return self(value)
        if "|" in format_spec:
            return format_spec.split("|")[value != 1]
        # Values often quote a user's file, so none may carry control characters.
        return printable(format(value, format_spec))


def os_reason(error: OSError) -> str:
    return error.strerror or str(error)


@cache
def _entries(language: str, topic: str) -> dict[str, str]:
    entries: dict[str, str] = load_asset(f"locale/{language}/{topic}.yaml")
    return entries


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or _desktop_language()
    return "zh" if name.lower().startswith("zh") else "en"


@cache
def _desktop_language() -> str:
    """A double-clicked program on Windows or macOS gets no language in its environment."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")
    if sys.platform == "darwin":
        import plistlib
        from pathlib import Path

        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        try:
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
        except (OSError, ValueError, LookupError):
            return "en"
    return "en"
