import re
import zlib
from itertools import combinations

import pygame
import pytest
from PIL.PdfParser import PdfParser

from game.core.puzzle import Puzzle
from game.i18n import LANGUAGES, Translator
from game.model.puzzle_sets import NamedPuzzle, PuzzleSet
from game.ui.drawing import svg
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.theme import load_theme
from game.ui.worksheet import paper, pdf, write_worksheet, writing

EVERY_LIMIT = Puzzle.of(
    start="01234",
    goal="12345",
    pegs=6,
    heights="4,4,4,4,4,4",
    loads="5,5,4,3,2,1",
    bridges=list(combinations(range(6), 2)),
)


@pytest.fixture
def set_file(tmp_path):
    path = tmp_path / "set.yaml"
    path.write_text("title: 第三周\npuzzles: [{name: Warm-up, disks: 3}]", "utf-8")
    return path


@pytest.fixture
def pages(tmp_path, monkeypatch):
    """Returns the texts of each page, having checked that they lie within it."""

    def laid_out(*puzzles, name="Puzzle", language="en"):
        found = []
        monkeypatch.setattr(paper, "drawn", lambda pages, _language: found.extend(pages))
        monkeypatch.setattr(pdf, "pdf_of", lambda *_: b"")
        # Only the texts are read, and pictures at a printer's size are slow to make.
        monkeypatch.setattr(svg, "load", lambda *_: pygame.Surface((1, 1)))
        named = tuple(NamedPuzzle(name, puzzle) for puzzle in puzzles)
        write_worksheet(tmp_path / "a.pdf", PuzzleSet(name, named), Translator(language))
        canvas, texts = Canvas(pygame.Surface((2480, 3508), depth=8), load_theme("light")), []
        for page in found:
            canvas.begin()
            page.body.draw(canvas, paper.BODY)
            margins = canvas.pixels(paper.BODY).inflate(4, 4)
            assert all(margins.contains(box.pixels) and not box.is_cut for box in canvas.texts)
            texts.append([box.text for box in canvas.texts])
        return texts

    return laid_out


def moves_in(texts):
    return [text for text in texts if re.fullmatch("[A-F]→[A-F]", text)]


def test_the_command_writes_small_a4_pages(hanoi, tmp_path, set_file):
    out = tmp_path / "a.PDF"
    code, _, said = hanoi("export", out, "--set", set_file)
    assert code == 0 and "2 pages" in said
    with PdfParser(str(out)) as document:
        boxes = [document.read_indirect(page)[b"MediaBox"] for page in document.pages]
        assert document.info.Title == "第三周"
    assert [[round(side) for side in box] for box in boxes] == [[0, 0, 595, 842]] * 2
    assert 5000 < out.stat().st_size < 60_000


def test_a_page_keeps_every_dot():
    page = pygame.Surface((16, 300), 0, 32)
    page.fill("white", (8, 1, 8, 299))
    with PdfParser(buf=pdf.pdf_of([page], "Dots")) as document:
        resources = document.read_indirect(document.pages[0])[b"Resources"]
        picture = document.read_indirect(resources[b"XObject"][b"picture"])
        assert zlib.decompress(picture.buf) == b"\0\0" + b"\0\xff" * 299


def test_the_answers_have_their_own_page(pages):
    questions, answers = pages(Puzzle.of(2))
    assert {"Name", "1. Puzzle", "Start", "Goal", "A", "B", "C"} <= set(questions)
    assert not moves_in(questions)
    assert moves_in(answers) == ["A→B", "A→C", "B→C"]


def test_the_boxes_do_not_tell_the_fewest_moves(pages):
    short, long = (pages(Puzzle.of(start=start))[0] for start in ("2220", "0000"))
    assert short == long and "20" in short


def test_each_rule_is_put_in_words(pages):
    limited = Puzzle.of(2, heights="2,1,2", loads="2,1,2", bridges="A-B,B-C,A-C")
    said = " ".join(pages(limited, Puzzle.of(2, rules="cyclic"))[0])
    for rule in ("B is short", "B is on thin ice", "A↔B, A↔C, B↔C", "A → B → C → A"):
        assert rule in said
    assert "Peg A" not in said


def test_only_a_very_long_answer_is_cut_short(pages):
    answers = pages(Puzzle.of(8), Puzzle.of(20))[-1]
    assert len(moves_in(answers)) == 255 + 40
    assert "The shortest solution has 1,048,575 moves. These are the first 40." in answers


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_puzzles_and_names_fit_their_pages(pages, language):
    found = pages(EVERY_LIMIT, Puzzle.of(64, pegs=6), name="很长 WW" * 12, language=language)
    assert len(found) >= 3


@pytest.mark.parametrize(
    ("name", "flags", "cause"),
    [
        ("a.png", "", "must end in .pdf"),
        ("a.pdf", "-n 3", "--disks does not go"),
        ("a.pdf", "--view board", "--view does not go"),
        ("a.pdf", "--at 0", "--at does not go"),
        ("a.pdf", "--speed 5", "--speed does not go"),
        ("a.pdf", "--base-case 1", "--base-case does not go"),
        ("nowhere/a.pdf", "", "Cannot write"),
    ],
)
def test_a_mistake_is_named(hanoi, tmp_path, set_file, name, flags, cause):
    code, _, said = hanoi(f"export {flags}", tmp_path / name, "--set", set_file)
    assert code == 2 and cause in said
    assert not (tmp_path / name).exists()


def test_a_pdf_needs_a_set(hanoi, tmp_path):
    assert "--set FILE" in hanoi("export", tmp_path / "a.pdf")[2]


def test_without_pillow_the_old_file_stays(hanoi, tmp_path, set_file, monkeypatch):
    monkeypatch.setattr(writing, "find_spec", lambda _: None)
    (tmp_path / "a.pdf").write_text("old")
    assert "pip install Pillow" in hanoi("export", tmp_path / "a.pdf", "--set", set_file)[2]
    assert (tmp_path / "a.pdf").read_text() == "old"
