"""Text that comes from people: its encoding, and making it safe to show."""

import codecs
import unicodedata

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def guess_encoding(data: bytes) -> str:
    """The codec for a file that starts with `data`. A byte-order mark decodes to U+FEFF."""
    for mark, codec in _MARKS:
        if data.startswith(mark):
            return codec
    even_zeros, odd_zeros = data[0::2].count(0), data[1::2].count(0)
    if max(even_zeros, odd_zeros) * 20 > len(data):
        return "utf-16-le" if odd_zeros > even_zeros else "utf-16-be"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)
    except UnicodeDecodeError:
        return "gb18030"  # the superset of GBK
    return "utf-8"


def printable(text: str) -> str:
    """`text` without control characters, which could drive a terminal or reorder a line."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "" for c in text)


def shorten(text: str, limit: int = 40) -> str:
    text = printable(text[: limit * 10]).strip()
    return text if len(text) <= limit else text[: limit - 1] + "…"


def columns(text: str) -> int:
    """How many terminal cells `text` takes."""
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
