import io
import json
import random

import pytest

from game.checker.errors import Unreadable
from game.checker.judging.verdict import check, check_file
from game.checker.options import Options
from game.checker.reading import source, transcript
from game.i18n import HanoiError
from game.solver import Puzzle, moves
from tests.checker.lists import gist, judged, listing
from tests.samples import SAMPLES

NO_LISTS = ("crash-after-one-move.txt", "source-code.txt")
FAULTY = {
    "detour.txt": ("solved", 8, 1),
    "stops-early.txt": ("unfinished", 5, None),
    "large-on-small.txt": ("illegal", 7, 2),
    "wrong-first-call.txt": ("illegal", 7, 2),
    "wrong-second-call.txt": ("illegal", 7, 4),
    "move-after-both-calls.txt": ("illegal", 7, 3),
}
# A, B: letters; a, b: lower case; p, q: pegs from 1; s, t: from 0; d, z: disks from 1 and 0.
WORDINGS = [
    *("{A}->{B}", "{a} => {b}", "{A} {B}", "{A}{B}", "{A}-{B}", "{A},{B}", "({A}, {B})"),
    *("{A} to {B}", "{B} <- {A}", "{d} {A} {B}", "{A} {d} {B}", "{A} {B} {d}", "{a}->{d}->{b}"),
    *("{A} --{d}--> {B}", "{i}. {A} -> {B}", "{A} -> {B} {i}", "{i} {d} {A} {B}", "{d}:{A}→{B}"),
    *("{A} -> {B} {d} {i}", "Step {i}: disk {d}: {A} -> {B}", "[{i}] {A} -> {B} (disk {d})"),
    *("Move {i}: {A} to {B}", "Move {d} from {A} to {B}", "Move a disk from {a} to {b}."),
    *("Move 1 disk from {A} to {B}", "Move the top disk from tower {A} to tower {B}"),
    *("Move disk #{z} to {B} from {A}", "move({d}, '{A}', '{B}')", "{i:03}: {A} -> {B}"),
    *("Move disk {d} from source {A} to destination {B}", "Disk {d} moved from {A} to {B}"),
    *("Move disk {d} from {A} to {B} using {C}", "Move disk {d} from {side} to {other_side}"),
    *("\x1b[32m{A} -> {B}\x1b[0m", "12:00:07 INFO move {d}: {A} -> {B}", "{x}-->{y}"),
    *(
        "{p} {q}",
        "{s} {t}",
        "{p}->{q}",
        "{d} {p} {q}",
        "{s} {t} {d}",
        "{i} {p} {q}",
        "{i}: {s} {t}",
    ),
    *("{i} {d} {p} {q}", "{d}: {p} -> {q}", "{p} -> {q} {d}", "({s}, {t})", "[{d}, {s}, {t}],"),
    *("Move {d} from {p} to {q}", "move disk {d} from peg {s} to peg {t}", "from {p} to {q}"),
    *("Step {i}: move from rod {p} to rod {q}", "Move disk {d} to peg {q} from peg {p}"),
    *("Move(disk={d}, source={s}, target={t})", '{{"disk": {d}, "from": "{A}", "to": "{B}"}}'),
    *('{{"disk": {d}, "from": {s}, "to": {t}}}', "{p} -> {q} step {i}", "{i}) disk {d}: {p} {q}"),
    *(
        "把{d}号盘子从{A}移到{B}",
        "第{i}步：将{d}号盘从{A}柱移动到{B}柱。",
        "{A}——>{B}",
        "（{A}，{B}）",
    ),
    *(
        "第{i}次移动：把第{d}个圆盘从{a}--->{b}",
        "将编号为{d}的盘子由{A}搬至{B}",
        "盘{d}：{A}－＞{B}",
    ),
    *(
        "从{A}塔移动1个盘到{B}塔",
        "从{p}号柱移动{d}号盘到{q}号柱",
        "第{i}步 {p}柱→{q}柱",
        "{A}移到{B}",
    ),
    "移动圆盘 {d} 从 {A} 到 {B}",
    *(
        "步骤{i}：{A}移到{B}",
        "第{d}层从{A}移到{B}",
        "移动{d}个盘子从{A}到{B}",
        "[hanoi] {A} -> {B}",
    ),
    *(
        "${A} \\rightarrow {B}$",
        "Step {i}: {A} -> {B}:",
        "1. {A} -> {B}",
        "Step {i}/99: {A} -> {B}",
    ),
    *(
        "Move {d} disks from {A} to {B}",
        "Move D{d} from {A} to {B}",
        "Move to {B} disk {d} from {A}",
    ),
    *("D{d}: {A} -> {B}", "Move disk {d} from Peg{A} to Peg{B}"),
    *("Move disk{d}from{A}to{B}", "Move disk {d} from {A} to {B} → A: 32 B: C: 1", "({A} {B})"),
    *("Move disk {d} from {A} to {B} (aux {C})", "{A} -> {B}  A: 3 2 B: C: 1"),
    *('{{"to": {t}, "from": {s}, "disk": {d}}}', "Move disk {d} from {role} to {other_role}"),
]
SURROUNDINGS = [
    ("Tower of Hanoi\n==========\nEnter the number of disks: 4\n", "\nTotal moves: 15\n"),
    ("Moving 4 disks from A to C using B:\n", "All disks moved from A to C in 15 moves.\n"),
    (
        "请输入盘子的个数：4\n把4个盘子从A借助B移到C的步骤如下：\n",
        "一共移动了15次\n请按任意键继续. . .",
    ),
    ("How many disks (1-10)? ", "Done! Time: 0.002 s\n"),
    ("Total number of moves: 15\nEnter your choice: 6\n汉诺塔有5个柱子\n", "2^4 - 1 = 15"),
    ("Move the tower from A to C\nSource: A, Destination: C\n", "从A到C共移动15次"),
    ("盘子数：4\n目标：从A到C\n", "移动完成，所有盘子已从A移到C"),
    ("D:\\code>a.exe\n", "[Done] exited with code=0 in 0.05 seconds"),
    ("Disk 1 is the smallest and disk 4 is the largest.\n", 'File "C:\\hw\\a.py", line 5'),
    ("n = 4\n15\n", "15\nPress any key to continue . . ."),
    ("Start: A, Goal: C\nSolution (A -> C):\n", "It takes 15 steps to go from A to C\n"),
]


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", [p for p in SAMPLES if p.name not in NO_LISTS], ids=lambda path: path.name
)
def test_samples_in_every_encoding_and_line_end(path):
    expected = FAULTY.get(path.name, ("optimal", 7, None))
    assert gist(check_file(path, Options())) == expected
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"):
        for line_end in ("\r\n", "\r"):
            report = judged(path.read_text("utf-8").replace("\n", line_end).encode(encoding))
            assert (gist(report), report.puzzle.disks, report.fewest) == (expected, 3, 7)


