import argparse
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import commands
from game.i18n import LANGUAGES

# This runs a command line with a stand-in for the window, and lists the modules and texts loaded.
LIST_WHAT_LOADS = """
import sys, types
sys.modules["game.app.window"] = types.SimpleNamespace(run=lambda *_: 0)
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from game.cli import main
assert main(sys.argv[1:]) == 0
texts = ["texts:" + name for name in opened if name.endswith(".mo")]
print(*sys.modules, *texts, sep="\\n")
"""


def loaded_by(*words):
    command = [sys.executable, "-c", LIST_WHAT_LOADS, *words]
    return subprocess.check_output(command, encoding="utf-8").splitlines()


def test_the_menu_opens_without_a_parser_or_any_text():
    unwanted = ("argparse", "game.cli.commands", "texts:")
    assert [name for name in loaded_by() if name.startswith(unwanted)] == []


def test_solve_loads_no_other_command_and_no_text():
    watched = ("game.cli.commands.", "game.checker", "game.model", "pygame", "texts:")
    loaded = [name for name in loaded_by("solve", "3") if name.startswith(watched)]
    assert loaded == ["game.cli.commands.solve"]


def test_every_module_of_a_command_is_offered():
    modules = {path.stem for path in Path(commands.__file__).parent.glob("[!_]*.py")}
    assert modules == {*commands.NAMES, "menu"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", commands.NAMES)
def test_the_help_lists_every_argument(hanoi, name, language):
    code, output, _ = hanoi(f"{name} --help --lang {language}")
    shown = [a.name if a.name[0] == "-" else a.metavar for a in commands.load(name).arguments]
    assert (code, [word for word in [*shown, "--config"] if word not in output]) == (0, [])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("solve -n", "-n/--disks needs a value; see hanoi solve --help"),
        ("solve --config", "--config needs a value; see hanoi --help"),
        ("solve --count=1", "--count takes no value; see hanoi solve --help"),
        ("learn", "recursion|search is missing; see hanoi learn --help"),
        ("check --json", "FILE is missing; see hanoi check --help"),
        ("menu", "There is no command “menu”; see hanoi --help"),
        ("solve 3 4", "Did not expect “4”; see hanoi --help"),
        ("solve --colour red", "Did not expect “--colour”; see hanoi --help"),
    ],
)
def test_a_mistake_is_named_whatever_words_argparse_has_for_it(hanoi, monkeypatch, line, message):
    monkeypatch.setattr(argparse, "_", lambda text: f"Oops: {text}")
    assert hanoi(line) == (2, "", f"hanoi: {message}\n")
