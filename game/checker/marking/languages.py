"""How a program in each language is built and run, from a copy in its scratch folder."""

import re
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.archives import Name
from game.checker.errors import Failed
from game.checker.function.marking import program_command
from game.checker.marking.sources import SourceFile, suffix_of
from game.files import ASSETS

# Of each group of commands, the first that is installed is used.
_TOOLS: dict[str, list[tuple[str, ...]]] = {
    "c": [("gcc", "clang", "cc")],
    "c++": [("g++", "clang++", "c++")],
    "java": [("javac",), ("java",)],
    "javascript": [("node", "nodejs")],
    "python": [],
}
# These stand in for what students' own systems have: Windows' headers, and a browser's prompt().
_SHIMS = ASSETS / "shims"
# Newer compilers refuse what the textbooks' C does.
_OLD_C = [f"-Wno-error={name}" for name in ("implicit", "int-conversion", "return-type")]
# These start a short-lived Java program sooner.
_QUICK_JAVA = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData")
_JAVA_TYPE = r"\b(?:class|interface|enum|record)\s+([\w$]+)"


class Commands(NamedTuple):
    """`{}` stands for `file`, and `{dir}` for the scratch folder, as they do for `--run`."""

    file: Path
    build: tuple[str, ...]
    run: tuple[str, ...]


class NoTool(Failed):
    """The teacher's computer lacks `tool`."""

    def __init__(self, language: str, tool: str) -> None:
        super().__init__("mark.not_run")
        self.language, self.tool = language, tool


def place_of(name: Name, folder: Path) -> Path:
    """Where a file's copy goes. A name from a zip may have characters that Windows forbids."""
    return folder.joinpath(*(re.sub(r'[\x00-\x1f<>:"|?*{}]', "_", part) for part in name))


def commands_for(program: SourceFile, sources: Sequence[SourceFile], folder: Path) -> Commands:
    """`sources` are all the student's, and have been copied to `folder`. Raises NoTool."""
    tools = [_installed(names, program.language) for names in _TOOLS[program.language]]
    others = [source for source in sources if source is not program]
    return _COMMANDS[program.language](program, others, folder, tools)


def _installed(names: Sequence[str], language: str) -> str:
    if found := next(filter(None, map(shutil.which, names)), None):
        return str(Path(found).absolute())
    raise NoTool(language, names[0])


def _python(
    program: SourceFile, _others: list[SourceFile], folder: Path, _tools: list[str]
) -> Commands:
    return Commands(place_of(program.name, folder), (), program_command())


def _c(program: SourceFile, others: list[SourceFile], folder: Path, tools: list[str]) -> Commands:
    # Visual C++ allows `void main`, and g++ does not.
    is_cpp = program.language == "c++"
    text = re.sub(r"\bvoid(?=\s+main\s*\()", "int", program.text) if is_cpp else program.text
    file = _saved(text, place_of(program.name, folder))
    parts = [
        str(place_of(other.name, folder))
        for other in others
        if other.language in ("c", program.language)
        and not other.has_main
        and f'{other.name[-1]}"' not in program.text  # An included file is compiled already.
    ]
    flags = ["-w", "-x", program.language, *(["-fpermissive"] if is_cpp else _OLD_C)]
    if sys.platform != "win32":
        flags += ["-idirafter", str(_SHIMS), "-Dscanf_s=scanf", "-Dprintf_s=printf"]
    built = "{dir}/hanoi-program.exe"
    return Commands(file, (*tools, *flags, "{}", *parts, "-o", built, "-lm"), (built,))


def _java(
    program: SourceFile, others: list[SourceFile], folder: Path, tools: list[str]
) -> Commands:
    """javac finds each class by its package and name, whatever the file was handed in as."""
    javac, java = tools
    for source in (*(other for other in others if other.language == "java"), program):
        *package, name = _java_file_name(source)
        file = _saved(source.text, folder.joinpath("hanoi-java", *package, f"{name}.java"))
    classes = "{dir}/hanoi-java"
    build = (javac, *(f"-J{flag}" for flag in _QUICK_JAVA), "-nowarn", "-proc:none")
    build += ("-encoding", "UTF-8", "-cp", classes, "-d", classes, "{}")
    utf8 = ("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8")
    main = ".".join([*package, _main_class(program.code) or name])
    return Commands(file, build, (java, *_QUICK_JAVA, *utf8, "-cp", classes, main))


def _java_file_name(source: SourceFile) -> list[str]:
    """The parts of the package, and then the class that the file has to be named after."""
    package = re.search(r"^\s*package\s+([\w.]+)\s*;", source.code, re.MULTILINE)
    outermost = source.code
    while (shorter := re.sub(r"\{[^{}]*\}", ";", outermost)) != outermost:
        outermost = shorter
    public = re.search(rf"\bpublic\s+(?:\w+\s+)*?{_JAVA_TYPE}", outermost)
    named = public or re.search(_JAVA_TYPE, outermost)
    return [*re.findall(r"\w+", package[1] if package else ""), named[1] if named else "Main"]


def _main_class(code: str) -> str:
    """The class around `main`, as the virtual machine names it.

    >>> _main_class("class Peg {} class A { static class B { void main(String[] a) {} } }")
    'A$B'
    """
    around, declared = list[str](), ""
    for token in re.finditer(rf"{_JAVA_TYPE}|[{{}}]|\bvoid\s+main\s*\(", code):
        if token[1]:
            declared = token[1]
        elif token[0] == "{":
            around.append(declared)
            declared = ""
        elif token[0] == "}":
            del around[-1:]
        else:
            return "$".join(filter(None, around))
    return ""


def _javascript(
    program: SourceFile, _others: list[SourceFile], folder: Path, tools: list[str]
) -> Commands:
    file = place_of(program.name, folder)
    is_module = re.search(r"^\s*(?:import\b(?!\s*\()|export\b)", program.code, re.MULTILINE)
    if is_module and suffix_of(program.name) == ".js":
        (file.parent / "package.json").write_text('{"type": "module"}')
    return Commands(_saved(program.text, file), (), (*tools, "-r", str(_SHIMS / "page.cjs"), "{}"))


def _saved(text: str, file: Path) -> Path:
    """Compilers are given UTF-8, whatever the student's editor wrote."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")
    return file


_COMMANDS: dict[str, Callable[[SourceFile, list[SourceFile], Path, list[str]], Commands]] = {
    "python": _python,
    "c": _c,
    "c++": _c,
    "java": _java,
    "javascript": _javascript,
}
