"""The `hanoi` program. It imports only what the command that was typed needs."""

import gc
import sys
from collections.abc import Sequence

__all__ = ["main"]

# With Python's own threshold of 700, a launch spends a tenth of its time collecting garbage.
OBJECTS_A_COLLECTION = 10_000


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit code."""
    gc.set_threshold(OBJECTS_A_COLLECTION)
    from game.cli.dispatch import run  # Imports make most of the objects, so they come second.

    return run(list(sys.argv[1:] if argv is None else argv))
