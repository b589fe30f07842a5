"""Whose each file is, in the layouts that learning platforms produce. Nothing is run."""

from pathlib import Path

import pytest

from game.checker.marking.sources import SourceFile
from game.checker.marking.students import find_students

MAIN = "int main() {}"
BLACKBOARD = "Week 3_{}_attempt_2025-03-01-10-15-00"
LAYOUTS = {
    "a folder each, inside one folder": (
        {"week3/ann/hw.py": "", "week3/bob/src/Hanoi.java": "", "week3/cy/essay.pdf": ""},
        {"ann": ["hw.py"], "bob": ["Hanoi.java"], "cy": ["essay.pdf"]},
    ),
    "a folder each, inside each section's folder": (
        {"a/ann/hw.py": "", "a/bob/hw.py": "", "b/cy/hw.py": "", "b/di/hw.pdf": "", "b/ed/x.c": ""},
        {"ann": ["hw.py"], "bob": ["hw.py"], "cy": ["hw.py"], "di": ["hw.pdf"], "ed": ["x.c"]},
    ),
    "a folder each, with a folder for each exercise": (
        {"ann/1/a.py": "", "ann/2/a.py": "", "bob/1/b.py": "", "bob/2/b.py": ""},
        {"ann": ["a.py", "a.py"], "bob": ["b.py", "b.py"]},
    ),
    "a file each": (
        {"ann.py": "", "ann.pdf": "", "bob.c": MAIN, "cy.docx": "", "marks.csv": ""},
        {"ann.py": ["ann.py"], "bob.c": ["bob.c"], "cy.docx": ["cy.docx"]},
    ),
    "a file each, and a shared header": (
        {"ann.c": '#include "pegs.h"\n' + MAIN, "bob.c": MAIN, "pegs.h": ""},
        {"ann.c": ["ann.c", "pegs.h"], "bob.c": ["bob.c"]},
    ),
    "Moodle": (
        {
            "Ann Lee_11_assignsubmission_file_/hw.py": "",
            "Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html": "",
            "Bo Wu_12_assignsubmission_file_hw.c": MAIN,
        },
        {"Ann Lee_11": ["hw.py", "onlinetext.html"], "Bo Wu_12": ["hw.c"]},
    ),
    "Canvas": (
        {"leeann_1_9001_main.c": MAIN, "leeann_1_9002_pegs-1.h": "", "wubo_LATE_2_9003_a_b.py": ""},
        {"leeann_1": ["main.c", "pegs.h"], "wubo_LATE_2": ["a_b.py"]},
    ),
    "Blackboard": (
        {
            BLACKBOARD.format("alee") + "_Hanoi.java": "",
            BLACKBOARD.format("bwu") + ".txt": "",
        },
        {"alee": ["Hanoi.java"], "bwu": [".txt"]},
    ),
    "one program in several files": (
        {"main.c": MAIN, "pegs.c": "", "pegs.h": ""},
        {"class": ["main.c", "pegs.c", "pegs.h"]},
    ),
    "a script and its module": (
        {"main.py": "from pegs import move", "pegs.py": ""},
        {"class": ["main.py", "pegs.py"]},
    ),
}


def shares(root, files, *paths):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    students = find_students([str(root / path) for path in paths], Path("unused"))
    return {each.place.name: [file.name[-1] for file in each.files] for each in students}


@pytest.mark.parametrize(("files", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_layouts(tmp_path, files, expected):
    assert shares(tmp_path / "class", files, "") == expected


def test_each_of_several_folders_is_one_student(tmp_path):
    files = {"ann/draft.py": "", "ann/final.py": "", "bob/src/hw.c": MAIN}
    expected = {"ann": ["draft.py", "final.py"], "bob": ["hw.c"]}
    assert shares(tmp_path, files, "ann", "bob") == expected


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("#define N 5\nint main() { hanoi(N, 'A', 'B', 'C'); }", {5}),
        ("int main() { int pegs = 3; hanoi(4, 1, 2, 3); }", {4}),
        ("int main() { hanoi(3, 1, 2, 3); /* hanoi(4, 1, 2, 3); */ }", {3}),
        ('int main() { int n = 6; puts("n = 2;"); solve(n); }', {6}),
    ],
)
def test_the_size_that_a_source_states(text, sizes):
    assert SourceFile.of(("hw.c",), text).stated_sizes() == sizes