@pytest.mark.parametrize("wording", WORDINGS)
def test_wordings(wording):
    for disks, start, goal in ((2, "A", "C"), (3, "A", "B"), (4, "C", "A"), (7, "A", "C")):
        report = judged(listing(wording, disks, start=start, goal=goal))
        assert report.puzzle == Puzzle.of(disks, start=start, goal=goal)
        assert (gist(report), report.skipped) == (("optimal", 2**disks - 1, None), 0)


@pytest.mark.parametrize("wording", ["{A} -> {B}", "Move disk {d} from {A} to {B}", "{p} {q}"])
@pytest.mark.parametrize(("before", "after"), SURROUNDINGS)
def test_prompts_titles_and_totals(wording, before, after):
    assert gist(judged(before + "\n".join(listing(wording)) + "\n" + after)) == (
        "optimal",
        15,
        None,
    )


@pytest.mark.parametrize("separator", [", ", " ", "; ", "，", "\t"])
@pytest.mark.parametrize(
    "wording",
    ["{A}->{B}", "{d}:{A}->{B}", "{p}->{q}", "({p},{q})", "Move disk {d} from {A} to {B}"],
)
def test_several_moves_on_a_line(wording, separator):
    assert gist(judged(separator.join(listing(wording)))) == ("optimal", 15, None)


