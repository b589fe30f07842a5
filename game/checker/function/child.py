"""The child process, which is the only place where a student's code runs.

It is started as a script, so it imports only the standard library, and little of that. Its work is
one of these:

    jobs FOLDER SECONDS    runs each job in jobs.json, and adds a line to results.jsonl for it
    call FILE PLAN N       prints what the function prints for N disks
    program FILE           runs the file as `python` would, for a build that has no Python
"""

# ruff: noqa: PTH118, PTH120, PTH123
# Importing `pathlib` or `typing` would slow every start.

from __future__ import annotations

import ast
import builtins
import faulthandler
import io
import json
import os
import sys
import time
from types import FrameType, GeneratorType, ModuleType, TracebackType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

FLAG = "--student-code"  # A stand-alone build becomes this process when it is given the flag.
JOBS, RESULTS, STACK = "jobs.json", "results.jsonl", "stack.txt"
MOST_LEVELS = 300
_MOST_INPUTS = 20
# Counting lines stops an endless loop at once and at its line, which a time limit cannot.
_LINES_OF_MAIN = 100_000
_LINES_A_MOVE = 1000  # This leaves room for drawing the pegs after each move.


class _Stop(BaseException):
    """Ends the run. Its argument is the kind of ending."""


class _Skip(BaseException):
    """Abandons one top-level statement of the program."""


class _Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, run: _Run) -> None:
        self._run = run

    def write(self, text: str) -> int:
        self._run.write(text)
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        """Programs call this to get UTF-8, which they have."""


class _Entry:
    """Stands around the body of her function."""

    def __init__(self, run: _Run, arguments: list[Any]) -> None:
        self._run, self._arguments = run, arguments

    def __enter__(self) -> list[Any]:
        return self._run.enter(self._arguments)

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._run.leave(has_returned=error is None)


