"""Each player's progress, in one window and in several, and the guest."""

import pytest

from game.i18n import HanoiError, Translator
from game.model.attempt import Attempt
from game.model.challenge import ladder
from game.model.players import GUEST, clean_name
from game.model.results import RUSH, Entry, Result
from game.solver import Puzzle
from game.storage.store import Reply
from tests.storage.stores import (
    DAY,
    LEVEL,
    RESULT,
    ask,
    full_disk,
    join,
    keys,
    locked,
    play,
    refresh,
    released_store,
    reopened,
    rush,
    solved,
    switch,
    until,
    values,
    win,
    window,
)


def names(store):
    return [player.name for player in store.players]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" 　", "empty"), ("x" * 17, "at most 16"), ("a\tb", "control"), ("a\u202eb", "control")],
)
def test_a_bad_name_is_refused_with_its_cause(text, cause):
    with pytest.raises(HanoiError, match=cause):
        clean_name(text)


@pytest.mark.parametrize("name", ["zoë", "ZOE\u0308", "Ｚoë", "player 1", "玩家 1"])
def test_a_name_is_taken_whatever_its_case_or_form(home, name):
    with window(home) as store:
        zoe, bob = ask(store, store.add_player, "Zoë"), ask(store, store.add_player, "Bob")
        for request in ([store.add_player], [store.rename_player, bob]):
            with pytest.raises(HanoiError, match="already"):
                ask(store, *request, name)
        ask(store, store.rename_player, zoe, "ZOË")
    assert [Translator("zh")(p.label) for p in reopened(home).players] == ["玩家 1", "ZOË", "Bob"]


def test_removing_takes_only_that_players_rows_and_the_last_leaves_a_fresh_one(home):
    released_store(home, 2)
    with window(home) as store:
        ask(store, store.remove_player, store.player)
        assert (names(store), store.game.cursor, store.top_scores(RUSH)) == ([""], 11, [])
        assert len(values(home, "*", "results")) == 3
        ask(store, store.remove_player, store.player)
        for each in (store, reopened(home)):
            assert (names(each), each.is_newcomer, each.bests_of_all(LEVEL.id)) == ([""], True, [])
        assert store.player == reopened(home).player
    assert values(home, "*", "results") == values(home, "*", "games") == []


def test_each_run_counts_once_and_equal_runs_twice(home):
    with window(home) as one, window(home) as other:
        win(one, RESULT, RESULT), win(other, RESULT._replace(seconds=4.0))
        refresh(one), refresh(one)
        assert one.records.last_times(LEVEL.id, 5) == [9.5, 9.5, 4]
        assert one.records.last_times(LEVEL.id, 2) == [9.5, 4]
        assert one.records.best(LEVEL).fastest.seconds == 4


def test_two_windows_with_different_players_keep_both_games_and_share_the_bests(home):
    with window(home, name="Ann") as ann, window(home, name="Bob") as bob:
        for store, disks in ((ann, 4), (bob, 5)):
            play(store, Attempt(Puzzle.of(disks)), disks)
        fast, short = RESULT._replace(seconds=3, moves=9), RESULT._replace(seconds=8)
        win(ann, fast), win(bob, short, solved(ladder()[1]))
        refresh(ann)
        assert ann.bests_of_all(LEVEL.id) == [(ann.player, fast), (bob.player, short)]
        assert (ann.stars_of(ann.player), ann.stars_of(bob.player)) == (2, 6)
        switch(ann, bob.player)
        assert (ann.game.cursor, ann.records.best(LEVEL).fastest) == (5, short)
    with window(home, name="ANN") as store:
        assert (store.player.name, store.game.cursor) == ("Ann", 4)
    assert reopened(home).player.name == "Ann"


def test_the_second_window_to_add_a_name_is_refused_and_then_shows_that_player(home):
    with window(home) as one, window(home) as other:
        join(one, "Ann")
        with pytest.raises(HanoiError, match="already"):
            join(other, "Ann")
        assert names(other) == ["", "Ann"]


def test_a_player_removed_elsewhere_stays_removed_and_a_guest_plays_on(home):
    notices, attempt = [], Attempt(Puzzle.of(4))
    with window(home, notices.append, "Ann") as ann:
        play(ann, attempt, 2)
        with window(home) as other:
            ask(other, other.remove_player, other.player)
        play(ann, attempt, 1), win(ann, RESULT)
        assert (ann.player, keys(notices)) == (GUEST, ["store.removed_elsewhere"])
    assert names(reopened(home)) == [""]
    assert values(home, "*", "results") == values(home, "*", "games") == []


