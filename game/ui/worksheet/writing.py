"""Solves a set's puzzles, lays out the questions and the answers, and writes the PDF."""

from importlib.util import find_spec
from pathlib import Path

import pygame

from game.background import stop_if_cancelled
from game.i18n import HanoiError, Translator
from game.model.puzzle_sets import PuzzleSet
from game.saving import saving
from game.solver import solve
from game.text import printable
from game.ui.worksheet import paper
from game.ui.worksheet.answers import answer
from game.ui.worksheet.questions import question, questions_heading


def write_worksheet(path: Path, puzzle_set: PuzzleSet, tr: Translator) -> int:
    """Writes the file whole or not at all, and returns the number of pages.

    It may run in a job. Every failure is a HanoiError.
    """
    if not find_spec("PIL"):
        raise HanoiError("export.needs_pillow")
    from game.ui.worksheet.pdf import pdf_of

    pygame.font.init()
    title = printable(puzzle_set.title)
    answers_title = tr("worksheet.answers", title=title)
    questions, answers = [questions_heading(title, tr)], [paper.heading(answers_title)]
    for number, named in enumerate(puzzle_set.puzzles, 1):
        stop_if_cancelled()
        name = tr("worksheet.numbered", number=number, name=named.name)
        solution = solve(named.puzzle)
        questions.append(question(name, named.puzzle, solution.length, tr))
        answers.append(answer(name, solution, tr))
    pages = [*paper.paginate(questions, title), *paper.paginate(answers, answers_title)]
    document = pdf_of(paper.drawn(pages, tr.language), title)
    with saving(path) as stream:
        stream.write(document)
    return len(pages)
