#!/usr/bin/env python3
"""Starts Tower of Hanoi on a machine that has only Python. Arguments go to `hanoi`.

The first run installs the game's libraries into a private environment. This file uses only the
standard library, and keeps to syntax that an old Python can parse, so that it can ask for a newer.
"""

from __future__ import annotations

import os
import shutil
import stat
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# With -I, a student's own game.py or random.py in the current folder cannot shadow ours.
START = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); from game.cli import main; sys.exit(main())"
)
PREPARING = "Setting up Tower of Hanoi; this happens once.\n正在准备汉诺塔，只需这一次。"
OLD_PYTHON = (
    "Tower of Hanoi needs Python 3.11 or newer, from python.org.\n"
    "汉诺塔需要 Python 3.11 或更新的版本，可从 python.org 下载。"
)
NO_VENV = (
    "Python could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv\n"
    "Python 无法创建虚拟环境。在 Debian 或 Ubuntu 上请运行：sudo apt install python3-venv"
)
NO_LIBRARIES = (
    "The game's libraries could not be installed. Check the network, then start again.\n"
    "无法安装游戏所需的库。请检查网络后重新启动。"
)


class SetupError(Exception):
    pass


def say(text: str) -> None:
    with suppress(OSError, AttributeError):  # pythonw has no standard error.
        sys.stderr.write(text + "\n")
        sys.stderr.flush()


def requirements(*extras: str) -> list[str]:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    optional = project["optional-dependencies"]
    return [*project["dependencies"], *(line for extra in extras for line in optional[extra])]


class Environment:
    """A virtual environment, stamped only once it is complete."""

    def __init__(self, name: str, wanted: list[str]) -> None:
        name = f".venv-{name}-{sys.platform}"
        # A school may keep the game in a folder that pupils cannot write to.
        cache = Path(os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache"))  # noqa: PTH111
        self._wanted = wanted
        self._stamp = "\n".join([sys.version, sys.base_prefix, *wanted])
        self.folder = ROOT / name
        if not self.is_ready() and not self._can_write():
            self.folder = cache / "hanoi-arcade" / name

    @property
    def python(self) -> Path:
        return self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    @property
    def _lock(self) -> Path:
        return self.folder.with_name(self.folder.name + ".lock")

    def _can_write(self) -> bool:
        """Tries a write, since on Windows os.access passes every folder and tempfile trusts it."""
        probe = self.folder.with_name(f"{self.folder.name}.{os.getpid()}")
        try:
            probe.open("w").close()
            probe.unlink()
            self._lock.open("a").close()  # In a shared folder, the lock may be another pupil's.
        except OSError:
            return False
        return True

    def is_ready(self) -> bool:
        try:
            stamp = (self.folder / "complete").read_text("utf-8")
        except (OSError, ValueError):
            return False
        return stamp == self._stamp and self.python.exists()

    def prepare(self, report: Callable[[str], None] = say) -> None:
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with locked(self._lock):
            if self.is_ready():  # A second double-click may have prepared it while we waited.
                return
            report(PREPARING)
            with suppress(FileNotFoundError):
                (self.folder / "complete").unlink()
            shutil.rmtree(self.folder, ignore_errors=True)
            # sys.executable may have been in the folder that was just removed.
            python = getattr(sys, "_base_executable", sys.executable)
            run_step([python, "-I", "-m", "venv", str(self.folder)], NO_VENV, report)
            pip = [str(self.python), "-I", "-X", "utf8", "-m", "pip", "--disable-pip-version-check"]
            run_step(
                [*pip, "install", "--no-user", "--retries", "2", *self._wanted],
                NO_LIBRARIES,
                report,
            )
            (self.folder / "complete").write_text(self._stamp, "utf-8")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The system drops the lock with the process, so an interrupted run leaves none behind."""
    with path.open("a") as file:
        if sys.platform == "win32":
            import errno
            import msvcrt

            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    # EDEADLOCK only means that ten seconds passed.
                    if error.errno != errno.EDEADLOCK:
                        raise
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def run_step(command: list[str], advice: str, report: Callable[[str], None]) -> None:
    """Standard input and output are left alone: they may be a move list, or a pipe for one."""
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            report("  " + line.rstrip())
    if process.returncode:
        raise SetupError(advice)


def is_unseen() -> bool:
    """Whether a desktop started us with no terminal, so that messages would go nowhere."""
    try:
        mode = os.fstat(2).st_mode
    except OSError:
        return True
    return not (os.isatty(2) or stat.S_ISFIFO(mode) or stat.S_ISREG(mode))


def prepare_in_a_window(environment: Environment) -> bool:
    """Shows progress, and keeps a failure up until the window is closed.

    It returns False if Tk cannot open a window.
    """
    try:
        import tkinter

        window = tkinter.Tk(className="hanoi")
    except Exception:
        return False
    window.title("Tower of Hanoi")
    label = tkinter.Label(window, width=90, height=16, wraplength=640, justify="left")
    label.pack(padx=20, pady=20)
    lines: list[str] = []

    def work() -> None:
        try:
            environment.prepare(lines.append)
        except (SetupError, OSError) as error:
            lines.append(f"\n{error}")

    def refresh() -> None:
        label["text"] = "\n".join([*lines[:1], "", *(line[:200] for line in lines[1:][-4:])])
        if environment.is_ready():
            window.destroy()
        else:
            window.after(100, refresh)

    threading.Thread(target=work, daemon=True).start()
    window.after(0, refresh)
    window.mainloop()
    return True


def launch(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SetupError(OLD_PYTHON)
    environment = Environment("play", requirements("export"))
    if not environment.is_ready():
        # A file that is dropped on the icon comes as the only argument, and is no command.
        is_command = arguments and not (len(arguments) == 1 and os.path.isfile(arguments[0]))  # noqa: PTH113
        if is_command or not is_unseen() or not prepare_in_a_window(environment):
            environment.prepare()
        elif not environment.is_ready():
            return 2
    command = [str(environment.python), "-I", "-c", START, str(ROOT), *arguments]
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.call(command)


def main() -> int:
    try:
        code = launch(sys.argv[1:])
    except (SetupError, OSError) as error:
        say(f"\n{error}")
        code = 2
    except KeyboardInterrupt:
        return 130
    # A double-click's console closes with us, and would take the message along.
    if code and len(sys.argv) == 1 and os.isatty(0) and os.isatty(2):
        say("Press Enter to close. 按回车键关闭。")
        with suppress(KeyboardInterrupt):
            sys.stdin.readline()
    return code


if __name__ == "__main__":
    sys.exit(main())