@pytest.mark.slow
@pytest.mark.parametrize("separator", [", ", " "])
def test_a_line_longer_than_a_read(separator):
    assert gist(judged(separator.join(listing("{A}->{B}", 15)))) == ("optimal", 32767, None)


@pytest.mark.parametrize("indent", [None, 2])
def test_json_however_it_is_laid_out(indent):
    triples = [list(move) for move in moves(13)]
    objects = [dict(zip(("disk", "from", "to"), move, strict=True)) for move in triples]
    for data in (triples, objects, {"moves": triples}):
        assert gist(judged(json.dumps(data, indent=indent))) == ("optimal", 8191, None)


@pytest.mark.parametrize(
    "text",
    [
        "00\n01\n21\n22\n3",
        "00 -> 01 -> 21 -> 22",
        '["00", "01", "21", "22"]',
        "0: 00\n1: 01\n2: 21\n3: 22",
    ],
)
def test_lists_of_states(text):
    assert gist(judged(text)) == ("optimal", 3, None)


def test_pictures_of_the_pegs_between_moves_are_skipped():
    report = judged("A->B\nA: [2] B: [1] C: []\nA->C\nA: [] B: [1] C: [2]\nB->C\nA(0) B(0) C(2)")
    assert (gist(report), report.skipped) == (("optimal", 3, None), 3)


def test_a_picture_with_a_line_for_each_named_peg():
    report = judged("1 2\nSource: [3, 2]\nPeg 2: 1\n1 3\n2 3")
    assert (gist(report), report.skipped) == (("optimal", 3, None), 2)


@pytest.mark.parametrize("wording", ["{A} -> {B}", "Move disk {d} from {A} to {B}"])
@pytest.mark.parametrize("place", [0, 7, 14])
def test_a_comment_after_a_move(wording, place):
    lines = listing(wording)
    lines[place] += " voilà 好"
    assert gist(judged(lines)) == ("optimal", 15, None)


def test_moves_glued_to_a_prompt_and_a_total():
    text = "Enter the number of disks " + "\n".join(listing("{A} -> {B}")) + "移动4个盘子共15步"
    assert gist(judged(text)) == ("optimal", 15, None)


def test_one_bare_move_after_a_prompt():
    assert gist(judged("Enter n: A C")) == gist(judged("n? 1 3\nDone")) == ("optimal", 1, None)


@pytest.mark.parametrize("wording", ["{A} -> {B}", "{A} to {B}"])
@pytest.mark.parametrize("end", ["All disks moved from A to C", "7 steps to go from A to C"])
def test_a_closing_sentence_does_not_stand_in_for_a_missing_move(wording, end):
    lines = [*listing(wording, 3)[:-1], end]
    assert gist(judged(lines)) == ("unfinished", 6, None)


def test_a_trace_of_the_recursion_is_skipped():
    lines = ["Move 2 disks from A to C", "Move 1 disks from A to B", "A -> B", "A -> C"]
    assert gist(judged([*lines, "Move 1 disks from B to C", "B -> C"])) == ("optimal", 3, None)


def test_a_missing_line_does_not_turn_steps_into_disks():
    lines = listing("{i}: {A} -> {B}", 3)
    del lines[4]
    assert gist(judged(lines)) == ("illegal", 6, 6)


def test_a_right_first_move_is_not_blamed_for_swapped_arguments():
    assert gist(judged("A->C\nA->B\nB->A\nA->C\nC->B\nC->A\nA->C")) == ("illegal", 7, 4)