class _Run:
    """One run of her program, from its top to the end of the first call of her function.

    Her main is run because it makes what the function needs: its pegs, counters and objects. The
    first call is given our number of disks, and only what is printed from then on is kept.
    """

    def __init__(self, file: str, job: dict[str, Any]) -> None:
        self._file, self._job = file, job
        self._module = ModuleType("__main__")
        self._may_enter = job["call"] is None
        self._open_calls: list[int] = []  # Each open call has the line that it has reached.
        self._line = self._inputs = self._characters = 0
        self._lines_left = _LINES_OF_MAIN
        self._unfinished = ""
        self._printed: list[str] = []
        self._steps: list[list[Any]] = []
        self._arguments: list[str] | None = None
        self._size: int | None = None
        self._passed: tuple[int, int] | None = None
        self._main_crash: tuple[int, str] | None = None

    def result(self) -> dict[str, Any]:
        ending, line, error = "done", 0, ""
        try:
            self._run()
        except _Stop as stop:
            ending, line = stop.args[0], self._line
        except (SystemExit, _Skip):
            pass
        except Exception as crash:
            ending, (line, error) = "crash", self._describe(crash)
        self._end_line()
        return {
            "ending": ending,
            "line": line,
            "error": error,
            "main_crash": self._main_crash,
            "arguments": self._arguments,
            "size": self._size,
            "passed": self._passed,
            "printed": self._printed,
            "steps": self._steps,
        }

    def _run(self) -> None:
        job, names = self._job, vars(self._module)
        code = compile(_watched(job), self._file, "exec", dont_inherit=True)
        names.update(__file__=self._file, input=self._input, exit=sys.exit, quit=sys.exit)
        names.update(__statement__=self, __entry__=lambda *values: _Entry(self, list(values)))
        sys.modules["__main__"], sys.argv = self._module, [self._file, str(job["n"])]
        sys.stdin = io.StringIO(f"{job['n']}\n" * _MOST_INPUTS)
        sys.stdout, sys.stderr = _Output(self), io.StringIO()
        sys.settrace(self._trace if job["counts_lines"] else None)
        try:
            exec(code, names)
            if job["call"] is not None:
                self._may_enter = True
                returned = eval(job["call"], names, {"n": job["n"]})
                # A function may return or yield its moves, and leave the printing to its caller.
                if not self._printed and isinstance(returned, list | GeneratorType):
                    for move in returned:
                        print(move)
        finally:
            sys.settrace(None)

    def __enter__(self) -> None:
        """Stands around each top-level statement, so that a failed one hides no later `def`."""

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if error is None or isinstance(error, _Stop) or self._arguments is not None:
            return False
        # Our answers to her questions may be what went wrong, but they cannot misspell a name.
        is_hers = not self._inputs or isinstance(error, NameError | ImportError)
        if self._main_crash is None:
            is_told = isinstance(error, Exception) and is_hers
            self._main_crash = self._describe(error) if is_told else (0, "")
        return True

    def enter(self, arguments: list[Any]) -> list[Any]:
        if not self._may_enter:
            raise _Skip
        if len(self._open_calls) == MOST_LEVELS:
            raise _Stop("endless")
        if self._arguments is None:
            self._set_size(arguments)
            self._name_pegs(arguments)
            self._lines_left = _LINES_A_MOVE << max(self._size or self._job["n"], 3)
            self._arguments = [_shown(value) for value in arguments]
        self._end_line()
        self._open_calls.append(self._job["first_line"])
        if self._job["is_traced"]:
            self._steps.append(["call", self._job["first_line"], [*map(_shown, arguments)]])
        return arguments

    def leave(self, has_returned: bool) -> None:
        self._end_line()
        line = self._open_calls.pop()
        if has_returned:
            self._note("return", line)
            # A function that has printed nothing may have left its moves for the main to print.
            if not self._open_calls and self._printed:
                raise _Stop("done")

    def write(self, text: str) -> None:
        if self._arguments is None:
            return
        self._characters += len(text)
        if self._characters > self._job["most_characters"]:
            raise _Stop("too_much")
        *whole, self._unfinished = (self._unfinished + text.replace("\r", "")).split("\n")
        for line in whole:
            self._print(line)

    def _end_line(self) -> None:
        """Moves that share a line are told apart by the calls between them."""
        if self._unfinished:
            self._print(self._unfinished)
            self._unfinished = ""

    def _print(self, text: str) -> None:
        self._printed.append(text.encode(errors="replace").decode())
        self._note("print", self._line)

    def _note(self, kind: str, line: int) -> None:
        if self._job["is_traced"] and self._arguments is not None:
            self._steps.append([kind, line])

    def _trace(self, frame: FrameType, event: str, value: object) -> Any:
        if frame.f_code.co_filename != self._file:
            return None
        job, line = self._job, frame.f_lineno
        if event == "line" and line != job["first_line"]:
            self._line = line
            self._lines_left -= 1
            if self._lines_left < 0:
                raise _Stop("too_long")
            if self._open_calls and job["first_line"] < line <= job["last_line"]:
                self._open_calls[-1] = line
            self._note("line", line)
        return self._trace

    def _input(self, prompt: object = "") -> str:
        if self._open_calls:  # She waits for a key between moves.
            return ""
        self._inputs += 1
        if self._inputs > _MOST_INPUTS:
            raise _Skip
        return str(self._job["n"])

    def _set_size(self, arguments: list[Any]) -> None:
        place, n = self._job["count"], self._job["n"]
        if place is None or not str(arguments[place]).isdecimal():
            return
        own = int(arguments[place])
        if self._inputs:
            self._passed = self._line, own
        self._size = own if own in self._job["own_sizes"] else n
        if self._size != own:
            # A count that she forgot to turn into a number stays text, and fails as it would.
            arguments[place] = str(n) if isinstance(arguments[place], str) else n
            for peg in self._job["pegs"]:
                if arguments[peg] == list(range(1, own + 1)):
                    arguments[peg][:] = range(1, n + 1)
            owner = sys._getframe(3).f_locals.get("self")
            _resize_towers([arguments, owner, *vars(self._module).values()], own, n)

    def _name_pegs(self, arguments: list[Any]) -> None:
        """A main that asked for the pegs' names was given our number for each."""
        places = self._job["pegs"]
        if self._inputs > 1 and all(str(arguments[p]) == str(self._job["n"]) for p in places):
            for place, name in zip(places, self._job["peg_answers"], strict=True):
                is_text = isinstance(arguments[place], str)
                arguments[place] = name if is_text else "ABC".index(name) + 1

    def _describe(self, error: BaseException) -> tuple[int, str]:
        line = 0
        trace: TracebackType | None = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self._file:
                line = trace.tb_lineno
            trace = trace.tb_next
        return line, f"{type(error).__name__}: {error}"[:300]


