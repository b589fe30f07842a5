import csv
import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.classroom import table
from game.classroom.hand_in import HandedRun, HandIn, write_hand_in
from game.classroom.set_file import read_set
from game.classroom.table import ClassReader
from game.cli import main
from game.core.puzzle import Puzzle
from game.i18n import HanoiError
from game.model.puzzle_sets import NamedPuzzle
from game.routes import ToClassBoard, ToSet

ONE, TWO = Puzzle.of(1), Puzzle.of(2)
BEST = HandedRun(TWO, ((0, 1), (0, 2), (1, 2)), 5.0, False)
DIRECT, DETOUR = HandedRun(ONE, ((0, 2),), 1.0, False), HandedRun(ONE, ((0, 1), (1, 2)), 2.0, False)


@pytest.fixture
def week(tmp_path):
    file = tmp_path / "week3.yaml"
    file.write_text("title: Week 3\npuzzles:\n- {name: One, disks: 1}\n- {name: =Two, disks: 2}")
    return read_set(file)


@pytest.fixture
def hand_in(week, home):
    def hand_in(player, *runs, author="a", to=week):
        return write_hand_in(to, HandIn(player, author, runs), home)

    return hand_in


def totals(puzzle_set, *paths):
    return [row[:5] for row in ClassReader(puzzle_set, paths).read().rows]


def test_forty_pupils_with_one_process_id_write_at_once(week, hand_in, monkeypatch):
    names = ["Ann", "ann", "../x", "CON", "a/b:*?", "a?b", ".", "小明"] * 5
    together = threading.Barrier(len(names), timeout=30)
    # Every draft is then open before any is renamed.
    monkeypatch.setattr("os.fsync", lambda _: together.wait())

    def write(number):
        return hand_in(names[number], BEST._replace(seconds=number), author=str(number))

    with ThreadPoolExecutor(len(names)) as pool:
        files = list(pool.map(write, range(len(names))))
    assert sorted(files) == sorted(week.path.with_name("week3-results").iterdir())
    rows = ClassReader(week).read().rows
    assert [row.player.split(" #")[0] for row in rows] == names
    assert len({row.player for row in rows}) == len(names)


def test_a_hand_in_goes_to_the_own_folder_if_it_must(week, hand_in, home):
    week.path.with_name("week3-results").write_text("in the way")
    assert hand_in("Ann", BEST).parent == home / "week3-results"
    assert totals(week, home) == [(1, "Ann", 1, 1, 5)]
    shutil.rmtree(home)
    home.write_text("in the way")
    with pytest.raises(HanoiError, match="Cannot write"):
        hand_in("Ann", BEST)


def test_a_file_collected_twice_counts_once(week, hand_in, tmp_path):
    folder = hand_in("Ann", DETOUR).parent
    shutil.make_archive(tmp_path / "monday", "zip", folder)
    hand_in("Ann", DIRECT, BEST)
    assert totals(week, tmp_path / "monday.zip") == [(1, "Ann", 1, 0, 2)]
    assert totals(week, folder, tmp_path) == [(1, "Ann", 2, 2, 6)]