def test_disks_numbered_from_the_largest():
    report = judged([f"disk {4 - d}: {'ABC'[s]} -> {'ABC'[t]}" for d, s, t in moves(3)])
    assert gist(report) == ("optimal", 7, None)
    assert "from the largest" in str(report.notes[1])


def test_a_heading_shows_up_a_list_that_is_a_disk_short():
    assert judged(["Solving 4 disks", *listing("{A}->{B}", 3)]).verdict.value == "unfinished"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "gbk"])
def test_colour_codes_in_every_encoding(encoding):
    text = "".join(f"\x1b[31m从{a}移到{b}\x1b[0m\n" for a, b in ("AB", "AC", "BC"))
    assert gist(judged(text.encode(encoding))) == ("optimal", 3, None)


def test_a_stray_byte_does_not_overrule_the_utf_8_mark():
    data = "A→B\nA→C\nB→C\n".encode("utf-8-sig") + b"# caf\xe9 au lait\n"
    assert gist(judged(data)) == ("optimal", 3, None)


def test_gbk_that_first_appears_late_in_a_file():
    lines = listing("{A} -> {B}", 14)
    lines[-1] = "从B塔移动一个盘到C塔"
    assert gist(judged("\n".join(lines).encode("gbk"))) == ("optimal", 16383, None)


@pytest.mark.parametrize(
    ("wording", "broken"),
    [
        *(
            ("{A} -> {B}", line)
            for line in ("A ->", "-> C", "A -> Q", "A -> B -> C", "1 -> 3", "1 3")
        ),
        *(
            ("Move disk {d} from {A} to {B}", line)
            for line in ("Move disk 1 from A to", "Move disk 1 to C")
        ),
        ("Move disk {d} from {A} to {B}", "Move disk 1 from None to C"),
        ("Move disk {d} from {A} to {B}", "Move disk 2"),
        ("Move disk {d} from {A} to {B}", "Move disk None from A to C"),
        ("Move disk {d} from {A} to {B}", "Move disk -1 from A to C"),
        *(("{A} -> {B}", line) for line in ("None -> None", "{src} -> {dst}", "? -> ?", "A to")),
        ("从{A}塔移动一个盘到{B}塔", "从A塔移动一个盘到塔"),
        *(("{p} {q}", line) for line in ("1", "1 x", "1 2 3")),
        *(("{A} {B}", line) for line in ("A Q", "A")),
        ("[{d}, {s}, {t}]", "[1, 0]"),
    ],
)
def test_a_line_that_looks_like_a_move_is_never_skipped(wording, broken):
    lines = listing(wording)
    lines[4] = broken
    with pytest.raises(Unreadable, match="line 5") as caught:
        judged(lines)
    assert caught.value.line == 5


@pytest.mark.parametrize(
    ("text", "options", "line", "reason"),
    [
        ("A->C\nB->C", {}, 2, "no disk on B"),
        ("A->C\n\nA->C", {}, 3, "Disk 2 can't go on disk 1"),
        ("A->B 1\nA->C 2\nB->C 2", {}, 3, "Disk 2 is not on top of B"),
        ("A->C", {"rules": "adjacent"}, 1, "no move from A to C"),
        ("A->B\nB->B", {}, 2, "already on B"),
        ("A->D", {"pegs": 3}, 1, "no peg D"),
        ("000\n002\n111", {}, 3, "changes 3 disks"),
        ("000\n010", {}, 2, "Disk 2 is not on top"),
    ],
)
def test_reasons(text, options, line, reason):
    report = judged(text, **options)
    assert (report.verdict.value, report.line) == ("illegal", line)
    assert reason in str(report.message)


def test_a_detour_is_not_excused_by_other_rules_but_they_are_offered():
    report = judged(listing("{A}->{B}", 3, rules="adjacent"))
    assert gist(report)[:2] == ("solved", 26)
    assert "--rules adjacent" in str(report.notes[-1])


