"""A command as words. They are split before any name is put in, and no shell ever sees them."""

import re
import shlex
import sys
from collections.abc import Mapping

from game.i18n import HanoiError
from game.text import shorten

_PLACEHOLDER = re.compile(r"\{(?:dir|n)?\}")


def split_command(text: str, flag: str) -> tuple[str, ...]:
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""  # On Windows a backslash separates folders.
    try:
        words = tuple(lexer)
    except ValueError:
        raise HanoiError("run.open_quote", flag=flag, text=shorten(text, 80)) from None
    if not words or not words[0]:
        raise HanoiError("run.no_command", flag=flag)
    return words


def filled(text: str, values: Mapping[str, str]) -> str:
    """Fills the placeholders in one pass, so that a value is never taken for a placeholder.

    >>> filled("{} {n} {x}", {"{}": "/hw/{n}.py", "{n}": "3"})
    '/hw/{n}.py 3 {x}'
    """
    return _PLACEHOLDER.sub(lambda match: values.get(match[0], match[0]), text)
