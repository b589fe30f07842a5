"""A file for each rule of the reader, with the right answer. Each case is named after its rule."""

import pytest

from game.checker.errors import Unreadable
from tests.checker.lists import gist, judged, listing
from tests.samples import LISTS

OPTIMAL = ("optimal", 7, None)
ONE_MOVE = ("optimal", 1, None)
THREE_MOVES = ("optimal", 3, None)
STACKS = ["[2, 1] [] []", "[2] [1] []", "[] [1] [2]", "[] [] [2, 1]"]
PLAN = ["(move d1 d2 peg2)", "(move d2 peg1 peg3)", "(move d1 peg2 d2)"]


def refused(line=None):
    return "unreadable", line


def answer(content, **options):
    try:
        return gist(judged(content, **options))
    except Unreadable as error:
        return refused(error.line)


def seven(wording="{A} -> {B}"):
    return listing(wording, 3)


def changed(lines, line, text):
    return [*lines[: line - 1], text, *lines[line:]]


def each_with(lines, *more):
    """Each line, followed by the same line of each other list."""
    return [line for group in zip(lines, *more, strict=True) for line in group]


def with_base_case(base, usual):
    """Disk 1's moves are in one wording, and the other disks' in another."""
    return [pair[n % 2] for n, pair in enumerate(zip(seven(base), seven(usual), strict=True))]


def lines_of(text):
    return text.split("; ")


WRONG_SECOND_CALL = lines_of("1 3; 1 2; 3 1; 1 3; 2 3; 2 1; 3 2")

