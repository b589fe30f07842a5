"""Lists the files in a folder or a zip as one tree, in which a zip is one more folder.

An entry is unpacked to a numbered file, and its own name is only reported. So no name, however it
is spelt, can lead outside the scratch folder or overwrite another entry.
"""

import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

# The limits are for one zip together with the zips inside it.
MOST_BYTES = 500 << 20
MOST_ENTRIES = 20_000
MOST_DEPTH = 3

_CLUTTER = ("__MACOSX", "__pycache__", "node_modules", "venv", "Thumbs.db", "desktop.ini")
_IS_ENCRYPTED, _HAS_UTF8_NAME = 0x1, 0x800
_DAMAGE = (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error)

Name = tuple[str, ...]


class RefusedZip(Exception):
    """`reason` is "too_large", "too_many", "too_deep", "encrypted" or "damaged"."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason
        # A message about any of the reasons may name these.
        self.limits = {"megabytes": MOST_BYTES >> 20, "entries": MOST_ENTRIES, "depth": MOST_DEPTH}


class Member(NamedTuple):
    name: Name  # These are the parts of its path, below the folder or zip that was listed.
    file: Path | None  # A folder has none, and nor has an inner zip that was refused.
    refusal: RefusedZip | None = None


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def in_folder(folder: Path, name: Name = ()) -> Iterator[Member]:
    """All that is in a folder, less hidden files, with its zips left closed."""
    for path in folder.iterdir():
        if _is_clutter(path.name):
            continue
        if path.is_file():
            yield Member((*name, path.name), path)
        elif path.is_dir():
            yield Member((*name, path.name), None)
            # A link may lead round in a circle.
            if not path.is_symlink() and os.access(path, os.R_OK | os.X_OK):
                yield from in_folder(path, (*name, path.name))


class Unpacker:
    """Unpacks into `scratch`, a folder that the caller makes and removes."""

    def __init__(self, scratch: Path) -> None:
        self._places = (scratch / str(number) for number in count())
        self._bytes = self._entries = 0

    def entries(self, path: Path) -> list[Member]:
        """All that is in a folder or a zip, less hidden files. Raises RefusedZip or OSError."""
        found = self._in_folder(path) if path.is_dir() else self._in_zip(path, (), depth=1)
        return sorted(found, key=lambda entry: entry.name)

    def _in_folder(self, folder: Path) -> Iterator[Member]:
        for entry in in_folder(folder):
            yield from self._opened(entry.file, entry.name, depth=0) if entry.file else [entry]

    def _opened(self, file: Path, name: Name, depth: int) -> list[Member]:
        """One bad zip among many is only marked, so that the others can still be read."""
        if not is_zip(name[-1]):
            return [Member(name, file)]
        try:
            return [Member(name, None), *self._in_zip(file, name, depth + 1)]
        except RefusedZip as refusal:
            return [Member(name, None, refusal)]
        except OSError:
            return [Member(name, None, RefusedZip("damaged"))]

    def _in_zip(self, file: Path, name: Name, depth: int) -> Iterator[Member]:
        if depth > MOST_DEPTH:
            raise RefusedZip("too_deep")
        if depth == 1:
            self._bytes = self._entries = 0
        try:
            with ZipFile(file) as archive:
                self._make_room_for(archive.infolist())
                for info in archive.infolist():
                    parts = _parts_of(info)
                    if not parts or any(map(_is_clutter, parts)):
                        continue
                    if info.orig_filename.endswith(("/", "\\")) and not info.file_size:
                        yield Member(name + parts, None)
                    else:
                        yield from self._opened(self._unpacked(archive, info), name + parts, depth)
        except _DAMAGE as error:
            raise RefusedZip("damaged") from error

    def _make_room_for(self, infos: list[ZipInfo]) -> None:
        """The stated sizes can be trusted, since zipfile never reads an entry past its own."""
        size = sum(info.file_size for info in infos)
        if self._entries + len(infos) > MOST_ENTRIES:
            raise RefusedZip("too_many")
        if self._bytes + size > MOST_BYTES:
            raise RefusedZip("too_large")
        if any(info.flag_bits & _IS_ENCRYPTED for info in infos):
            raise RefusedZip("encrypted")
        # A stand-alone build has no other method, and zipfile unpacks those without a bound.
        if any(info.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for info in infos):
            raise RefusedZip("damaged")
        self._entries += len(infos)
        self._bytes += size

    def _unpacked(self, archive: ZipFile, info: ZipInfo) -> Path:
        place = next(self._places)
        with archive.open(info) as source, place.open("wb") as target:
            shutil.copyfileobj(source, target)
        return place


def _is_clutter(part: str) -> bool:
    return part.startswith(".") or part in _CLUTTER


def _parts_of(info: ZipInfo) -> Name:
    return tuple(part for part in re.split(r"[/\\]", _name_of(info)) if part.strip("."))


def _name_of(info: ZipInfo) -> str:
    """Without the flag, a Mac has written UTF-8, a Chinese Windows GBK, and others cp437."""
    if not info.flag_bits & _HAS_UTF8_NAME:
        for encoding in ("utf-8", "gbk"):
            with suppress(UnicodeError):
                return info.orig_filename.encode("cp437").decode(encoding)
    return info.orig_filename
