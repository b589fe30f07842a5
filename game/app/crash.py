"""An unexpected error: write it down, and tell the player where."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pygame

from game import __version__
from game.i18n import Translator


def report_crash(error: Exception, home: Path | None, tr: Translator) -> None:
    """The log goes into `home`, or else into a temporary folder."""
    log = _write_log(error, home)
    text = tr("ui.crashed", file=log) if log else tr("ui.crashed_no_log", error=repr(error))
    print(f"hanoi: {text}", file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(tr("ui.product"), text, "error", buttons=(tr("ui.ok"),))


def _write_log(error: Exception, home: Path | None) -> Path | None:
    report = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S} hanoi {__version__}, pygame-ce {pygame.version.ver}, "
        f"Python {platform.python_version()}, {platform.platform()}\n"
        f"{''.join(traceback.format_exception(error))}\n"
    )
    for folder in (home, None):
        with suppress(OSError):
            log = (folder or Path(tempfile.mkdtemp(prefix="hanoi-"))) / "hanoi.log"
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8", errors="replace") as stream:
                stream.write(report)
            return log
    return None
