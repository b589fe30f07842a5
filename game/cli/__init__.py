"""The `hanoi` program. It imports only what the command that was typed needs."""

import gc
import sys
from collections.abc import Sequence

__all__ = ["main"]

# A collection of garbage holds up whichever frame it falls in. So every second one takes the middle
# generation, which then never has more than a few thousand objects, and a full one is rare.
GC_THRESHOLDS = 2000, 0, 300


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit code."""
    gc.set_threshold(*GC_THRESHOLDS)
    from game.cli.dispatch import run  # Imports make most of the objects, so they come second.

    return run(list(sys.argv[1:] if argv is None else argv))
