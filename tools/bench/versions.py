"""Finds, exports and runs the versions of the game that are measured."""

import compileall
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tools.desktop import ROOT

# The targets for the slowest steps are shares of this release's times.
RELEASE = "684528c"


class Version(NamedTuple):
    name: str
    root: Path

    def python(self, environment: dict[str, str], *arguments: object) -> bytes:
        """Runs Python in this version's folder, and returns what it printed."""
        command = [sys.executable, *map(str, arguments)]
        try:
            return subprocess.check_output(
                command, env=environment, cwd=self.root, stderr=subprocess.PIPE
            )
        except subprocess.CalledProcessError as error:
            # An older version is expected to fail at some jobs, and then this is not shown.
            error.add_note(error.stderr.decode(errors="replace"))
            raise


class Bench(NamedTuple):
    scratch: Path
    ours: Version
    other: Version | None
    passes: int

    @property
    def versions(self) -> list[Version]:
        return [self.ours, self.other] if self.other else [self.ours]


def checkout() -> Version:
    return _compiled(Version("this checkout", ROOT))


def find_commit(name: str) -> str | None:
    """Returns the commit's short hash, or None if this checkout does not have it."""
    command = [
        "git",
        "rev-parse",
        "--short=7",
        "--verify",
        "--end-of-options",
        f"{name}^{{commit}}",
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    return None if done.returncode else done.stdout.strip()


def export(commit: str, scratch: Path) -> Version:
    version = Version(commit, scratch / commit)
    if not version.root.exists():
        version.root.mkdir()
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=version.root, check=True)
    return _compiled(version)


def _compiled(version: Version) -> Version:
    """An installed game has its bytecode ready, so compiling must not be timed."""
    compileall.compile_dir(version.root / "game", quiet=1)
    return version
