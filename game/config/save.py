"""Changes one value in the player's file and keeps its comments, encoding and line ends."""

from pathlib import Path

from game.config.document import Document, SettingLine, canonical, tidied
from game.config.values import KINDS, Value, as_yaml
from game.files import replacing
from game.i18n import HanoiError, os_reason


def save_setting(path: Path, key: str, value: Value) -> None:
    try:
        before = Document.read(path) if path.exists() else Document(path, b"")
        data = _rewritten(before, key, as_yaml(value))
        if not _changes_only(before, Document(path, data), key, value):
            raise HanoiError("config.cannot_rewrite", file=path, key=key)
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as stream:
            stream.write(data)
    except OSError as error:
        raise HanoiError("config.cannot_save", file=path, reason=os_reason(error)) from error


def _rewritten(document: Document, key: str, text: str) -> bytes:
    lines, ends = list(document.lines), list(document.line_ends)
    entries = [entry for entry in document.entries if canonical(entry.key) == key]
    if entries:
        _replace(lines, ends, entries[-1], text)
    else:
        _append(lines, ends, f"{key}: {text}")
    whole = "".join(line + end for line, end in zip(lines, ends, strict=True))
    return (document.byte_order_mark + whole).encode(document.encoding)


def _replace(lines: list[str], ends: list[str], entry: SettingLine, text: str) -> None:
    (first, begin), (last, finish) = entry.start, entry.end
    if last > first and finish == 0:  # A block value ends where the next line begins.
        last, finish = last - 1, len(tidied(lines[last - 1]))
    head, tail = tidied(lines[first])[:begin], tidied(lines[last])[finish:]
    lines[first : last + 1] = [head + (" " if head.endswith(":") else "") + text + tail]
    del ends[first:last]


def _append(lines: list[str], ends: list[str], line: str) -> None:
    line_end = ends[0] or "\n"
    if lines[-1]:
        ends[-1] = line_end
        lines.append("")
        ends.append("")
    lines[-1], ends[-1] = line, line_end


def _changes_only(before: Document, after: Document, key: str, value: Value) -> bool:
    """Checks the edit, since anchors or one-line mappings can make it change other settings."""
    old, new = ({canonical(e.key): e.text for e in doc.entries} for doc in (before, after))
    return (
        before.is_lossless
        and after.is_valid_yaml >= before.is_valid_yaml
        and KINDS[key].read(new.get(key) or "") == value
        and old | {key: ""} == new | {key: ""}
    )
