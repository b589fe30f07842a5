"""Each command is a module here, which declares its arguments and its work as `COMMAND`.

To add one, write the module, add its name to `NAMES`, and add its `cli.about_`, `cli.examples_`
and `cli.help_` strings. The module `menu` is what runs when no command is named.
"""

from importlib import import_module
from typing import Any

from game.cli.arguments import Command

# The help lists the commands in this order.
NAMES = (
    "play",
    "challenge",
    "rush",
    "versus",
    "demo",
    "autoplay",
    "learn",
    "solve",
    "compare",
    "watch",
    "mark",
    "check",
    "replay",
    "class",
    "export",
    "records",
    "config",
)


def load(name: str) -> Command[Any]:
    command: Command[Any] = import_module(f"{__name__}.{name}").COMMAND
    return command