def _watched(job: dict[str, Any]) -> ast.Module:
    """Her program, with a `with` around her function's body and around each top-level statement."""

    def around(body: list[ast.stmt], manager: str, line: int) -> ast.With:
        (block,) = ast.parse(f"with {manager}: pass").body
        assert isinstance(block, ast.With)
        ast.increment_lineno(block, line - 1)
        block.body = body
        return block

    tree = ast.parse(str(job["source"]))
    for node in list(_statements(tree)):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            # A bare `except` would catch what we raise to end the run.
            node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
        elif isinstance(node, ast.FunctionDef) and node.lineno == job["first_line"]:
            names = ", ".join(job["parameters"])
            node.body = [around(node.body, f"__entry__({names}) as [{names}]", node.lineno)]
    for place, statement in enumerate(tree.body):
        is_docstring = place == 0 and ast.get_docstring(tree) is not None
        if not is_docstring and getattr(statement, "module", "") != "__future__":
            tree.body[place] = around([statement], "__statement__", statement.lineno)
    return tree


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """This passes over expressions, which would take most of the time of a search for a mend."""
    for part in ast.iter_child_nodes(node):
        if not isinstance(part, ast.expr):
            yield part
            yield from _statements(part)


def _shown(value: object) -> str:
    is_plain = isinstance(value, str | int | float | list | tuple | dict | None)
    text = repr(value) if is_plain else type(value).__name__
    return text if len(text) <= 40 else text[:39] + "…"


def _resize_towers(value: Any, old: int, new: int, depth: int = 4) -> None:
    """Gives `new` disks to each list in `value` that holds a tower of `old`, such as [3, 2, 1]."""
    if isinstance(value, list) and len(value) == old > 1 and value == list(range(old, 0, -1)):
        value[:] = range(new, 0, -1)
    elif depth and isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            _resize_towers(part, old, new, depth - 1)
    elif depth and type(value).__module__ == "__main__":
        _resize_towers(getattr(value, "__dict__", None), old, new, depth)


def _run_jobs(folder: str, seconds: str) -> int:
    with open(os.path.join(folder, JOBS), encoding="utf-8") as stream:
        file, jobs = json.load(stream)
    _prepare(file)
    with (
        open(os.path.join(folder, RESULTS), "w", encoding="utf-8") as results,
        open(os.path.join(folder, STACK), "wb") as stack,
    ):
        # If the time limit is about to end this process, the stack tells where it is stuck.
        faulthandler.dump_traceback_later(float(seconds) * 0.8, file=stack)
        for job in jobs:
            print(json.dumps(_Run(file, job).result()), file=results, flush=True)
        faulthandler.cancel_dump_traceback_later()
    return 0


def _call(file: str, plan: str, n: str) -> int:
    job = json.loads(plan)
    with open(file, encoding=job["encoding"], errors="replace") as stream:
        job.update(source=stream.read().removeprefix("\ufeff"), n=int(n))
    output, errors = sys.stdout, sys.stderr
    _prepare(file)
    result = _Run(file, job).result()
    sys.stdout, sys.stderr = output, errors
    output.writelines(line + "\n" for line in result["printed"])
    if result["ending"] in ("done", "too_much"):
        return 0
    error = result["error"] or "RecursionError: maximum recursion depth exceeded"
    where = f'  File "{file}", line {result["line"]}\n' if result["line"] else ""
    errors.write(f"Traceback (most recent call last):\n{where}{error}\n")
    return 1


def _run_program(file: str) -> int:
    import runpy
    import traceback

    sys.argv = [file]
    sys.path.insert(0, os.path.dirname(file))
    vars(builtins).update(exit=sys.exit, quit=sys.exit)  # A build has no `site` to add these.
    try:
        runpy.run_path(file, run_name="__main__")
    except Exception:
        traceback.print_exc()  # Left to the build, it might open a dialog.
        return 1
    return 0


def _prepare(file: str) -> None:
    sys.path.insert(0, os.path.dirname(file))  # She may import a file that lies beside hers.
    time.sleep = lambda seconds: None  # A pause between moves would use up the time limit.


def main(words: list[str]) -> int:
    sys.dont_write_bytecode = True
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    work, *arguments = words
    if work == "jobs":
        return _run_jobs(*arguments)
    return _call(*arguments) if work == "call" else _run_program(*arguments)


if __name__ == "__main__":
    _this_module = sys.modules["__main__"]  # Each run puts her module in its place.
    sys.exit(main(sys.argv[1:]))
