from datetime import date

import pytest

from game.cli.parsing import parse
from game.config.load import Config
from game.i18n import Translator
from game.model.challenge import daily, ladder
from game.routes import Page, ToChallenge


def test_each_listed_row_gives_its_puzzle_and_count_to_solve(hanoi, tmp_path):
    code, out, err = hanoi("challenge --list")
    assert (code, err, out.count("\n")) == (0, "", 36)
    assert out.startswith("1\tfirst_tower\tgarden\t7\t--")
    settings = Config(tmp_path, None).settings._replace(disks=9, pegs=6)
    for row, level in zip(out.splitlines(), ladder(), strict=True):
        number, name, chapter, fewest, flags = row.split("\t")
        assert (int(number), name, chapter) == (level.number, level.id, level.chapter)
        line = parse(["solve", *flags.split()], Translator("en"))
        assert line.request.puzzle_flags.puzzle(settings) == level.puzzle
        assert hanoi(f"solve --count {flags}")[:2] == (0, f"{fewest}\n")


def test_a_named_level_is_listed_alone(hanoi):
    assert hanoi("challenge twice --list")[1] == hanoi("challenge --list")[1].splitlines(True)[10]
    assert hanoi("challenge --list daily")[1].startswith(f"\tdaily/{date.today()}\t")


@pytest.mark.parametrize(
    ("word", "number"),
    [("18", 18), ("007", 7), ("36", 36), ("twice", 11), ("Tea_Rows", 21), ("DAILY", None)],
)
def test_any_level_opens_by_its_number_or_id(hanoi, monkeypatch, word, number):
    opened = []
    monkeypatch.setattr("game.app.window.run", lambda _, first, name: opened.extend(first) or 0)
    level = ladder()[number - 1] if number else daily(date.today())
    assert hanoi("challenge", word)[0] == 0
    assert opened == [Page.LEVELS, ToChallenge(level)]


@pytest.mark.parametrize("word", ["0", "37", "garden", "", "1.5"])
@pytest.mark.parametrize("line", ["challenge", "challenge --list"])
def test_an_unknown_level_gets_one_line_that_says_where_to_look(hanoi, line, word):
    code, out, err = hanoi(line, word)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert all(part in err for part in (f"“{word}”", "1 to 36", "--list"))
