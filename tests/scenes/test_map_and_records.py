from datetime import date, timedelta

import pygame
import pytest

from game.model.challenge import chapters, daily
from game.model.race import medals
from game.routes import Page, ToChallenge
from game.scenes.challenge import levels
from tests import picture
from tests.driver import TODAY, WIN, clock
from tests.scenes.club import win
from tests.storage.stores import join

GARDEN, TERRACES = chapters()[:2]


def redraw(game):
    game.send(pygame.Event(pygame.WINDOWEXPOSED))


def test_a_finished_chapter_is_lit_on_the_map_and_in_its_thumbnail(start):
    game = start(Page.LEVELS)
    for level in GARDEN.levels[:-1]:
        win(game.services.store, level, 5.0)
    redraw(game)
    assert game.scene.scenery == "garden"
    win(game.services.store, GARDEN.levels[-1], 5.0)
    redraw(game)
    assert game.scene.scenery == "terraces"
    game.use("garden")
    assert game.scene.scenery == "garden-lit"
    assert list(game.scene._thumbnails._pictures)[:2] == ["garden-lit", "terraces"]


def test_a_medal_shows_only_beside_three_stars(start, monkeypatch):
    game, drawn, level = start(Page.LEVELS), [], GARDEN.levels[0]
    monkeypatch.setattr(levels, "draw_medal", lambda _, __, name: drawn.append(name))
    game.keys("enter")
    game.keys(WIN)  # This is quick, but wastes a move.
    game.keys("esc")
    assert (sum(game.services.store.records.stars(level)), drawn) == (2, [])
    win(game.services.store, level, medals(level)[-1].seconds)
    redraw(game)
    assert set(drawn) == {"gold"}


def test_pointing_at_a_locked_chapter_gives_the_reason_beside_that_chapter(start):
    game = start(Page.LEVELS)
    thumb = picture.control(game, TERRACES.id)
    game.point(thumb.center)
    (reason,) = (box.pixels for box in game.app.ui.texts if "to open it" in box.text)
    assert reason.left < thumb.centerx < reason.right
    assert 0 < thumb.top - reason.bottom < thumb.height
    assert str(GARDEN.idea) in game.text


@pytest.mark.parametrize("lock", [TERRACES.id, GARDEN.levels[2].id])
def test_a_tap_on_a_lock_leaves_its_reason_until_the_next_tap(start, lock):
    game = start(Page.LEVELS)
    game.use(lock)
    game.point((1, 1))
    assert ("to open it" in game.text, game.scene.chapter) == (True, GARDEN)
    game.click((1, 1))
    assert "to open it" not in game.text


def test_past_midnight_the_map_starts_the_new_daily(start):
    game, tomorrow = start(Page.LEVELS), TODAY + timedelta(1)
    game.services.now = clock(tomorrow)
    game.keys("d")
    assert game.app.stack.route == ToChallenge(daily(tomorrow))


@pytest.mark.parametrize("page", [Page.LEVELS, Page.RECORDS])
def test_a_streak_lapses_on_a_screen_left_open(start, page):
    game = start(page)
    win(game.services.store, daily(TODAY - timedelta(1)), 30.0)
    redraw(game)
    assert "Daily streak: 1 day" in game.text
    game.services.now = clock(TODAY + timedelta(1))
    game.send()
    assert "Daily streak" not in game.text


def test_the_calendar_turns_with_the_month(start):
    game = start(Page.RECORDS, today=date(2027, 3, 31))
    game.services.now = clock(date(2027, 4, 1))
    game.send()
    assert "April 2027" in game.text


def test_records_replay_only_the_levels_that_this_player_has_opened(start):
    game = start(Page.RECORDS)
    for level in GARDEN.levels:
        win(game.services.store, level, 12.5)
    join(game.services.store, "Ann")
    redraw(game)
    game.use(f"{GARDEN.levels[2].id}:0")
    assert game.app.stack.route == Page.RECORDS
    game.use(f"{GARDEN.levels[1].id}:0")
    assert game.scene.puzzle == GARDEN.levels[1].puzzle
