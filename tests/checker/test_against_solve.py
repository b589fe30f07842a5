import io
import random
from itertools import product

import pytest

from game.checker.judging.verdict import check
from game.checker.options import Options
from game.cli.commands.solve import FORMATS
from game.cli.reports.moves import make_format
from game.i18n import LANGUAGES, Translator
from game.solver import Puzzle, solve
from tests.brute_force import successors, walk
from tests.checker.lists import judged

STYLES = [*product(FORMATS, ["en"]), ("sentences", "zh")]


def printed(puzzle, style):
    text = make_format(style[0], puzzle.start, Translator(style[1]))
    return io.BytesIO(
        text.opening + b"".join(map(text.text, solve(puzzle).blocks())) + text.closing
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sentences_of_every_language_are_read_back(language):
    puzzle = Puzzle.of(4, start="C", goal="B")
    report = check(printed(puzzle, ("sentences", language)), Options())
    assert (report.verdict.value, report.puzzle) == ("optimal", puzzle)


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES, ids="-".join)
def test_towers_need_no_options(style):
    for disks, pegs in [*product(range(1, 8), range(3, 7)), (14, 3), (30, 4), (64, 6)]:
        for start, goal in (("A", None), ("C", "B")):
            puzzle = Puzzle.of(disks, pegs=pegs, start=start, goal=goal)
            report = check(printed(puzzle, style), Options())
            assert (report.verdict.value, report.puzzle[1:]) == ("optimal", puzzle[1:])


@pytest.mark.slow
@pytest.mark.parametrize("style", STYLES, ids="-".join)
def test_every_variant_with_its_options(style):
    rng = random.Random(str(style))
    for _ in range(120):
        rules = rng.choice(["classic", "adjacent", "cyclic"])
        pegs, disks = rng.randint(3, 6) if rules == "classic" else 3, rng.randint(1, 5)
        start, goal = ("".join(rng.choices("012345"[:pegs], k=disks)) for _ in range(2))
        options = {"pegs": pegs, "rules": rules} | rng.choice(
            [{"start": start, "goal": goal}, {"disks": disks, "scramble": start}, {"disks": disks}]
        )
        puzzle = Puzzle.of(**options)
        if puzzle.start != puzzle.goal:
            report = check(printed(puzzle, style), Options(**options))
            assert (report.verdict.value, report.puzzle) == ("optimal", puzzle), options


@pytest.mark.slow
@pytest.mark.parametrize(
    "wording",
    [
        "{A} -> {B} {d}",
        "Move disk {d} from {A} to {B}",
        "从{A}塔移动一个盘到{B}塔",
        "[{d}, {s}, {t}],",
        "{d} {p} {q}",
        "{p} {q}",
    ],
)
def test_one_corrupted_move_is_reported_at_its_line(wording):
    rng = random.Random(wording)
    for _ in range(120):
        puzzle = Puzzle.of(rng.randint(3, 6), goal=rng.choice("BC"))
        moves = list(solve(puzzle).moves())
        place = rng.randrange(len(moves))
        position = walk(puzzle.start, moves[:place])[-1]
        legal = [move for move, _ in successors(position, 3, "classic")]
        candidates = [
            move
            for move in product(range(1, puzzle.disks + 1), range(3), range(3))
            if move not in legal and ("{d}" in wording or move[1:] not in [m[1:] for m in legal])
        ]
        moves[place] = rng.choice(candidates)
        lines = [
            wording.format(d=d, s=s, t=t, p=s + 1, q=t + 1, A="ABC"[s], B="ABC"[t])
            for d, s, t in moves
        ]
        report = judged(lines)
        assert (report.verdict.value, report.line) == ("illegal", place + 1), lines
