"""A student's own function is found, traced and mended."""

import random
import re
import subprocess
import sys
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest

from game.checker.function import child
from game.checker.function.examination import Fix, Print, Return, Roles, TracedCall, TroubleKind
from game.checker.function.examine import examine
from game.checker.function.marking import function_command, mend, program_command
from game.checker.function.rewriting import fixed
from game.checker.running.command import filled
from game.checker.running.runner import Runner
from game.solver import moves

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests/data/programs"
RIGHT = """\
def h(n, a, b, c):
    if n == 1:
        print("Move disk 1 from", a, "to", c)
        return
    h(n-1, a, c, b)  # 让开
    print(f"Move disk {n} from {a} to {c}")
    h(n-1, b, a, c)
h(3, 'A', 'B', 'C')
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        file = tmp_path / "hw.py"
        file.write_bytes(text.encode(encoding))
        return file

    return save


@pytest.fixture
def runner():
    with closing(Runner()) as runner:
        yield runner


def with_change(old, new):
    assert old in RIGHT
    return RIGHT.replace(old, new, 1)


def moves_of(found):
    return [step.move for step in found.steps if isinstance(step, Print) and step.move]


def assert_right(found):
    assert (found.wrong, found.trouble, found.mend) == (None, None, None)
    assert moves_of(found) == list(moves(found.puzzle))


def test_the_trace_has_her_calls_lines_and_moves(saved):
    found = examine(saved(RIGHT.replace("\n", "\r\n"), "utf-8-sig"), 2)
    assert_right(found)
    assert found.function == ("h", 1, 7, ("n", "a", "b", "c"))
    assert found.roles == Roles("n", "a", "c", "b")
    calls = [step.text for step in found.steps if isinstance(step, TracedCall)]
    assert calls == ["h(2, 'A', 'B', 'C')", "h(1, 'A', 'C', 'B')", "h(1, 'B', 'A', 'C')"]
    assert [step.line for step in found.steps if isinstance(step, Return)] == [4, 4, 7]
    assert [step.line for step in found.steps if isinstance(step, Print)] == [3, 6, 3]


METHOD = """\
import time
class Towers:
    def __init__(self):
        self.disks = {"left": [3, 2, 1], "middle": [], "right": []}
    def show(self, x, y):
        self.disks[y].append(self.disks[x].pop())
        print(x, "->", y, end=" ")
        time.sleep(9)
    def solve(self, x, y, z, k):
        if k:
            self.solve(x, z, y, k - 1)
            self.show(x, y)
            self.solve(z, y, x, k - 1)
while True:
    try:
        input("Ready? ")
        Towers().solve("left", "right", "middle", 3)
    except:
        print("Again")
"""
NUMBERS = """\
def go(n, x, y):
    if n > 0:
        z = 6 - x - y
        go(n - 1, x, z)
        print(x, y)
        go(n - 1, z, y)
