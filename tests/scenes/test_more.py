"""What the lessons keep in view, what they keep under "More", and the table of Count."""

import re

import pytest

from game.lessons.program import Program
from game.routes import Strategy, ToRecursion, ToSearch
from game.solver import Puzzle
from tests.scenes.steps import choose, press, under_more
from tests.scenes.students import homework

RECURSION, SEARCH = ToRecursion(Puzzle.of(3), at=2), ToSearch(Puzzle.of(3))
RACE = ToSearch(Puzzle.of(3), rival=Strategy("dfs", "misplaced"))
FAULT = homework(Program(first_call=(0, 1, 2)), 3)


def above_the_bar(game):
    controls = game.app.ui.controls.all
    return {c.id for c in controls.values() if c.rect.centery < controls["seek"].rect.top}


@pytest.mark.parametrize(
    ("route", "own"),
    [
        (RECURSION, {"pace", "tree"}),
        (FAULT, {"tree"}),
        (SEARCH, {"method0", "graph"}),
        (RACE, {"method0", "method1"}),
    ],
)
def test_a_lesson_opens_with_few_controls(start, route, own):
    assert above_the_bar(start(route)) == {"back", "learn.more", *own}


@pytest.mark.parametrize(
    ("route", "key", "step"),
    [
        (RECURSION, "]", press("disks+1")),
        (RECURSION, "[", press("disks-1")),
        (RECURSION, "l", choose("code", "C")),
        (RECURSION, "b", choose("base_case", "n == 1")),
        (RECURSION, "t", press("recursion.turn")),
        (RECURSION, "g", press("recursion.reduce")),
        (RECURSION, "c", press("recursion.count")),
        (RECURSION, "o", press("recursion.over")),
        (FAULT, "v", choose("pace", "By move")),
        (FAULT, "l", choose("code", "C")),
        (FAULT, "c", press("fault.show_list")),
        (SEARCH, "]", press("disks+1")),
        (SEARCH, "s", choose("end", "Start")),
        (SEARCH, "c", press("search.race")),
        (RACE, "n", press("search.skip")),
        (RACE, "c", press("search.leave_race")),
    ],
)
def test_a_key_does_without_more_what_the_mouse_does_under_it(start, route, key, step):
    untouched, by_key, by_mouse = games = start(route), start(route), start(route)
    by_key.keys(key)
    under_more(step)(by_mouse)
    for game in games:
        game.keys("right")
        game.point((0, 0))  # This hides the names of keys.
    assert by_key.text == by_mouse.text != untouched.text


def test_escape_closes_more_and_not_the_lesson(start):
    game = start(RECURSION)
    game.use("learn.more")
    game.keys("esc")
    assert ("Base case" in game.text, "Move 2 of 7" in game.text) == (False, True)


def test_a_mode_that_is_on_can_be_left_without_more(start):
    game = start(RECURSION)
    game.keys("t")
    game.use("recursion.turn")
    assert (game.scene.quiz, "recursion.turn" in above_the_bar(game)) == (None, False)


def test_count_asks_for_each_row_and_keeps_the_formula_for_last(start):
    game = start(RECURSION)
    game.keys("c")
    for shown, asked in enumerate("2345n", 1):
        answers = re.findall(r"H\(\d\) = (?:2·\d+ \+ 1 = )?(\d+)", game.text)
        assert answers == ["1", "3", "7", "15", "31"][:shown]
        assert f"H({asked}) = ?" in game.text
        assert not re.search("− 1|golden", game.text)
        game.use("recursion.reveal")
    assert "2ⁿ − 1" in game.text
    game.keys("left left")
    assert "H(5) = ?" in game.text
    game.keys("right enter")
    game.use("recursion.watch")
    assert game.app.title.endswith("64 disks")
