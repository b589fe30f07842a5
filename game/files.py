"""Where the product's and the player's files live, and how they are read and replaced."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import yaml
from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent
# Wheels and stand-alone builds carry the data inside the package; a checkout has it at the root.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = _DATA / "assets"

# libyaml is some twenty times faster, which shows at start-up; not every PyYAML has it.
YamlLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_asset(name: str) -> Any:
    return yaml.load((ASSETS / name).read_bytes(), YamlLoader)


def default_config() -> Path:
    return _DATA / "config.yaml"


def shipped_config() -> Path:
    """A config.yaml beside a stand-alone program takes the place of the one inside it."""
    if getattr(sys, "frozen", False):
        program = Path(sys.executable).resolve()
        bundles = [folder for folder in program.parents if folder.suffix == ".app"]
        for place in [program, *bundles]:
            if place.with_name("config.yaml").is_file():
                return place.with_name("config.yaml")
    return default_config()


def player_folder() -> Path:
    chosen = os.environ.get("HANOI_HOME")
    if chosen:
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (Path's can raise)
    return user_data_path("hanoi-arcade", appauthor=False)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Writes a file whole or not at all: `path` keeps its old content until the block succeeds."""
    path = Path(os.path.realpath(path))  # A link stays, and the file that it points at is replaced.
    if path.exists():
        path.open("ab").close()  # A rename alone would ignore that the file is write-protected.
    # Computers that share a folder may have equal process ids, so the name is random.
    draft = path.with_name(f".hanoi-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()
