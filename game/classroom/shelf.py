"""The sets on a player's map. Each is remembered whole, so that it plays while its file is away."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.classroom.set_file import parse_set, read_set, set_text
from game.model.challenge import levels_of
from game.model.puzzle_sets import PuzzleSet

# A choice's name is one of these and a set's path. The path is written as JSON, since it may hold
# bytes that are not Unicode. An empty value stands for no choice.
_KEPT, _OWED = "set ", "owed "


def kept_name(puzzle_set: PuzzleSet) -> str:
    """The choice that holds the set's text."""
    return _KEPT + json.dumps(str(puzzle_set.path))


def owed_name(puzzle_set: PuzzleSet) -> str:
    """The choice that says that the latest hand-in has not reached the set's folder."""
    return _OWED + json.dumps(str(puzzle_set.path))


def kept_texts(choices: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in choices.items() if name.startswith(_KEPT) and text}


def kept_sets(texts: Mapping[str, str]) -> list[PuzzleSet]:
    """The sets by title, without any that are garbled. This may search, so it is for a job."""
    sets = []
    for name, text in texts.items():
        with suppress(ValueError):
            sets.append(_parsed(text, Path(json.loads(name.removeprefix(_KEPT)))))
    return sorted(sets, key=lambda each: (each.title.casefold(), str(each.path)))


def fetch(path: Path) -> tuple[PuzzleSet, str]:
    """Reads a set's file, and returns the set with the text to remember. It is for a job."""
    path = path.resolve()
    text = set_text(read_set(path))
    return _parsed(text, path), text


@lru_cache(maxsize=64)
def _parsed(text: str, path: Path) -> PuzzleSet:
    puzzle_set = parse_set(text, path)
    for level in levels_of(puzzle_set):
        _ = level.par_seconds  # This fills the cache here, so that no frame has to search.
    return puzzle_set
