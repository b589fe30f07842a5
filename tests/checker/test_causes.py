"""The checker names the fault in a program from what it prints."""

import io
import json
import re

import pytest

from game.checker.errors import Unreadable
from game.checker.judging.grade import Trial
from game.checker.judging.verdict import check
from game.checker.options import Options
from game.checker.running.causes import shared_cause
from game.cli import main
from game.i18n import Translator
from tests.checker.programs import (
    BARE,
    FAULTS,
    FIRST,
    MOVE,
    ONE,
    SECOND,
    SOUND,
    STOP,
    WITH_DISKS,
    output,
)


def report(text, **options):
    return check(io.BytesIO(text.encode()), Options(**options))


@pytest.mark.parametrize(("lines", "part", "words"), FAULTS)
@pytest.mark.parametrize("wording", [WITH_DISKS, BARE])
def test_each_usual_fault_is_named(lines, part, words, wording):
    for n, options in (
        (3, {"disks": 3, "start": "A", "goal": "C"}),
        (4, {"goal": "C"}),
        (7, {"goal": "C"}),
    ):
        cause = report(output(lines, n, wording=wording), **options).cause
        assert (cause.part, words in str(cause.text)) == (part, True), (n, str(cause.text))
        assert re.search("起点|中转", Translator("zh")(cause.text))


@pytest.mark.parametrize(
    ("text", "part", "words"),
    [
        (output((STOP, FIRST, "say(1, start, goal)", SECOND), 4), "move", "the disk as 1"),
        (output((STOP, FIRST, "say(n + 1, start, goal)", SECOND), 4), "move", "the disk as n + 1"),
        (output(("if n == 1: return", *SOUND[1:]), 4), "base_case", "n == 1 without a move"),
        (output(SOUND, 4, "ACB"), "pegs", "from A to B, but it has to go from A to C"),
        (output(SOUND, 3), "disks", "right for 3 disks, not 4"),
        (output(SOUND, 5), "disks", "right for 5 disks, not 4"),
    ],
)
def test_faults_that_need_the_set_puzzle(text, part, words):
    cause = report(text, disks=4, start="A", goal="C").cause
    assert (cause.part, words in str(cause.text)) == (part, True)


def cause_over_sizes(printed):
    reports = {n: report(text, disks=n, pegs=3, start="A", goal="C") for n, text in printed.items()}
    runs = {n: Trial(found) for n, found in reports.items()}
    return shared_cause(runs, next(n for n in runs if runs[n].verdict != "optimal"))[0]


@pytest.mark.slow
@pytest.mark.parametrize(("lines", "part", "words"), FAULTS)
@pytest.mark.parametrize("wording", [WITH_DISKS, BARE])
def test_a_cause_has_to_fit_every_size(lines, part, words, wording):
    printed = {n: output(lines, n, wording=wording) for n in (1, 2, 3, 4, 6)}
    cause = cause_over_sizes(printed)
    assert (cause.part, words in str(cause.text)) == (part, True)
    assert cause_over_sizes(printed | {6: output(SOUND, 6, wording=wording)}) is None
    other_end = "".join(printed[6].splitlines(True)[:-1]) + wording.format(3, "C", "B")
    if not printed[6].endswith(wording.format(3, "C", "B")):
        assert cause_over_sizes(printed | {6: other_end}) is None


@pytest.mark.parametrize("wording", [WITH_DISKS, BARE])
@pytest.mark.parametrize(
    ("lines", "part", "words"),
    [
        (("if n == 1: return say(1, 'A', 'C')", *SOUND[1:]), "base_case", "fixed pegs A and C"),
        ((ONE, FIRST, "say(n, 'A', 'C')", SECOND), "move", "fixed pegs A and C"),
        ((STOP, FIRST, "say(n, 'A', 'C')", SECOND), "move", "Either it prints those fixed pegs"),
        ((STOP, "hanoi(n - 1, *'ACB')", MOVE, SECOND), "first_call", "given fixed pegs"),
        ((ONE, FIRST, MOVE, "hanoi(n - 1, *'BAC')"), "second_call", "given fixed pegs"),
        ((STOP, "hanoi(n - 1, *'ACB')", MOVE, "hanoi(n - 1, *'BAC')"), "first_call", "two calls"),
        ((ONE, FIRST, SECOND), "move", "nothing moves the largest disk"),
    ],
)
def test_literal_pegs_and_a_missing_move_are_named_but_not_shown(lines, part, words, wording):
    printed = {n: output(lines, n, wording=wording) for n in (1, 2, 3, 4, 6)}
    cause = cause_over_sizes(printed)
    assert (cause.part, words in str(cause.text)) == (part, True)
    assert re.search("起点|中转", Translator("zh")(cause.text))
    assert not report(printed[4], goal="C").cause.can_be_shown


def test_one_disk_short_at_every_size_is_the_base_case():
    printed = {n: output(("if n == 1: return", *SOUND[1:]), n, wording=BARE) for n in (3, 4, 6)}
    assert cause_over_sizes(printed).part == "base_case"


