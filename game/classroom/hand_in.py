"""A pupil's hand-in is one JSON file with their best runs. docs/sets.md has its format."""

import hashlib
import json
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.classroom.set_file import results_folder
from game.core.puzzle import Puzzle
from game.files import replacing
from game.i18n import HanoiError, os_reason
from game.model import written
from game.model.players import MAX_NAME_LENGTH
from game.model.puzzle_sets import PuzzleSet, puzzle_key
from game.text import shorten

FORMAT, VERSION = "hanoi-hand-in", 1
MOST_BYTES = 4 << 20
_MOST_SECONDS = 1e9  # This keeps the sum of a pupil's times finite.
_MOST_EXTRA_MOVES = 10**9

_Kind = TypeVar("_Kind")


class HandedRun(NamedTuple):
    puzzle: Puzzle
    played: tuple[written.Way, ...]
    seconds: float
    is_helped: bool
    extra_moves: int = 0  # The undone moves and the undos count, but are not in `played`.

    @property
    def moves(self) -> int:
        return len(self.played) + self.extra_moves


class HandIn(NamedTuple):
    player: str
    author: str  # This random token tells two pupils of one name apart.
    runs: tuple[HandedRun, ...]
    earlier_names: tuple[str, ...] = ()  # The pupil handed this set in under these, oldest first.

    @property
    def tag(self) -> str:
        """Stands for the pupil in a file's name, where the name itself may lose characters."""
        return hashlib.sha256(json.dumps([self.author, self.player]).encode()).hexdigest()[:12]


def write_hand_in(puzzle_set: PuzzleSet, hand_in: HandIn, own_folder: Path) -> Path:
    """Writes beside the set, or else in a results folder inside `own_folder`.

    Returns the file, and raises HanoiError if neither place can be written.
    """
    data = _hand_in_text(puzzle_set, hand_in).encode("utf-8", "replace")
    if puzzle_set.path is not None:
        with suppress(OSError):
            return _write(_made_for_all(results_folder(puzzle_set.path)), hand_in, data)
    set_file = puzzle_set.path or Path(_for_file_name(puzzle_set.title))
    folder = own_folder / results_folder(set_file).name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return _write(folder, hand_in, data)
    except OSError as error:
        file = folder / _file_name(hand_in)
        raise HanoiError("cli.cannot_write", file=file, reason=os_reason(error)) from error


def read_hand_in(puzzle_set: PuzzleSet, file: Path) -> HandIn:
    """The runs at the set's present puzzles, not yet replayed. Raises HanoiError or OSError."""
    with file.open("rb") as stream:
        data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise HanoiError("classroom.hand_in_too_large", limit=MOST_BYTES >> 20)
    try:
        return _hand_in_of(puzzle_set, json.loads(data))
    except HanoiError:
        raise
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        is_ours = FORMAT.encode() in data
        raise HanoiError("classroom.damaged" if is_ours else "classroom.not_a_hand_in") from None


def _hand_in_text(puzzle_set: PuzzleSet, hand_in: HandIn) -> str:
    runs = [
        {
            "puzzle": puzzle_key(run.puzzle),
            "moves": written.ways_text(run.played),
            "extra_moves": run.extra_moves,
            "seconds": round(run.seconds, 2),
            "helped": run.is_helped,
        }
        for run in hand_in.runs
    ]
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "title": puzzle_set.title,
        "puzzles": [puzzle_key(named.puzzle) for named in puzzle_set.puzzles],
        "player": hand_in.player,
        "earlier_names": hand_in.earlier_names,
        "author": hand_in.author,
        "runs": runs,
    }
    return json.dumps(fields, ensure_ascii=False, indent=1) + "\n"


def _hand_in_of(puzzle_set: PuzzleSet, fields: Any) -> HandIn:
    if fields["format"] != FORMAT:
        raise HanoiError("classroom.not_a_hand_in")
    if _of_kind(int, fields["version"]) > VERSION:
        raise HanoiError("classroom.newer")
    puzzles = {puzzle_key(named.puzzle): named.puzzle for named in puzzle_set.puzzles}
    title, keys = _of_kind(str, fields["title"]), set(_of_kind(list, fields["puzzles"]))
    # A teacher may change the title or some puzzles, and two sets may share a warm-up.
    if keys != set(puzzles) and (title != puzzle_set.title or keys.isdisjoint(puzzles)):
        raise HanoiError("classroom.other_set", title=shorten(title))
    runs = tuple(
        _run_of(puzzles[run["puzzle"]], run)
        for run in _of_kind(list, fields["runs"])
        if run["puzzle"] in puzzles
    )
    earlier_names = tuple(map(_name_of, _of_kind(list, fields.get("earlier_names", []))))
    return HandIn(_name_of(fields["player"]), _of_kind(str, fields["author"]), runs, earlier_names)


def _name_of(value: object) -> str:
    return shorten(_of_kind(str, value), MAX_NAME_LENGTH) or "?"


def _run_of(puzzle: Puzzle, fields: Any) -> HandedRun:
    if not 0 <= fields["seconds"] <= _MOST_SECONDS:
        raise ValueError(fields["seconds"])
    extra_moves = _of_kind(int, fields.get("extra_moves", 0))
    if not 0 <= extra_moves <= _MOST_EXTRA_MOVES:
        raise ValueError(extra_moves)
    played = written.read_ways(_of_kind(str, fields["moves"]), puzzle)
    return HandedRun(
        puzzle, played, float(fields["seconds"]), _of_kind(bool, fields["helped"]), extra_moves
    )


def _of_kind(kind: type[_Kind], value: object) -> _Kind:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def _file_name(hand_in: HandIn) -> str:
    return f"{_for_file_name(hand_in.player)}-{hand_in.tag}.json"


def _for_file_name(text: str) -> str:
    """Keeps only letters and digits, which every system allows.

    >>> _for_file_name("../Ann Lee?"), _for_file_name("***")
    ('Ann_Lee', '_')
    """
    return "_".join(re.findall(r"\w+", text))[:32] or "_"


def _made_for_all(folder: Path) -> Path:
    """The first pupil makes the folder, and whoever may write beside it may then write in it."""
    with suppress(FileExistsError):
        folder.mkdir()
        with suppress(OSError):  # Many network shares have no modes.
            shutil.copymode(folder.parent, folder)
    return folder


def _write(folder: Path, hand_in: HandIn, data: bytes) -> Path:
    file = folder / _file_name(hand_in)
    with replacing(file) as stream:
        stream.write(data)
    for name in set(hand_in.earlier_names) - {hand_in.player}:
        with suppress(OSError):  # The table passes over an old file that stays.
            (folder / _file_name(hand_in._replace(player=name))).unlink()
    return file
