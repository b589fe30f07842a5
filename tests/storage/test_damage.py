"""Damage of every kind, met by one process or several, on a full disk, and with kills."""

import random
import shutil
from contextlib import ExitStack
from itertools import islice

import pytest

from game.i18n import HanoiError
from game.model.attempt import Attempt
from game.model.challenge import ladder
from game.solver import Puzzle, moves
from game.storage import mending, schema
from game.storage.summary import summary
from tests.storage.opener import open_and_die_at
from tests.storage.stores import (
    LEVEL,
    PAGE,
    RESULT,
    ask,
    exit_code_of,
    join,
    keys,
    opened,
    output_of,
    play,
    posix_only,
    process,
    released_store,
    reopened,
    root_page,
    solved,
    sql,
    values,
    version_1,
    win,
    window,
    zero_page,
)

RESULTS_INDEX = "sqlite_autoindex_results_1"
STARS = "stars 36 36 36 36 36\n"


@pytest.fixture(scope="module")
def club_folder(tmp_path_factory):
    """Five players with 36 stars from 24 results each. The last has a game that spans pages."""
    home = tmp_path_factory.mktemp("club")
    with window(home) as store:
        for number in range(5):
            if number:
                join(store, f"Pupil {number}")
            win(store, *(solved(level, seconds) for level in ladder()[:12] for seconds in (8, 9)))
            store.remember("colour", f"colour {number}")
        store.save_game(long_game())
    return home


def long_game():
    return Attempt.replayed(Puzzle.of(12), (move[1:] for move in islice(moves(12), 1500)))


@pytest.fixture
def club(club_folder, home):
    return shutil.copytree(club_folder, home) / "hanoi.db"


def everything(home, name="hanoi.db"):
    return [sorted(values(home, "*", table, name)) for table in ("players", *schema.OWNED_TABLES)]


def swap_two_leaves(path, index):
    data, root = bytearray(path.read_bytes()), (root_page(path, index) - 1) * PAGE
    first_cell = int.from_bytes(data[root + 12 : root + 14], "big")
    pointers = (root + first_cell, root + 8)
    one, other = ((int.from_bytes(data[at : at + 4], "big") - 1) * PAGE for at in pointers)
    assert data[one] == data[other] == 0x0A  # Each is a leaf of an index.
    data[one : one + PAGE], data[other : other + PAGE] = data[other:][:PAGE], data[one:][:PAGE]
    path.write_bytes(data)


@pytest.mark.slow
@pytest.mark.parametrize("filling", [b"\0", b"\xff"])
def test_every_page_damaged_in_turn_costs_nothing(club_folder, tmp_path, monkeypatch, filling):
    monkeypatch.setattr(mending, "_LONGEST_GAP", 200)  # No table here has as many rows.
    before, data = everything(club_folder), (club_folder / "hanoi.db").read_bytes()
    for start in range(0, len(data), PAGE):
        home = shutil.copytree(club_folder, tmp_path / str(start))
        damaged = data[:start] + filling * PAGE + data[start + PAGE :]
        (home / "hanoi.db").write_bytes(damaged)
        notices = opened(home)[1]
        assert everything(home) == everything(home, "hanoi.db.last-good") == before
        if notices:  # A page that holds nothing can be lost unnoticed.
            assert notices == ["store.damaged"]
            assert (home / "hanoi.db.damaged-1").read_bytes() == damaged
        assert opened(home)[1] == []


DAMAGE = {
    "not a database": lambda path: path.write_bytes(b"my shopping list"),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "cut to nothing": lambda path: path.write_bytes(b""),
    "the root of the results": lambda path: zero_page(path, root_page(path, "results")),
    "leaves swapped": lambda path: swap_two_leaves(path, RESULTS_INDEX),
    "a column dropped": lambda path: sql(path, "ALTER TABLE games DROP COLUMN seconds"),
    "a garbled date": lambda path: sql(path, "UPDATE results SET day = 'soon'"),
}


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_process_mends_it_says_so_and_keeps_the_damaged_file(club, home, damage):
    before = everything(home)
    damage(club)
    damaged = club.read_bytes()
    (home / "hanoi.db.damaged-1").write_text("an earlier one")
    with pytest.raises(HanoiError, match="damaged"):
        summary(club)
    assert output_of("opener", home) == f"ready\nstore.damaged\n{STARS}"
    assert everything(home) == before
    assert (home / "hanoi.db.damaged-2").read_bytes() == damaged
    assert (home / "hanoi.db.damaged-1").read_text() == "an earlier one"


def test_what_was_played_since_the_copy_is_rescued_where_it_can_be_read(club, home):
    older = (home / "hanoi.db.last-good").read_bytes()
    with window(home) as store:
        ask(store, store.rename_player, store.player, "Renamed")
        win(store, solved(ladder()[20]))
        play(store, store.game, 3)
        store.remember("colour", "red")
    before = everything(home)
    (home / "hanoi.db.last-good").write_bytes(older)
    zero_page(club, root_page(club, RESULTS_INDEX))
    assert (opened(home)[1], everything(home)) == (["store.damaged"], before)


