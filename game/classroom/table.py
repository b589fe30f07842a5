"""A class's table, made by replaying the moves of every hand-in."""

import os
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from game import archives
from game.archives import RefusedZip, Unpacker
from game.background import stop_if_cancelled
from game.classroom.hand_in import HandedRun, HandIn, read_hand_in
from game.classroom.set_file import results_folder
from game.core.position import Move
from game.core.puzzle import Puzzle
from game.core.timeline import MoveList, Timeline
from game.i18n import HanoiError, Message, os_reason
from game.model.attempt import Attempt
from game.model.puzzle_sets import PuzzleSet, fewest_moves

_SHORT_TAG = 4


class Solved(NamedTuple):
    moves: int
    seconds: float
    is_fewest: bool  # A run with hints never counts as one in the fewest moves.
    is_helped: bool
    timeline: Timeline


class PupilRow(NamedTuple):
    rank: int  # Pupils with equal results share a rank.
    player: str  # No two rows have the same text here.
    solved: int
    fewest: int
    seconds: float
    cells: tuple[Solved | None, ...]


class ClassTable(NamedTuple):
    set: PuzzleSet
    rows: tuple[PupilRow, ...]
    skipped: tuple[Message, ...]


class _Pupil(NamedTuple):
    name: str
    tag: str


class _Replayed(NamedTuple):
    pupil: _Pupil
    author: str
    earlier_names: tuple[str, ...]
    runs: tuple[tuple[Puzzle, Solved], ...]


_Finding = _Replayed | Message  # The message says why a file was skipped.


class ClassReader:
    """Reads the files, folders and zips in `paths`, or else the set's results folder."""

    def __init__(self, puzzle_set: PuzzleSet, paths: Iterable[Path] = ()) -> None:
        self.set = puzzle_set
        self.paths = tuple(map(Path, paths))
        self._known: dict[Path, tuple[tuple[int, ...], list[_Finding]]] = {}
        self._lock = threading.Lock()  # A cancelled job may still be reading as the next starts.

    def read(self) -> ClassTable:
        """Rereads only the files that have changed. What cannot be read goes into `skipped`."""
        findings: list[_Finding] = []
        files: dict[Path, None] = {}
        for path in self._places():
            try:
                files |= dict.fromkeys(self._files_at(path))
            except OSError as error:
                findings.append(_skipped(path, os_reason(error)))
        with self._lock:
            for file in files:
                stop_if_cancelled()
                findings += self._findings(file)
            self._known = {file: known for file, known in self._known.items() if file in files}
        rows = _rows(self.set, [each for each in findings if isinstance(each, _Replayed)])
        return ClassTable(
            self.set, rows, tuple(each for each in findings if isinstance(each, Message))
        )

    def _places(self) -> Sequence[Path]:
        if self.paths or self.set.path is None:
            return self.paths
        folder = results_folder(self.set.path)
        # The folder is made with the first hand-in. Path.exists could raise.
        return [folder] if os.path.exists(folder) else []  # noqa: PTH110

    def _files_at(self, path: Path) -> list[Path]:
        if not path.is_dir():
            return [path]
        files = (entry.file for entry in archives.in_folder(path) if entry.file)
        return sorted(file for file in files if file != self.set.path)

    def _findings(self, file: Path) -> list[_Finding]:
        try:
            status = file.stat()
            state = (status.st_mtime_ns, status.st_size, status.st_ino)
            if file not in self._known or self._known[file][0] != state:
                is_zip = archives.is_zip(file.name)
                found = list(self._in_zip(file)) if is_zip else [self._finding(file, file)]
                self._known[file] = state, found
        except OSError as error:  # It may be busy for a moment, so it is tried again next time.
            earlier = self._known[file][1] if file in self._known else []
            return [*earlier, _skipped(file, os_reason(error))]
        return self._known[file][1]

    def _in_zip(self, file: Path) -> Iterator[_Finding]:
        with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as scratch:
            try:
                entries = Unpacker(Path(scratch)).entries(file)
            except RefusedZip as refusal:
                yield _skipped(file, _why(refusal))
                return
            for entry in entries:
                stop_if_cancelled()
                if entry.refusal:
                    yield _skipped(file.joinpath(*entry.name), _why(entry.refusal))
                elif entry.file:
                    yield self._finding(entry.file, file.joinpath(*entry.name))

    def _finding(self, file: Path, shown: Path) -> _Finding:
        # A quick read lets go of the interpreter too briefly for a waiting frame to take it.
        time.sleep(0)
        try:
            return _replayed(self.set, read_hand_in(self.set, file))
        except HanoiError as error:
            return _skipped(shown, error.message)