"""


@pytest.mark.parametrize(
    ("text", "call", "first", "names"),
    [
        (METHOD, None, "solve('left', 'right', 'middle', 4)", ("left", "middle", "right")),
        (NUMBERS, None, "go(4, 1, 3)", ("1", "2", "3")),
        (RIGHT, "h(n, 'X', 'Z', 'Y')", "h(4, 'X', 'Z', 'Y')", ("X", "Y", "Z")),
    ],
    ids=["method", "no main", "given call"],
)
def test_the_function_is_found_and_called(saved, text, call, first, names):
    found = examine(saved(text), 4, call)
    assert_right(found)
    assert (found.call, found.peg_names, found.puzzle.disks) == (first, names, 4)


def test_the_first_wrong_move_is_blamed_on_the_line_to_mend():
    found = examine(SAMPLES / "own-order.py")
    assert found.mend.fixes == (Fix(6, "carry(height - 1, via, dst, src)", "    "),)
    assert found.roles == Roles("height", "src", "dst", "via")
    assert (found.wrong.line, found.wrong.is_legal) == (6, True)
    assert found.steps[found.wrong.step].text == "Disk 1: C to A"


@pytest.mark.parametrize(
    ("name", "part", "fixes"),
    [
        ("two-faults", "first_call", [(3, "shift(n - 1, a, c, b)"), (5, "shift(n - 1, b, a, c)")]),
        ("literal-pegs", "base_case", [(3, 'print(f"Move disk 1 from {a} to {c}")')]),
        ("no-middle-move", "move", [(6, 'print(a, "->", c)')]),
    ],
)
def test_the_samples_are_mended(runner, name, part, fixes):
    found = mend(SAMPLES / f"{name}.py", runner, 20)
    assert (found.part, [fix[:2] for fix in found.fixes]) == (part, fixes)


def planted_pegs():
    chance = random.Random(23)
    for right in ("a, c, b", "b, a, c"):
        others = sorted({", ".join(order) for order in permutations("abc")} - {right})
        yield f"n-1, {right}", f"n-1, {chance.choice(others)}"


@pytest.mark.parametrize(
    ("old", "new"), [*planted_pegs(), ("n == 1", "n == 2"), ("        return\n", "")]
)
def test_a_planted_fault_is_undone_to_the_letter(saved, runner, old, new):
    text = with_change(old, new)
    found = mend(saved(text, "gbk"), runner, 20)
    assert fixed(text.splitlines(), found.fixes) == RIGHT


def test_a_fix_has_to_work_at_every_size(saved, runner):
    text = NUMBERS.replace("z, y)", "y, z)") + "go(3, 1, 3)\n"
    assert mend(saved(text), runner, 20).fixes[0][:2] == (6, "go(n - 1, z, y)")
    assert mend(saved(text.replace("n > 0", "0 < n < 7")), runner, 20, sizes=[7]).fixes[0].line == 2


@pytest.mark.parametrize(
    ("old", "new", "kind", "line"),
    [
        ("if n == 1:", "if n = 1:", TroubleKind.SYNTAX, 2),
        ("h(3,", "hh(3,", TroubleKind.CRASH, 8),
        ("def h(", "def g(", TroubleKind.NO_FUNCTION, None),
        ("return", "\0", TroubleKind.UNREADABLE, None),
        ("h(3,", "while 1: n = 3\nh(3,", TroubleKind.TOO_LONG, 8),
    ],
)
def test_trouble_is_told_at_its_line(saved, old, new, kind, line):
    assert examine(saved(with_change(old, new))).trouble[:2] == (kind, line)


def test_endless_recursion_shows_its_first_levels(saved):
    found = examine(saved(with_change("h(n-1, a", "h(n, a")))
    assert found.trouble[:2] == (TroubleKind.ENDLESS, 5)
    assert sum(isinstance(step, TracedCall) for step in found.steps) == 7
    assert found.mend.fixes[0].code == "h(n - 1, a, c, b)  # 让开"


WAITS = "import threading\nthreading.Event().wait()\n" + RIGHT


def test_a_program_that_hangs_is_stopped_at_its_line(saved):
    trouble = examine(saved(WAITS), seconds=1.5).trouble
    assert trouble.kind is TroubleKind.TOO_LONG
    assert trouble.line in (2, None)  # On a busy machine, the child may start too late to tell.


def test_cancelling_ends_the_child(saved, monkeypatch):
    def cancel():
        raise KeyboardInterrupt

    monkeypatch.setattr("game.checker.function.trials.stop_if_cancelled", cancel)
    with pytest.raises(KeyboardInterrupt):  # Were the child left to run, this would take a day.
        examine(saved(WAITS), seconds=86400)


def output_of(words, file, input=""):
    words = [filled(word, {"{}": str(file), "{n}": "2"}) for word in words]
    done = subprocess.run(words, input=input, cwd=ROOT, capture_output=True, encoding="utf-8")
    return done.stdout.splitlines()


def test_a_bare_function_is_called_for_the_goal(runner):
    file = SAMPLES / "function-only.py"
    words = function_command(file, runner, 20, goal=1)
    assert output_of(words, file) == ["A => C", "A => B", "C => B"]


def test_a_stand_alone_build_is_its_own_python(saved, monkeypatch):
    file = saved("print('→', input(), __name__)\nexit()\n")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    program, *words = program_command()
    assert words[0] == child.FLAG
    assert output_of([program, "-m", "game", *words], file, "2") == ["→ 2 __main__"]


def test_a_mended_call_that_spans_lines_is_quoted_once_and_whole(saved):
    found = examine(saved(with_change("h(n-1, b, a, c)", "h(n-1,\n      a,\n      b, c)")))
    assert [fix.line for fix in found.mend.fixes] == [8, 9]
    assert str(found.mend.text).endswith("goal. Lines 7 to 9 should be “h(n - 1, b, a, c)”.")


@pytest.mark.parametrize(("count", "line"), [("n - 1", 9), ("2", None)])
def test_a_main_that_changes_the_typed_number_is_blamed(saved, count, line):
    trouble = examine(saved(with_change("h(3,", f"n = int(input())\nh({count},"))).trouble
    assert (trouble and trouble.line) == line


def test_a_file_without_a_function_is_told_to_write_one(saved):
    found = examine(saved('while True:\n    print("hi")\n'))
    assert "has no function, so it was not run" in str(found.trouble.message)


def test_a_parameter_in_quotes_loses_them(saved):
    source = with_change('a, "to", c)', 'a, "to", "c")')
    found = examine(saved(re.sub(r"\bc\b", "goal", source)))
    assert [fix.code for fix in found.mend.fixes] == ['print("Move disk 1 from", a, "to", goal)']