COLUMNS = {
    "from and to in either order": (seven("onto {B} from {A}"), OPTIMAL),
    "a vowel sign is part of its word": (seven("डिस्क {d} को {A} से {B} पर ले जाएं"), OPTIMAL),
    "an arrow that points left": (seven("{q} <- {p}"), OPTIMAL),
    "an arrow passes no third peg": (seven("{C} idle, {A} -> {B}"), OPTIMAL),
    "a count of steps is no disk": (seven("{i} {A} {B}"), OPTIMAL),
    "a count with a gap is still a count": (
        lines_of("1 A C; 2 A B; 4 A C; 5 B A; 6 B C"),
        ("illegal", 5, 3),
    ),
    "a count that two wordings share is no disk": (
        with_base_case("{i}: {A} -> {B} (base)", "Move {i}: from {A} to {B}"),
        OPTIMAL,
    ),
    "a constant is no disk": (seven("9 {A} {B}"), OPTIMAL),
    "an amount of one is no disk": (seven("shift 1 disk {A} {B}"), OPTIMAL),
    "a constant 1 may be a wrong disk": (seven("shift 1 {A} {B}"), ("illegal", 7, 2)),
    "the third peg is no disk": (
        [f"{p} -> {q} via {6 - int(p) - int(q)}" for p, q in map(str.split, seven("{p} {q}"))],
        OPTIMAL,
    ),
    "a wrong disk is not dropped": (changed(seven("{A} {B} {d}"), 4, "A C 2"), ("illegal", 7, 4)),
    "equal columns are not the pegs": (seven("{d} {z} T{p} to T{q}"), OPTIMAL),
    "a step, a disk and two pegs": (seven("{i} {d} {p} {q}"), OPTIMAL),
    "every number needs a role": (
        lines_of("1 3 step 1; 1 3 step 1; 3 2 step 3"),
        ("illegal", 3, 2),
    ),
    "a disk leaves the peg that it is on": (
        lines_of("n = 2; 1 1 2; 1 2 3; 2 1 3") * 2,
        THREE_MOVES,
    ),
    "no peg is past the sixth": (["1 1 2 9"], ONE_MOVE),
    "the columns that play best win": (seven("{p} {d} {q}"), OPTIMAL),
    "the best columns of a faulty list": (
        changed(seven("{p} {q} {d}"), 5, "3 1 1"),
        ("illegal", 7, 5),
    ),
    "our own JSON breaks a tie": (["[[1, 1, 2]]"], ONE_MOVE),
    "the pegs stay together in a tie": (["0 2 1"], ONE_MOVE),
}
USUAL_WORDING = {
    "moves repeat, and a title does not": (["Go from A to C", *seven("{A} nach {B}")], OPTIMAL),
    "a trace moves several disks": (
        each_with(seven("Bring {d} disks from {B} to {A}"), seven("{p} {q}")),
        OPTIMAL,
    ),
    "an arrow beats commoner rows": (
        each_with(seven(), seven("{p} {q}"), seven("{s} {t}")),
        OPTIMAL,
    ),
    "a lone bare move beats a title": (["Solve from A to B", "1 3"], ONE_MOVE),
    "a move beats a legend": (["Start: A, Goal: C", "Move D1 from A to C"], ONE_MOVE),
    "legal lines beat commoner ones": (
        [*["never X to X"] * 4, *listing("{A} -> {B}", 2)],
        THREE_MOVES,
    ),
    "two moves beat a title": (
        ["From A to C", "go A to B now", "go A to C now"],
        ("unfinished", 2, None),
    ),
    "the shorter of two lone lines": (["go on from X to X", "go A to C"], ONE_MOVE),
    "a title about a tower is no move": (["Move 3 disks from A to C"], refused()),
    "two letters in a sentence are no move": (["Plan A or plan B"], refused()),
    "one disk's move after a prompt": (["Height? A C"], ONE_MOVE),
    "faulty bare moves fill the file": (WRONG_SECOND_CALL, ("illegal", 7, 5)),
    "faulty moves in our letters, among remarks": (
        each_with(changed(seven("{A} nach {B}"), 2, "A nach C"), ["gut"] * 7, ["weiter"] * 7),
        ("illegal", 7, 4),
    ),
    "numbered pegs among remarks, mostly legal": (
        each_with(changed(seven("{p} nach {q}"), 7, "2 nach 3"), ["gut"] * 7, ["weiter"] * 7),
        ("illegal", 7, 19),
    ),
    "numbers among remarks, mostly illegal": (
        each_with(lines_of("1 von 3; 2 von 3; 2 von 1; 2 von 3"), ["gut"] * 4, ["weiter"] * 4),
        refused(),
    ),
    "one disk carried about is no evidence": (
        each_with(lines_of("1 und 2; 2 und 3; 3 und 1"), ["gut"] * 3, ["weiter"] * 3),
        refused(),
    ),
}
OTHER_WORDINGS = {
    "a base case in other words": (with_base_case("top {A} to {B}", "{d}: {A} to {B}"), OPTIMAL),
    "a faulty base case takes turns": (
        with_base_case("top {A} to {C}", "disk {d}: {A} to {B}"),
        ("illegal", 7, 2),
    ),
    "a prompt runs into the first move": (changed(seven(), 1, "Height? A -> C"), OPTIMAL),
    "a title ends like a move": (["Solving A -> C", *seven()], OPTIMAL),
    "a numbered disk is never a title": (
        ["Height? disk 1: A -> B", *seven("disk {d}: {A} -> {B}")],
        ("illegal", 8, 2),
    ),
    "a comment on the last move": (changed(seven(), 7, "A -> C done"), OPTIMAL),
    "a summary is no last move": (changed(seven(), 7, "All went A to C"), ("unfinished", 6, None)),
    "a bare arrow is never a summary": ([*seven("go {A} to {B}"), "A -> C"], ("illegal", 8, 8)),
    "an echo is skipped": (each_with(seven(), seven("did {A} to {B}")), OPTIMAL),
    "a call names three pegs": (each_with(seven("go({B}, {C}, {A})"), seven()), OPTIMAL),
    "other pegs are no moves": (["Choose 1 to 9", *seven()], OPTIMAL),
    "a stray move in other words": ([*seven()[:3], "try B to B", *seven()[3:]], refused(4)),
}
SKIPPED_LINES = {
    "a terse line among the moves": (changed(seven("{A} {B}"), 3, "C"), refused(3)),
    "a count after every move": (each_with(seven("{A} {B}"), seven("{i}")), OPTIMAL),
    "a base case with no value": (with_base_case("{A} -> None", "{A} -> {B}"), refused(1)),
    "a title in a file of something else": (["From A to C", *["hop"] * 5], refused(1)),
    "a lone move among a few lines": (["From A to C", *["hop"] * 4], ONE_MOVE),
    "a short list in a long file": ([*listing("{A} -> {B}", 2), *["hop"] * 64], refused(1)),
    "a short list on a page": ([*listing("{A} -> {B}", 2), *["hop"] * 30], THREE_MOVES),
}
NUMBERING = {
    "a stray letter": (changed(seven(), 3, "C -> Q"), refused(3)),
    "a stray name": (changed(seven("{x} -> {y}"), 3, "Z -> Q"), refused(3)),
    "one peg 0 is a slip": (changed(seven("{p} {q}"), 3, "3 0"), ("illegal", 7, 3)),
    "disks count from 0": (seven("disk {z}: {A} -> {B}"), OPTIMAL),
    "one disk 0 is a slip": (
        changed(seven("disk {d}: {A} -> {B}"), 3, "disk 0: C -> B"),
        ("illegal", 7, 3),
    ),
    "disks count from the largest": (
        lines_of("disk 2: A -> B; disk 1: A -> C; disk 2: B -> C"),
        THREE_MOVES,
    ),
    "disks have letters": (lines_of("disk x: 1 -> 2; disk y: 1 -> 3; disk x: 2 -> 3"), THREE_MOVES),
}
STATES = {
    "numbered states": (lines_of("1 00; 2 01; 3 21; 4 22"), THREE_MOVES),
    "a total after the states": (lines_of("00; 01; 21; 22; 3"), THREE_MOVES),
    "a damaged state": (lines_of("00; 01; 2x; 21; 22"), refused(3)),
    "states count from 1": (lines_of("11; 12; 32; 33"), THREE_MOVES),
    "the smallest disk comes first": (lines_of("00; 10; 12; 22; "), THREE_MOVES),
    "a repeated row of digits is a fault": (lines_of("00; 01; 01; 21; 22"), ("illegal", 4, 3)),
    "repeated stacks are not": ([STACKS[0], *STACKS], THREE_MOVES),
    "stacks only after each move": (STACKS[1:], THREE_MOVES),
    "a leap in a short list": (lines_of("000; 002; 111"), ("illegal", 2, 3)),
    "pairs are moves, not states": (seven("({s}, {t})"), OPTIMAL),
    "moves are judged, not their pictures": (
        each_with(lines_of("A -> B; A -> B; B -> C"), STACKS[1:]),
        ("illegal", 3, 3),
    ),
    "a plan": (PLAN, THREE_MOVES),
}
CASES = COLUMNS | USUAL_WORDING | OTHER_WORDINGS | SKIPPED_LINES | NUMBERING | STATES
TRIED = lines_of("A -> B; A -> C; A -> C; B -> A; A -> B; C -> A")
EVERY_LINE_COUNTS = {
    "no line ends": (["".join(with_base_case("top {A} to {B}", "{d} of {A} to {B}"))], refused(1)),
    "no line ends in unknown words": (
        ["".join(with_base_case("mueve de {A} a {B}", "mueve el {d} de {A} a {B}"))],
        refused(1),
    ),
    "no line end after the base case": (
        ["".join(with_base_case("top {A} to {B}", "disk {d} from {A} to {B}\n"))],
        refused(1),
    ),
    "a last move to nowhere": ([*seven("{A} nach {B}"), "B nach null"], refused(8)),
    "a last move to an object": ([*seven(), "B -> Peg@1b6d3586"], refused(8)),
    "a first move from nowhere": (["从塔移到C塔", *seven("从{A}塔移到{B}塔")], refused(1)),
    "a first move from a word": (["move oops to C", *seven("move {A} to {B}")], refused(1)),
    "a last bare move to nowhere": ([*seven("{p} {q}"), "2 None"], refused(8)),
    "a bare base case with no value": (with_base_case("{A} nil", "{A} {B}"), refused(1)),
    "a last move that breaks off": (changed(seven(), 7, "A ->"), refused(7)),
    "two kinds of arrow": (with_base_case("{A} ~ {B}", "{A} => {B}"), OPTIMAL),
    "a faulty base case in unknown words": (
        with_base_case("{A} -> {B}", "{B} gen {A}"),
        refused(2),
    ),
    "a second wording with numbered pegs": (
        with_base_case("{p} -> {q}", "{p} gen {q}"),
        refused(2),
    ),
    "a faulty base case that names three pegs": (
        with_base_case("{A} -> {B}", "take {B} to {A} via {C}"),
        refused(2),
    ),
    "a letter after a sentence": (seven("disco {d} de {A} a {B} y"), OPTIMAL),
    "rows of digits between moves": (
        each_with(seven("go {p} to {q}"), ["| | 1"] * 6 + ["1 2 3"], ["- - -"] * 7),
        OPTIMAL,
    ),
    "rows of digits between faulty bare moves": (
        each_with(WRONG_SECOND_CALL, ["2 | |"] * 7),
        refused(2),
    ),
    "the last stacks, a line each": (lines_of("A:; B:; C: 2 1"), refused()),
    "a tower before and after": (lines_of("vorher; 3 2 1; nachher; 3 2 1"), refused()),
    "a state before and after": (lines_of("000; 222"), refused()),
    "a tuple before and after": (lines_of("(1, 1, 1); (3, 3, 3)"), refused()),
    "a search that shows tuples": (
        [*each_with(["(0, 0)", "(0, 1)", "(0, 2)"], TRIED[::2], TRIED[1::2]), "(2, 1)"],
        refused(4),
    ),
    "a last state with no line end": (lines_of("00; 10; 12; 22"), THREE_MOVES),
    "a damaged last state": (lines_of("00; 01; 21; 22; 2x"), refused(5)),
    "last stacks that lose a disk": ([*STACKS, "[] [] [2]"], refused(5)),
    "a damaged step of a plan": ([*PLAN, "(move d1 d2)"], refused(4)),
    "moves in unknown words, with their pictures": (
        [STACKS[0], *each_with(lines_of("A nach B; A nach B; B nach C"), STACKS[1:])],
        ("illegal", 3, 4),
    ),
    "a heading and a total are no move": (
        ["Solution (A -> C):", "That is 7 steps from A to C"],
        refused(1),
    ),
    "a prompt hides the first move, before a picture": (
        ["Height? 2 -> 3", "| 2 1", *each_with(seven("{p} -> {q}")[1:], ["| 2 1"] * 6)],
        refused(1),
    ),
    "arrows with numbers that mean nothing": (
        each_with(seven("go {A} to {B} now"), seven("{B} -> {C} {d} {d}")),
        refused(2),
    ),
    "a prompt runs into a base case": (
        changed(with_base_case("top {A} to {B}", "{A} -> {B}"), 1, "Height? top A to C"),
        OPTIMAL,
    ),
    "the last stack of each of several runs": (lines_of("2 1; 3 2 1; 4 3 2 1"), refused()),
    "a title and a summary are no moves": (
        ["Move the tower from A to C", "All went from A to C"],
        refused(),
    ),
    "a running time is no move": (["Time: 0.002 s"], refused()),
}
CASES |= EVERY_LINE_COUNTS
MISLEADING_FILES = {
    "before-and-after.txt": refused(),
    "final-stacks-only.txt": refused(),
    "last-move-to-none.txt": refused(8),
    "moves-between-digit-rows.txt": OPTIMAL,
    "no-line-ends.txt": refused(1),
    "search-log.txt": refused(4),
    "two-kinds-of-arrow.txt": OPTIMAL,
    "western-code-page.txt": OPTIMAL,
}


