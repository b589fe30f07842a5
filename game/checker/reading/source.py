"""A file or a pipe as chunks of text that end at a line's end, within the limits."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from game.background import stop_if_cancelled
from game.checker.errors import Unreadable
from game.text import encoding_of, is_plain_ascii

MAX_BYTES = 100 * 1024 * 1024
MAX_MOVES = 10_000_000
MAX_LINE = 65_536  # At most this many characters may come with no break between moves.
_CHUNK = 1 << 16
_NOT_TEXT = re.compile("[\x01-\x06\x0e-\x1a\x1c-\x1f\ufffd]")
# Where a line of many moves can be cut, best first.
_BREAKS = r"[\])}],", "[;；]", "[,，、]", "(?i: (?=move |从))", r" (?=\w ?[-=]*[>→])", " "
# Indented JSON spreads a move over several lines.
_SPREAD = re.compile(r"[\[{] *\n[^\[\]{}]{0,200}[\]}]")
_UNCLOSED = re.compile(r"[\[{] *\n[^\[\]{}]{0,200}\Z")


def chunks_of(stream: BinaryIO) -> Iterator[tuple[int, str]]:
    """The number of each chunk's first line, and its text with `\\n` for every kind of line end."""
    line, pending, line_ends = 1, "", io.IncrementalNewlineDecoder(None, translate=True)
    for text in _decoded(stream):
        pending = _SPREAD.sub(_on_one_line, pending + line_ends.decode(text, final=not text))
        if end := _cut(pending, line) if text else len(pending):
            yield line, pending[:end]
        line, pending = line + pending.count("\n", 0, end), pending[end:]


def _cut(text: str, line: int) -> int:
    unclosed = _UNCLOSED.search(text, len(text) - 300)
    if end := text.rfind("\n", 0, unclosed.start() if unclosed else None) + 1:
        return end
    if len(text) <= MAX_LINE:
        return 0
    for pattern in _BREAKS:
        if (match := re.match(f".*{pattern}", text)) and len(text) - match.end() < 1000:
            return match.end()
    raise Unreadable("check.line_too_long", line, limit=MAX_LINE)


def _on_one_line(match: re.Match[str]) -> str:
    """The line ends move to behind the group, so later lines keep their numbers."""
    return match[0].replace("\n", " ") + "\n" * match[0].count("\n")


def _decoded(stream: BinaryIO) -> Iterator[str]:
    """Pieces of text, then an empty one."""
    decoder, size = None, 0
    while data := stream.read(_CHUNK):
        stop_if_cancelled()
        if (size := size + len(data)) > MAX_BYTES:
            raise Unreadable("check.too_large", limit=MAX_BYTES >> 20)
        # Plain ASCII fits UTF-8 and GBK alike, so the choice waits for something that tells.
        if decoder is None and not is_plain_ascii(data):
            if not (encoding := encoding_of(data)):
                raise Unreadable("check.binary")
            decoder = codecs.getincrementaldecoder(encoding)("replace")
        text = decoder.decode(data) if decoder else data.decode()
        if "\0" in text or len(_NOT_TEXT.findall(text[:2000])) * 4 > len(text[:2000]):
            raise Unreadable("check.binary")
        if text:
            yield text
    yield ""
