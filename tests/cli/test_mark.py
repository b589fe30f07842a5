import csv
import json
import shutil
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[1] / "data/programs"
SOUND = """
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)
"""
YIELDS = """
def hanoi(n, a, b, c):
    if n:
        yield from hanoi(n - 1, a, c, b)
        yield a, c
        yield from hanoi(n - 1, b, a, c)
"""
FIXED = SOUND + 'hanoi(3, "A", "B", "C")'
TO_B = SOUND + 'hanoi(int(input()), "A", "C", "B")'
JAVA = """package week3;
class Peg {}
public class Towers {
    static void go(int n, char a, char b, char c) {
        if (n == 0) return;
        go(n - 1, a, c, b); System.out.println(a + " -> " + c); go(n - 1, b, a, c);
    }
    public static void main(String[] args) { go(3, 'A', 'B', 'C'); }
}"""
C_FILES = {
    "main.c": '#include <stdio.h>\n#include <conio.h>\n#include "go.h"\n'
    "void main() { int n; scanf(\"%d\", &n); go(n, 'A', 'B', 'C'); getch(); }",
    "go.h": "void go(int n, char a, char b, char c);",
    "go.c": "#include <math.h>\n#include <stdio.h>\n"
    "void go(int n, char a, char b, char c) { if (pow(2, n) < 2) return;"
    'go(n - 1, a, c, b); printf("%c -> %c\\n", a, c); go(n - 1, b, a, c); }',
}
JAVASCRIPT = """function go(n, a, b, c) {
  if (n > 0) { go(n - 1, a, c, b); console.log(a, "->", c); go(n - 1, b, a, c); }
}
go(3, "A", "B", prompt === undefined ? "?" : "C");"""


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"needs {tool}")


@pytest.fixture
def mark(hanoi, tmp_path):
    """Marks a zip of these files; gives the exit code, the rows and the messages."""

    def mark(files, flags=""):
        with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
            for name, text in files.items():
                archive.writestr(name, text)
        code, out, err = hanoi(f"mark --json {flags}", tmp_path / "class.zip")
        return code, list(map(json.loads, out.splitlines())), err

    return mark


@pytest.mark.parametrize(
    ("source", "flags", "expected"),
    [
        (FIXED, "", ("optimal", False, "C")),
        (FIXED, "--sizes 3", ("unfinished", False, "C")),
        (TO_B, "--sizes 3", ("optimal", True, "B")),
        (TO_B, "--sizes 3 --goal C", ("unfinished", True, "C")),
        (SOUND, "--sizes 3", ("optimal", True, "C")),
        (YIELDS, "--sizes 3", ("optimal", True, "C")),
        (
            SOUND + 'import sys; hanoi(int(sys.argv[1]), *"ABC")',
            "--sizes 3",
            ("optimal", True, "C"),
        ),
        (
            SOUND + "n, a, c, b = int(input()), input(), input(), input(); hanoi(n, a, b, c)",
            "--sizes 3",
            ("optimal", True, "C"),
        ),
    ],
    ids=["fixed", "needs n", "to B", "needs goal", "bare", "yields", "argument", "asks for pegs"],
)
def test_a_program_sets_its_own_puzzle_unless_flags_do(mark, source, flags, expected):
    _, (row,), _ = mark({"hw.py": source}, flags)
    assert (row["verdict"], row["reads_n"], row["goal"]) == expected


@pytest.mark.parametrize(
    "source",
    [
        SOUND.replace("if n:", "if n > 1:") + 'hanoi(4, "A", "B", "C")',
        SOUND + 'n = int(input()); hanoi(3, "A", "B", "C")',
        SOUND + 'n = int(input()); hanoi(n, *("ABC" if n % 2 else "ACB"))',
    ],
    ids=["one disk short", "asks for n and ignores it", "a goal that depends on n"],
)
def test_a_right_answer_to_another_puzzle_does_not_pass(mark, source):
    code, (row,), _ = mark({"hw.py": source})
    assert code == 1
    assert row["verdict"] in ("illegal", "unfinished")


def test_a_menus_choice_is_not_taken_for_n(mark):
    source = """
def hanoi(n, a, b, c):
    if n == 1:
        return print(a, "->", c)
    hanio(n - 1, a, c, b)
hanoi(int(input()), "A", "B", "C")"""
    _, (row,), _ = mark({"hw.py": source})
    assert (row["verdict"], row["reads_n"]) == ("failed", True)
    assert "hanio" in row["feedback"]


STACKS = """
A, B, C = [4, 3, 2, 1], [], []
def move(n, source, spare, goal):
    if n:
        move(n - 1, source, goal, spare)
        goal.append(source.pop())
        print(A, B, C)
        move(n - 1, spare, source, goal)
move(4, A, B, C)"""
DEMOS = SOUND + 'for n in range(1, 5): print(n, "disks:"); hanoi(n, "A", "B", "C")'


