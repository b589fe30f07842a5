"""Opening a folder or a file with the program that the system has for it."""

import os
import subprocess
import sys
from pathlib import Path


def open_with_system(path: Path) -> None:
    """May wait until that program ends. Raises OSError or CalledProcessError if there is none."""
    # An absolute path cannot be taken for an option or an address.
    path = path.resolve(strict=True)
    if sys.platform == "win32":
        os.startfile(path)
    else:
        program, silent = "open" if sys.platform == "darwin" else "xdg-open", subprocess.DEVNULL
        subprocess.run([program, path], stdin=silent, stdout=silent, stderr=silent, check=True)
