"""python -m tools.bench [solver] [files] [window]. Needs Linux, gcc and Xvfb."""

import compileall
import os
import sys
import tempfile
from pathlib import Path

from tools.bench import files, solver, window
from tools.desktop import ROOT

PARTS = {"solver": solver.rows, "files": files.rows, "window": window.rows}


def main() -> int:
    print("| Job | Ours | Baseline | Result | Target | Met |\n|---|---|---|---|---|---|")
    misses = 0
    compileall.compile_dir(ROOT / "game", quiet=1)  # as an install does
    os.environ.pop("PYTHONUNBUFFERED", None)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ |= {"HANOI_HOME": scratch, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        for part in sys.argv[1:] or PARTS:
            for row in PARTS[part](Path(scratch)):
                print(
                    "|",
                    " | ".join(row[:5]),
                    "|",
                    "yes" if row.is_met else "**no**",
                    "|",
                    flush=True,
                )
                misses += not row.is_met
    return int(misses > 0)


sys.exit(main())
