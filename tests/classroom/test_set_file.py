import random

import pytest
import yaml

from game.classroom.set_file import parse_set, read_set, set_text, write_set
from game.core.puzzle import Puzzle
from game.files import ASSETS
from game.i18n import HanoiError, Translator
from game.model.puzzle_sets import NamedPuzzle, PuzzleSet

EXAMPLE = ASSETS / "sets/example.yaml"
SHORT = Puzzle.of(pegs=4, start="0012", heights="4,1,2,4")
BLOCK = "- name: 热身\n{0}pegs: 4\n{0}start: 0012\n{0}heights: 4,1,2,4"


@pytest.mark.parametrize(
    "typed",
    [
        '  - {name: 热身, pegs: 4, start: 0012, heights: "4,1,2,4"}',
        "- {name: 热身, heights: 4,1,2,4, pegs: 4, start: 0012}  # a comment",
        "- {Name:热身,pegs=4,start:0012,heights:[4, 1, 2, 4]}",
        "\u3000－｛name：热身，pegs：４，start：００１２，heights：“4，1，2，4”｝",
        "- {name: 热身, pegs: &p 4,\n   start: 0012, heights: [*p, 1, 2, *p]}",
        "- name: 热身\n  pegs: 4\n  start: 0012\n  heights:\n  - 4\n  - 1\n  - 2\n  - 4",
        BLOCK.format("  "),
        "\t" + BLOCK.format("\t\t"),
        "  " + BLOCK.format("\t").replace(": ", "："),
    ],
)
def test_a_puzzle_reads_the_same_however_it_is_typed(typed):
    assert parse_set(f"title：012\npuzzles:\n{typed}", None)[:2] == ("012", (("热身", SHORT),))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk"])
def test_a_file_reads_the_same_however_it_is_saved(tmp_path, encoding):
    file = tmp_path / "set.yaml"
    text = "title: 第三周\npuzzles:\n" + BLOCK.format("  ")
    file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_set(file) == ("第三周", (("热身", SHORT),), file)


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        ("- {name: B, disk: 3}", 4, "did you mean disks?"),
        ("titel: x", 4, "did you mean title?"),
        ("- name: B\n  disks: 3\n  disks: 4", 6, "already given on line 5"),
        ("- name: B\n  pegs 4\n  disks: 3", 5, "“pegs 4”"),
        ("- disks: 3\n  scramble: x\n  pegs 4", 6, "“pegs 4”"),
        ("- {disks: 3, 目标: B}", 4, "did you mean name / disks / "),
        ("- name: B\ndisks: 3", 5, "indent it"),
        ("- {name: A, disks: 4}", 4, "line 3 is also called “A”"),
        ("- {name: Ready, go, disks: 4}", 4, "in quotes"),
        ("- name: B\n  disks: 3\n  goal: Q", 6, "“Q”"),
        ("- name: B\n  disks: many", 5, "from 1 to 64"),
        ("- {disks: 3, heights: 3,1,3}", 4, "cannot be reached"),
        ("- {disks: 3, goal: A}", 4, "already"),
        ("- {disks: 20, pegs: 4}", 4, "2,000,000"),
        ("- {disks: 3\n- {disks: 4}", 4, "brackets"),
        ("- disks: 3\n" * 60, 63, "61 puzzles"),
        ("- disks: " + "[" * 5000, 4, "20 levels"),
        ("- &a {disks: 3, bridges: &b [*b, *a]}", 4, "one value"),
        ("- {name: *star, disks: 2}", 4, "&star"),
        ("- {name: \x1b[2J, disks: 2}", 4, "control"),
        ("---\ntitle: More", 5, "second set"),
    ],
)
def test_a_mistake_gets_its_line_and_cause(tmp_path, typed, line, cause):
    with pytest.raises(HanoiError) as raised:
        parse_set(f"title: T\npuzzles:\n- {{name: A, disks: 3}}\n{typed}", tmp_path / "a.yaml")
    assert f"a.yaml, line {line}: " in str(raised.value)
    assert cause in str(raised.value)
    assert f"第 {line} 行" in Translator("zh")(raised.value.message)


@pytest.mark.parametrize("style", [{}, {"default_style": '"'}, {"default_flow_style": True}])
def test_a_file_that_a_script_wrote_is_read(style):
    values = {"disks": 3, "pegs": 4, "bridges": [["A", "B"], ["B", "C"], ["B", "D"]]}
    text = yaml.dump({"title": "T", "puzzles": [values]}, **style)
    assert parse_set(text, None)[:2] == ("T", (("1", Puzzle.of(**values)),))


def test_a_number_sign_in_a_name_starts_no_comment():
    typed = "title: Week #3 # new\npuzzles:\n- {name: No. #1, disks: 2}\n- name: #2\n  disks: 3 #4?"
    read = parse_set(typed, None)
    assert [read.title, *(name for name, _ in read.puzzles)] == ["Week #3", "No. #1", "#2"]


def test_escapes_in_a_name_cannot_reach_a_terminal():
    read = parse_set('title: "a\\e[2J\\tb"\npuzzles:\n- disks: 2', None)
    assert (read.title, read.puzzles[0].name) == ("a[2J b", "1")


def test_any_name_survives_being_written():
    chance, example = random.Random(1), read_set(EXAMPLE)
    pieces = [*"ab热,，:：{}｛｝[]#'\"\\-*&=😀", "a b", ", disks: 3", "｝ #", "null"]
    for _ in range(300):
        title, name = ("".join(chance.choices(pieces, k=5)) for _ in range(2))
        made = PuzzleSet(title, (NamedPuzzle(name, chance.choice(example.puzzles).puzzle),))
        assert parse_set(set_text(made), None) == made


def test_a_garbled_file_is_read_or_refused():
    chance, text = random.Random(2), EXAMPLE.read_text()
    refusals = 0
    for _ in range(200):
        letters = list(text)
        for _ in range(4):
            letters[chance.randrange(len(letters))] = chance.choice("{}[]:,-\n\"'*&!?|>%\ufffe")
        try:
            parse_set("".join(letters), None)
        except HanoiError as error:
            refusals += ", line " in str(error)
    assert refusals > 50


def test_a_set_that_would_not_read_back_leaves_the_old_file(tmp_path):
    file, example = tmp_path / "set.yaml", read_set(EXAMPLE)
    write_set(file, example)
    with pytest.raises(HanoiError, match="also called"):
        write_set(file, example._replace(puzzles=example.puzzles * 2))
    assert read_set(file) == example._replace(path=file)