def test_a_guest_leaves_nothing_behind_and_the_next_one_starts_afresh(home):
    with window(home, name="Ann") as store:
        ann, before = store.player, (home / "hanoi.db").read_bytes()
        switch(store, GUEST)
        win(store, RESULT, rush(50)), play(store, Attempt(Puzzle.of(4)), 2)
        store.remember("colour", "red")
        refresh(store)
        assert (store.records.total_stars(), store.game.cursor) == (3, 2)
        assert (store.top_scores(RUSH), (home / "hanoi.db").read_bytes()) == ([], before)
        for player in (ann, GUEST):
            switch(store, player)
            assert (store.player, store.records.total_stars(), store.game) == (player, 0, None)


def test_a_locked_store_gets_a_guest_whose_results_go_to_nobody(home):
    released_store(home, 2)
    notices = []
    with locked(home):
        store = window(home, notices.append).thing
        win(store, RESULT._replace(seconds=1.0))
    store.update(2), store.close()
    assert keys(notices) == [
        "store.cannot_open",
        "store.now_unsaved_as_guest",
        "store.now_open_for_guest",
    ]
    assert (store.player, len(store.players)) == (GUEST, 2)
    assert reopened(home).records.last_times(LEVEL.id, 5) == [9.5]


def test_a_guest_who_has_not_played_makes_way_once_the_store_is_free(home):
    released_store(home, 2)
    notices = []
    with locked(home):
        store = window(home, notices.append).thing
    store.update(2), store.close()
    assert (store.player.name, keys(notices)) == (
        "李'); --",
        ["store.cannot_open", "store.now_open"],
    )


def test_a_request_that_cannot_be_saved_says_why_and_never_happens(home, monkeypatch):
    with window(home, lambda _: None, "Ann") as store:
        ann = store.player
        requests = (
            [store.add_player, "Bo"],
            [store.rename_player, ann, "Di"],
            [store.remove_player, ann],
        )
        with full_disk(monkeypatch):
            for request in requests:
                with pytest.raises(HanoiError, match="disk is full"):
                    ask(store, *request)
        store.update(2)
        assert names(store) == names(reopened(home)) == ["", "Ann"]


def test_a_request_is_not_shown_as_done_before_it_is(home):
    done = []
    with window(home, inline=False) as store:
        store.add_player("Ann", Reply(done.append, pytest.fail))
        assert "Ann" not in names(store)
        until(lambda: store.update(0) and done)
        assert ("Ann",) in values(home, "name", "players")


def test_what_waits_for_a_full_disk_is_still_there_after_switching_back(home, monkeypatch):
    with window(home, lambda _: None, "Ann") as store, full_disk(monkeypatch):
        ann = store.player
        win(store, RESULT), play(store, Attempt(Puzzle.of(4)), 2), store.remember("colour", "red")
        switch(store, store.players[0])
        assert (store.game, store.records.total_stars(), store.stars_of(ann)) == (None, 0, 3)
        switch(store, ann)
    for each in (store, reopened(home)):
        assert (each.game.cursor, each.records.total_stars()) == (2, 3)
        assert (each.player, each.choices) == (ann, {"colour": "red"})


def test_an_earlier_rush_keeps_its_place_on_a_tie_in_any_window(home):
    with window(home) as one, window(home) as other:
        for n in range(11):
            win((one, other)[n % 2], rush(50, str(n)))
        win(other, rush(51, "top")), refresh(other)
    for store in (other, reopened(home)):
        assert [run.name for _, run in store.top_scores(RUSH)] == ["top", *"012345678"]


def test_a_new_mode_needs_nothing_of_the_store(home):
    with window(home) as store:
        kept = store.add_result(Entry("duel", "Bob", DAY, 61.0, 40, 7, "7 to 5"))
    store = reopened(home)
    assert store.records.entries("Bob", "duel") == {kept}
    assert store.top_scores("duel") == [(store.player, kept)]


def test_opening_parses_no_moves_and_a_best_parses_only_its_own(home, monkeypatch):
    with window(home) as store:
        win(store, *(RESULT._replace(moves=7 + number) for number in range(10)))
    parsed, original = [], Result.of
    monkeypatch.setattr(Result, "of", lambda entry: parsed.append(entry) or original(entry))
    store = reopened(home)
    assert (store.records.total_stars(), parsed) == (3, [])
    assert (store.records.best(LEVEL).fastest, len(parsed)) == (RESULT, 2)