@pytest.mark.parametrize("name", MISLEADING_FILES)
def test_misleading_file(name):
    assert answer((LISTS / "misleading" / name).read_bytes()) == MISLEADING_FILES[name]


@pytest.mark.parametrize(
    ("wording", "encoding"),
    [
        ("Déplacer le disque {d} de {A} à {B}", "cp1252"),
        ("Scheibe {d}: {A} » {B} ausgeführt", "cp850"),
        ("Mova o disco {d} de {A} até {B} já", "latin-1"),
        ("Przenieś krążek {d} z {A} na {B}", "cp1250"),
        ("Диск {d} с {A} на {B}", "cp1251"),
        ("円盤{d}を{A}から{B}へ", "shift_jis"),
        ("{A}»{B}", "cp1252"),
    ],
)
def test_an_unknown_code_page_is_read_rightly_or_refused(wording, encoding):
    got = answer("\n".join(seven(wording)).encode(encoding))
    assert got == OPTIMAL or got[0] == "unreadable"


def test_a_letter_is_the_peg_and_the_word_beside_it_a_label():
    assert judged("B left to A right").style.peg_names == {"b": 1, "a": 0}


@pytest.mark.parametrize("rule", CASES)
def test_rule(rule):
    lines, expected = CASES[rule]
    assert answer(lines) == expected
