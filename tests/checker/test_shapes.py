"""Lists in words that the reader has never seen, and files that only look like lists."""

import pytest

from game.checker.errors import Failed, Unreadable
from game.solver import moves
from tests.checker.lists import gist, judged, listing
from tests.checker.programs import FAULTS, SOUND, output
from tests.samples import SAMPLES

FOREIGN = [
    ("Lege Scheibe {0} von Stab {1} auf Stab {2}\n", "ABC"),
    ("Переместить диск {0} с {1} на {2}\n", "123"),
    ("ディスク{0}を{1}から{2}へ移動\n", "ABC"),
    ("{0}번 원판을 {1}에서 {2}로 옮긴다\n", "ABC"),
    ("Déplacer le disque de {1} vers {2}\n", ("gauche", "milieu", "droite")),
    ("{1} -> {2}\n", ("Paris", "Oslo", "Lima")),
    ("disk {0}: {1} to {2}\n", "SAD"),
    ("从{1}移到{2}\n", ("起始柱", "中转柱", "目标柱")),
]
SET = {"start": "A", "goal": "C", "pegs": 3}


def sample(name):
    return next(path for path in SAMPLES if path.name == name).read_text("utf-8")


def positions(disks):
    """Each peg's stack after each move, bottom first."""
    stacks = [list(range(disks, 0, -1)), [], []]
    yield [list(stack) for stack in stacks]
    for _, source, target in moves(disks):
        stacks[target].append(stacks[source].pop())
        yield [list(stack) for stack in stacks]


def pegs_of(stacks):
    """Each disk's peg, largest first."""
    placed = sorted((-disk, peg) for peg, stack in enumerate(stacks) for disk in stack)
    return [peg for _, peg in placed]


@pytest.mark.parametrize(("wording", "pegs"), FOREIGN)
@pytest.mark.parametrize("disks", [3, 4, 6])
def test_any_language_and_any_names(wording, pegs, disks):
    text = output(SOUND, disks, pegs, wording)
    assert gist(judged(text, disks=disks, **SET)) == ("optimal", 2**disks - 1, None)
    assert gist(judged(text.splitlines()[:-1]))[:2] == ("unfinished", 2**disks - 2)


@pytest.mark.parametrize(("wording", "pegs"), FOREIGN)
def test_a_faulty_list_in_other_words_is_never_passed(wording, pegs):
    for lines, _, _ in FAULTS:
        try:
            report = judged(output(lines, 4, pegs, wording), disks=4, **SET)
        except Unreadable:
            continue
        assert not report.verdict.solves, lines


@pytest.mark.parametrize("prompt", ["", "Enter n: ", "请输入层数：", "Hanoi\nHow many disks? "])
@pytest.mark.parametrize(
    "wording",
    ["{A} -> {B}", "{p} {q}", "Scheibe {d} von {A} nach {B}", "Move {d} disks from {A} to {B}"],
)
@pytest.mark.parametrize("disks", [1, 2, 3])
def test_the_smallest_towers_after_a_prompt(prompt, wording, disks):
    text = prompt + "\n".join(listing(wording, disks)) + "\nDone"
    assert gist(judged(text, disks=disks, **SET)) == ("optimal", 2**disks - 1, None)


def test_the_report_says_how_other_names_were_taken():
    notes = map(str, judged(output(SOUND, 3, ("left", "mid", "right"))).notes)
    assert "The list's pegs are read as left = A, right = C, mid = B." in notes


def test_names_with_an_order_can_show_the_wrong_goal():
    text = output(SOUND, 3, ("source", "target", "helper"))
    assert judged(text, **SET).cause.part == "pegs"


def test_unknown_words_that_put_the_target_first_are_refused_not_failed():
    with pytest.raises(Unreadable):
        judged(listing("auf {B} von {A}"))


