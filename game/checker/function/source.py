"""A student's file as text and as a syntax tree. Nothing here runs it."""

import ast
import re
import warnings
from pathlib import Path
from typing import NamedTuple

from game.checker.function.examination import Trouble, TroubleKind
from game.i18n import Message, os_reason
from game.text import encoding_of

_MOST_KILOBYTES = 200


class Troubled(Exception):
    """There is nothing to trace."""

    def __init__(self, kind: TroubleKind, line: int | None, message: Message) -> None:
        self.trouble = Trouble(kind, line, message)


class Source(NamedTuple):
    file: Path
    encoding: str
    lines: tuple[str, ...]

    @classmethod
    def read(cls, file: Path) -> "Source":
        try:
            with file.open("rb") as stream:
                data = stream.read((_MOST_KILOBYTES << 10) + 1)
        except OSError as error:
            raise _unreadable("cannot_open", reason=os_reason(error)) from error
        if len(data) > _MOST_KILOBYTES << 10:
            raise _unreadable("too_large", limit=_MOST_KILOBYTES)
        encoding = encoding_of(data)
        text = data.decode(encoding or "utf-8", "replace").removeprefix("\ufeff")
        if encoding is None or "\0" in text:
            raise _unreadable("not_text")
        return cls(file.absolute(), encoding, tuple(re.split("\r\n?|\n", text.rstrip("\r\n"))))

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    def parse(self) -> ast.Module:
        try:
            with warnings.catch_warnings(action="ignore"):
                # Only compiling finds such mistakes as a `return` outside a function.
                compile(self.text, "", "exec", dont_inherit=True)
                return ast.parse(self.text)
        except SyntaxError as error:
            line = min(error.lineno or 1, len(self.lines))
            message = Message("function.syntax", line=line, text=error.msg)
            raise Troubled(TroubleKind.SYNTAX, line, message) from error
        except (RecursionError, MemoryError) as error:
            raise _unreadable("too_deep") from error


def _unreadable(key: str, **values: object) -> Troubled:
    return Troubled(TroubleKind.UNREADABLE, None, Message(f"function.{key}", **values))
