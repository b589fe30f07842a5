import threading
import time

import pygame
import pytest

from game.background import stop_if_cancelled
from game.classroom.set_file import read_set
from game.model.puzzle_sets import MOST_PUZZLES
from game.routes import Page, ToSet, ToSetup
from game.scenes.setup.own_set import OwnSet
from game.solver import Puzzle, distance
from game.ui.services import Services


def open_more(start, **settings):
    game = start(ToSetup(by_hand=True), **settings)
    if "own_set.add" not in game.app.ui.controls.all:
        game.use("ui.more")
    return game


def answer(game, control, text):
    game.use(control)
    game.send(pygame.Event(pygame.TEXTINPUT, text=text))
    game.keys("enter")


def with_puzzles(start, *names):
    game = open_more(start)
    for disks, name in enumerate(names, 2):
        game.keys(str(disks))
        answer(game, "own_set.add", name)
    game.use("own_set.name")
    return game


def listed(game):
    return [(name, puzzle.disks) for name, puzzle in OwnSet(game.services).puzzles]


def test_the_plain_card_offers_nothing_of_sets(start):
    assert not any("own_set" in name for name in start(ToSetup(True)).app.ui.controls.all)


def test_the_word_that_a_puzzle_was_added_stays_behind_in_setup(start):
    game = open_more(start)
    answer(game, "own_set.add", "Warm-up")
    assert "Added" in game.text
    game.use("own_set.name")
    assert "Added" not in game.text


def test_an_empty_set_can_start_from_the_example(start):
    game = with_puzzles(start)
    game.use("own_set.example")
    game.wait(0.05)
    assert listed(game)[:2] == [("Warm-up", 3), ("Tidy up", 3)]
    assert "7 puzzles" in game.text


def test_a_set_is_renamed_reordered_edited_cut_and_kept(start):
    game = with_puzzles(start, "热身", "", "{x}: 'a'")
    assert listed(game) == [("热身", 2), ("Puzzle 2", 3), ("{x}: 'a'", 4)]
    game.use("own_set.up")
    answer(game, "own_set.rename", "Third")
    game.use("own_set.edit")
    game.keys("6 enter")
    game.use("own_set.edit")
    game.keys("7 esc")
    game.use("puzzle2")
    game.use("own_set.remove")
    game.use("own_set.remove")
    game.use("own_set.play")
    assert game.attempt.puzzle == Puzzle.of(6)
    game.app.close()
    assert listed(start()) == [("热身", 2), ("Third", 6)]


def test_two_puzzles_cannot_share_a_name(start):
    game = with_puzzles(start, "a b", "c")
    answer(game, "own_set.rename", "a  b ")
    assert "already has a puzzle called “a b”" in game.text
    assert listed(game) == [("a b", 2), ("c", 3)]


def test_a_full_set_says_so_and_is_paged(start):
    game = start()
    own = OwnSet(game.services)
    for number in range(1, MOST_PUZZLES + 1):
        own.add(f"No. {number}", Puzzle.of(2))
    game.app.close()
    game = open_more(start)
    game.use("own_set.add")
    assert "holds up to 60" in game.text
    game = start(Page.OWN_SET)
    game.use("players.earlier")
    assert "No. 49" in game.text
    assert "7 / 8" in game.text


def test_saving_shows_the_file_and_opens_its_folder_and_the_set(start, home):
    game = with_puzzles(start, "热身, #1")
    answer(game, "own_set.retitle", "第三周")
    game.use("own_set.save")
    game.send()
    game.keys("esc")
    answer(game, "own_set.rename", "热身, #2")
    game.use("own_set.save")
    game.send()
    (path,) = (home / "sets").iterdir()
    assert read_set(path)[:2] == ("第三周", (("热身, #2", Puzzle.of(2)),))
    assert "第三周.yaml" in game.text.replace(" ", "")
    game.use("own_set.open_folder")
    assert game.revealed == [path.parent]
    game.use("own_set.open_set")
    assert game.app.stack.route == ToSet(path)


def test_a_set_that_cannot_be_saved_says_why(start, home):
    game = with_puzzles(start, "a")
    (home / "sets").write_text("in the way")
    game.use("own_set.save")
    game.send()
    assert "Cannot save the set" in game.text


def test_limits_survive_a_change_of_size_where_they_fit(start):
    game = open_more(start, pegs=4)
    game.use("limits", across=0.4)
    game.use("limit1")
    game.use("limit2")
    game.use("limits", across=0.9)
    game.use("A–D")
    game.keys("5")
    bridges = "AB,AC,BC,BD,CD"
    assert game.scene.puzzle == Puzzle.of(5, pegs=4, heights="5,2,2,5", bridges=bridges)
    game.use("pegs", across=0.1)  # The goal is now a tower on C, so that peg cannot be short.
    assert game.scene.puzzle == Puzzle.of(5, heights="5,2,5")
    game.use("pegs", across=0.4)
    game.keys("9")
    assert game.scene.puzzle == Puzzle.of(9, pegs=4)
    game.keys("1 4")
    assert game.scene.puzzle == Puzzle.of(4, pegs=4, heights="4,2,2,4", bridges=bridges)


def test_a_surprise_can_be_added_and_edited_as_it_is(start):
    game = open_more(start)
    game.use("own_set.surprise")
    game.use("own_set.easy")
    game.send()
    found = game.scene.puzzle
    assert found.rules.has_limits
    assert f"Fewest moves: {distance(found)}" in game.text
    answer(game, "own_set.add", "a")
    game.use("own_set.name")
    game.use("own_set.edit")
    assert game.scene.puzzle == found


def test_a_search_for_a_surprise_leaves_the_frame_free_and_can_be_cancelled(start, monkeypatch):
    stopped = threading.Event()

    def endless(*_):
        try:
            while True:
                stop_if_cancelled()
                time.sleep(0.001)
        finally:
            stopped.set()

    monkeypatch.setattr("game.scenes.setup.surprise_dialog.surprise", endless)
    game = open_more(start, inline=False)
    game.use("own_set.surprise")
    game.use("own_set.hard")
    assert "Working it out" in game.text
    game.keys("esc")
    assert stopped.wait(10)
    assert game.scene.puzzle == Puzzle.of(3)


@pytest.mark.parametrize("stored", ["{", "3", '[["a", "b"]]', '[["a", 1]]'])
def test_a_stored_set_that_makes_no_sense_is_empty(start, stored):
    game = start()
    game.services.store.remember("own_set", stored)
    assert listed(game) == []


def test_a_folder_that_the_system_cannot_open_is_named(start, home, monkeypatch):
    game = start()
    monkeypatch.setattr("game.ui.opener.open_with_system", lambda path: path.read_text())
    Services.reveal(game.services, home / "gone")
    game.send()
    assert "could not open" in game.text
