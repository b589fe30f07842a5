"""The languages. A string has a key, such as `menu.play`, and is a format string.

The English is in assets/locale/hanoi.pot, and each translation is a gettext file beside it. The
game reads the compiled copies, and takes from the English whatever a translation lacks.
"""

import os
import re
import string
import sys
from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.files import ASSETS
from game.text import printable

if TYPE_CHECKING:
    from gettext import GNUTranslations


class Language(NamedTuple):
    """A language's name for itself, and what else a settings file or --lang may call it.

    `words` is in lower case, with spaces between the words.
    """

    name: str
    words: str = ""


# Each has a file in assets/locale that is named by its code.
LANGUAGES: dict[str, Language] = {
    "en": Language("English", "en_us en_gb english"),
    "zh": Language("简体中文", "zh_cn zh_hans chinese 中文 简体中文"),
    "zh-Hant": Language("繁體中文", "zh_hant zh_tw zh_hk 繁體中文 繁体中文 正體中文"),
    "es": Language("Español", "es_es es_mx spanish español espanol"),
    "de": Language("Deutsch", "de_de german deutsch"),
    "fr": Language("Français", "fr_fr french français francais"),
    "pt": Language("Português", "pt_br pt_pt portuguese português portugues"),
    "ru": Language("Русский", "ru_ru russian русский"),
    "ja": Language("日本語", "ja_jp japanese 日本語"),
    "ko": Language("한국어", "ko_kr korean 한국어"),
}
DEFAULT_LANGUAGE = "en"
LOCALE = ASSETS / "locale"
# Under this context, the English catalogue names the value that chooses a string's plural form.
COUNT_CONTEXT = "count"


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
        count_name = _count_name(what)
        entry = _entry(self.language, what, _count(values[count_name]) if count_name else None)
        return self.vformat(entry, (), values) if values else entry

    def join(self, key: str, parts: Iterable[str]) -> str:
        """The string shows how two parts are joined, since gettext has no empty translation."""
        return self(key, first="", second="").join(parts)

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Message):
            return self(value)
        if isinstance(value, int | float):
            sample = self("language.number")  # This is 1,234.5 as the language writes it.
            return format(value, format_spec).translate({ord(","): sample[1], ord("."): sample[5]})
        # Values often quote a user's file, so none may carry control characters.
        return printable(format(value, format_spec))


@cache
def _count_name(key: str) -> str | None:
    """The name of the value that chooses the string's plural form, if it has such forms."""
    name = _catalogue(DEFAULT_LANGUAGE).pgettext(COUNT_CONTEXT, key)
    return None if name == key else name  # gettext answers with the key when it has no entry.


@lru_cache(maxsize=512)  # Each frame asks for the same strings as the last.
def _entry(language: str, key: str, count: int | None) -> str:
    catalogue = _catalogue(language)
    entry = catalogue.gettext(key) if count is None else catalogue.ngettext(key, key, count)
    if entry == key:
        raise KeyError(key)
    return entry


def _count(value: object) -> int:
    """gettext's rules are for whole numbers. In our languages a fraction takes the form of 2."""
    return int(value) if isinstance(value, int | float) and value == int(value) else 2


def language_codes(*before: str) -> Message:
    """The choice among codes: "auto, en, zh, … or ko"."""
    words: list[object] = [*before, *LANGUAGES]
    others = reduce(lambda a, b: Message("language.comma", first=a, second=b), words[:-1])
    return Message("language.or_codes", first=others, second=words[-1])


def refusal_in(error: Exception) -> Message:
    """The message of a job's HanoiError. Any other error is a bug, and is raised again."""
    if not isinstance(error, HanoiError):
        raise error
    return error.message


def os_reason(error: OSError) -> str:
    return error.strerror or str(error)


def compiled_path(language: str) -> Path:
    return LOCALE / "compiled" / f"{language}.mo"


@cache
def _catalogue(language: str) -> "GNUTranslations":
    from gettext import GNUTranslations  # `hanoi solve` prints no words, and does without.

    with compiled_path(language).open("rb") as stream:
        catalogue = GNUTranslations(stream)
    if language != DEFAULT_LANGUAGE:
        catalogue.add_fallback(_catalogue(DEFAULT_LANGUAGE))
    return catalogue


def system_language() -> str:
    """The first of the user's languages that the game has."""
    preferred = os.environ.get("LANGUAGE", "").split(":")
    locales = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    names = [*filter(None, preferred), *islice(locales, 1)] or _desktop_languages()
    return next((code for code in map(_code_of, names) if code in LANGUAGES), DEFAULT_LANGUAGE)


def _code_of(name: str) -> str:
    """A script that is named counts for more than the region.

    >>> [_code_of(name) for name in ("pt_BR.UTF-8", "zh_TW", "zh-Hant", "zh-Hans-HK")]
    ['pt', 'zh-Hant', 'zh-Hant', 'zh']
    """
    language, *rest = re.split("[^a-z]", name.lower())
    is_traditional = "hans" not in rest and not {"hant", "tw", "hk", "mo"}.isdisjoint(rest)
    return "zh-Hant" if language == "zh" and is_traditional else language


@cache
def _desktop_languages() -> list[str]:
    """A double-clicked program on Windows or macOS gets no language in its environment."""
    if sys.platform == "win32":
        import ctypes

        as_names, buffer = 0x8, ctypes.create_unicode_buffer(1024)
        count, size = ctypes.c_ulong(), ctypes.c_ulong(len(buffer))
        ctypes.windll.kernel32.GetUserPreferredUILanguages(
            as_names, ctypes.byref(count), buffer, ctypes.byref(size)
        )
        return ctypes.wstring_at(buffer, len(buffer)).split("\0")[: count.value]
    if sys.platform == "darwin":
        import plistlib

        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        try:
            return list(map(str, plistlib.loads(preferences.read_bytes())["AppleLanguages"]))
        except (OSError, ValueError, LookupError):
            return []
    return []
