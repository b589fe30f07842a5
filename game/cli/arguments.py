"""How a command declares itself and its arguments, and the flags that many commands share."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.config.load import Config
from game.config.values import KINDS
from game.i18n import Message, Translator

_Request = TypeVar("_Request")


class Reader(NamedTuple):
    """Turns the text of an argument into its value."""

    read: Callable[[str], object]  # It returns None for text that is not allowed.
    allowed: Message | str  # This completes the sentence "--flag must be ...".


class Argument(NamedTuple):
    """A flag if its name starts with dashes, and otherwise a positional argument."""

    name: str
    metavar: str | None = None  # The help shows this for the value. A switch has none.
    reader: Reader | None = None  # Without one, the value is the text as it was typed.
    default: str | None = None
    nargs: str | None = None  # As in argparse, "?" allows no value, "+" many, and "*" either.
    short: str | None = None
    help_key: str | None = None  # By default it is cli.help_<name>.
    field: str | None = None  # The request's field for the value is by default <name>.
    called: str | None = None  # A refusal calls the argument this, or by default <name>.

    @property
    def is_switch(self) -> bool:
        return self.metavar is None

    @property
    def takes_list(self) -> bool:
        """The help shows such a value with commas, as in `--heights 5,1,3`."""
        return "," in (self.metavar or "")


class Command(NamedTuple, Generic[_Request]):
    """The parser reads `arguments` into a record of the type `request`, which `run` receives.

    Each field of that NamedTuple takes the argument of the same name. A field that is itself a
    NamedTuple is filled in the same way, which lets commands share a group of flags.
    """

    arguments: Sequence[Argument]
    request: type[_Request]
    run: Callable[[_Request, Config, Translator], int]  # It returns the exit code.
    opens_window: Callable[[_Request], bool] = lambda _: False


def always(_request: object) -> bool:
    """This is the `opens_window` of a command that has no other way to run."""
    return True


def read_natural(text: str) -> int | None:
    """Reads a whole number, with or without the thousands separators that the window shows.

    >>> read_natural("1,023"), read_natural("1.023"), read_natural("1 023"), read_natural("1,5")
    (1023, 1023, 1023, None)
    """
    plain = unicodedata.normalize("NFKC", text).strip()
    is_number = re.fullmatch(r"[0-9]{1,60}|[0-9]{1,3}([,._ ][0-9]{3}){1,20}", plain)
    return int(re.sub("[,._ ]", "", plain)) if is_number else None


def like_setting(key: str) -> Reader:
    """Accepts the same text that a settings file may give for `key`."""
    return Reader(KINDS[key].read, KINDS[key].allowed)


def choice(name: str, words: Sequence[str], default: str | None = None) -> Argument:
    """Declares an argument whose value is one of `words`, in upper or lower case."""

    def read(text: str) -> str | None:
        return text.lower() if text.lower() in words else None

    return Argument(name, "|".join(words), Reader(read, " / ".join(words)), default)


NATURAL = Reader(read_natural, Message("cli.allow_natural"))

AT = Argument("--at", "K", NATURAL)
CSV = Argument("--csv", "FILE")
PLAYER = Argument("--player", "NAME")
# This flag changes the setting `speed_ms` before the command runs, so it needs no field.
SPEED = Argument("--speed", "MS", like_setting("speed_ms"))
