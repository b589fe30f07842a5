import shutil

import pygame
import pytest

from game.model.puzzle_sets import NamedPuzzle
from game.routes import ToClassBoard
from game.solver import Puzzle
from tests import picture
from tests.scenes.pupils import PUZZLES, hand_in, seat_a_class, week


@pytest.fixture
def puzzle_set(tmp_path):
    (tmp_path / "shared").mkdir()
    return week(tmp_path / "shared")


def words(game, beginning):
    return [box.text for box in game.app.ui.texts if box.text.startswith(beginning)]


def let_it_read(game):
    """Returns whether anything was drawn meanwhile."""
    return any([game.send(seconds=2), game.send(), game.send()])


def drop(game, path):
    game.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    let_it_read(game)


def test_an_empty_board_says_where_hand_ins_appear_and_then_shows_them(start, puzzle_set):
    game = start(ToClassBoard(puzzle_set))
    assert "week3-results" in game.text.replace(" ", "")
    hand_in(puzzle_set, "Ann", solved=2)
    let_it_read(game)
    assert "1 pupil · 2 puzzles solved" in game.text
    assert words(game, "Ann") == ["Ann"]
    assert "No hand-ins" not in game.text


def test_nothing_is_drawn_until_something_changes(start, puzzle_set):
    hand_in(puzzle_set, "Ann").with_name("notes.txt").write_text("not a hand-in")
    game = start(ToClassBoard(puzzle_set))
    game.settle()
    assert not let_it_read(game)
    hand_in(puzzle_set, "Ann", solved=2)
    assert let_it_read(game)


@pytest.mark.parametrize(
    ("how", "sign"), [({}, "star"), ({"wastes": True}, "tick"), ({"is_helped": True}, "hint")]
)
def test_a_sign_tells_how_a_puzzle_was_solved(start, puzzle_set, how, sign):
    hand_in(puzzle_set, "Ann", **how)
    game = start(ToClassBoard(puzzle_set))
    cell = picture.control(game, "Ann:0")
    icons = [key[0] for key, place in picture.sprites(game, "icon") if cell.contains(place)]
    stars = ["star" for _, place in picture.sprites(game, "star") if cell.contains(place)]
    assert icons + stars == [sign]


def test_paging_reaches_each_of_sixty_pupils_and_sixty_puzzles_once(start, puzzle_set):
    starts = [f"{n // 27}{n // 9 % 3}{n // 3 % 3}{n % 3}" for n in range(60)]
    many = tuple(NamedPuzzle(f"Task {each}", Puzzle.of(start=each, goal="C")) for each in starts)
    puzzle_set = puzzle_set._replace(puzzles=many)
    for seat in range(60):
        hand_in(puzzle_set, f"Seat {seat}", seconds=seat)
    game = start(ToClassBoard(puzzle_set))
    for pager, beginning, names in (("pupils", "Seat", range(60)), ("puzzles", "Task", starts)):
        seen, later = words(game, beginning), f"class_board.{pager}_later"
        while game.app.ui.controls.all[later].enabled:
            with game.sprites_at_once():
                game.use(later)
            seen += words(game, beginning)
        assert seen == [f"{beginning} {name}" for name in names]


def test_the_page_stays_as_rows_arrive_and_gives_way_when_they_go(start, puzzle_set):
    seat_a_class(puzzle_set, 11)
    game = start(ToClassBoard(puzzle_set))
    game.send(pygame.Event(pygame.MOUSEWHEEL, y=-1))
    assert "10–11 / 11" in game.text
    late = hand_in(puzzle_set, "Late")
    let_it_read(game)
    assert "10–12 / 12" in game.text
    for file in late.parent.glob("Seat*"):
        file.unlink()
    let_it_read(game)
    assert words(game, "Late") == ["Late"]


def test_a_result_replays_that_pupils_moves(start, puzzle_set):
    hand_in(puzzle_set, "Ann")
    hand_in(puzzle_set, "{Bo}\x1b", wastes=True)
    game = start(ToClassBoard(puzzle_set))
    game.use("{Bo}:0")
    assert game.scene.puzzle == PUZZLES[0].puzzle
    assert "{Bo} · Warm-up 9 moves" in game.text
    game.keys("esc")
    assert "2 pupils" in game.text


def test_skipped_files_are_counted_and_named(start, puzzle_set):
    notes = hand_in(puzzle_set, "Ann").with_name("notes.txt")
    notes.write_text("not a hand-in")
    game = start(ToClassBoard(puzzle_set))
    assert "1 file skipped" in game.text
    game.use("class_board.skipped")
    assert "notes.txt it is not a hand-in" in game.text
    notes.unlink()
    let_it_read(game)
    assert not game.app.ui.has_dialog
    assert "skipped" not in game.text


@pytest.mark.parametrize("kind", ["file", "folder", "zip"])
def test_dropped_hand_ins_join_those_of_the_shared_folder(start, puzzle_set, tmp_path, kind):
    file = hand_in(week(tmp_path), "Bo")
    archive = shutil.make_archive(tmp_path / "collected", "zip", file.parent)
    game = start(ToClassBoard(puzzle_set))
    drop(game, {"file": file, "folder": file.parent, "zip": archive}[kind])
    assert "1 pupil" in game.text
    assert "skipped" not in game.text
    hand_in(puzzle_set, "Ann")
    let_it_read(game)
    assert "2 pupils" in game.text


def test_any_other_dropped_file_opens_as_usual(start, puzzle_set, tmp_path):
    (tmp_path / "moves.txt").write_text("A -> B\nA -> C\nB -> C\n")
    game = start(ToClassBoard(puzzle_set))
    drop(game, tmp_path / "moves.txt")
    assert type(game.scene).__name__ == "ReplayScene"


def test_the_worksheet_is_kept_from_the_shared_folder_and_opened(start, puzzle_set, home):
    game = start(ToClassBoard(puzzle_set._replace(puzzles=PUZZLES[:1])))
    game.use("class_board.worksheet")
    game.send()
    assert game.revealed == [home / "week3-worksheet.pdf"]
    assert game.revealed[0].read_bytes().startswith(b"%PDF")
    assert "week3-worksheet.pdf" in game.text.replace(" ", "")
    assert game.app.ui.controls.all["class_board.worksheet"].enabled


def test_the_worksheets_button_says_that_it_is_at_work(start, puzzle_set, monkeypatch):
    endings = []
    monkeypatch.setattr("game.scenes.class_board.board.save", lambda *a: endings.append(a[-1]))
    game = start(ToClassBoard(puzzle_set))
    game.use("class_board.worksheet")
    game.send()
    assert "Saving…" in game.text
    assert "Worksheet" not in game.text
    endings.pop()(None)
    game.keys("tab")
    assert "Saving…" not in game.text


def test_the_table_goes_beside_the_set_or_else_home_or_the_cause_is_given(start, puzzle_set, home):
    hand_in(puzzle_set, "=Ann")
    game = start(ToClassBoard(puzzle_set))
    for place in (puzzle_set.path.parent, home):
        game.use("class_board.save")
        game.send()
        sheet = place / "week3-results.csv"
        assert sheet.read_text("utf-8-sig").splitlines()[1].startswith("1,'=Ann,1,1,30.0,7")
        assert game.services.notices.waiting[-1].values["path"] == sheet
        sheet.unlink()
        sheet.mkdir()  # Nobody can write a file in the place of a folder.
    game.use("class_board.save")
    game.send()
    assert game.services.notices.waiting[-1].key == "cli.cannot_write"
    assert game.app.ui.controls.all["class_board.save"].enabled
