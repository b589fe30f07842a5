import pytest

from game.classroom import saving
from game.classroom.saving import save_in, sets_folder
from game.classroom.set_file import read_set
from game.model.puzzle_sets import NamedPuzzle, PuzzleSet
from game.solver import Puzzle


def titled(title, disks=3):
    return PuzzleSet(title, (NamedPuzzle("a", Puzzle.of(disks)),))


@pytest.mark.parametrize("title", ["../up", "a/b\\c:*?", "...", "NUL", "𠮷" * 60, "-rf", "第三周"])
def test_any_title_makes_a_file_in_the_folder(tmp_path, title):
    path = save_in(tmp_path, titled(title), {}).path
    assert list(tmp_path.iterdir()) == [path]
    assert path.stem[0].isalnum()
    assert path.stem != "NUL"
    assert read_set(path).title == title


def test_only_the_sets_own_untouched_save_is_replaced(tmp_path):
    (tmp_path / "w.yaml").write_text("another's")
    first = save_in(tmp_path, titled("w"), {})
    second = save_in(tmp_path, titled("w", 4), {first.path.name: first.digest})
    assert first.path == second.path == tmp_path / "w-2.yaml"
    assert read_set(second.path).puzzles[0].puzzle.disks == 4
    second.path.write_text("edited")
    third = save_in(tmp_path, titled("w"), {second.path.name: second.digest})
    assert third.path.name == "w-3.yaml"
    assert second.path.read_text() == "edited"
    assert (tmp_path / "w.yaml").read_text() == "another's"


def test_sets_go_to_the_documents_unless_the_players_folder_is_chosen(home, tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "user_documents_path", lambda: tmp_path)
    assert sets_folder() == home / "sets"
    monkeypatch.delenv("HANOI_HOME")
    assert sets_folder() == tmp_path / "Tower of Hanoi"