def test_results_follow_the_puzzle_itself(week, hand_in):
    hand_in("Ann", DIRECT, BEST)
    edited = (NamedPuzzle("Renamed", TWO), NamedPuzzle("One", Puzzle.of(1, goal="B")))
    (row,) = ClassReader(week._replace(puzzles=edited)).read().rows
    assert [cell and cell.timeline.length for cell in row.cells] == [3, None]
    assert totals(week._replace(title="Retitled")) == [(1, "Ann", 2, 2, 6)]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("AB AC BC", "AC AC", "move 2 of “=Two” breaks the rules"),
        ("AB AC BC", "AB AC", "do not reach the goal"),
        ("AB AC BC", "AZ", "damaged"),
        ('"extra_moves": 0', '"extra_moves": -1', "damaged"),
        ("5.0", "NaN", "damaged"),
        ('"Bob"', "[" * 100_000, "damaged"),
        ('"version": 1', '"version": 2', "newer"),
        ("hanoi-hand-in", "other", "not a hand-in"),
        ("classic", "cyclic", "another set"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_named_and_skipped(week, hand_in, old, new, cause):
    hand_in("Ann", BEST)
    file = hand_in("Bob", BEST)
    file.write_text(file.read_text().replace(old, new))
    _, rows, (skipped,) = ClassReader(week).read()
    assert [row.player for row in rows] == ["Ann"]
    assert file.name in str(skipped)
    assert cause in str(skipped)


def test_another_set_with_the_same_warm_up_is_foreign(week, hand_in):
    hand_in("Ann", DIRECT, to=week._replace(title="Week 2", puzzles=week.puzzles[:1]))
    _, rows, (skipped,) = ClassReader(week).read()
    assert not rows
    assert "“Week 2”" in str(skipped)


def test_only_changed_files_are_read_again(week, hand_in, monkeypatch):
    reader, read, original = ClassReader(week), [], table.read_hand_in
    assert reader.read()[1:] == ((), ())
    hand_in("Ann", BEST), hand_in("Bob", BEST)
    gone = hand_in("Cy", BEST)
    reader.read()
    monkeypatch.setattr(table, "read_hand_in", lambda *a: read.append(a[1]) or original(*a))
    changed = hand_in("Bob", BEST, DIRECT)
    gone.unlink()
    assert [row.player for row in reader.read().rows] == ["Bob", "Ann"]
    assert read == [changed]


def test_the_command_gives_a_table_json_and_csv(week, hand_in, tmp_path, capsys):
    hand_in("Bob", DIRECT, BEST._replace(is_helped=True))
    hand_in("@Cy\x1b", DETOUR)
    folder = hand_in("Ann", DIRECT, BEST).parent
    (folder / "notes.zip").write_text("no zip")
    assert main(["class", str(week.path), "--csv", str(tmp_path / "t.csv")]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[4].split() == ["2", "Bob", "2", "1", "6.0", "1", "3*"]
    assert "notes.zip: the zip is damaged" in err
    assert list(csv.reader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines())) == [
        ["rank", "player", "solved", "fewest", "seconds", "One", "'=Two"],
        ["1", "Ann", "2", "2", "6.0", "1", "3"],
        ["2", "Bob", "2", "1", "6.0", "1", "3*"],
        ["3", "'@Cy", "1", "0", "2.0", "2", ""],
    ]
    assert main(["class", str(week.path), "--json", str(folder)]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [row["moves"] for row in rows] == [[1, 3], [1, 3], [2, None]]
    assert rows[1]["helped"] == [False, True]


def test_the_command_overwrites_no_work_and_refuses_a_missing_path(week, hand_in, tmp_path):
    file = hand_in("Ann", BEST)
    for more in (["--csv", file], ["--csv", week.path], [tmp_path / "typo"]):
        assert main(["class", str(week.path), *map(str, more)]) == 2
    assert totals(read_set(week.path)) == [(1, "Ann", 1, 1, 5)]


def test_the_command_opens_the_board(week, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr("game.cli.commands.class.open_window", lambda *a: opened.extend(a[1]))
    assert main(["class", str(week.path), "--window", "--json"]) == 2
    main(["class", str(week.path), str(tmp_path), "--window"])
    assert opened == [ToClassBoard(week, (tmp_path,))]


def test_challenge_lists_and_opens_a_set(week, capsys, monkeypatch):
    line, opened = ["challenge", "--set", str(week.path)], []
    monkeypatch.setattr("game.cli.commands.challenge.open_window", lambda *a: opened.extend(a[1]))
    assert main([*line, "--list"]) == 0
    listed = capsys.readouterr().out.splitlines()
    assert listed[1:] == ["2\t=Two\tWeek 3\t3\t--disks 2 --pegs 3 --start A --goal C"]
    assert main([*line, "3"]) == 2
    main([*line, "2"])
    assert opened == [ToSet(week.path), ToSet(week.path, 2)]


def test_only_the_latest_name_counts_even_if_old_files_were_collected(week, home, tmp_path):
    names = "Ann", "Annie", "Ann", "Anna"
    for number, name in enumerate(names):
        file = write_hand_in(week, HandIn(name, "a", (BEST,), names[:number]), home)
        assert list(file.parent.iterdir()) == [file]
        shutil.make_archive(tmp_path / str(number), "zip", file.parent)
        assert totals(week, *tmp_path.glob("*.zip")) == [(1, name, 1, 1, 5)]


def test_pupils_share_their_equal_moves(week, hand_in):
    hand_in("Ann", DIRECT), hand_in("Bob", DIRECT)
    (ann,), (bob,) = (row.cells[0].timeline.moves() for row in ClassReader(week).read().rows)
    assert ann is bob
