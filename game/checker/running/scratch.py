"""The empty folder that a program runs in, and the files that it misses there."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from game.checker.judging.grade import Trial
from game.checker.running.failure import decoded
from game.i18n import Message
from game.text import shorten

_MOST_SOURCE_BYTES = 1 << 16
_STRING = re.compile(r"""["']([^"'\n]{1,200})["']""")
# The languages look for these files beside the source, and find them.
_IMPORT = re.compile(r"#\s*include.*|\brequire\(.*?\)|\bimport\b.*")


@contextmanager
def scratch_folder() -> Iterator[str]:
    """A new folder, which is removed afterwards if the program has left that possible."""
    folder = TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True)
    try:
        yield folder.name
    finally:
        # Folders that are nested very deeply, or locked, get past `ignore_cleanup_errors`.
        with suppress(OSError, RecursionError):
            folder.cleanup()


def with_missed_file(trial: Trial, program: Path) -> Trial:
    """Adds a note if the run may have failed for want of a file that lies beside the program."""
    if trial.report:
        return trial
    message = trial.outcome.message
    names = _files_named_in(program)
    if message.key == "run.crashed":  # A crash report names the file if that is its reason.
        names = [name for name in names if name in str(message.values["text"])]
    notes = [Message("run.file_beside", name=shorten(name)) for name in names[:1]]
    return trial._replace(notes=(*trial.notes, *notes))


def _files_named_in(program: Path) -> list[str]:
    """The strings in the source that are paths from its own folder to a file."""
    try:
        with program.open("rb") as file:
            source = decoded(file.read(_MOST_SOURCE_BYTES))
    except OSError:
        return []
    names = _STRING.findall(_IMPORT.sub("", source))
    relative = (name for name in names if not Path(name).is_absolute() and name != program.name)
    # Path.is_file would raise an error for a string that is too long to be a name.
    return [name for name in relative if os.path.isfile(program.parent / name)]  # noqa: PTH113