def _skipped(file: Path, cause: Message | str) -> Message:
    return Message("classroom.skipped", file=file, cause=cause)


def _why(refusal: RefusedZip) -> Message:
    return Message(f"mark.zip_{refusal.reason}", **refusal.limits)


def _replayed(puzzle_set: PuzzleSet, hand_in: HandIn) -> _Replayed:
    names = {puzzle: name for name, puzzle in puzzle_set.puzzles}
    runs = tuple((run.puzzle, _solved(run, names[run.puzzle])) for run in hand_in.runs)
    return _Replayed(
        _Pupil(hand_in.player, hand_in.tag), hand_in.author, hand_in.earlier_names, runs
    )


def _solved(run: HandedRun, name: str) -> Solved:
    """Raises HanoiError unless the moves are legal and reach the goal."""
    attempt = Attempt(run.puzzle)
    for number, way in enumerate(run.played, 1):
        stop_if_cancelled()
        try:
            attempt.move(*way)
        except HanoiError as error:
            raise HanoiError("classroom.illegal", name=name, k=number, why=error.message) from None
    if not attempt.solved:
        raise HanoiError("classroom.unfinished", name=name)
    is_fewest = not run.is_helped and run.moves == fewest_moves(run.puzzle)
    timeline = MoveList(run.puzzle.start, tuple(map(_shared, attempt.history)))
    return Solved(run.moves, run.seconds, is_fewest, run.is_helped, timeline)


@cache
def _shared(move: Move) -> Move:
    """Makes equal moves one object. With an object a move, collecting garbage holds up a frame."""
    return move


def _rows(puzzle_set: PuzzleSet, hand_ins: Sequence[_Replayed]) -> tuple[PupilRow, ...]:
    """A pupil whose file was collected more than once gets their best run at each puzzle."""
    bests: dict[_Pupil, dict[Puzzle, Solved]] = defaultdict(dict)
    for hand_in in _under_latest_names(hand_ins):
        best = bests[hand_in.pupil]
        for puzzle, solved in hand_in.runs:
            best[puzzle] = min(best.get(puzzle, solved), solved, key=_run_order)
    labels = _labels(list(bests))
    rows = [
        _row(labels[pupil], tuple(best.get(named.puzzle) for named in puzzle_set.puzzles))
        for pupil, best in bests.items()
    ]
    rows.sort(key=lambda row: (_row_order(row), row.player))
    ranks: dict[tuple[int, int, float], int] = {}
    return tuple(
        row._replace(rank=ranks.setdefault(_row_order(row), place))
        for place, row in enumerate(rows, 1)
    )


def _under_latest_names(hand_ins: Sequence[_Replayed]) -> list[_Replayed]:
    """Leaves out each hand-in whose author has since handed in under a new name.

    The token alone cannot say so, since the copies of one player folder may share it.
    """
    by_author = defaultdict(set)
    for each in hand_ins:
        if each.earlier_names:
            by_author[each.author].add(each.earlier_names)

    def is_outdated(hand_in: _Replayed) -> bool:
        names = (*hand_in.earlier_names, hand_in.pupil.name)
        return any(earlier[: len(names)] == names for earlier in by_author[hand_in.author])

    return [each for each in hand_ins if not is_outdated(each)]


def _row(player: str, cells: tuple[Solved | None, ...]) -> PupilRow:
    solved = [cell for cell in cells if cell]
    seconds = round(sum((cell.seconds for cell in solved), 0.0), 1)
    return PupilRow(0, player, len(solved), sum(cell.is_fewest for cell in solved), seconds, cells)


def _run_order(solved: Solved) -> tuple[bool, int, float]:
    return solved.is_helped, solved.moves, solved.seconds


def _row_order(row: PupilRow) -> tuple[int, int, float]:
    return -row.solved, -row.fewest, row.seconds


def _labels(pupils: Sequence[_Pupil]) -> dict[_Pupil, str]:
    """Pupils who share a name also get as much of their files' tags as tells them apart."""
    labels = {pupil: pupil.name for pupil in pupils}
    for length in (_SHORT_TAG, None):
        uses = Counter(labels.values())
        for pupil in pupils:
            if uses[labels[pupil]] > 1:
                labels[pupil] = f"{pupil.name} #{pupil.tag[:length]}"
    return labels
