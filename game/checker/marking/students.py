"""Shares out the files of folders and zips among students, as learning platforms lay them out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from typing import NamedTuple

from game import archives
from game.archives import Member, Name, RefusedZip, Unpacker
from game.checker.errors import Unreadable
from game.checker.marking.sources import LANGUAGES, SourceFile, programs_among, suffix_of
from game.i18n import HanoiError, Message, os_reason

# Moodle, Blackboard and Canvas put the student before the name that the file was handed in with.
_PREFIXED = [
    re.compile(pattern)
    for pattern in (
        r"(?P<student>.+_\d+)_assignsubmission_[a-z]+_?(?P<name>.*)",
        r"[^_]+_(?P<student>.+?)_[^_]+_\d{4}(?:-\d\d){5}_?(?P<name>.*)",
        r"(?P<student>[^_.]+(?:_(?:LATE|late))?_\d+)_(?:\d{4,}|text|link)_?(?P<name>.*)",
    )
]
# A loose file of these kinds is a student's work, though not one that can be run.
_OTHER_WORK = re.compile(
    r"(?!readme).*\.(?:pdf|docx?|odt|rtf|pages|txt|ipynb|png|jpe?g|rar|7z|gz|cs|go|rs|rb|kt|php)",
    re.IGNORECASE,
)


class File(NamedTuple):
    name: Name  # This is its path within the student's work, less any platform's prefix.
    path: Path  # It can be read here.
    shown: str  # The teacher finds it here, perhaps inside a zip.


class Student(NamedTuple):
    place: PurePath  # The student is named by the part of this path that the others lack.
    files: list[File]
    problem: HanoiError | None = None  # This says why some or all of the work cannot be opened.
    program: Name | None = None  # If one program was named, the other files only serve it.

    def sources(self) -> list[SourceFile]:
        return _sources(self.files)


def find_students(paths: Sequence[str], scratch: Path) -> list[Student]:
    """Zips are unpacked into `scratch`. Raises HanoiError for a path that cannot be opened."""
    unpacker, students = Unpacker(scratch), list[Student]()
    is_alone = len(paths) == 1
    for path in map(Path, paths):
        try:
            if path.is_dir() or archives.is_zip(path.name):
                students += _students_in(path, unpacker.entries(path), is_alone)
            else:
                path.stat()
                students.append(_with_neighbours(path))
        except RefusedZip as refusal:
            raise HanoiError("check.about", file=path, problem=_why(refusal).message) from None
        except OSError as error:
            problem = Unreadable("check.cannot_open", reason=os_reason(error))
            if is_alone:
                raise HanoiError("check.about", file=path, problem=problem.message) from None
            students.append(Student(path, [], problem))
    return students


def _students_in(root: Path, entries: list[Member], is_alone: bool) -> Iterator[Student]:
    depth = _wrapping(entries)
    entries = [entry for entry in entries if len(entry.name) > depth or entry.refusal]
    if not _is_class(root, entries, depth, is_alone):
        if is_alone and not entries:
            raise HanoiError("check.about", file=root, problem=Message("mark.empty"))
        folders = entries[0].name[:depth] if entries and is_alone else ()
        yield _student(root.joinpath(*folders), root, entries, depth)
        return
    has_sections = _has_sections(entries, depth)
    shares: dict[str, list[Member]] = {}
    for entry in entries:
        shares.setdefault(_owner(entry.name[depth]), []).append(entry)
    folder = root.joinpath(*entries[0].name[:depth])
    loose = [entry for entry in entries if len(entry.name) == depth + 1 and entry.file]
    loose_files = _files(root, loose, depth)
    stems = {PurePath(e.name[-1]).stem for e in loose if suffix_of(e.name) in LANGUAGES}
    for owner, share in shares.items():
        first = share[0]
        if has_sections and any(suffix_of(entry.name) in LANGUAGES for entry in share):
            yield from _students_in(root, share, is_alone=True)
        elif first not in loose or _unprefixed(first.name[depth]):
            yield _student(folder / owner, root, share, depth)
        elif suffix_of(first.name) in LANGUAGES:
            yield _lone(folder / owner, _files(root, [first], depth)[0], loose_files)
        elif _OTHER_WORK.fullmatch(owner) and PurePath(owner).stem not in stems:
            yield _student(folder / owner, root, share, depth)


def _wrapping(entries: list[Member]) -> int:
    """Counts the folders around everything, such as the one that a zipped folder unpacks to."""
    depth = 0
    while True:
        below = [entry.name[depth:] for entry in entries if len(entry.name) > depth]
        tops = {name[0] for name in below}
        if len(tops) != 1 or all(len(name) == 1 for name in below) or _unprefixed(tops.pop()):
            return depth
        depth += 1


def _is_class(root: Path, entries: list[Member], depth: int, is_alone: bool) -> bool:
    """Whether a path holds the work of many students, and not of one."""
    names = [entry.name[depth:] for entry in entries]
    if any(_unprefixed(name[0]) for name in names):
        return True
    if _unprefixed(root.name):
        return False
    files = _files(root, entries, depth)
    has_loose_source = any(len(f.name) == 1 and suffix_of(f.name) in LANGUAGES for f in files)
    if not has_loose_source:
        folders = {f.name[0] for f in files if suffix_of(f.name) in LANGUAGES}
        return len(folders) > 1 or (is_alone and bool(names) and "src" not in folders)
    return is_alone and len(programs_among(_sources(files))) > 1


def _has_sections(entries: list[Member], depth: int) -> bool:
    """Whether each folder is a class's section. Students' names differ, and exercises' recur."""
    programs = [entry.name[depth:] for entry in entries if suffix_of(entry.name) in LANGUAGES]
    if not programs or any(len(name) < 3 or _unprefixed(name[0]) for name in programs):
        return False
    folders = {name[:2] for name in programs}
    outer, inner = (Counter(names) for names in zip(*folders, strict=True))
    return len(outer) > 1 and min(outer.values()) > 1 and max(inner.values()) == 1