@pytest.mark.parametrize("source", [STACKS, DEMOS], ids=["stacks", "several runs"])
def test_the_same_output_for_every_size_shows_a_fixed_one(mark, source):
    _, (row,), _ = mark({"hw.py": source})
    assert (row["verdict"], row["reads_n"]) == ("optimal", False)


def test_a_program_whose_output_cannot_be_read_is_no_bare_function(mark):
    _, (row,), _ = mark({"hw.py": STACKS.replace("print(A, B, C)", "print(A); print(B); print(C)")})
    assert (row["verdict"], row["reads_n"]) == ("unreadable", False)
    assert "only defines" not in row["feedback"]


@needs("node")
def test_a_page_that_prompts_for_n_and_ignores_it_does_not_pass(mark):
    code, _, _ = mark({"hw.js": 'const n = prompt("Disks?");\n' + JAVASCRIPT})
    assert code == 1


@needs("node")
def test_a_page_may_write_lines(mark):
    page = JAVASCRIPT.replace('console.log(a, "->", c)', 'document.writeln(a + " -> " + c)')
    assert (page != JAVASCRIPT, mark({"hw.js": page})[0]) == (True, 0)


@needs("gcc")
def test_visual_studios_header_is_allowed_for(mark):
    main = C_FILES["main.c"].replace("<stdio.h>", '"stdafx.h"')
    assert (
        mark({f"ann/{name}": text for name, text in (C_FILES | {"main.c": main}).items()})[0] == 0
    )


def test_feedback_says_which_lines_are_the_outputs(mark):
    _, (row,), _ = mark({"hw.py": (SAMPLES / "own-order.py").read_text()})
    assert " Move 4: " in row["feedback"]
    assert row["feedback"].count("Line 4") == row["feedback"].count("Line 4 of its output") == 1


def test_blackboard_names_that_end_alike_are_two_students(mark):
    names = [f"Week 3_{name}_attempt_2024-03-01-10-11-12_hw.py" for name in ("a_lee", "b_lee")]
    _, rows, _ = mark(dict.fromkeys(names, FIXED))
    assert [row["student"] for row in rows] == ["a_lee", "b_lee"]


def test_a_class_gets_a_row_a_student_with_fixes(mark, tmp_path):
    files = {
        "ann/hw.py": (SAMPLES / "own-order.py").read_text(),
        "=bob/a_draft.py": "hanoi(",
        "=bob/final.py": FIXED,
        "cy/": "",
    }
    code, (bob, ann, cy), _ = mark(files, f"--csv {tmp_path / 'marks.csv'}")
    assert code == 2
    assert ann["cause"]["fixes"] == [{"line": 6, "code": "carry(height - 1, via, dst, src)"}]
    assert Path(bob["file"]) == tmp_path / "class.zip/=bob/final.py"
    assert "fixes n at 3" in bob["feedback"]
    assert (cy["student"], cy["verdict"], cy["language"]) == ("cy", "unreadable", None)
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    assert list(rows[0]) == list(ann)
    assert [(row["student"], row["reads_n"], row["cause"]) for row in rows] == [
        ("'=bob", "false", ""),
        ("ann", "true", "second_call"),
        ("cy", "", ""),
    ]


@pytest.mark.parametrize(
    "files",
    [
        pytest.param({"leeann_1_9001_Towers-1.java": JAVA}, marks=needs("javac"), id="java"),
        pytest.param(C_FILES, marks=needs("gcc"), id="c"),
        pytest.param({"hw.js": JAVASCRIPT}, marks=needs("node"), id="javascript"),
    ],
)
def test_other_languages_are_built_and_run(mark, files):
    _, (row,), _ = mark(files)
    assert row["verdict"] == "optimal", row


def test_a_missing_compiler_is_named_once(hanoi, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "class").mkdir()
    for name, text in {"Ann.java": JAVA, "Bob.java": JAVA, "cy.py": FIXED}.items():
        (tmp_path / "class" / name).write_text(text)
    code, out, err = hanoi("mark", tmp_path / "class")
    assert (code, (out + err).count("javac")) == (1, 1)
    assert "2 Java programs" in err
    assert out.endswith("optimal 1, failed 2\n")


def test_bad_paths_are_refused(hanoi, tmp_path):
    work = tmp_path / "class.zip"
    work.write_text("no zip")
    assert "damaged" in hanoi("mark", work)[2]
    assert "cannot read it" in hanoi("mark", tmp_path / "gone")[2]
    assert "would overwrite" in hanoi("mark --csv", work, tmp_path)[2]
    assert work.read_text() == "no zip"