@pytest.mark.parametrize(
    "show",
    [
        str,
        lambda stacks: "A={} B={} C={}".format(*stacks),
        lambda stacks: " | ".join(str(stack[::-1]) for stack in stacks),
        lambda stacks: str(tuple(peg + 1 for peg in pegs_of(stacks))),
        lambda stacks: str(tuple(pegs_of(stacks)[::-1])),
        lambda stacks: "State " + str(["ABC"[peg] for peg in pegs_of(stacks)]),
    ],
)
def test_stacks_and_tuples_are_states(show):
    lines = list(map(show, positions(4)))
    assert gist(judged(lines)) == gist(judged([*lines, lines[-1]])) == ("optimal", 15, None)
    assert gist(judged(lines[:5] + lines[6:])) == ("illegal", 14, 6)


def test_stacks_printed_only_after_each_move():
    assert gist(judged(list(map(str, positions(3)))[1:])) == ("optimal", 7, None)


def test_a_wrong_move_is_not_excused_by_the_right_picture_after_it():
    pairs = zip(listing("{A} to {B}", 3), list(positions(3))[1:], strict=True)
    lines = [f"{move} {stacks[0]} {stacks[1]} {stacks[2]}" for move, stacks in pairs]
    assert gist(judged(lines)) == ("optimal", 7, None)
    lines[1] = lines[1].replace("A to B", "A to C")
    assert gist(judged(lines)) == ("illegal", 7, 2)


def test_a_plan_with_a_step_missing():
    lines = sample("planner.txt").splitlines()
    assert gist(judged(lines[:2] + lines[3:])) == ("illegal", 6, 3)


def test_a_base_case_in_other_words():
    def text(base):
        first = f"if n == 1: return say('top', start, {base})"
        return output((first, *SOUND[1:]), 4).replace("disk top", "the top one")

    assert gist(judged(text("goal"))) == ("optimal", 15, None)
    assert gist(judged(text("spare")))[:2] == ("illegal", 15)


def test_a_base_case_that_prints_nonsense_does_not_leave_a_smaller_solution():
    with pytest.raises(Unreadable, match="line 1"):
        judged(output(("if n == 1: return say(1, None, goal)", *SOUND[1:]), 4))


def test_each_run_is_judged_alone_and_the_worst_counts():
    assert "3 runs" in str(judged(sample("several-runs.txt")).notes[-1])
    wrong = sample("several-runs.txt").replace("A -> B\nA -> C\nB -> C", "A -> B\nA -> B\nB -> C")
    assert gist(judged(wrong)) == ("illegal", 3, 5)
    apart = [*listing("{A}->{B}", 2), "", *listing("{A}->{B}", 4)]
    assert gist(judged(apart)) == ("optimal", 15, None)


def test_runs_of_other_sizes_do_not_answer_the_size_that_was_set():
    assert judged(sample("several-runs.txt"), disks=2).puzzle.disks == 2
    assert not judged(sample("several-runs.txt"), disks=5).verdict.solves


def test_a_stray_move_after_the_solution_is_no_second_run():
    assert gist(judged([*listing("{A}->{B}", 3), "", "A->C"])) == ("illegal", 8, 9)


@pytest.mark.parametrize("disks", [1, 14])
def test_output_that_ends_in_a_crash_has_failed(disks):
    crash = sample("crash-after-one-move.txt").splitlines()[1:]
    with pytest.raises(Failed, match="RecursionError") as caught:
        judged(listing("{A} -> {B}", disks) + crash)
    assert caught.value.line == 2**disks


@pytest.mark.parametrize(
    "text",
    [
        sample("source-code.txt"),
        sample("source-code.txt") + "".join(f"# {line}\n" for line in listing("{A} -> {B}", 3)),
        "\n".join(listing('print("{A} -> {B}")', 3)),
        '#include <stdio.h>\nint main() {\n  puts("A -> C");\n}',
    ],
)
def test_source_code_is_sent_to_run(text):
    with pytest.raises(Unreadable, match="--run"):
        judged(text)


def test_a_title_is_not_judged_while_the_list_is_skipped():
    with pytest.raises(Unreadable, match="line 1"):
        judged(["Move the tower from A to C", *["one ring flies over"] * 7])


def test_names_of_unequal_length_are_refused_rather_than_half_read():
    with pytest.raises(Unreadable):
        judged(output(SOUND, 4, ("东", "正当中的", "西"), "从{1}移到{2}\n"))
