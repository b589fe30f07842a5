"""Reads and writes the file of a puzzle set. docs/sets.md describes it."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.background import stop_if_cancelled
from game.classroom.outline import SET_KEYS, Mistake, OutlineNode, outline
from game.config.document import canonical, decoded, nearest_key, read_small
from game.config.values import KINDS
from game.core.limits import read_bridges, read_numbers
from game.core.notation import end_name
from game.core.puzzle import Puzzle, read_end
from game.core.rules import RULE_NAMES
from game.i18n import HanoiError, Message
from game.model.attempt import require_well_formed
from game.model.puzzle_sets import (
    MOST_NAME_LENGTH,
    MOST_PUZZLES,
    NamedPuzzle,
    PuzzleSet,
    fewest_moves,
)
from game.saving import saving
from game.text import printable, shorten

_LIMITS = ("heights", "loads", "bridges")
_PUZZLE_KEYS = ("name", "disks", "pegs", "rules", "start", "goal", "scramble", *_LIMITS)
# No real value comes near these, and they keep aliases from multiplying a long one.
_MOST_ITEMS, _MOST_CHARACTERS = 40, 200


def results_folder(path: Path) -> Path:
    """Where the hand-ins for the set at `path` go.

    >>> results_folder(Path("week3.yaml")).name
    'week3-results'
    """
    return path.with_name(f"{path.stem}-results")


def read_set(path: Path) -> PuzzleSet:
    """Raises HanoiError. It solves each puzzle, so a window calls it in a job."""
    text, _ = decoded(path, read_small(path, "classroom.set_too_large"))
    return parse_set(text, path)


def parse_set(text: str, path: Path | None) -> PuzzleSet:
    """Raises HanoiError with the line and the cause of the first mistake."""
    try:
        return _set_of(outline(text), path)
    except Mistake as mistake:
        file = path or Message("classroom.the_set")
        raise HanoiError(
            "classroom.mistake", file=file, line=mistake.line, cause=mistake.cause
        ) from None


def set_text(puzzle_set: PuzzleSet) -> str:
    lines = [f"title: {_quoted(puzzle_set.title)}", "puzzles:"]
    for name, (rules, start, goal) in puzzle_set.puzzles:
        values = {
            "name": name,
            "disks": str(len(start)),
            **({} if rules.pegs == 3 else {"pegs": str(rules.pegs)}),
            **({} if rules.is_classic else {"rules": rules.name}),
            "start": end_name(start),
            "goal": end_name(goal),
            **rules.limits_text(),
        }
        pairs = ", ".join(f"{key}: {_quoted(value)}" for key, value in values.items())
        lines.append(f"  - {{{pairs}}}")
    return "\n".join(lines) + "\n"


def write_set(path: Path, puzzle_set: PuzzleSet) -> None:
    """Writes the file whole. Raises HanoiError if it cannot, or if it would not read back."""
    text = set_text(puzzle_set)
    parse_set(text, path)
    with saving(path) as stream:
        stream.write(text.encode())


def _quoted(text: str) -> str:
    text = printable(text)
    return text if re.fullmatch(r"\w+([ -]\w+)*", text) else json.dumps(text, ensure_ascii=False)


def _set_of(root: OutlineNode, path: Path | None) -> PuzzleSet:
    if root.kind != "group":
        raise Mistake(root.line, Message("classroom.not_a_set"))
    fields = _fields(root, SET_KEYS)
    title = _name(fields, "title") or shorten(path.stem if path else "", MOST_NAME_LENGTH)
    listed = fields.get("puzzles", OutlineNode(root.line, "list", "", []))
    if listed.kind != "list" or not listed.items:
        raise Mistake(listed.line, Message("classroom.no_puzzles"))
    if len(listed.items) > MOST_PUZZLES:
        cause = Message("classroom.too_many", n=len(listed.items), most=MOST_PUZZLES)
        raise Mistake(listed.items[MOST_PUZZLES].line, cause)
    return PuzzleSet(title, tuple(_puzzles(listed.items)), path)


def _puzzles(nodes: Sequence[OutlineNode]) -> Iterator[NamedPuzzle]:
    lines: dict[str, int] = {}
    for number, node in enumerate(nodes, 1):
        stop_if_cancelled()
        if node.kind != "group":
            raise Mistake(node.line, Message("classroom.not_a_puzzle"))
        fields = _fields(node, _PUZZLE_KEYS)
        name = _name(fields, "name") or str(number)
        line = fields.pop("name", node).line
        if name in lines:
            raise Mistake(line, Message("classroom.name_twice", name=name, first=lines[name]))
        lines[name] = line
        yield NamedPuzzle(name, _puzzle(fields, node.line))


def _fields(group: OutlineNode, known: Sequence[str]) -> dict[str, OutlineNode]:
    fields: dict[str, OutlineNode] = {}
    last = ""
    for typed, value in zip(group.items[::2], group.items[1::2], strict=True):
        key = canonical(typed.text[:_MOST_CHARACTERS])
        if key in fields:
            cause = Message("classroom.key_twice", key=key, first=fields[key].line)
            raise Mistake(typed.line, cause)
        if key in known:
            fields[key], last = value._replace(line=typed.line), key
        elif last in _LIMITS and fields[last].text and not (value.text or value.items):
            # Inside braces, YAML ends `heights: 4,1,2` at a comma and takes the rest for keys.
            joined = f"{_text(fields[last], last)},{typed.text}"
            fields[last] = fields[last]._replace(text=joined)
        elif last == "name" and typed.line == fields[last].line and not value.text:
            raise Mistake(typed.line, Message("classroom.after_comma", text=shorten(typed.text)))
        else:
            raise Mistake(typed.line, _unknown(typed.text, known))
    return fields


def _unknown(typed: str, known: Sequence[str]) -> Message:
    key = canonical(typed[:_MOST_CHARACTERS])
    if key in _PUZZLE_KEYS:
        return Message("classroom.outside_puzzle", key=key)
    nearest = nearest_key(key, known, least_likeness=0.6) or " / ".join(known)
    return Message("classroom.unknown_key", key=shorten(typed), nearest=nearest)


def _name(fields: dict[str, OutlineNode], key: str) -> str:
    if key not in fields:
        return ""
    name = unicodedata.normalize("NFC", " ".join(printable(_text(fields[key], key)).split()))
    if len(name) > MOST_NAME_LENGTH:
        cause = Message("classroom.too_long", key=key, most=MOST_NAME_LENGTH)
        raise Mistake(fields[key].line, cause)
    return name


def _text(node: OutlineNode, key: str) -> str:
    if node.kind != "text":
        raise Mistake(node.line, Message("classroom.not_one_value", key=key))
    if len(node.text) > _MOST_CHARACTERS:
        most = MOST_NAME_LENGTH if key in ("name", "title") else _MOST_CHARACTERS
        raise Mistake(node.line, Message("classroom.too_long", key=key, most=most))
    return node.text


def _puzzle(fields: dict[str, OutlineNode], line: int) -> Puzzle:
    pegs = _argument("pegs", fields["pegs"], 0) if "pegs" in fields else 3
    arguments = {key: _argument(key, node, pegs) for key, node in fields.items()}
    with _blaming(line):
        puzzle = Puzzle.of(**arguments)
        require_well_formed(puzzle)
        if puzzle.rules.has_limits:
            fewest_moves(puzzle)  # This raises HanoiError if the goal cannot be reached.
    return puzzle


def _argument(key: str, node: OutlineNode, pegs: int) -> Any:
    """A value for `Puzzle.of`. It is checked alone first, so that a mistake gets its own line."""
    is_list = key in _LIMITS and node.kind == "list"
    text = _list_text(node, key) if is_list else _text(node, key)
    text = text.strip().strip("“”‘’＂")
    if not text:
        raise Mistake(node.line, Message("classroom.no_value", key=key))
    with _blaming(node.line):
        match key:
            case "disks" | "pegs":
                if (number := KINDS[key].read(text)) is None:
                    raise _bad_value(key, KINDS[key].allowed, text)
                return number
            case "rules":
                if canonical(text) not in RULE_NAMES:
                    raise _bad_value(key, " / ".join(RULE_NAMES), text)
                return canonical(text)
            case "start" | "goal":
                read_end(text, pegs)
            case "heights" | "loads":
                return read_numbers(key, text.strip("［］【】"), pegs)
            case "bridges":
                return read_bridges(text.strip("［］【】"), pegs)
    return text


def _list_text(node: OutlineNode, key: str) -> str:
    """Spells `[4, 1, 2]` as 4,1,2 and `[[A, B], [B, C]]` as A-B,B-C."""
    words = (
        "-".join(_text(end, key) for end in item.items[:_MOST_ITEMS])
        if item.kind == "list"
        else _text(item, key)
        for item in node.items[:_MOST_ITEMS]
    )
    if len(node.items) > _MOST_ITEMS:
        raise Mistake(node.line, Message("classroom.too_long", key=key, most=_MOST_CHARACTERS))
    return ",".join(words)


def _bad_value(key: str, allowed: Message | str, text: str) -> HanoiError:
    return HanoiError("classroom.bad_value", key=key, allowed=allowed, text=shorten(text))


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except HanoiError as error:
        raise Mistake(line, error.message) from None
