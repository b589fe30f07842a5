"""Cuts a line into phrases, at most a move each, and a phrase into words."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

Words = tuple[str, ...]
NUMBER, NAME = "<number>", "<name>"  # These are the slots of a shape.
# Hints: no reading needs them, but they break ties.
MARKS = {">", "<", "to", "onto", "into", "rightarrow", "到", "至", "向", "往"}
_PEGS = (
    "source src start origin left one first 甲 左 起始 源",
    "auxiliary aux helper temp tmp spare buffer middle mid center two 乙 中间 中转 过渡 中 辅助",
    "destination dest dst target end goal right three 丙 右 目标",
)
PEG_ORDER = {name: peg for peg, names in enumerate(_PEGS) for name in names.split()}

GROUP_END = re.compile(r"[\])}] ?(?:, ?|(?=[\[({]))|\[ ?(?=[\[({])|[;；]|\\n")
# This matches colour codes, a console's prompt, a log's times and how long a program took.
_NOISE = re.compile(
    r"\x1b\[[0-9;]{0,20}[a-z]|(?:^ps )?\b[a-z]:\\[^>]{0,200}>?"
    r"|\d{4}(?:[-/]\d\d?){2}(?=[ t]\d+:)|\d\d?:\d\d:\d\d(?:[.,]\d+)?"
    r"|\b\d{1,9}\.\d{1,20} ?(?:m?s|sec[a-z]*)\b"
)
_ARROW = re.compile(r"([<←])[-=—–]*|[-=—–─~]{0,12}[>→⇒⟶➔➜➡⇨▶]+")
_GLUED = re.compile(r"(?:(?<=[a-z]{2})|(?<=\b[A-F]))([A-F])(?=\b|to)|(?<=^[a-f])([a-f])$")
_WORD = re.compile(
    r"[0-9]+|起始|中间|中转|过渡|辅助|目标|[ぁ-힣]"
    r"|[\u0900-\u0e7f]+"  # The vowel signs of Indian scripts and Thai do not count as letters.
    r"|[^\W\d_ぁ-힣]+|[-<>(\[{:=|*#/?]"
)


def words_of(text: str) -> Words:
    text = _NOISE.sub(" ", _GLUED.sub(r" \1\2 ", unicodedata.normalize("NFKC", text)).lower())
    text = re.sub("[0-9]+", lambda number: number[0].lstrip("0")[:3] or "0", text)
    words = _WORD.findall(_ARROW.sub(lambda arrow: "<" if arrow[1] else ">", text))
    # A rule or an indent made of one sign counts as one, however long it is.
    return tuple(w for word, same in groupby(words) for w in (same if word.isalnum() else [word]))


@lru_cache(256)  # A program prints the same few lines at every size, and after every edit.
def phrases_of(text: str) -> Sequence[Words]:
    parts = list(map(words_of, re.split("[,，、]", text)))
    if sum(count_marks(part[1:-1]) > 0 for part in parts) < 2:
        parts = [words_of(text)]
    return tuple(phrase for part in parts for phrase in _pieces(part) if phrase)


def slot_of(word: str) -> str:
    """What kind of slot a word fills, or the word itself if it can be no field."""
    is_letter = len(word) == 1 and word.isalpha() and word < "ぁ"
    return NUMBER if word.isdigit() else NAME if is_letter or word in PEG_ORDER else word


def count_marks(words: Words) -> int:
    return sum(word in MARKS for word in words)


def count_slots(words: Words) -> int:
    return sum(slot_of(word) in (NUMBER, NAME) for word in words)


def _pieces(words: Words) -> list[Words]:
    """Drops a picture of the pegs after a move, and cuts up one shape that repeats."""
    shape = tuple(map(slot_of, words))
    end = next((at + 2 for at, word in enumerate(words) if word in MARKS), 0)
    is_long = count_slots(words[end:]) > 3 or "[" in words[end:]
    if is_long and not count_marks(words[end + 1 :]) and count_slots(words[end - 1 : end]):
        return [words[:end]]
    for size in range(2, min(len(words) // 2, 24) + 1):
        unit, start = shape[-size:], len(words) - size
        while start >= size and shape[start - size : start] == unit:
            start -= size
        has_pegs = unit.count(NAME) > 1 or 1 < unit.count(NUMBER) < size
        # Four bare letters at the end of a sentence are not two moves: "de A a C y" is Spanish.
        is_sentence = start > 0 and set(unit) == {NAME} and len(words) - start == 2 * size
        repeats = start < len(words) - size
        if has_pegs and repeats and not is_sentence and not count_marks(words[:start]):
            return [words[:start], *(words[i : i + size] for i in range(start, len(words), size))]
    return [words]
