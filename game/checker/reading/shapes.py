"""A phrase's shape: the words that stay, with a slot for each word that may vary."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from game.checker.reading.words import MARKS, NAME, NUMBER, Words, slot_of

_DISKS_SAID = re.compile(
    r"(?<![第为] )\b(\d\d?) (?:dis[kc]s|plates|rings|个 (?:圆 )?[盘碟]|[层阶])(?! \d)"
    r"|(?:dis[kc]s|height|[盘层].{0,6}数|盘 子|\bn\b)[^:=?\d]{0,30}(?:\(.{0,16})?[:=?][ >]+(\d\d?)$"
)


def shapes_of(phrases: list[Words], known_names: Iterable[str] = ()) -> list[Words]:
    names = _learn_names(phrases[:2000]).union(known_names)
    return [tuple(NAME if word in names else slot_of(word) for word in words) for words in phrases]


def fixed_words(shape: Words) -> set[str]:
    return set(shape) - {NAME, NUMBER}


def disks_said(words: Words) -> int:
    """How many disks a title or a prompt speaks of, as in "Solving 4 disks"; 0 if it does not."""
    said = _DISKS_SAID.search(" ".join(words[:60]))
    return int(said[1] or said[2]) if said else 0


def _learn_names(phrases: list[Words]) -> set[str]:
    """A peg is left and entered, so its name turns up in two places of lines that are alike."""
    alike = defaultdict(list)
    for words in phrases:
        alike[tuple(word.isalpha() or slot_of(word) for word in words)].append(words)
    names = set()
    for rows in (rows for rows in alike.values() if len(rows) > 2):
        columns = [c for c in map(Counter, zip(*rows, strict=True)) if len(c) > 1]
        places = Counter(word for column in columns for word in column)
        for column in (c for c in columns if any(places[word] > 1 for word in c)):
            names |= {word for word in column if word.isalpha() and column[word] + places[word] > 2}
    return names - MARKS