def test_no_cause_is_claimed_when_two_fit():
    stops_at_one = output(("if n == 1: return", *SOUND[1:]), 4)
    assert stops_at_one == output((STOP, FIRST, "say(n + 1, start, goal)", SECOND), 3)
    assert report(stops_at_one).cause is None


def test_without_a_goal_either_of_the_other_pegs_may_be_meant():
    for pegs in ("ABC", "ACB"):
        assert report(output((STOP, FIRST, SECOND, MOVE), 4, pegs)).cause.part == "order"
    to_spare = output((STOP, FIRST, "say(n, start, spare)", SECOND), 4)
    assert to_spare == output((STOP, FIRST, MOVE, "hanoi(n - 1, goal, spare, start)"), 4, "ACB")
    assert report(to_spare).cause is None


NAMES = "origen", "auxiliar", "destino"


@pytest.mark.parametrize(("lines", "part", "words"), FAULTS)
def test_names_in_no_order_get_the_right_cause_or_none(lines, part, words):
    try:
        cause = report(output(lines, 4, NAMES), disks=4, start="A", goal="C").cause
    except Unreadable:
        cause = None
    assert cause is None or (cause.part, words in str(cause.text)) == (part, True)


def test_the_program_that_fits_tells_which_name_is_the_goal():
    found = report(output((STOP, FIRST, MOVE, "hanoi(n - 1, spare, goal, start)"), 3, NAMES))
    assert found.cause.part == "second_call"
    assert found.style.peg_names == {"origen": 0, "auxiliar": 1, "destino": 2}


def test_names_in_no_order_follow_the_puzzle_that_was_set():
    assert report(output(SOUND, 3, NAMES), start="C", goal="B").verdict.value == "optimal"


@pytest.mark.parametrize(
    "lines",
    [
        (STOP, FIRST, MOVE, "hanoi(n - 1, spare, goal, start)"),
        (STOP, FIRST, "say(n, goal, start)", SECOND),
        (STOP, FIRST, "say(1, start, goal)", SECOND),
    ],
)
def test_the_puzzle_is_that_of_the_program_that_fits(lines):
    found = report(output(lines, 3))
    assert (found.puzzle.start, found.puzzle.goal) == ((0, 0, 0), (2, 2, 2))
    assert (found.verdict.value, found.notes[-1].key) == ("illegal", "cause.differs")


def test_one_move_has_no_cause():
    assert report("A -> B", disks=1, goal="C").cause is None


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("spare, goal, start", "from the spare peg to the start peg; it has to carry them"),
        ("spare, goal, goal", "is given the goal peg twice"),
    ],
)
def test_a_wrong_call_is_told_by_roles_and_never_as_arguments(call, words):
    text = str(report(output((STOP, FIRST, MOVE, f"hanoi(n - 1, {call})"), 4), goal="C").cause.text)
    assert (words in text, "(" in text) == (True, False)


@pytest.mark.parametrize("unfilled", [range(7), range(0, 7, 2), [1]])
def test_a_string_without_its_f_is_refused(unfilled):
    lines = output(SOUND, 3).splitlines()
    for at in unfilled:
        lines[at] = "Move disk {n} from {a} to {c}"
    with pytest.raises(Unreadable, match=f"line {unfilled[0] + 1} .*“Move disk {{n}} from"):
        report("\n".join(lines))


def test_real_pegs_may_stand_in_braces():
    assert report(output(SOUND, 3, wording="{{{1}}} -> {{{2}}}\n")).verdict.value == "optimal"


def test_like_lines_whose_pegs_cannot_be_read_are_quoted():
    with pytest.raises(Unreadable, match="move disk 1 from origen to destino"):
        report(output((STOP, "hanoi(n - 1, start, spare, goal)", MOVE, SECOND), 3, NAMES))


def test_a_list_that_only_stops_early_has_no_cause():
    found = report(output(SOUND, 3), disks=5)  # also the first seven moves of five disks
    assert (found.verdict.value, found.cause) == ("unfinished", None)
    assert not any("differs" in str(note) for note in found.notes)


def test_a_slip_gets_the_expected_move_and_its_call():
    found = report(output(SOUND, 3).replace("2 from B to C", "2 from B to A"), goal="C")
    assert found.cause is None
    assert "move 6: disk 2 should go from B to C, in the call that carries 2" in str(
        found.notes[-1]
    )


def test_the_command_gives_the_cause(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("HANOI_HOME", str(tmp_path))
    wrong, right = tmp_path / "wrong.txt", tmp_path / "right.txt"
    wrong.write_text(output((STOP, FIRST, SECOND, MOVE), 3))
    right.write_text(output(SOUND, 3))
    assert main(["check", "--lang", "en", "--json", str(wrong), str(right)]) == 1
    named, none = (json.loads(line)["cause"] for line in capsys.readouterr().out.splitlines())
    assert (named["part"], none) == ("order", None)
    main(["check", "--lang", "en", str(wrong)])
    assert named["text"] in capsys.readouterr().out
