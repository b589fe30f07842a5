"""Reads the text of a set file into values as they were typed, each with its line."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from game.config.document import MAX_DEPTH, canonical, tidied
from game.files import YamlLoader
from game.i18n import Message
from game.text import shorten

SET_KEYS = ("title", "puzzles")

_DASH = re.compile(r"[-－–—](?!--)\s*")
_KEY = re.compile(r"""["']?(\w[\w -]{0,60})["']?:( |$)""")
_OPENS_BRACES = re.compile(r"(\w+: )?(&\w+ +)?(\[ *)?[{｛]")
_NUMBER_IN_A_NAME = re.compile(r"\b((?:name|title): (?:[^#,}]{0,200} )?)#(?=\d)", re.IGNORECASE)
# Quoted text is matched only so that nothing inside it is taken for a key.
_IN_BRACES = re.compile(
    r"""(?P<before>[{｛,，、;；]) *(?P<key>[A-Za-zＡ-ｚ]{2,20}) *[:：=] *"""
    r"""(?P<quoted>"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')?"""
    r"""|｝(?=[ ,\]]*(#|$))"""
)


class Mistake(Exception):
    def __init__(self, line: int, cause: Message) -> None:
        super().__init__(line, cause)
        self.line, self.cause = line, cause


class OutlineNode(NamedTuple):
    """A text, a list or a group of keys, whose `items` are its keys and values in turn."""

    line: int  # It counts from 1.
    kind: str  # This is "text", "list" or "group".
    text: str
    items: list["OutlineNode"]


def outline(text: str) -> OutlineNode:
    """Raises Mistake. An alias shares its anchor's node, so it is never expanded."""
    lines = re.split(r"\r\n|\r|\n", text)
    for number, line in enumerate(lines, 1):
        if yaml.reader.Reader.NON_PRINTABLE.search(line):
            raise Mistake(number, Message("classroom.control_character"))
        # libyaml's look-ahead can fail on deep brackets before it reports any of them.
        if re.search(rf"([\[{{] *){{{MAX_DEPTH}}}", line):
            raise _too_deep(number)
    try:
        events = yaml.parse("\n".join(map(_as_yaml, lines)), YamlLoader)
        return _tree(_without_folded_lines(events, lines))
    except yaml.MarkedYAMLError as error:
        # An unclosed bracket or quote is noticed later than it was typed.
        is_unclosed = re.search("flow (mapping|sequence)|quoted|simple key", error.context or "")
        mark = error.context_mark if is_unclosed else error.problem_mark
        index = min(mark.line if mark else 0, len(lines) - 1)
        raise _bad_line(lines, index) from None


def _bad_line(lines: list[str], index: int) -> Mistake:
    return Mistake(index + 1, Message("classroom.bad_line", text=shorten(lines[index].strip())))


def _without_folded_lines(events: Iterator[Any], lines: list[str]) -> Iterator[Any]:
    """Outside brackets, YAML would join a line that lacks its colon to the value above it."""
    in_brackets = [False]
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            in_brackets.append(bool(event.flow_style))
        elif isinstance(event, yaml.CollectionEndEvent):
            in_brackets.pop()
        is_unquoted = isinstance(event, yaml.ScalarEvent) and not event.style
        is_folded = is_unquoted and event.end_mark.line > event.start_mark.line
        if is_folded and len(in_brackets) > 1 and not in_brackets[-1]:
            raise _bad_line(lines, event.end_mark.line)
        yield event


def _too_deep(line: int) -> Mistake:
    return Mistake(line, Message("classroom.too_deep", limit=MAX_DEPTH))


def _tree(events: Iterator[Any]) -> OutlineNode:
    anchors: dict[str | None, OutlineNode] = {}
    documents: list[OutlineNode] = []
    opened = [documents]
    for event in events:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                cause = Message("classroom.unknown_alias", text=shorten(event.anchor or ""))
                raise Mistake(line, cause)
            opened[-1].append(anchors[event.anchor]._replace(line=line))
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = OutlineNode(line, "text", event.value, [])
            opened[-1].append(anchors[event.anchor])
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(opened) > MAX_DEPTH:
                raise _too_deep(line)
            kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "group"
            anchors[event.anchor] = OutlineNode(line, kind, "", [])
            opened[-1].append(anchors[event.anchor])
            opened.append(anchors[event.anchor].items)
        elif isinstance(event, yaml.CollectionEndEvent):
            opened.pop()
    filled = [node for node in documents if node.text or node.items]
    if len(filled) > 1:
        raise Mistake(filled[1].line, Message("classroom.two_sets"))
    return filled[0] if filled else OutlineNode(1, "group", "", [])


def _as_yaml(line: str) -> str:
    """Indents a line by what it says, since tabs and spaces that look level rarely are.

    >>> _as_yaml("\\t-name：Swap"), _as_yaml(" disks = 3")
    ('  - name: Swap', '    disks: 3')
    """
    spaced = tidied(line.removeprefix("\ufeff"))
    indent, rest = spaced.removesuffix(spaced.lstrip()), spaced.strip()
    dash = _DASH.match(rest)
    rest = tidied(rest[dash.end() :] if dash else rest)
    key = _KEY.match(rest)
    if has_braces := _OPENS_BRACES.match(rest):
        rest = _IN_BRACES.sub(_in_plain_signs, rest)
    # YAML starts no comment after a no-break space, which a name then loses again.
    rest = _NUMBER_IN_A_NAME.sub("\\1\N{NO-BREAK SPACE}#", rest)
    if dash:
        opens_puzzle = key or has_braces or not rest or rest.startswith(("&", "*", "#"))
        return ("  - " if opens_puzzle else f"    {indent}- ") + rest
    if not indent or (key and canonical(key[1]) in SET_KEYS):
        return rest
    return ("    " if key else "      ") + rest


def _in_plain_signs(match: re.Match[str]) -> str:
    if not match["key"]:
        return "}"
    before = "{" if match["before"] in "{｛" else ", "
    return f"{before}{match['key']}: {match['quoted'] or ''}"
