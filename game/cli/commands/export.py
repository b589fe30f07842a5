"""`hanoi export` writes the board or a lesson as a GIF or a PNG, or a puzzle set as a PDF."""

from pathlib import Path
from typing import NamedTuple

from game.cli.arguments import (
    AT,
    SPEED,
    Argument,
    Command,
    choice,
)
from game.cli.console import ProgressLine, tell
from game.cli.flags.lesson import LESSON_FLAGS, LESSON_PUZZLE_FLAGS, LESSONS, LessonFlags
from game.cli.flags.players import player_name
from game.cli.flags.searches import require_watchable
from game.cli.signals import ENDING, unwinding_on
from game.cli.window import hide_pygame_greeting
from game.config.load import Config
from game.config.values import Settings
from game.core.puzzle import MAX_DISKS
from game.i18n import HanoiError, Translator
from game.routes import Route, ToAutoplay

_PICTURE_FLAGS = (
    *LESSON_PUZZLE_FLAGS,
    choice("--view", ("board", *LESSONS)),
    SPEED,
    AT,
    *LESSON_FLAGS,
)
ARGUMENTS = (
    Argument("out", "OUT.gif|OUT.png|OUT.pdf"),
    Argument("--set", "FILE", help_key="worksheet.help_set", field="set_file"),
    *_PICTURE_FLAGS,
)


class Request(NamedTuple):
    out: str
    set_file: str | None
    view: str | None
    speed: float | None
    at: int | None
    lesson_flags: LessonFlags
    player: str | None  # This can be given only before the command.


def run(request: Request, config: Config, tr: Translator) -> int:
    player_name(request.player)  # A picture has no player, but a bad name is still refused.
    if request.set_file is not None or Path(request.out).suffix.lower() == ".pdf":
        return _write_worksheet(request, tr)
    route = _route(request, config.settings)
    hide_pygame_greeting()
    from game.app.export import export

    with unwinding_on(ENDING), ProgressLine("export.drawing", tr) as progress:
        frames = export(config, route, Path(request.out), request.at, progress)
    tell(tr("export.done", file=request.out, n=frames))
    return 0


def _write_worksheet(request: Request, tr: Translator) -> int:
    out = Path(request.out)
    if out.suffix.lower() != ".pdf":
        raise HanoiError("worksheet.needs_pdf", file=out)
    if not request.set_file:
        raise HanoiError("worksheet.needs_set")
    if flags := _picture_flags(request):
        raise HanoiError("worksheet.not_for_pdf", flag=flags[0])
    hide_pygame_greeting()
    from game.classroom.set_file import read_set
    from game.ui.worksheet import write_worksheet

    with unwinding_on(ENDING):
        pages = write_worksheet(out, read_set(Path(request.set_file)), tr)
    tell(tr("worksheet.done", file=request.out, n=pages))
    return 0


def _picture_flags(request: Request) -> list[str]:
    """Lists the flags that were given and that only a picture can use."""
    lesson = request.lesson_flags
    values = request._asdict() | lesson._asdict() | lesson.puzzle_flags._asdict()
    values["and_or"] = lesson.and_or or None  # A switch that is not given is False.
    return [
        flag.name
        for flag in _PICTURE_FLAGS
        if values[flag.field or flag.name.removeprefix("--").replace("-", "_")] is not None
    ]


def _route(request: Request, settings: Settings) -> Route:
    flags, view = request.lesson_flags, request.view or "board"
    flags.require_only_for(view, "--view")
    if view in LESSONS:
        return flags.route(view, settings)
    puzzle = flags.with_disks(MAX_DISKS).puzzle(settings)
    require_watchable(puzzle, request.at)
    return ToAutoplay(puzzle, paused=True)


COMMAND = Command(ARGUMENTS, Request, run)
