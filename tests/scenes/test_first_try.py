"""A level that is not yet finished: its calm, its bulb, and what a helped run leaves behind."""

import pytest

from game.model.challenge import chapters, daily, ladder
from game.model.race import result_of
from game.model.results import Result
from game.routes import Page, ToChallenge
from game.storage.summary import summary
from tests import picture
from tests.driver import TODAY, WIN

LEVEL = ladder()[0]
FIRST = ToChallenge(LEVEL)


def glows(game):
    bulb = picture.control(game, "play.hint")
    return any(
        fill == game.app.ui.theme.accent and place.w > bulb.w + 4 and place.contains(bulb)
        for fill, _, place in picture.rounded(game)
    )


def icons(game):
    return [key[0] for key, _ in picture.sprites(game, "icon")]


@pytest.mark.parametrize("level", [LEVEL, daily(TODAY)], ids=["level", "daily"])
def test_there_is_no_limit_until_the_level_is_finished(start, level):
    game = start(ToChallenge(level))
    peg = level.puzzle.start[0] + 1
    game.keys(f"{peg} {peg}")
    game.send(seconds=1000.25)
    assert "16:40" in game.text.split()
    assert (picture.stars(game), {"tick", "lose"} & set(game.sounds)) == ([], set())
    game.solve()
    assert picture.stars(game) == [True, True, False]
    assert "Can you do it within" in game.text
    game.keys(f"r {peg} {peg}")
    game.send(seconds=1000)
    game.settle()
    assert "Time's up" in game.text


def test_a_level_becomes_a_race_when_the_store_answers_late(start):
    solved, game = start(FIRST), start(FIRST)
    solved.solve()
    assert "0:00.00" not in game.text
    game.services.store.add_result(result_of(solved.attempt, LEVEL.id, TODAY).entry())
    game.keys("tab")
    assert (game.attempt.time_limit, "Best 0:00.00" in game.text) == (60, True)


def test_the_bulb_glows_for_a_player_who_waits_but_not_during_a_pause(start):
    game = start(FIRST)
    game.keys("1 3 p")
    game.send(seconds=60)
    game.keys("p")
    game.send(seconds=19)
    assert not glows(game)
    game.send(seconds=1)
    assert glows(game)
    game.keys("1 2")
    assert not glows(game)


def test_the_bulb_glows_for_a_player_who_wanders_until_they_get_closer(start):
    game = start(FIRST)
    game.move("AB", "BA", "AB")
    assert not glows(game)
    game.keys("2 1")
    assert glows(game)
    game.keys("1 3")
    assert not glows(game)


def test_the_bulb_names_its_price_before_it_costs_anything(start):
    game = start(FIRST)
    game.use("play.hint")
    assert "this try earns just one star" in game.text
    game.solve()
    assert picture.stars(game) == [True, True, True]


@pytest.mark.parametrize("reduce_motion", [False, True])
def test_the_bulb_gives_the_idea_for_this_position_and_then_one_move(start, reduce_motion):
    game = start(FIRST, reduce_motion=reduce_motion)
    game.move("AB", "AC", "BC", "AB")  # The largest disk is on B, where the trick sends the others.
    game.keys("h h")
    game.settle()
    assert "Disk 3 has to reach C, so disks 1–2 must first gather on A" in game.text
    assert "hand" not in icons(game)
    game.keys("h")
    assert "Move disk 1 from C to B" in game.text
    assert ("hand" in icons(game)) != reduce_motion
    game.keys("3 2")
    assert "hand" not in icons(game)
    game.keys("h")
    assert "Disk 3 has to reach C" in game.text


@pytest.mark.parametrize("level", [LEVEL, daily(TODAY)], ids=["level", "daily"])
def test_a_helped_run_keeps_its_one_star_and_is_never_a_best(start, home, level):
    game = start(ToChallenge(level))
    game.keys("h h")
    game.solve()
    assert picture.stars(game) == [True, False, False]
    game.app.close()
    game = start(ToChallenge(level))
    store, is_daily = game.services.store, level.number is None
    assert store.records.stars(level) == (True, False, False)
    assert (store.stars_of(store.player), store.records.streak(TODAY)) == (not is_daily, is_daily)
    assert (store.records.best(level), store.bests_of_all(level.id)) == (None, [])
    assert (game.scene.is_race, "runner" in icons(game)) == (True, False)
    assert [line[1:] for line in summary(home / "hanoi.db")] == [
        (level.id, 1, None, None, None, TODAY)
    ]
    game.make_moves(seconds_each=1)
    assert store.records.best(level).fastest.seconds == level.fewest


def test_the_calendar_says_why_a_helped_day_has_no_replay(start):
    game = start(ToChallenge(daily(TODAY)))
    game.keys("h h")
    game.solve()
    game.app.close()
    game = start(Page.RECORDS)
    game.use(TODAY.isoformat())
    assert "solved with hints" in game.text


def test_the_run_that_finishes_a_chapter_leads_to_its_end_even_if_it_was_helped(start):
    *others, last = chapters()[0].levels
    for level in others:
        start(ToChallenge(level)).make_moves()
    reached = []
    for _ in range(2):
        game = start(ToChallenge(last))
        game.keys("h h")
        game.make_moves()
        game.keys("n")
        reached.append(game.scene.name)
    assert reached == ["chapter.name", "challenge.name"]


@pytest.mark.parametrize("way", ["back", "again"])
def test_a_chapters_end_that_was_passed_by_is_shown_once(start, way):
    *others, last = chapters()[0].levels
    for level in others:
        start(ToChallenge(level)).make_moves()
    game = start(Page.LEVELS, reduce_motion=True)
    game.use(last.id)
    game.solve()
    if way == "again":
        game.keys("r")
        game.solve()
    game.keys("n" if way == "again" else "esc")
    game.settle()
    assert "New disks: Jade" in game.text
    game.keys("esc")
    game.settle()
    assert game.scene.name == "challenge.levels"


@pytest.mark.parametrize("also_ends_a_chapter", [False, True])
def test_the_last_star_leads_to_the_ending(start, also_ends_a_chapter):
    game = start(FIRST, reduce_motion=True)
    for level in ladder()[also_ends_a_chapter:]:
        moves = level.fewest + (level == LEVEL)
        game.services.store.add_result(Result(level.id, TODAY, 9, moves, level.puzzle, ()).entry())
    game.solve()
    game.keys("n n" if also_ends_a_chapter else "n")
    assert game.app.stack.route == Page.ENDING


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (WIN, "8 moves Can you do it in 7?"),
        ("1 2 z", "9 moves Can you do it in 7, with no undo?"),
        ("", "7 moves Perfect!"),
    ],
)
def test_the_result_is_the_count_and_one_line(start, keys, words):
    game = start(FIRST)
    game.keys(keys)
    game.solve()
    assert words in game.text
    assert bool(picture.sprites(game, "medal")) == all(picture.stars(game))
