"""The `hanoi` program. It imports only what the command that was typed needs."""

import gc
import sys
from collections.abc import Sequence

__all__ = ["main"]

# With Python's own threshold of 700, a launch spends a tenth of its time collecting garbage.
# Every second collection takes the middle generation, which keeps that pause short and frees closed
# scenes sooner. A full collection stays rare.
GC_THRESHOLDS = 10_000, 0, 60


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit code."""
    gc.set_threshold(*GC_THRESHOLDS)
    from game.cli.dispatch import run  # Imports make most of the objects, so they come second.

    return run(list(sys.argv[1:] if argv is None else argv))
