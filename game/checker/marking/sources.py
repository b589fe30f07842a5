"""What a source file tells before it is run. These are only hints: the verdict rests on runs."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from game.archives import Name
from game.checker.running.failure import decoded

LANGUAGES = {
    ".py": "python",
    ".c": "c",
    ".cpp": "c++",
    ".cc": "c++",
    ".cxx": "c++",
    ".java": "java",
    ".js": "javascript",
    ".mjs": "javascript",
    ".cjs": "javascript",
}
SCRIPTS = ("python", "javascript")  # These need no main function.
_MOST_BYTES = 1 << 20  # No more of a file than this is searched for hints.

_QUOTED = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_PYTHON_ASIDES = re.compile(rf"""#[^\n]*|\"\"\".*?\"\"\"|'''.*?'''|{_QUOTED}""", re.DOTALL)
_OTHER_ASIDES = re.compile(rf"//[^\n]*|/\*.*?(?:\*/|\Z)|`[^`]*`|{_QUOTED}", re.DOTALL)
_MAIN = re.compile(r"\b(?:_t)?main\s*\(")
_IMPORT = re.compile(r"^[ \t]*(?:from|import|#[ \t]*include)\b.*|\brequire\(.*", re.MULTILINE)
_ARGUMENTS = re.compile(
    r"\b(?:sys|process)\.argv|import argv|argparse|\bargc\s*[<>=!]|\bargs\.length"
    r"|\barg[sv]\s*\[\s*\d"
)
_READING = re.compile(
    r"\b(?:input|prompt|scanf|scanf_s|f?gets|getline|getchar)\s*\(|\bcin\b|stdin|System\.in\b"
    r"|readline|readFileSync|System\.console"
)
_READING_A_NUMBER = re.compile(
    r"\b(?:int|eval)\s*\(|\bscanf(?:_s)?\s*\(|\bcin\s*>>|\.nextInt\s*\(\s*\)"
    r"|\b(?:parseInt|Number|atoi|stoi)\s*\(|=\s*\+?prompt\s*\("
)
_ASSIGNED = re.compile(
    r"\b(\w+)(?:\s*:\s*int)?\s*=\s*(\d\d?)[ \t]*(?=[;,)]|$)|#define\s+(\w+)\s+(\d\d?)\b",
    re.MULTILINE,
)
_CALL = re.compile(r"\b(\w+)\s*\(((?:[^()]|\([^()]*\))*)\)")


class SourceFile(NamedTuple):
    name: Name  # This is its path within the student's work, less any platform's prefix.
    language: str
    text: str
    code: str  # This is the text with its comments and the insides of its strings blanked out.

    @classmethod
    def read(cls, name: Name, file: Path) -> "SourceFile":
        with file.open("rb") as stream:
            text = decoded(stream.read(_MOST_BYTES)).removeprefix("\ufeff")
        return cls.of(name, text)

    @classmethod
    def of(cls, name: Name, text: str) -> "SourceFile":
        language = LANGUAGES[suffix_of(name)]
        asides = _PYTHON_ASIDES if language == "python" else _OTHER_ASIDES
        code = asides.sub(lambda aside: '""' if aside[0][0] in "\"'`" else " ", text)
        if language == "c" and re.search(r"<iostream>|\busing namespace\b", code):
            language = "c++"
        return cls(name, language, text, code)

    @property
    def stem(self) -> str:
        return PurePath(self.name[-1]).stem

    @property
    def has_main(self) -> bool:
        return bool(_MAIN.search(self.code))

    @property
    def uses_arguments(self) -> bool:
        return bool(_ARGUMENTS.search(self.code))

    @property
    def reads_input(self) -> bool:
        return bool(_READING.search(self.code))

    @property
    def asks_for_a_number(self) -> bool:
        """A program that only waits for a key does not."""
        return self.reads_input and bool(_READING_A_NUMBER.search(self.code))

    def imports(self, stem: str) -> bool:
        word = re.compile(rf"(?<!\w){re.escape(stem)}(?!\w)")
        return any(word.search(line) for line in _IMPORT.findall(self.text))

    def stated_sizes(self) -> set[int]:
        """The numbers that may be a fixed number of disks.

        Those that are passed along with three pegs are likeliest, and else any that is named.

        >>> source = SourceFile.of(("a.py",), "pegs = 3\\nn = 4  # n = 5\\nhanoi(n, 1, 3, 2)")
        >>> source.stated_sizes()
        {4}
        """
        named = {a or b: int(x or y) for a, x, b, y in _ASSIGNED.findall(self.code)}
        calls = list(_calls(self.code))
        with_pegs = {n for call in calls if len(call) > 3 for n in _numbers(call, named)}
        others = {n for call in calls for n in _numbers(call, named)}.union(named.values())
        return with_pegs - {0, 1} or others - {0, 1}


def suffix_of(name: Name) -> str:
    return PurePath(name[-1]).suffix.lower()


def programs_among(sources: Sequence[SourceFile]) -> list[SourceFile]:
    """The sources that start a program. The others are parts of those."""

    def is_program(source: SourceFile) -> bool:
        if source.language in SCRIPTS:
            others = (o for o in sources if o is not source and o.language == source.language)
            return not any(other.imports(source.stem) for other in others)
        return source.has_main

    return list(filter(is_program, sources))


def _calls(code: str) -> Iterator[list[str]]:
    """Yields the arguments of each call."""
    for name, arguments in _CALL.findall(code):
        if name != "range":
            yield [word.strip() for word in arguments.split(",")]
        yield from _calls(arguments)


def _numbers(arguments: list[str], named: dict[str, int]) -> Iterable[int]:
    """The numbers among a call's arguments, less three that number the pegs."""
    values = (word.rpartition("=")[2].strip() for word in arguments)
    numbers = Counter(
        named[value] if value in named else int(value)
        for value in values
        if value in named or re.fullmatch("[0-9]{1,2}", value)
    )
    pegs = next((pegs for pegs in ({1, 2, 3}, {0, 1, 2}) if pegs <= numbers.keys()), set())
    return numbers - Counter(pegs)
