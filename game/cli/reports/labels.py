"""A table names each file by the part of its path that differs from the others."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePath

from game.text import printable

_WIDTH = 40


def labels(names: Sequence[str]) -> list[str]:
    """Different paths always get different labels.

    >>> labels(["class/ann/week3/hanoi.py", "class/bob/week3/hanoi.py"])
    ['ann', 'bob']
    """
    if len(set(map(PurePath, names))) < 2:
        return [printable(name) for name in names]
    texts = differing_parts(names)
    if max(map(len, texts)) > _WIDTH:
        texts = _without_shared_ends(texts)
    cuts = {text: text if len(text) <= _WIDTH else text[: _WIDTH - 1] + "…" for text in texts}
    uses = Counter(cuts.values())
    return [printable(cuts[text] if uses[cuts[text]] == 1 else text) for text in texts]


def differing_parts(names: Sequence[str]) -> list[str]:
    """Each path in full, less the folders and the file name that they all share."""
    paths = [PurePath(name).parts for name in names]
    if len(set(paths)) < 2:
        return list(names)
    spare = min(map(len, paths)) - 1  # Each keeps at least one part of its path.
    head = min(_shared(paths), spare)
    tail = min(_shared([path[::-1] for path in paths]), spare - head)
    return [str(PurePath(*path[head : len(path) - tail])) for path in paths]


def _shared(sequences: Sequence[Sequence[str]]) -> int:
    """Counts the leading items that all the sequences have in common."""
    places = zip(*sequences, strict=False)
    return len(list(takewhile(lambda items: len(set(items)) == 1, places)))


def _without_shared_ends(texts: list[str]) -> list[str]:
    """Cuts a shared start or end only if it is long, as a short one may be part of a name."""
    if (head := _shared(texts)) > _WIDTH // 2:
        texts = ["…" + text[head - 8 :] for text in texts]
    if (tail := _shared([text[::-1] for text in texts])) > _WIDTH // 2:
        texts = [text[: len(text) - tail + 4] + "…" for text in texts]
    return texts