def test_a_missing_store_comes_back_but_a_deleted_folder_starts_afresh(club, home):
    before = everything(home)
    club.unlink()
    assert (opened(home)[1], everything(home)) == (["store.missing"], before)
    shutil.rmtree(home)
    assert (reopened(home).is_newcomer, len(reopened(home).players)) == (True, 1)


def test_a_damaged_copy_is_replaced_by_the_next_good_one(club, home):
    (home / "hanoi.db.last-good").write_bytes(b"spoilt")
    assert (opened(home)[1], everything(home, "hanoi.db.last-good")) == ([], everything(home))


def test_a_removed_player_does_not_come_back_with_the_copy(club, home):
    with window(home, lambda _: None) as store:
        ask(store, store.remove_player, store.player)
        club.write_bytes(b"")
    assert len(opened(home)[0].players) == 4


def test_a_player_who_is_removed_from_a_damaged_store_stays_removed(club, home):
    with window(home, lambda _: None) as store:
        data = club.read_bytes()
        zero_page(club, data.index(b"puzzle" + LEVEL.id.encode() + b"2027") // PAGE + 1)
        ask(store, store.remove_player, store.player)
    assert len(reopened(home).players) == 4


def test_what_a_window_has_played_survives_the_loss_of_the_whole_file(home):
    notices = []
    with window(home, notices.append) as store:
        join(store, "Ann")
        win(store, RESULT), play(store, Attempt(Puzzle.of(4)), 2)
        (home / "hanoi.db").write_bytes(b"")
        win(store, RESULT._replace(seconds=1.0))
    assert keys(notices) == ["store.damaged"]
    with window(home, name="Ann") as store:
        assert (store.records.last_times(LEVEL.id, 9), store.game.cursor) == ([9.5, 1], 2)


@pytest.mark.parametrize("stated", [0, 1, 3])
def test_a_wrong_version_in_the_header_costs_nothing(home, tmp_path, stated):
    released_store(tmp_path / "sound", 2), reopened(tmp_path / "sound")
    sql(released_store(home, 2), f"PRAGMA user_version = {stated}")
    assert opened(home)[1] == ["store.damaged"]
    assert everything(home) == everything(tmp_path / "sound")


def test_a_spoilt_lock_file_stops_nothing(club, home):
    (home / "hanoi.db.lock").write_bytes(b"x" * PAGE)
    assert opened(home)[1] == []


def test_damage_in_mid_game_is_mended_once_and_every_window_plays_on(club, home):
    notices = []
    with window(home, notices.append) as one, window(home, notices.append) as other:
        zero_page(club, root_page(club, "results"))
        win(one, RESULT._replace(seconds=1.0)), win(other, RESULT._replace(seconds=2.0))
    assert keys(notices) == ["store.damaged"]
    assert reopened(home).records.last_times(LEVEL.id, 9) == [8, 9, 1, 2]


def test_a_disk_that_damages_every_new_store_is_not_filled_with_them(club, home, monkeypatch):
    def mend(path, original=mending.mend):
        mended = original(path)
        path.write_bytes(b"spoilt")
        return mended

    monkeypatch.setattr(mending, "mend", mend)
    club.write_bytes(b"spoilt")
    with window(home, lambda _: None) as store:
        for _ in range(10):
            store.update(2)
    assert len(list(home.glob("*.damaged-*"))) == 3


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_windows_that_start_together_mend_once_and_keep_every_result(club, home, seed):
    list(DAMAGE.values())[2 + seed](club)
    with ExitStack() as running:
        windows = [running.enter_context(process("opener", home, "--win", 5)) for _ in range(3)]
        for each in windows:
            each.stdout.readline()
        for each in windows:
            each.stdin.close()
        output = "".join(each.stdout.read() for each in windows)
    assert output.count("store.damaged") == len(list(home.glob("*.damaged-*"))) == 1
    counts = sql(club, "SELECT mode, count(*) FROM results GROUP BY mode")
    assert counts == [("puzzle", 120), ("rush", 15)]


@posix_only
@pytest.mark.parametrize("trouble", ["full", "read-only"])
def test_where_it_cannot_be_mended_it_is_left_as_it_is_until_it_can(club, home, trouble):
    (home / "hanoi.db.last-good").unlink()
    before = everything(home)
    zero_page(club, root_page(club, RESULTS_INDEX))
    damaged = club.read_bytes()
    home.chmod(0o555 if trouble == "read-only" else 0o755)
    output = output_of("opener", home, "--trouble", trouble)
    home.chmod(0o755)
    assert ("store.cannot_open" in output, club.read_bytes()) == (True, damaged)
    assert (opened(home)[1], everything(home)) == (["store.damaged"], before)


def damaged_club(folder, club_folder):
    """It has no copy, so the damaged file holds the only one of each row."""
    shutil.copytree(club_folder, folder, ignore=shutil.ignore_patterns("*.last-good"))
    zero_page(folder / "hanoi.db", root_page(folder / "hanoi.db", RESULTS_INDEX))


def damaged_version_2(folder, _):
    zero_page(path := released_store(folder, 2), root_page(path, "fastest"))


BEGINNINGS = {
    "a first start": lambda folder, _: None,
    "upgrading version 1": lambda folder, _: released_store(folder, 1),
    "upgrading version 2": lambda folder, _: released_store(folder, 2),
    "mending": damaged_club,
    "mending version 2": damaged_version_2,
}


@pytest.mark.slow
@pytest.mark.parametrize("begin", BEGINNINGS.values(), ids=BEGINNINGS)
def test_a_kill_at_any_change_to_the_folder_or_a_seeded_statement_loses_nothing(
    club_folder, tmp_path, begin
):
    begin(tmp_path / "whole", club_folder)
    lines = output_of("opener", tmp_path / "whole", "--steps").splitlines()
    steps = [line for line in lines if line.startswith("step")]
    points = [number for number, step in enumerate(steps) if step == "step file"]
    assert points
    for point in {*points, *random.Random(0).sample(range(len(steps)), 6)}:
        home = tmp_path / f"killed at {point}"
        begin(home, club_folder)
        assert exit_code_of(open_and_die_at, home, point) == 9
        opened(home)
        assert everything(home) == everything(tmp_path / "whole")
        assert kept_files(home) == kept_files(tmp_path / "whole")


def kept_files(home):
    return {path.name: path.stat().st_size for path in home.glob("hanoi.db.*-1")}


@pytest.mark.parametrize(
    ("page", "results", "has_game", "has_choices"),
    [
        (2, 3, False, True),
        (3, 3, False, True),
        (4, 0, True, True),
        (5, 3, True, False),
        (6, 3, True, True),
    ],
)
def test_with_no_copy_yet_a_zeroed_page_costs_only_its_own_rows(
    home, page, results, has_game, has_choices
):
    notices = []
    zero_page(version_1(home), page)
    with window(home, notices.append) as store:
        assert (bool(store.game), bool(store.choices)) == (has_game, has_choices)
    assert len(values(home, "*", "results")) == results
    assert [f"{results} results and {int(has_game)} saved" in str(n) for n in notices] == [True]


def test_rows_beyond_a_bad_page_are_rescued(club, home):
    (home / "hanoi.db.last-good").unlink()
    data = club.read_bytes()
    leaves = [
        n
        for n in range(len(data) // PAGE)
        if data[n * PAGE] == 0x0D and b"puzzle" in data[n * PAGE :][:PAGE]
    ]
    middle = leaves[len(leaves) // 2]
    lost = int.from_bytes(data[middle * PAGE + 3 :][:2], "big")
    zero_page(club, middle + 1)
    assert opened(home)[1] == ["store.damaged"]
    assert 0 < len(values(home, "*", "results")) == 120 - lost < 120


def test_an_old_game_is_rescued_up_to_its_first_lost_move(home):
    path, attempt = released_store(home, 2), long_game()
    ways = ["ABC"[move.source] + "ABC"[move.target] for move in attempt.history]
    rows = ", ".join(f"(1, {number}, '{way}', 0)" for number, way in enumerate(ways))
    sql(path, "DELETE FROM moves"), sql(path, f"INSERT INTO moves VALUES {rows}")
    sql(path, f"UPDATE game SET cursor = 1500, puzzle = 'classic 3 {'0' * 12} {'2' * 12}'")
    root = (root_page(path, "moves") - 1) * PAGE
    zero_page(path, int.from_bytes(path.read_bytes()[root + 8 :][:4], "big"))  # The last leaf.
    with window(home, lambda _: None, "Player 1") as store:
        assert 300 < store.game.cursor < 1500
        assert store.game.history == attempt.history[: store.game.cursor]


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE moves SET way = 'AC' WHERE number = 1",
        "UPDATE moves SET way = x'ff' WHERE number = 1",
        "UPDATE game SET cursor = 99",
        "UPDATE game SET seconds = 'soon'",
        "UPDATE game SET puzzle = 'classic 9 0 8'",
    ],
)
def test_a_saved_game_that_breaks_the_rules_is_not_trusted_but_records_stay(home, change):
    sql(version_1(home), change)
    store, notices = opened(home)
    assert (store.game, notices) == (None, ["store.damaged"])
    assert reopened(home).records.total_stars() == 3


def test_all_that_is_sound_moves_to_the_new_store_when_one_record_is_not(home, tmp_path):
    version_1(tmp_path / "sound"), reopened(tmp_path / "sound")
    sql(version_1(home), "INSERT INTO results VALUES (NULL, 'tidy_up', 'some day', 1, 1, '', '')")
    assert (opened(home)[1], everything(home)) == (
        ["store.damaged"],
        everything(tmp_path / "sound"),
    )


def test_progress_whose_player_is_lost_gets_a_name(club, home):
    (home / "hanoi.db.last-good").unlink()
    zero_page(club, root_page(club, "players"))
    store = opened(home)[0]
    assert {p.name: store.stars_of(p) for p in store.players} == {f"#{n}": 36 for n in range(1, 6)}
