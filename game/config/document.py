"""Reads a settings file into entries, each with its raw text and its place in the file."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from game.files import YamlLoader
from game.i18n import HanoiError, Message, os_reason
from game.text import encoding_of, shorten

MAX_BYTES = 256 * 1024
MAX_DEPTH = 20

# `a:3`, `a：3` and `a = 3` are one string to YAML, and one setting to whoever typed them.
_LOOSE_COLON = re.compile(r"^(\s*\w[\w -]{0,60}?)\s{0,60}(?:[：=]\s*|:(?=[^ ])\s*)")
# YAML refuses tabs and unusual spaces, and ends a line at characters where an editor does not.
_AS_SPACES = str.maketrans(dict.fromkeys("\t\x85\xa0\u2028\u2029\u3000\ufeff", " "))


class Place(NamedTuple):
    """Both count from 0, and the column is that of the line after `tidied`."""

    line: int
    column: int


class SettingLine(NamedTuple):
    key: str
    text: str | None  # This is None if the value is a list or a mapping.
    line: int  # The key is on this line, counted from 0.
    start: Place  # The value lies between `start` and `end`.
    end: Place


class _Item(NamedTuple):
    """A key or a value at the top level of the file."""

    text: str | None
    start: Place
    end: Place


class Document:
    def __init__(self, path: Path, data: bytes, encoding: str | None = None) -> None:
        self.path = path
        text, self.encoding = decoded(path, data, encoding)
        self.is_lossless = text.encode(self.encoding) == data
        self.byte_order_mark = "\ufeff" if text.startswith("\ufeff") else ""
        pieces = re.split(r"(\r\n|\r|\n)", text.removeprefix("\ufeff"))
        self.lines, self.line_ends = pieces[0::2], [*pieces[1::2], ""]
        self.problems: list[Message] = []
        self.is_valid_yaml = True
        try:
            self.entries = list(self._parse("\n".join(map(tidied, self.lines)), 0))
        except yaml.YAMLError:
            self.is_valid_yaml = False
            self.entries = list(self._parse_each_line())

    @classmethod
    def read(cls, path: Path, encoding: str | None = None) -> "Document":
        return cls(path, read_small(path, "config.too_large"), encoding)

    def _parse_each_line(self) -> Iterator[SettingLine]:
        """Settings are flat, so one broken or misaligned line need not spoil the others."""
        for number, line in enumerate(self.lines):
            try:
                yield from list(self._parse(tidied(line), number))
            except yaml.YAMLError:
                # libyaml's look-ahead can fail on deep brackets before it reports any of them.
                if line.count("[") + line.count("{") > MAX_DEPTH:
                    raise self._too_deep(number) from None
                self.problems.append(
                    Message("config.bad_line", file=self.path, line=number + 1, text=shorten(line))
                )

    def _too_deep(self, line: int) -> HanoiError:
        return HanoiError("config.too_deep", file=self.path, line=line + 1, limit=MAX_DEPTH)

    def _parse(self, text: str, first_line: int) -> Iterator[SettingLine]:
        """Works on the parser's events, so aliases are never expanded and nothing recurses."""
        anchors: dict[str, str] = {}
        pair: list[_Item] = []
        opened: list[Any] = []
        events: Iterator[Any] = yaml.parse(text, YamlLoader)
        for event in events:
            raw = None
            start, end = event.start_mark, event.end_mark
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append(event)
                if len(opened) > MAX_DEPTH:
                    raise self._too_deep(first_line + start.line)
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                closed = opened.pop()
                start = closed.start_mark
                if not opened and isinstance(closed, yaml.SequenceStartEvent):
                    raise yaml.YAMLError("a list where settings should be")
            elif isinstance(event, yaml.ScalarEvent):
                raw = event.value
                anchors[event.anchor or ""] = raw
                if raw and not opened:
                    raise yaml.YAMLError("bare text where settings should be")
            elif isinstance(event, yaml.AliasEvent):
                raw = anchors.get(event.anchor or "")
            if len(opened) == 1:
                places = (Place(first_line + mark.line, mark.column) for mark in (start, end))
                pair.append(_Item(raw, *places))
            if len(pair) == 2:
                key, value = pair
                yield SettingLine(
                    key.text or "", value.text, key.start.line, value.start, value.end
                )
                pair = []


def read_small(path: Path, too_large: str) -> bytes:
    """Raises HanoiError, with the locale key `too_large` if the file is past MAX_BYTES."""
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise HanoiError("config.unreadable", file=path, reason=os_reason(error)) from error
    if len(data) > MAX_BYTES:
        raise HanoiError(too_large, file=path, limit=MAX_BYTES // 1024)
    return data


def decoded(path: Path, data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text of a file that someone typed, and its encoding."""
    encoding = encoding or encoding_of(data)
    # A stray byte, most likely in a comment, should not cost the rest of the file.
    if encoding is None or "\0" in (text := data.decode(encoding, "replace")):
        raise HanoiError("config.not_text", file=path)
    return text, encoding


def nearest_key(key: str, known: Iterable[str], least_likeness: float = 0) -> str:
    """Empty if no known key is as alike as that, on a scale from 0 to 1."""
    import difflib  # This is slow to load, and only a mistyped key needs it.

    return "".join(difflib.get_close_matches(key[:40], known, n=1, cutoff=least_likeness))


def tidied(line: str) -> str:
    """Rewrites a line as YAML would have it.

    >>> tidied("disks = 3")
    'disks: 3'
    """
    return _LOOSE_COLON.sub(r"\1: ", line.translate(_AS_SPACES))


def canonical(key: str) -> str:
    """Spells a key as the settings do.

    >>> canonical("Reduce Motion")
    'reduce_motion'
    """
    return re.sub(r"[ _-]+", "_", unicodedata.normalize("NFKC", key).strip().lower())
