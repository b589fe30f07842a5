"""The languages. The key `menu.play` is the entry `play` of locale/<language>/menu.yaml.

Entries are format strings, with one addition for plurals: `{n} {n:disk|disks}`.
"""

import os
import re
import string
import sys
from collections.abc import Sequence
from functools import cache, reduce
from typing import NamedTuple

from game.files import ASSETS, load_asset
from game.text import printable


class Language(NamedTuple):
    """A language's name for itself, and what else a settings file or --lang may call it.

    `words` is in lower case, with spaces between the words.
    """

    name: str
    words: str = ""


# To add one, translate a copy of assets/locale/en and give the folder's name a line here.
LANGUAGES: dict[str, Language] = {
    "en": Language("English", "en_us en_gb english"),
    "zh": Language("中文", "zh_cn chinese 中文 简体中文"),
}
DEFAULT_LANGUAGE = "en"


class Message:
    """Something to say, in a language that is chosen later. Values may be messages too."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return Translator(DEFAULT_LANGUAGE)(self)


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

    def preload(self) -> None:
        """Reads every topic, so that no frame has to."""
        for path in ASSETS.glob(f"locale/{self.language}/*.yaml"):
            _entries(self.language, path.stem)

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return self(value)
        if "|" in format_spec:
            return format_spec.split("|")[value != 1]
        # Values often quote a user's file, so none may carry control characters.
        return printable(format(value, format_spec))


def language_codes(*before: str) -> Message:
    """The choice among codes: "auto, en or zh"."""
    return _one_of([*before, *LANGUAGES], "language.or_codes")


def language_names(tr: Translator) -> Message:
    """The choice among names: "English or Chinese"."""
    known = _entries(tr.language, "language")
    names = [known.get(code, language.name) for code, language in LANGUAGES.items()]
    return _one_of(names, "language.or_names")


def _one_of(words: Sequence[object], key: str) -> Message:
    others = reduce(lambda a, b: Message("language.comma", first=a, second=b), words[:-1])
    return Message(key, first=others, second=words[-1])


def os_reason(error: OSError) -> str:
    return error.strerror or str(error)


@cache
def _entries(language: str, topic: str) -> dict[str, str]:
    entries: dict[str, str] = load_asset(f"locale/{language}/{topic}.yaml")
    return entries


def system_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or _desktop_language()
    code = re.split("[^a-z]", name.lower())[0]  # The name looks like zh_CN.UTF-8, zh-Hans or zh:en.
    return code if code in LANGUAGES else DEFAULT_LANGUAGE


@cache
def _desktop_language() -> str:
    """A double-clicked program on Windows or macOS gets no language in its environment."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import plistlib
        from pathlib import Path

        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        try:
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
        except (OSError, ValueError, LookupError):
            return ""
    return ""
