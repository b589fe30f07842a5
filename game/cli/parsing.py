"""Reads a command line into a command and its request.

Help and mistakes are in the user's language. The help is worded only when it is asked for.
"""

import argparse
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, get_type_hints

from game import __version__
from game.cli import commands
from game.cli.arguments import PLAYER, Argument, Command, Reader, like_setting
from game.config.values import KINDS, Value
from game.i18n import LANGUAGES, HanoiError, Translator
from game.text import shorten

_CONFIG = Argument("--config", "FILE")
_LANG = Argument("--lang", "|".join(LANGUAGES), like_setting("language"), help_key="language.help")
_VERSION = Argument("--version")
_HELP = Argument("--help", short="-h")
_EVERYWHERE = (_CONFIG, _LANG, _VERSION, _HELP)
_BEFORE_THE_COMMAND = (PLAYER, *_EVERYWHERE)
_COMMAS = (",", "，", "、")


class SettingsFlags(NamedTuple):
    file: Path | None
    language: Value | None


class CommandLine(NamedTuple):
    command: Command[Any]
    request: Any
    speed_ms: float | None


def settings_flags(words: list[str]) -> SettingsFlags:
    """Finds --config and --lang anywhere in the line. A bad language is left for `parse`."""
    values, _ = _Parser("hanoi", [_CONFIG, _LANG._replace(reader=None)]).read(words)
    file = Path(values["config"]) if values["config"] else None
    return SettingsFlags(file, KINDS["language"].read(values["lang"] or ""))


def parse(words: list[str], tr: Translator) -> CommandLine:
    """Raises HanoiError for a mistake, and SystemExit once it has printed the help or version."""
    try:
        return _parse(words)
    except _HelpWanted as wanted:
        _print_help(wanted.command, tr)
        raise SystemExit from None
    except _BadValue as bad:
        # In `solve --colour red`, argparse takes "red" for the disks, but the flag is at fault.
        unknown = _unknown_flags(words)
        raise (_mistake("cli.unexpected", unknown[0]) if unknown else bad.error) from None


def _parse(words: list[str]) -> CommandLine:
    top = _Parser("hanoi", _BEFORE_THE_COMMAND)
    top.add_argument("command_words", nargs=argparse.PARSER).required = False
    values, unexpected = top.read(words)
    if values["command_words"]:
        name, *rest = values["command_words"]
        command = _command_named(name)
        parser = _Parser(f"hanoi {name}", [*command.arguments, *_EVERYWHERE])
        rest = _with_lists_joined(rest, command.arguments)
        own_values, own_unexpected = parser.read(rest, earlier={"player": values["player"]})
        values, unexpected = own_values, unexpected + own_unexpected
    else:
        command = commands.load("menu")
    # argparse ends a list of files at the first flag, and does not expect those that follow.
    lists = [argument.name for argument in command.arguments if argument.nargs in ("+", "*")]
    if lists and all(word == "-" or not word.startswith("-") for word in unexpected):
        values[lists[0]] += unexpected
    elif unexpected:
        raise _mistake("cli.unexpected", " ".join(unexpected))
    return CommandLine(command, _filled(command.request, values), values.get("speed"))


def _command_named(name: str) -> Command[Any]:
    if name not in commands.NAMES:
        # repr spells out a character that cannot be seen, which may be the whole mistake.
        raise _mistake("cli.no_such_command", repr(name).removeprefix("'").removesuffix("'"))
    return commands.load(name)


def _filled(record: Any, values: Mapping[str, object]) -> Any:
    """Makes a NamedTuple of the type `record`, as `Command` describes."""
    fields = {}
    for name, kind in get_type_hints(record).items():
        if hasattr(kind, "_fields"):
            fields[name] = _filled(kind, values)
        elif name in values:
            fields[name] = values[name]
    return record(**fields)


def _with_lists_joined(words: list[str], arguments: Sequence[Argument]) -> list[str]:
    """Joins the pieces of a list such as `--heights 5, 1, 3`, which the shell splits at spaces."""
    list_flags = {argument.name for argument in arguments if argument.takes_list}
    joined: list[str] = []
    for word in words:
        is_in_list = len(joined) > 1 and joined[-2] in list_flags and not word.startswith("-")
        if is_in_list and (joined[-1].endswith(_COMMAS) or word.startswith(_COMMAS)):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _unknown_flags(words: list[str]) -> list[str]:
    """Lists the long flags that belong to no command that the line names."""
    known = {"--", *(argument.name for argument in _BEFORE_THE_COMMAND)}
    for name in set(words) & set(commands.NAMES):
        known.update(argument.name for argument in commands.load(name).arguments)
    return [word for word in words if word.startswith("--") and word.split("=")[0] not in known]


