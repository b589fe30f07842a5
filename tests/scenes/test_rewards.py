"""The end of a chapter, the styles of disks that chapters give, and the temple."""

import pygame
import pytest
from pygame import FRect, Surface

from game.core.puzzle import Puzzle
from game.model import rewards
from game.model.challenge import chapters
from game.routes import Page, ToChapterEnd, ToRecursion
from game.solver import solve
from game.ui.board.board import Board
from game.ui.board.motion import Pose
from game.ui.drawing import typeset
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import load_disk_style, load_theme
from tests import picture
from tests.driver import play
from tests.scenes.club import finish_chapters, win
from tests.storage.stores import join

STYLES = [rewards.style_of(chapter) for chapter in chapters()]


def styles_drawn(game):
    return {key[-1] and key[-1].name for key, _ in picture.sprites(game, "disk")}


def go(game, route):
    game.app.navigation.open(route)
    game.send()


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("disks", [3, 8, 14])
def test_a_number_stands_clear_of_every_pattern(style, disks, monkeypatch):
    pygame.init()
    canvas = Canvas(Surface((1280, 720)), load_theme("dark"))
    canvas.disk_style = load_disk_style(style)
    board = Board.within(canvas, FRect(0, 0, 1100, 500), Puzzle.of(disks))

    def sprite(disk):
        canvas.sprites.__init__(10**6)
        board.disk(disk, Pose(0, 0))
        return canvas.blits[-1][0]

    numbered = [sprite(disk) for disk in range(1, disks + 1)]
    monkeypatch.setattr(typeset, "render", lambda *_: Surface((0, 0)))
    for disk, whole in enumerate(numbered, 1):
        bare, ink = sprite(disk), canvas.disk_style.ink
        behind = {
            bare.get_at((x, y))[:3]
            for x in range(whole.width // 2 - 15, whole.width // 2 + 15)
            for y in range(whole.height)
            if whole.get_at((x, y)) != bare.get_at((x, y))
        }
        assert min(picture.contrast(ink, colour) for colour in behind) >= 4.5, disk


def test_a_chapter_gives_disks_that_are_kept_for_games_but_not_for_lessons(start):
    game = start(ToChapterEnd(chapters()[0]), reduce_motion=True)
    finish_chapters(1)(game)
    assert "18 / 18" in game.text
    assert styles_drawn(game) == {"jade"}
    assert game.services.store.disk_style == rewards.USUAL
    game.use("chapter.use")
    game.keys("n")
    assert game.scene.level == chapters()[1].levels[0]
    assert styles_drawn(game) == {"jade"}
    go(game, ToRecursion(Puzzle.of(3)))
    assert styles_drawn(game) == {None}
    game.app.close()
    assert styles_drawn(start(play(3))) == {"jade"}


def test_only_a_style_that_was_won_can_be_chosen_and_only_for_its_winner(start):
    game = start(Page.LEVELS, reduce_motion=True)
    store = game.services.store
    finish_chapters(2)(game)
    for level in chapters()[2].levels[:-1]:
        win(store, level, 1.0)
    game.use("disks.name")
    game.use("bamboo")
    game.use("lacquer")
    assert "Finish Lantern Night" in game.text
    go(game, play(3))
    assert styles_drawn(game) == {"bamboo"}
    join(store, "Newcomer")
    assert store.disk_style == rewards.USUAL
    for stored in ("gold", "plastic"):
        store.remember(rewards.CHOICE, stored)
        assert store.disk_style == rewards.USUAL


def test_a_locked_next_chapter_says_what_opens_it(start):
    game = start(ToChapterEnd(chapters()[3]), reduce_motion=True)
    finish_chapters(1)(game)
    assert "Next: The Frozen Lake. Win 5 more stars to open it." in game.text
    game.keys("enter")
    assert game.services.store.records.is_open(game.scene.level)


def test_enter_skips_to_the_gift_and_then_to_the_hall_before_it_leaves_either(start):
    game = start(ToChapterEnd(chapters()[-1]))
    game.keys("enter")
    assert len(picture.sprites(game, "disk")) == 6
    game.keys("enter")
    assert "golden disks" not in game.text
    game.keys("enter")
    assert "golden disks" in game.text
    game.keys("enter")
    assert game.scene.name == "menu.name"


def test_the_monks_make_the_solvers_moves_one_picture_at_a_time_with_reduced_motion(start):
    game, solution = start(Page.ENDING, reduce_motion=True), solve(Puzzle.of(64))
    game.send()  # The hall arrives from its job.
    game.send(seconds=0.1)
    first = game.scene.playback.index
    for index in range(first, first + 4):
        assert f"Move {index:,} of {2**64 - 1:,}" in game.text
        assert picture.position(game, disks=64, pegs=3) == solution.position_at(index)
        assert not game.send(seconds=1)
        game.send(seconds=3)
    assert styles_drawn(game) == {"gold"}


def test_a_disk_travels_under_the_monk_who_carries_it_and_no_monk_jumps(start):
    game, carriers, before = start(Page.ENDING), set(), None
    game.keys("space")
    for _ in range(45):
        game.wait(0.2, frame=0.05)
        monks = {key[0]: place.centerx for key, place in picture.sprites(game, "monk")}
        pegs = [peg.centerx for peg in picture.boards(game, 3)[0]]
        for (disk, *_), place in picture.sprites(game, "disk"):
            if min(abs(place.centerx - peg) for peg in pegs) > 2:
                carriers.add(carrier := "novice" if disk == 1 else "elder")
                assert abs(monks[carrier] - place.centerx) <= 2
        assert all(abs(monks[name] - x) < pegs[1] - pegs[0] for name, x in (before or {}).items())
        before = monks
    assert carriers == {"novice", "elder"}


def test_the_sky_has_the_stars_that_were_won_and_all_of_them_win_a_seat(start):
    game = start(Page.ENDING, reduce_motion=True)
    for finished in (2, 6):
        finish_chapters(finished)(game)
        assert len({place.center for _, place in picture.sprites(game, "spark")}) == 18 * finished
        monks = [key[0] for key, _ in picture.sprites(game, "monk")]
        assert ("guest" in monks) == (str(game.services.store.player.label) in game.text)
        assert ("guest" in monks) == (finished == 6)
