import json
import sys
from types import SimpleNamespace

import pytest

from game.cli import students_work
from game.text import printable, shorten


def in_gbk(name):
    """As Python sees a name unpacked from a Chinese Windows zip."""
    return name.encode("gbk").decode("utf-8", "surrogateescape")


ZHANG, LI = in_gbk("张三.txt"), in_gbk("李四.txt")
SHOWN = [r"\xd5\xc5\xc8\xfd.txt", r"\xc0\xee\xcb\xc4.txt"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_names_that_are_not_utf8_show_their_bytes(hanoi, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ZHANG).write_text("A -> C")
    assert [row.split()[0] for row in hanoi("check", ZHANG, LI)[1].splitlines()[1:3]] == SHOWN
    assert SHOWN[1] in hanoi("check", LI)[2]
    rows = list(map(json.loads, hanoi("check --json", ZHANG, LI, "王五.txt")[1].splitlines()))
    assert [row["file"] for row in rows] == [ZHANG, LI, "王五.txt"]
    assert [row.get("file_escaped") for row in rows] == [*SHOWN, None]


def test_the_table_cuts_a_name_only_if_it_stays_distinct(hanoi):
    names = [f"{'x' * 40}/{pupil}.txt" for pupil in ("ann", "bob")]
    rows = hanoi("check", *names, "y" * 50)[1].splitlines()[1:4]
    assert [row.split()[0] for row in rows] == [*names, "y" * 39 + "…"]


@pytest.mark.parametrize(
    ("pattern", "shown"),
    [
        ("{}.py", "{}.py"),
        ("/home/teacher/class/{}.py", "{}.py"),
        ("class/{}/week 3/hanoi.py", "{}"),
        ("{}_assignsubmission_file_tower_of_hanoi_week_3/hw.py", "{}_ass…"),
        ("Introduction to programming, homework 3 - {}.py", "…ork 3 - {}.py"),
    ],
)
def test_the_table_shows_the_part_of_each_path_that_differs(hanoi, pattern, shown):
    pupils = ("ann", "bob", "carl")
    rows = hanoi("check", *map(pattern.format, pupils))[1].splitlines()[1:4]
    assert [row.split("  ")[0] for row in rows] == [*map(shown.format, pupils)]


def test_shortened_names_stay_distinct():
    names = [in_gbk(f"汉诺塔作业{chr(code)}第一次.txt") for code in range(0x4E00, 0x5000)]
    shown = {shorten(name, 22) for name in names}
    assert len(shown) == len(names)
    assert all(len(name) <= 22 and name.isprintable() for name in shown)
    assert shorten(ZHANG, 22) == SHOWN[0]


def test_nothing_in_such_a_name_is_dropped_or_reaches_the_terminal():
    assert printable("\udcff\x1b\x85\ud800") == r"\xff\x1b\xc2\x85\xed\xa0\x80"


@pytest.mark.parametrize(
    ("pattern", "found"),
    [
        ("class [1]/?.txt", ["a.txt", "b.txt"]),
        ("class [1]/*.txt", ["[a].txt", "a.txt", "b.txt"]),
        ("class ?1?/a.txt", ["a.txt"]),
        ("class [1]/[a].txt", ["[a].txt"]),
        ("class [1]/*.csv", ["*.csv"]),
    ],
)
def test_windows_wildcards(hanoi, tmp_path, monkeypatch, pattern, found):
    monkeypatch.setattr(students_work, "sys", SimpleNamespace(platform="win32"))
    folder = tmp_path / "class [1]"
    folder.mkdir()
    for name in ("a.txt", "b.txt", "[a].txt"):
        (folder / name).write_text("A -> C")
    rows = hanoi("check --json", tmp_path / pattern)[1].splitlines()
    assert [json.loads(row)["file"] for row in rows] == [str(folder / name) for name in found]