def _mistake(key: str, text: str, program: str = "hanoi") -> HanoiError:
    return HanoiError(key, text=shorten(text), program=program)


class _BadValue(Exception):
    """Carries an error past argparse, which would reword a HanoiError as it does any ValueError."""

    def __init__(self, error: HanoiError) -> None:
        self.error = error


class _HelpWanted(Exception):
    def __init__(self, command: str) -> None:
        self.command = command  # This is empty for the help of the whole program.


class _AskForHelp(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        raise _HelpWanted(parser.prog.partition(" ")[2])


class _Parser(argparse.ArgumentParser):
    """Tells mistakes apart by the argument at fault, since argparse's wording is not stable."""

    def __init__(self, program: str, arguments: Sequence[Argument]) -> None:
        super().__init__(program, add_help=False, allow_abbrev=False, exit_on_error=False)
        self._switches = ["/".join(_names(each)) for each in arguments if each.is_switch]
        self._needed: list[argparse.Action] = []
        for argument in arguments:
            action = self.add_argument(*_names(argument), **_details(argument))
            if action.required:  # argparse would name a missing argument only in a sentence.
                action.required = False
                self._needed.append(action)

    def read(
        self, words: list[str], earlier: Mapping[str, object] | None = None
    ) -> tuple[dict[str, Any], list[str]]:
        """Returns the values by field, laid over `earlier`, and the words that fit no argument."""
        try:
            found, unexpected = self.parse_known_args(words, argparse.Namespace(**earlier or {}))
        except argparse.ArgumentError as error:
            if error.argument_name is None:
                self.error(error.message)
            # Readers raise _BadValue, so all that can be wrong here is whether there is a value.
            is_switch = error.argument_name in self._switches
            key = "cli.takes_no_value" if is_switch else "cli.needs_value"
            raise _mistake(key, error.argument_name, self.prog) from None
        values = vars(found)
        if missing := [str(each.metavar) for each in self._needed if values[each.dest] is None]:
            raise _mistake("cli.missing", ", ".join(missing), self.prog)
        return values, unexpected

    def error(self, message: str) -> NoReturn:
        raise HanoiError("cli.bad_arguments", text=shorten(message, 120), program=self.prog)


def _names(argument: Argument) -> list[str]:
    return [argument.short, argument.name] if argument.short else [argument.name]


def _details(argument: Argument) -> dict[str, Any]:
    """Describes the argument in the keywords of argparse's `add_argument`."""
    if argument is _HELP:
        return {"action": _AskForHelp, "nargs": 0}
    if argument is _VERSION:
        return {"action": "version", "version": f"hanoi {__version__}"}
    details: dict[str, Any] = {"dest": argument.field} if argument.field else {}
    if argument.is_switch:
        return details | {"action": "store_true"}
    if argument.reader:
        details["type"] = _converter(argument.called or argument.name, argument.reader)
    return details | {
        "metavar": argument.metavar,
        "nargs": argument.nargs,
        "default": argument.default,
    }


def _converter(name: str, reader: Reader) -> Callable[[str], object]:
    def convert(text: str) -> object:
        value = reader.read(text)
        if value is None:
            raise _BadValue(
                HanoiError("cli.bad_value", name=name, allowed=reader.allowed, text=shorten(text))
            )
        return value

    return convert


def _print_help(command: str, tr: Translator) -> None:
    """Prints the help of one command, or of the whole program if `command` is empty."""
    topic = command or "hanoi"
    parser = argparse.ArgumentParser(
        prog=f"hanoi {command}".strip(),
        description=tr(f"cli.about_{topic}"),
        epilog="\n  ".join([tr("cli.examples"), *tr(f"cli.examples_{topic}").split("\n")]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,
    )
    if not command:
        listing = parser.add_subparsers(metavar="COMMAND", title=tr("cli.commands"))
        for name in commands.NAMES:
            listing.add_parser(name, help=tr(f"cli.about_{name}"))
    group = parser.add_argument_group(tr("cli.arguments"))
    for argument in (*commands.load(command or "menu").arguments, *_EVERYWHERE):
        key = argument.help_key or f"cli.help_{argument.name.lstrip('-')}"
        about = tr(key)
        group.add_argument(*_names(argument), help=about, **_details(argument))
    parser.print_help()