def test_options_override_what_the_list_suggests():
    to_b = listing("{A}->{B}", 3, goal="B")
    assert "the tower ends on B, not on C" in str(judged(to_b, goal="C").message)
    assert "at least 8 still to go" in str(judged(to_b, disks=4).message)
    assert gist(judged(to_b, pegs=4))[0] == "solved"


def test_readings_that_disagree_name_the_option_that_decides():
    with pytest.raises(Unreadable, match="--first-peg"):
        judged("1 2", goal="C")
    assert judged("1 2", goal="C", first_peg=0).verdict.value == "optimal"
    with pytest.raises(Unreadable, match="--fields disk,from,to or --fields from,to,disk"):
        judged("1 2 3")
    assert judged("1 2 3", fields="DST").verdict.value == "optimal"


def test_many_pegs_past_the_search_limit():
    lines = listing("{A}->{B}", 20, pegs=5)
    assert "best known" in str(judged(lines).message)
    assert "search limit" in str(judged(lines[:-1]).message)


class Endless(io.RawIOBase):
    def __init__(self, pattern):
        self.block, self.served = pattern * (65536 // len(pattern)), 0

    def read(self, size=-1):
        self.served += len(self.block)
        return self.block


@pytest.mark.parametrize(
    ("pattern", "cause", "most_bytes"),
    [
        (b"\0", "not a text file", 70_000),
        (b"x", "65,536 characters", 200_000),
        (b"y\n", "100,000 lines", 400_000),
        (b"\n", "100,000 lines", 400_000),
        (b"A B\n", "50,000 moves", 300_000),
        (b"A->B" + b" " * 4091 + b"\n", "2 MB", 2_200_000),
    ],
    ids=["binary", "one line", "no moves", "blank", "moves", "bytes"],
)
def test_endless_input_is_refused(monkeypatch, pattern, cause, most_bytes):
    monkeypatch.setattr(transcript, "MAX_MOVES", 50_000)
    monkeypatch.setattr(source, "MAX_BYTES", 2 << 20)
    stream = Endless(pattern)
    with pytest.raises(Unreadable, match=cause):
        check(stream, Options())
    assert stream.served <= most_bytes


def test_the_limits_are_the_documented_ones():
    assert (transcript.MAX_MOVES, source.MAX_BYTES) == (10_000_000, 100 << 20)


def test_quoted_text_is_short_and_harmless():
    with pytest.raises(Unreadable) as caught:
        judged("A -> \x07\x1b]0;" + "\u202ewhat " * 99)
    assert str(caught.value).isprintable()
    assert len(caught.value.message.values["text"]) <= 40


@pytest.mark.slow
def test_fuzzing_never_raises_anything_but_a_refusal():
    rng = random.Random(6)
    pieces = [
        *"ABCDFabxyz0123456789 \n\n\n,;:[](){}<>-=.#²٣从到第个盘步号→\r\t\ufeff",
        *(
            "->",
            "move ",
            " to ",
            " from ",
            "disk ",
            " disks ",
            "step ",
            "using ",
            "9" * 5000,
            "000",
        ),
    ]
    verdicts = set()
    for round_ in range(1500):
        text = list(rng.choice(SAMPLES).read_text("utf-8")) if round_ % 3 else []
        for _ in range(rng.randrange(1, 4 if text else 30)):
            place = rng.randrange(len(text) + 1)
            text[place : place + rng.randrange(3)] = [rng.choice(pieces)]
        data = "".join(text).encode(rng.choice(["utf-8", "utf-16", "gb18030"]))
        options = rng.choice(
            [{}, {}, {"pegs": 4}, {"rules": "cyclic"}, {"start": "012"}, {"fields": "D"}]
        )
        try:
            report = judged(data[: len(data) - rng.randrange(2)], **options)
            message = report.message
            verdicts.add(report.verdict.value)
        except HanoiError as error:
            message = error.message
        assert str(message).isprintable()
    assert len(verdicts) == 4
