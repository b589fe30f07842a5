from datetime import date, timedelta

import pygame
import pytest

from game.model.challenge import chapters, daily, journey, ladder
from game.routes import Page, ToChallenge
from game.ui.board.board import Board
from tests import picture
from tests.driver import TODAY, WIN, key_event, mouse_event

FIRST = ToChallenge(ladder()[0])


@pytest.fixture
def race(start):
    """The first level, once it has been finished with one star and so has a time limit."""
    game = start(FIRST)
    game.keys("h h")
    game.make_moves()
    game.keys("r")
    game.settle()
    game.sounds.clear()
    return game


@pytest.mark.slow
@pytest.mark.parametrize("frame", [1 / 144, 0.5, 20])
def test_the_clock_is_real_time_and_stops_for_good(race, frame):
    game = race
    game.keys("1 3 1")
    game.wait(40, frame, draws_every=48)
    assert game.attempt.seconds == pytest.approx(40)
    game.wait(40, 1)
    game.keys("2 z p")
    assert (game.attempt.seconds, game.attempt.count) == (60, 1)
    assert "Time's up" in game.text
    assert game.sounds.count("tick") == 10
    assert game.services.store.records.total_stars() == 1


def test_the_last_seconds_are_seen(race):
    game = race
    game.keys("1 3")
    game.send(seconds=57)
    assert "3 seconds left!" in game.text


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_looking_away_stops_the_clock_and_hides_the_board(start, monkeypatch, event):
    game = start(FIRST)
    game.keys("1 3")
    with monkeypatch.context() as patch:
        patch.setattr(Board, "disks", lambda *_: pytest.fail("the board is showing"))
        game.send(pygame.Event(event))
        game.send(pygame.Event(pygame.WINDOWRESTORED), seconds=500)
        game.keys("1 2")
    game.keys("p")
    assert (game.attempt.seconds, game.attempt.count) == (0, 1)


def test_a_race_has_no_hints_and_an_undo_costs_a_move(race):
    game = race
    game.keys("h h h s d")  # Elsewhere these give hints, a demonstration and the meter.
    game.move("AC")
    game.keys("z")
    game.wait(1)
    assert (game.attempt.count, game.attempt.cursor, game.attempt.assisted) == (2, 0, False)


def test_stars_add_up_over_runs_and_open_the_next_level(start):
    game = start(Page.LEVELS)
    records = game.services.store.records
    assert not records.is_open(journey()[2])
    game.keys(f"enter {WIN}")
    assert records.stars(ladder()[0]) == (True, False, True)
    game.keys("r 1 1")
    game.send(seconds=21)
    game.solve()
    assert "A new best!" in game.text
    assert records.stars(ladder()[0]) == (True, True, True)
    game.keys("esc enter")
    assert game.scene.level.number == 2


@pytest.mark.slow
def test_the_journey_leads_through_every_level_to_the_ending_and_the_legend(start):
    game = start(FIRST, reduce_motion=True)
    for level in journey():
        assert game.scene.level == level
        assert str(level.idea) not in game.text  # the trick is never shown up front
        game.solve()
        game.keys("n")
        if level in [chapter.levels[-1] for chapter in chapters()]:
            assert "New disks" in game.text
            game.keys("n")
    assert game.services.store.records.total_stars() == 3 * len(ladder())
    game.wait(0.1)
    assert "Every star is in the sky" in game.text
    assert len(picture.position(game, disks=64, pegs=3)) == 64


@pytest.mark.slow
def test_the_last_chapter_has_an_ending_whatever_the_stars(start):
    for level in chapters()[-1].levels:
        game = start(ToChallenge(level))
        game.solve()
        game.keys("n")
        assert ("Open the doors" in game.text) == (level == chapters()[-1].levels[-1])
        game.app.close()
    game = start(Page.LEVELS)
    game.keys("6 e")
    game.wait(5, frame=0.05)
    assert "64 golden disks" in game.text
    assert len(picture.sprites(game, "spark")) == 18


def test_the_free_trick_does_not_look_like_the_hint_that_costs_stars(race):
    button = picture.control(race, "challenge.trick")
    icons = [key[0] for key, place in picture.sprites(race, "icon") if button.contains(place)]
    assert icons == ["book"]


def test_the_trick_is_shown_only_at_the_opening_or_on_the_result(race):
    game, trick = race, str(ladder()[0].idea)
    assert trick not in game.text
    game.keys("h")
    assert trick in game.text
    for keys in ("1 2", "h"):
        game.keys(keys)
        assert trick not in game.text
    game.send(seconds=99)
    game.settle()
    game.keys("h")
    assert trick not in game.text
    game.keys("c")
    game.solve()
    game.keys("h")
    assert trick in game.text


def test_after_the_time_is_up_a_player_may_carry_on_and_win_the_star_for_moves(race):
    game = race
    game.keys("1 3")
    game.send(seconds=99)
    game.settle()
    assert "Time's up" in game.text
    game.use("challenge.carry_on")
    game.solve()
    assert (game.attempt.count, picture.stars(game)) == (7, [True, True, False])
    assert game.services.store.records.stars(ladder()[0]) == (True, True, False)


def test_the_daily_result_shows_the_streak_and_copies_a_line(start, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    game = start(ToChallenge(daily(TODAY)))
    game.solve()
    assert "Daily streak: 1 day" in game.text
    game.keys("c")
    assert copied == ["Tower of Hanoi 2027-03-10 ★★★ 0:00.00 · streak 1"]


def test_the_calendar_shows_each_solved_day_under_its_weekday(start):
    for day in (date(2027, 3, 8), date(2027, 2, 28)):
        start(ToChallenge(daily(day)), today=day).solve()
    game = start(Page.RECORDS)
    for day, weekday in (("2027-03-08", "Mo"), ("2027-02-28", "Su")):
        assert [name for name in game.app.ui.controls.all if name[:4] == "2027"] == [day]
        assert abs(picture.control(game, day).centerx - picture.place_of(game, weekday).centerx) < 2
        game.send(key_event("page up"))
    assert "records.earlier" not in game.app.ui.controls.all
    game.use("2027-02-28")
    assert game.scene.puzzle == daily(date(2027, 2, 28)).puzzle


def test_records_are_dated_and_replay(start):
    game = start(FIRST)
    game.keys("1 1")
    game.send(seconds=12.34)
    game.keys(WIN)
    game.app.close()
    again = start(Page.RECORDS)
    words = picture.words_in(again, picture.control(again, "first_tower:0"))
    assert {"0:12.34", "2027-03-10"} <= set(words)
    again.use("first_tower:0")
    again.wait(14, frame=0.1)
    assert (again.playback.index, again.app.title.endswith("Solved")) == (8, True)


@pytest.mark.slow
def test_the_daily_streak(start):
    for days_ago in (4, 2, 1):
        day = TODAY - timedelta(days_ago)
        start(ToChallenge(daily(day)), today=day).solve()
    game = start(Page.LEVELS)
    assert "Daily streak: 2 days" in game.text
    game.keys("d")
    game.solve()
    assert game.services.store.records.streak(TODAY) == 3
    assert game.services.store.records.streak(TODAY + timedelta(2)) == 0


def test_a_drop_in_the_frame_of_the_time_out_does_not_count(race):
    game = race
    game.press(game.column(0))
    game.point(game.column(2))
    game.send(mouse_event(pygame.MOUSEBUTTONUP, game.column(2)), seconds=60)
    assert game.attempt.history == []
