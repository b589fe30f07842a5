"""Lists each setting and the text that it accepts.

Values are read from their raw text, never through YAML's types, which make 010 eight and
12:30 seven hundred and fifty.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.core.puzzle import MAX_DISKS
from game.core.rules import MAX_PEGS, MIN_PEGS
from game.i18n import LANGUAGES, Message, language_codes

MAX_SPEED_MS = 60_000
THEMES = ("dark", "light")
Value = int | float | str | bool


class Settings(NamedTuple):
    disks: int
    pegs: int
    speed_ms: float
    language: str
    theme: str
    sound: bool
    volume: int
    reduce_motion: bool
    fullscreen: bool
    hide_fewest: bool


class Kind(NamedTuple):
    parse: Callable[[str], Value | None]
    allowed: Message

    def read(self, text: str) -> Value | None:
        """Returns the value meant by `text`, or None if it is not allowed."""
        return self.parse(unicodedata.normalize("NFKC", text).strip().lower())


# A comma is refused, because "1,500" is one and a half in much of the world.
_QUANTITY = re.compile(r"\+?((?:\d{1,40}(?:\.\d{0,40})?|\.\d{1,40})(?:e[+-]?\d{1,3})?) *(\D*)")
_MS_PER_UNIT = {"": 1, "ms": 1, "毫秒": 1} | dict.fromkeys(
    ("s", "sec", "second", "seconds", "秒"), 1000
)


def _quantity(text: str, units: Mapping[str, int], least: int, most: int) -> float | None:
    match = _QUANTITY.fullmatch(text)
    if not match or match[2] not in units:
        return None
    amount = float(f"{float(match[1]) * units[match[2]]:.12g}")  # Rounding makes 1.1 s 1100 ms.
    return amount if least <= amount <= most else None


def _whole(least: int, most: int) -> Kind:
    def parse(text: str) -> int | None:
        amount = _quantity(text, {"": 1}, least, most)
        return int(amount) if amount is not None and amount.is_integer() else None

    return Kind(parse, Message("config.allow_whole", least=least, most=most))


def _volume(text: str) -> int | None:
    amount = _quantity(text, {"": 1, "%": 1}, 0, 100)
    if amount is None:
        return None
    is_share = amount <= 1 and "." in text and "%" not in text  # 0.5 means half volume.
    return round(amount * 100 if is_share else amount)


def _words(allowed: Message, meanings: Mapping[Value, str]) -> Kind:
    by_word = {word: value for value, words in meanings.items() for word in words.split()}
    return Kind(lambda text: by_word.get(text.replace("-", "_")), allowed)


_SWITCH = _words(
    Message("config.allow_switch"), {True: "true yes on y 1 是 开", False: "false no off n 0 否 关"}
)
KINDS = {
    "disks": _whole(1, MAX_DISKS),
    "pegs": _whole(MIN_PEGS, MAX_PEGS),
    "speed_ms": Kind(
        lambda text: _quantity(text, _MS_PER_UNIT, 0, MAX_SPEED_MS),
        Message("config.allow_speed", most=MAX_SPEED_MS),
    ),
    "language": _words(
        language_codes("auto"),
        {"auto": "auto 自动", **{code: f"{code} {it.words}" for code, it in LANGUAGES.items()}},
    ),
    "theme": _words(Message("config.allow_theme"), {"dark": "dark 深色", "light": "light 浅色"}),
    "sound": _SWITCH,
    "volume": Kind(_volume, Message("config.allow_volume")),
    "reduce_motion": _SWITCH,
    "fullscreen": _SWITCH,
    "hide_fewest": _SWITCH,
}


def as_yaml(value: Value) -> str:
    if isinstance(value, float):
        if value.is_integer():
            return str(int(value))
        # YAML reads an exponent as a number only after a decimal point.
        return re.sub(r"^(\d+)e", r"\1.0e", repr(value))
    return str(value).lower()
