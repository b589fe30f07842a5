"""Text that comes from people: its encoding, and making it safe to show."""

import codecs
import re
import unicodedata
import zlib

# Editors and shells write these in English and Chinese. GB18030 is a superset of GBK.
_ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030")
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
# Persian and Indic words are spelt with joiners, which anywhere else are only invisible.
_JOINER_IN_A_WORD = f"(?<=[^\\x00-\\x7f{JOINERS}])([{JOINERS}])(?=[^\\x00-\\x7f{JOINERS}])"


def is_plain_ascii(data: bytes) -> bool:
    return data.isascii() and b"\0" not in data


def encoding_of(data: bytes) -> str | None:
    """The codec for a user's file that starts with `data`, or None if it is not text."""
    # chardet ignores a UTF-8 byte order mark if one byte is invalid, and the first line would then
    # be misread.
    if is_plain_ascii(data) or data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    import chardet  # It is slow to load, and most launches never need it.

    name = chardet.detect(
        data.replace(b"\x1b", b" "),  # chardet would take colour codes for a sign of binary data.
        include_encodings=_ENCODINGS,
        no_match_encoding="gb18030",
        compat_names=False,
    )["encoding"]
    # Saving needs the byte order. chardet leaves it out when there is a mark, and otherwise
    # picks the one that gives more letters, which turns "A→C, A→B" into Chinese.
    if name in ("utf-16", "utf-32"):
        return name + ("-le" if data.startswith(b"\xff\xfe") else "-be")
    if name in ("utf-16-le", "utf-16-be"):
        return "utf-16-le" if data[1::2].count(0) > data[0::2].count(0) else "utf-16-be"
    return name


def has_stray_bytes(text: str) -> bool:
    """Whether a file name had bytes that are not Unicode, which Python keeps as lone surrogates."""
    return any("\ud800" <= c <= "\udfff" for c in text)


def _escaped(character: str) -> str:
    errors = "surrogateescape" if "\udc80" <= character <= "\udcff" else "surrogatepass"
    return "".join(f"\\x{byte:02x}" for byte in character.encode("utf-8", errors))


def printable(text: str) -> str:
    r"""`text` without control characters, which could drive a terminal or reorder a line.

    A name that is not UTF-8 shows its bytes as `\xd5\xc5`, since they may be all that it has.
    """
    if text.isprintable():
        return text
    if has_stray_bytes(text):
        return "".join(c if c.isprintable() else _escaped(c) for c in text)
    pieces = re.split(_JOINER_IN_A_WORD, text)
    for place in range(0, len(pieces), 2):  # The pieces between these are the joiners.
        pieces[place] = "".join(
            c if c.isprintable() else " " if c.isspace() else "" for c in pieces[place]
        )
    return "".join(pieces)


def shorten(text: str, limit: int = 40) -> str:
    text = text[: limit * 10]
    shown = printable(text).strip()
    if len(shown) <= limit:
        return shown
    # Escapes are so long that few fit, so a checksum stands for the rest of the name.
    ending = f"…{zlib.crc32(shown.encode()):08x}" if has_stray_bytes(text) else "…"
    return shown[: limit - len(ending)] + ending


def columns(text: str) -> int:
    """How many terminal cells `text` takes."""
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
