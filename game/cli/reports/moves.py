"""Turns blocks of moves into the bytes of `solve --format`.

A long solution repeats a few distinct blocks many times, so each block's text is made only once.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Generic, Protocol, TypeVar

from game.core.notation import PEG_NAMES, move_message, state_text
from game.core.position import Move, Position
from game.i18n import Translator

_Text = TypeVar("_Text")


class Format(Protocol):
    opening: bytes
    closing: bytes

    def text(self, block: Sequence[Move]) -> bytes: ...


def make_format(name: str, start: Position, tr: Translator) -> Format:
    if name == "states":
        return _States(start)
    if name == "json":
        return _Json()
    if name == "sentences":
        return _Lines(lambda move: tr(move_message("puzzle.sentence", move)) + "\n")
    return _Lines(lambda m: f"{PEG_NAMES[m.source]} -> {PEG_NAMES[m.target]} {m.disk}\n")


class _ByIdentity(Generic[_Text]):
    """Remembers a result for each long block, without hashing its thousands of moves."""

    _MOST = 32

    def __init__(self, make: Callable[[Sequence[Move]], _Text]) -> None:
        self._make = make
        self._known: dict[int, tuple[object, _Text]] = {}

    def __call__(self, block: Sequence[Move]) -> _Text:
        if len(block) < 16:
            return self._make(block)
        if id(block) not in self._known:
            if len(self._known) >= self._MOST:
                self._known.clear()
            # Holding the block keeps its id from passing to another object.
            self._known[id(block)] = block, self._make(block)
        return self._known[id(block)][1]


class _Lines:
    opening = closing = b""

    def __init__(self, line: Callable[[Move], str]) -> None:
        encoded = cache(lambda move: line(move).encode())
        self._text = _ByIdentity(lambda block: b"".join(map(encoded, block)))

    def text(self, block: Sequence[Move]) -> bytes:
        return self._text(block)


class _Json(_Lines):
    opening, closing = b"[", b"]\n"

    def __init__(self) -> None:
        super().__init__(lambda move: f", {list(move)}")
        self._is_first = True

    def text(self, block: Sequence[Move]) -> bytes:
        text = super().text(block)
        if self._is_first and text:
            self._is_first = False
            return text.removeprefix(b", ")
        return text


class _States:
    closing = b""

    def __init__(self, start: Position) -> None:
        self._digits = bytearray(state_text(start).encode())
        self.opening = bytes(self._digits) + b"\n"
        self._endings = _ByIdentity(self._spell_endings)

    def text(self, block: Sequence[Move]) -> bytes:
        if not block:
            return b""
        begins, endings = self._endings(block)
        # A block can come again with the smaller disks that it leaves alone on other pegs.
        if not self._digits.endswith(begins):
            begins, endings = self._spell_endings(block)
        prefix = bytes(self._digits[: -len(begins)])
        self._digits[-len(begins) :] = endings[-1][:-1]
        return prefix + prefix.join(endings)

    def _spell_endings(self, block: Sequence[Move]) -> tuple[bytes, list[bytes]]:
        """Returns the digits that a block changes, first before it and then after each move."""
        digits = self._digits[-max(block).disk :]
        begins, endings = bytes(digits), []
        for disk, _, target in block:
            digits[-disk] = ord("0") + target
            endings.append(bytes(digits) + b"\n")
        return begins, endings