def _unprefixed(name: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(name) for pattern in _PREFIXED)), None)


def _owner(name: str) -> str:
    """
    >>> _owner("leeann_4711_90210_Hanoi.java"), _owner("ann")
    ('leeann_4711', 'ann')
    """
    match = _unprefixed(name)
    return match["student"] if match else name


def _own_name(name: str) -> str:
    """Canvas also numbers a file that is handed in again.

    >>> _own_name("leeann_4711_90210_moves-2.h")
    'moves.h'
    """
    match = _unprefixed(name)
    return re.sub(r"-\d+(?=\.\w+$)", "", match["name"]) or "work" if match else name


def _files(root: Path, entries: list[Member], depth: int) -> list[File]:
    return [
        File((_own_name(name[depth]), *name[depth + 1 :]), file, str(root.joinpath(*name)))
        for name, file, _ in entries
        if file
    ]


def _student(place: PurePath, root: Path, entries: list[Member], depth: int) -> Student:
    refusal = next((entry.refusal for entry in entries if entry.refusal), None)
    return Student(place, _files(root, entries, depth), _why(refusal) if refusal else None)


def _with_neighbours(path: Path) -> Student:
    program = File((_own_name(path.name),), path, str(path))
    if suffix_of(program.name) not in LANGUAGES or not path.is_file():
        return Student(path, [program] if path.is_file() else [])
    beside = [File((p.name,), p, str(p)) for p in path.parent.iterdir() if p.is_file()]
    return _lone(path, program, beside)


def _lone(place: PurePath, program: File, neighbours: list[File]) -> Student:
    """A lone program keeps the files beside it that it names, such as a header."""
    try:
        source = SourceFile.read(program.name, program.path)
    except OSError as error:
        return Student(place, [], Unreadable("check.cannot_open", reason=os_reason(error)))

    words = set(re.findall(r"\w+", source.code))

    def is_named(file: File) -> bool:
        stem = PurePath(file.name[-1]).stem
        is_class = suffix_of(file.name) == ".java" and stem in words
        return is_class or file.name[-1] in source.text or source.imports(stem)

    named = [file for file in neighbours if file.name != program.name and is_named(file)]
    return Student(place, [program, *named], program=program.name)


def _sources(files: list[File]) -> list[SourceFile]:
    sources = []
    for file in files:
        if suffix_of(file.name) in LANGUAGES:
            with suppress(OSError):  # The file is reported when it cannot be copied to be run.
                sources.append(SourceFile.read(file.name, file.path))
    return sources


def _why(refusal: RefusedZip) -> Unreadable:
    return Unreadable(f"mark.zip_{refusal.reason}", **refusal.limits)
