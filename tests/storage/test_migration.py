"""Stores of every released version open whole, and one of a newer version is left alone."""

from datetime import date
from itertools import islice

import pytest

from game.cli import main
from game.model.attempt import Attempt
from game.model.challenge import ladder
from game.model.players import GUEST
from game.model.results import RUSH, play_id
from game.solver import Puzzle, moves
from game.storage import schema
from tests.storage.stores import (
    LEVEL,
    RESULT,
    ROOT,
    join,
    keys,
    opened,
    output_of,
    posix_only,
    process,
    released_store,
    reopened,
    rush,
    solved,
    sql,
    switch,
    values,
    version_1,
    win,
    window,
)

TIMED = RESULT._replace(times=(0.0, 0.1 + 0.2, 2.0, 3.0, 5.0, 8.0, 9.5))
COPY = "hanoi.db.version-1-copy-1"


def version(home, name="hanoi.db"):
    return values(home, "*", "pragma_user_version", name)[0][0]


def old_tables(home, name="hanoi.db"):
    return [values(home, "*", table, name) for table in ("game", "moves", "results", "choices")]


def assert_holds_version_1(store):
    game, best = store.game, store.records.best(LEVEL)
    assert (game.puzzle, game.cursor, game.seconds, game.assisted) == (Puzzle.of(5), 11, 41.5, True)
    assert game.history == list(islice(moves(5), 12))
    assert game.times == pytest.approx([41.5 * n / 12 for n in range(1, 13)])
    assert best.fastest[:4] == ("first_tower", date(2026, 12, 24), 9.25, 8)
    assert best.shortest[:4] == ("first_tower", date(2026, 12, 25), 30.0, 7)
    assert Attempt.replayed(best.fastest.puzzle, best.fastest.played).solved
    assert (best.fastest.times, store.records.total_stars()) == ((), 3)
    assert (store.records.streak(date(2026, 12, 25)), store.records.best_rush) == (1, None)
    assert store.choices == {"has_moved": "yes", "play": "3 3 5 3 classic False"}


def test_a_store_of_version_1_opens_whole_and_a_copy_is_kept(home):
    version_1(home)
    before = old_tables(home)
    assert_holds_version_1(reopened(home))
    assert (version(home), version(home, COPY)) == (schema.VERSION, 1)
    assert old_tables(home, COPY) == before
    assert_holds_version_1(reopened(home))


@pytest.mark.parametrize("stored_version", [2, 3])
def test_a_store_with_players_opens_whole(home, stored_version):
    released_store(home, stored_version)
    for _ in range(2):  # It is read before the upgrade, and then after it.
        with window(home) as store:
            first, second = store.players
            assert (first.name, second.name, store.player) == ("", "李'); --", second)
            assert (store.game.cursor, store.game.times) == (2, [0, 1.5, 3])
            assert (store.records.best(LEVEL), store.choices) == ((TIMED, TIMED), {"colour": "red"})
            assert store.records.last_times(play_id(TIMED.puzzle), 5) == [9.5]
            assert [(who, run.score) for who, run in store.top_scores(RUSH)] == [(second, 310)]
            assert (store.records.best_rush, store.records.total_stars()) == (rush(310), 3)
            switch(store, first)
            assert_holds_version_1(store)
            switch(store, second)


@pytest.mark.parametrize("stored_version", [1, 2])
def test_records_prints_what_the_release_printed(home, capsys, stored_version):
    released_store(home, stored_version)
    printed = (ROOT / f"tests/data/store-version-{stored_version}.tsv").read_text("utf-8")
    for _ in range(2):
        assert (main(["records"]), capsys.readouterr().out) == (0, printed)
        reopened(home)


def test_results_that_version_2_doubled_count_once(home):
    columns = "player, stamp, migrated, level, day, seconds, moves, puzzle, ways, times"
    sql(released_store(home, 2), f"INSERT INTO results ({columns}) SELECT {columns} FROM results")
    assert reopened(home).records.last_times(LEVEL.id, 5) == [9.5]


def test_only_a_migrated_result_opens_the_next_level_by_number(home):
    fourth, fifth = ladder()[3:5]
    sql(version_1(home), f"UPDATE results SET level = '{fourth.id}' WHERE level = '{LEVEL.id}'")
    with window(home) as store:
        assert store.records.is_open(fifth)
        join(store, "Ann")
        win(store, solved(fourth))
    assert not reopened(home).records.is_open(fifth)


def test_a_step_that_fails_changes_nothing_and_copies_do_not_pile_up(home, monkeypatch):
    version_1(home)
    before, notices = old_tables(home), []
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS[:-1], [*schema.STEPS[-1], "nonsense"]])
    with window(home, notices.append, "Ann") as store:
        store.update(2), store.update(2)
    assert keys(notices) == ["store.cannot_open"]
    assert (version(home), old_tables(home)) == (1, before)
    assert [path.name for path in home.glob("*copy*")] == [COPY]


def test_two_windows_at_once_upgrade_once(home):
    version_1(home)
    before = old_tables(home)
    with process("opener", home, "--win", 2) as one, process("opener", home, "--win", 2) as other:
        one.stdout.readline(), other.stdout.readline()
        one.stdin.close(), other.stdin.close()
        one.stdout.read(), other.stdout.read()
    assert len(values(home, "*", "results")) == 3 + 4
    assert [old_tables(home, path.name) for path in home.glob("*copy*")] == [before]


@posix_only
def test_an_older_store_in_a_read_only_folder_is_read_through_the_steps(home):
    path = version_1(home)
    data = path.read_bytes()
    path.chmod(0o444), home.chmod(0o555)
    output = output_of("opener", home, "--trouble", "read-only")
    home.chmod(0o755)
    assert output == "ready\nstore.cannot_save\nstars 3\n"
    assert (list(home.iterdir()), path.read_bytes()) == ([path], data)


@posix_only
def test_the_copies_are_as_private_as_the_store(home):
    version_1(home).chmod(0o600)
    reopened(home)
    modes = {(home / name).stat().st_mode & 0o777 for name in (COPY, "hanoi.db.last-good")}
    assert modes == {0o600}


@pytest.mark.parametrize("name", ["", "Ann"])
def test_a_store_from_a_newer_version_is_left_untouched_and_a_guest_plays(home, name):
    path, notices = version_1(home), []
    sql(path, f"PRAGMA user_version = {schema.VERSION + 1}")
    before = path.read_bytes()
    with window(home, notices.append, name) as store:
        win(store, RESULT)
        assert (store.player, store.records.total_stars(), store.may_close()) == (GUEST, 3, True)
    assert keys(notices) == ["store.cannot_open", "store.now_unsaved_as_guest"]
    assert "newer version" in str(notices[0])
    assert (list(home.iterdir()), path.read_bytes()) == ([path], before)


def test_an_open_window_stops_writing_once_a_newer_version_migrates(home):
    notices = []
    with window(home, notices.append) as store:
        store.remember("colour", "red")
        sql(home / "hanoi.db", f"PRAGMA user_version = {schema.VERSION + 1}")
        store.remember("colour", "blue")
    assert ["newer version" in str(notice) for notice in notices] == [True]
    assert (values(home, "value", "choices"), opened(home)[0].player) == ([("red",)], GUEST)
