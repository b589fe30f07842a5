"""Reads the settings, runs a command line, and turns a refusal into a message."""

import os
import sys
from pathlib import Path

from game.cli.console import discard, prepare_streams, tell, until_pipe_closes
from game.config.load import Config
from game.files import player_folder
from game.i18n import HanoiError, Translator, os_reason

_REFUSED, _INTERRUPTED = 2, 130
_MOST_PROBLEMS_TOLD = 20


def run(words: list[str]) -> int:
    """Returns the exit code."""
    prepare_streams()
    tr = Translator("auto")
    code = 0
    try:
        config = _read_settings(words)
        tr = Translator(config.settings.language)
        with until_pipe_closes():
            code = _run_command(words, config, tr) if words else _open_menu(config, tr)
    except HanoiError as error:
        tell(tr(error.message))
        return _REFUSED
    except KeyboardInterrupt:
        discard(sys.stdout)
        return _INTERRUPTED
    except OSError as error:
        discard(sys.stdout)
        tell(tr("cli.system_error", reason=os_reason(error)))
        return _REFUSED
    return code


def _read_settings(words: list[str]) -> Config:
    """The settings come first, because they give the language of the help and of any mistake."""
    if not words:  # A plain `hanoi` opens sooner if it never loads the parser.
        return Config(player_folder())
    from game.cli.parsing import settings_flags

    flags = settings_flags(words)
    config = Config(player_folder(), flags.file)
    config.apply_flag("--lang", "language", flags.language)
    return config


def _open_menu(config: Config, tr: Translator) -> int:
    from game.cli.window import open_window

    _tell_problems(config, tr)
    return open_window(config, [])


def _open_file(path: Path, config: Config, tr: Translator) -> int:
    from game.app.drops import route_for
    from game.cli.window import open_window

    _tell_problems(config, tr)
    return open_window(config, [route_for(path)])


def _run_command(words: list[str], config: Config, tr: Translator) -> int:
    from game.cli.commands import NAMES
    from game.cli.parsing import parse

    # A desktop passes a file that was dropped on the program's icon as the only argument.
    if len(words) == 1 and words[0] not in NAMES and os.path.isfile(words[0]):  # noqa: PTH113 (Path's can raise)
        return _open_file(Path(words[0]), config, tr)
    try:
        line = parse(words, tr)
    except SystemExit:  # --help or --version has been answered. A mistake raises HanoiError.
        return 0
    config.apply_flag("--speed", "speed_ms", line.speed_ms)
    _tell_problems(config, tr)
    # A window opens despite bad settings, and shows them. Anything else would hide their effect.
    if config.errors and not line.command.opens_window(line.request):
        return _REFUSED
    return line.command.run(line.request, config, tr)


def _tell_problems(config: Config, tr: Translator) -> None:
    for problem in (config.errors + config.warnings)[:_MOST_PROBLEMS_TOLD]:
        tell(tr(problem))
