"""The listings are run here, and the trace is held to them and to `Program.run`."""

import shutil
import subprocess
import sys
from itertools import zip_longest

import pytest

from game.checker.judging.faults import faulty_programs
from game.core.position import after
from game.lessons.calls import Call, moment_at
from game.lessons.faulty_run import FaultyRun
from game.lessons.listing import Annotation, function_rows
from game.lessons.program import FIRST_CALL, MOVE, SECOND_CALL, SOUND, Program
from game.solver import Puzzle, moves, solve

FAULTY = list(faulty_programs())
ABC = 0, 1, 2


def run_of(program, n, pegs=ABC, names_disk=True, asked=None):
    return FaultyRun(Puzzle.of(asked or n), program, n, pegs, names_disk)


def arrows(printed):
    return [f"{'ABC'[source]} -> {'ABC'[target]} {disk}" for disk, source, target in printed]


def source(rows):
    return "\n".join(row.text for row in rows)


def without(annotation, rows):
    return [row for row in rows if row.annotation is not annotation]


def lines_run(rows):
    ran = []

    def follow(frame, event, _):
        if frame.f_code.co_name == "hanoi" and event != "return":
            call = "hanoi({n}, {start}, {spare}, {goal})".format(**frame.f_locals)
            ran.append((rows[frame.f_lineno - 1].line, call))
        return follow

    previous = sys.gettrace()
    sys.settrace(follow)
    exec(source(rows), {})
    sys.settrace(previous)
    return ran


@pytest.mark.slow
@pytest.mark.parametrize("program", FAULTY)
def test_the_trace_is_what_the_python_shown_does(program, capsys):
    run, printed = run_of(program, 4), list(program.run(4, ABC))
    ran = lines_run(without(Annotation.FIX, run.listings["Python"]))
    assert capsys.readouterr().out.splitlines() == arrows(printed)
    trace = [moment_at(run.root, solve(run.puzzle), place) for place in range(1, run.root.exit + 1)]
    assert [(m.stack[-1].line, str(m.stack[-1].call)) for m in trace] == ran
    assert [(m.moves_made, m.move) for m in trace if m.move] == list(enumerate(printed, 1))


def test_taking_the_corrections_mends_every_program(capsys):
    runs = [run_of(program, 4) for program in FAULTY]
    for run in [*runs, run_of(SOUND, 4, (0, 2, 1)), run_of(SOUND, 3, asked=4)]:
        exec(source(without(Annotation.GUILTY, run.listings["Python"])), {})
        assert capsys.readouterr().out.splitlines() == arrows(moves(4))
        guilty = [
            [r.line for r in rows if r.annotation is Annotation.GUILTY]
            for rows in run.listings.values()
        ]
        assert guilty[0] == guilty[1]
        assert len(guilty[0]) == 1 + (run.root.program.order == (SECOND_CALL, MOVE, FIRST_CALL))


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_the_c_shown_prints_the_same(tmp_path):
    def output(text):
        command = ["gcc", "-x", "c", "-", "-o", tmp_path / "a.exe"]
        subprocess.run(command, input=f"#include <stdio.h>\n{text}".encode(), check=True)
        return subprocess.check_output([tmp_path / "a.exe"], text=True).splitlines()

    calls = [Call(3, *ABC, program=program, name=f"f{k}") for k, program in enumerate(FAULTY)]
    functions = "\n".join(source(function_rows(call, "C")) for call in calls)
    starts = "".join(f"{call.name}(3, 'A', 'B', 'C');" for call in calls)
    printed = [move for program in FAULTY for move in program.run(3, ABC)]
    assert output(f"{functions}\nint main(void) {{ {starts} }}") == arrows(printed)
    mended = without(Annotation.GUILTY, run_of(SOUND, 2, asked=3).listings["C"])
    assert output(source(mended)) == arrows(moves(3))


@pytest.mark.parametrize("n", [3, 4, 7, 12])
def test_every_run_stops_at_the_first_move_that_differs(n):
    for program in FAULTY:
        run = run_of(program, n)
        pairs = enumerate(zip_longest(program.run(n, ABC), moves(n)), 1)
        first = next((k, printed, right) for k, (printed, right) in pairs if printed != right)
        assert run.wrong[:3] == first
        assert len(run.tree) < 32
        for places in (range(run.end + 1), run.places):
            steps, position = list(map(run.snapshot, places)), run.puzzle.start
            for step in steps:
                if step.move:
                    assert (
                        run.puzzle.rules.why_illegal(position, *step.move[1:], step.move.disk)
                        is None
                    )
                    position = after(position, step.move)
                assert step.position == position
            assert steps[-1].moves_made == first[0]
            assert (steps[-1].move is None) == (run.wrong.refusal is not None)
            assert {call.entry for call in steps[-1].stack} <= {node.entry for node in run.tree}


def test_output_that_names_no_disk_is_judged_by_its_pegs():
    program = Program((MOVE, FIRST_CALL, SECOND_CALL))
    assert run_of(program, 3).wrong.number == 1  # disk 3 is not on top
    bare = run_of(program, 3, names_disk=False)
    assert bare.wrong.number == 3
    assert [bare.snapshot(place).move for place in bare.places[1:3]] == list(moves(3))[:2]
    assert 'print(start, "->", goal)' in source(bare.listings["Python"])


@pytest.mark.parametrize(
    ("run", "words"),
    [
        (run_of(SOUND, 5, asked=3), "Move 8 is one too many"),
        (run_of(SOUND, 3, asked=5), "ends after 7 moves"),
        (run_of(SOUND, 3, asked=4), "legal, but the shortest solution has disk 1 from A to B"),
    ],
)
def test_a_sound_function_with_the_wrong_n(run, words):
    assert words in str(run.snapshot(run.end).words)


@pytest.mark.parametrize(
    ("program", "stressed"),
    [
        (Program(first_call=ABC), ["spare, goal", "goal, spare"]),
        (Program(printed_disk="n + 1"), ["n + 1", "n"]),
        (Program(base_case=()), ["1", "0"]),
    ],
)
def test_the_words_that_differ_are_stressed(program, stressed):
    for rows in run_of(program, 3).listings.values():
        assert ["".join(r.text[k] for k in r.stressed) for r in rows if r.annotation] == stressed
