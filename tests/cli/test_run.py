"""`hanoi check --run`, with real child processes."""

import csv
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.checker.running import command
from tools.desktop import HANOI, ROOT

PYTHON = shlex.join([sys.executable, "-IS"]) + " {}"
RIGHT = """
def hanoi(n, a, b, c):
    if n == 1:
        return print(f"Move disk 1 from {a} to {c}")
    hanoi(n - 1, a, c, b)
    print(f"Move disk {n} from {a} to {c}")
    hanoi(n - 1, b, a, c)
n = int(input())
hanoi(n, "A", "B", "C")
"""
RIGHT_C = """
#include <stdio.h>
void hanoi(int n, char a, char b, char c) {
    if (n == 0) return;
    hanoi(n - 1, a, c, b);
    printf("%c -> %c\\n", a, c);
    hanoi(n - 1, b, a, c);
}
int main() { int n; scanf("%d", &n); hanoi(n, 'A', 'B', 'C'); return 0; }
"""
# Starts a child that outlives it and holds its pipes; then says who they are, and where.
PARENT = """
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-IS", "-c", "import time; time.sleep(60)"])
with open(__file__ + ".tmp", "w") as file:
    print(os.getpid(), child.pid, os.getcwd(), file=file)
os.rename(__file__ + ".tmp", __file__ + ".ids")
"""
SAMPLES = ROOT / "tests/data/programs"
COLOURED = (
    'Traceback (most recent call last):\n  File \x1b[35m"hw.py"\x1b[0m, line \x1b[35m4\x1b[0m\n'
    "\x1b[1;35mNameError\x1b[0m: \x1b[35mno f\x1b[0m"
)
HANGS = "import time; time.sleep(60)"
needs_gcc = pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses signals and /proc")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(**programs):
    for name, source in programs.items():
        Path(f"{name}.py").write_text(source, "utf-8")
    return [f"{name}.py" for name in programs]


@pytest.fixture
def mark(hanoi):
    def mark(source, *flags, run=PYTHON):
        code, output, _ = hanoi("check --json", *write(hw=source), "--run", run, *flags)
        return SimpleNamespace(code=code, **json.loads(output))

    return mark


def test_a_right_program_is_run_at_every_size(hanoi):
    code, output, messages = hanoi("check", *write(hw=RIGHT), "--run", PYTHON)
    assert (code, messages) == (0, "")
    assert output.startswith("optimal: 63 moves, the fewest possible (6 disks, A to C)\n")
    assert [line.split()[2:5] for line in output.splitlines()[-4:]] == [
        [str(n), "optimal", str(2**n - 1)] for n in (1, 3, 4, 6)
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "verdict", "disks", "part", "words"),
    [
        ("b, a, c)", "b, c, a)", "illegal", 3, "second_call", "from the spare peg to the goal peg"),
        (
            "1 from {a} to {c}",
            "1 from {a} to {b}",
            "unfinished",
            1,
            "base_case",
            "to the spare peg",
        ),
        ("return print", "return str", "unfinished", 1, "base_case", "without a move"),
        ("int(input())", "3", "illegal", 1, "disks", "ignores n"),
        ("int(input())", "int(input()) + 1", "illegal", 1, "disks", "2 disks, not 1"),
        ('"B", "C"', '"C", "B"', "unfinished", 1, "pegs", "from A to B"),
        ("n == 1", "False", "failed", 1, "base_case", "needs a base case"),
        ("n == 1", "n == 2", "failed", 1, "base_case", "stops for more disks"),
        ("n == 1", "n := 1", "unfinished", 3, "disks", "base case is always taken"),
        (
            "== 1:",
            "== 0: return print('Move disk 0 from', a, 'to', c)\n    if 0:",
            "illegal",
            1,
            "base_case",
            "disk 0",
        ),
        (
            "== 1:\n        return print",
            "== 0: return\n    if n == 1: print",
            "illegal",
            1,
            "base_case",
            "does not return",
        ),
        ("n - 1, a", "n, a", "failed", 3, "base_case", "never reaches its base case"),
    ],
)
def test_the_first_failing_size_decides_and_all_give_the_cause(
    mark, old, new, verdict, disks, part, words
):
    found = mark(RIGHT.replace(old, new))
    assert (found.code, found.verdict, found.disks) == (1, verdict, disks)
    assert (found.cause["part"], words in found.cause["text"]) == (part, True)


SAYS = """
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b); {say}; hanoi(n - 1, b, a, c)
n = size = int(input("Disks: "))
hanoi(n, *{pegs})
"""
ENGLISH, SPANISH = 'print("Move disk", n, "from", a, "to", c)', 'print("Disco", n, "de", a, "a", c)'
NAMES = "origen", "auxiliar", "destino"
STACKS = 'c.append(a.pop()); print(*pegs, sep=" ")'
WITH_STACKS = SAYS.format(say=STACKS, pegs="(pegs := ([*range(n, 0, -1)], [], []))")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("say", "pegs"),
    [
        (ENGLISH, ("A", "temp", "B")),
        (SPANISH, NAMES),
        ('print(f"Mover disco {n} de la torre {a} a la torre {c}")', NAMES),
        ("print(n, a, c)", (0, 1, 2)),
        ('print(f"hanoi({n}, {a}, {b}, {c})"); ' + ENGLISH + '; print("A B C")', "'ABC'"),
    ],
)
def test_small_sizes_are_read_as_the_larger_sizes_were(mark, say, pegs):
    source = SAYS.format(say=say, pegs=pegs)
    assert mark(source, "--sizes", "1,2,3").sizes == dict.fromkeys("123", "optimal")
    astray = source.replace("    if n:", "    if size == 1: b, c = c, b\n    if n:")
    silent = source.replace("    if n:", "    if n and size > 1:")
    for found in mark(astray, "--sizes", "1,3"), mark(silent, "--sizes", "1,3"):
        assert (found.code > 0, found.disks) == (True, 1)


def test_a_small_size_that_cannot_be_read_neither_fails_a_program_nor_hides_a_crash(mark):
    found = mark(WITH_STACKS.replace('"Disks: "', ""), "--sizes", "1,3")
    assert (found.verdict, found.sizes["1"]) == ("optimal", "unreadable")
    found = mark(WITH_STACKS.replace("a, c, b", "a, b, c"), "--sizes", "1,3")
    assert (found.verdict, found.disks) == ("failed", 3)


def test_one_move_is_not_blamed_when_the_larger_sizes_cannot_be_read(mark):
    found = mark(SAYS.format(say='print("Put", n, "on", c, "off", a)', pegs="'ABC'"))
    assert ({*found.sizes.values()}, found.disks, found.cause) == ({"unreadable"}, 3, None)


def test_larger_sizes_tell_where_the_pegs_count_from(mark):
    found = mark(SAYS.format(say='print(a, "->", c)', pegs=(1, 3, 2)), "--sizes", "1,3")
    assert (found.message, found.cause["part"]) == (
        "the tower ends on B, not on C, after 1 move",
        "pegs",
    )


def test_one_disk_too_many_is_not_blamed_on_the_first_call_alone(mark):
    source = SAYS.format(say='print(a, "->", c)', pegs="'ABC'").replace("if n:", "if n >= 0:")
    cause = mark(source, "--sizes", "1,3").cause
    assert (cause["part"], "must not print a move there" in cause["text"]) == ("base_case", True)


def test_a_cause_comes_with_the_names_of_the_pegs_and_a_way_to_watch_it(hanoi):
    source = SAYS.format(say=ENGLISH, pegs="'SAD'").replace("b, a, c)", "a, b, c)")
    output = hanoi("check", *write(hw=source), "--run", PYTHON, "--csv", "marks.csv")[1]
    assert "hanoi replay out.txt -n 3 --start A --goal C" in output
    feedback = rows_of("marks.csv")[1][-1]
    assert ("s = A, d = C, a = B" in feedback, "differs at move 3" in feedback) == (True, True)


def test_a_report_and_its_feedback_lead_with_the_cause(hanoi):
    flags = "--run", PYTHON, "--sizes", "1,3", "--csv", "marks.csv"
    code, output, _ = hanoi("check", SAMPLES / "fixed-size.py", *flags)
    assert (code, output.startswith("illegal: Your program ignores n")) == (1, True)
    feedback = rows_of("marks.csv")[1][-1]
    assert (feedback.startswith("Your program ignores n"), "no disk" in feedback) == (True, False)
    output = hanoi("check", SAMPLES / "no-middle-move.py", *flags)[1]
    assert "nothing moves the largest disk" in output.splitlines()[0]
    assert f"hanoi watch {SAMPLES / 'no-middle-move.py'}" in output
    assert ("skipped" in output, "Taken as" in output) == (False, False)


def test_feedback_says_how_the_disks_were_renumbered_and_that_a_wait_was_excused(hanoi):
    from_zero = RIGHT.replace("disk 1", "disk 0").replace("{n}", "{n - 1}")
    names = write(wrong=from_zero.replace("b, a, c)", "b, c, a)"), waits=RIGHT + "input()")
    hanoi("check -n 3 --csv marks.csv", *names, "--run", PYTHON)
    wrong, waits = (row[-1] for row in rows_of("marks.csv")[1:])
    assert ("disk 0 is called disk 1" in wrong, "waits for input" in waits) == (True, True)


@pytest.mark.parametrize(
    ("name", "words"), [("replay", "hanoi watch hw.py"), ("check", "hanoi mark")]
)
def test_a_program_given_as_a_list_is_sent_to_the_command_that_runs_it(hanoi, name, words):
    code, _, messages = hanoi(name, *write(hw=RIGHT))
    assert (code, words in messages) == (2, True)


@pytest.mark.parametrize("flags", [[], ["-n", "3", "--run", PYTHON]])
def test_a_suggested_command_quotes_the_file(hanoi, flags):
    Path("Ann Lee.py").write_text(RIGHT.replace("b, a, c)", "b, c, a)"))
    _, output, messages = hanoi("check" if flags else "replay", "Ann Lee.py", *flags)
    assert "hanoi watch 'Ann Lee.py'" in (output + messages).replace('"', "'")


def test_a_fault_that_one_size_contradicts_is_not_claimed(mark):
    found = mark(RIGHT.replace('"B", "C"', '*("CB" if n == 3 else "BC")'))
    assert (found.verdict, found.disks, found.cause) == ("unfinished", 3, None)
    assert any("first differs at move 1" in note for note in found.notes)


def test_a_detour_counts_below_a_later_failure(mark):
    detour = RIGHT.replace('"A", "B", "C")', '*"ACB"); hanoi(n, *"BAC")')
    assert (found := mark(detour, "--sizes", "1,2")).verdict == "solved"
    assert (found.code, found.disks) == (0, 1)
    found = mark(detour + "1 / (n - 2)", "--sizes", "1,2")
    assert (found.verdict, found.sizes) == ("failed", {"1": "solved", "2": "failed"})


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (RIGHT + "hanio()", "at line 10 of the source: “NameError: name 'hanio'"),
        ("def hanoi(n)\n", "at line 1 of the source: “SyntaxError"),
        ("raise OverflowError('Stack overflow.')", "OverflowError"),  # This is no recursion.
        (f"raise SystemExit({COLOURED!r})", "at line 4 of the source: “NameError: no f”"),
        ("input(); input()", "more input than it was given"),
        ("raise SystemExit('no\\x1b[2J way')", "code 1: “no[2J way”"),
        ("import os; os._exit(3)", "exited with code 3"),
        ("print('usage: hw N'); raise SystemExit(2)", "code 2; its last line was “usage: hw N”"),
        ("print('A -> B'); raise SystemExit(139)", "SIGSEGV"),  # as a sandbox passes it on
        ("while True: print('A -> B' * 99)", "over 1 MB"),
        ("import sys\nwhile True: sys.stderr.write('x' * 9999)", "over 1 MB"),
        pytest.param(RIGHT + "import os; os.kill(os.getpid(), 9)", "SIGKILL", marks=on_linux),
    ],
)
def test_a_failure_has_its_own_words(mark, source, words):
    found = mark(source, "-n", 2)
    assert (found.code, found.verdict, found.cause) == (1, "failed", None)
    assert words in found.message


@pytest.mark.parametrize(
    ("ending", "note"),
    [("input('Press Enter')", "waits for input"), ("raise SystemExit(13)", "code 13")],
)
def test_a_pause_or_a_stray_exit_code_hides_no_verdict(mark, ending, note):
    right = mark(RIGHT + ending, "-n", 3)
    assert (right.verdict, note in right.notes[0]) == ("optimal", True)
    wrong = mark(RIGHT.replace("b, a, c)", "b, c, a)") + ending, "-n", 3)
    assert (wrong.verdict, wrong.cause["part"]) == ("illegal", "second_call")
    assert wrong.notes[0] == "Line 4 of its output is “Move disk 3 from A to C”."


@pytest.mark.parametrize(("moves", "verdict"), [("A -> C", "failed"), ("B -> C", "illegal")])
def test_a_wait_within_the_list_is_a_failure_but_hides_no_mistake(mark, moves, verdict):
    assert mark(f"input(); print({moves!r}); input()", "-n", 3).verdict == verdict


@pytest.mark.parametrize(("text", "verdict"), [("A -> B", "unfinished"), ("Hello", "unreadable")])
def test_a_stray_exit_code_and_a_missing_pause_are_no_failure(mark, text, verdict):
    pause = "print('sh: 1: pause: not found', file=sys.stderr)"
    assert mark(f"import sys; print({text!r}); {pause}; sys.exit(13)", "-n", 2).verdict == verdict


@pytest.mark.parametrize(
    ("run", "words"),
    [
        ("no-such-command {}", "“no-such-command” was not found"),
        ("./run.sh {}", "give its full path"),
        ("{}", "cannot be started"),
    ],
)
def test_a_command_that_cannot_start(mark, run, words):
    found = mark(RIGHT, run=run)
    assert (found.code, found.verdict, words in found.message) == (1, "failed", True)


def test_flags_set_the_puzzle_and_the_input(mark):
    source = RIGHT.replace('"A", "B", "C"', "*input()") + "import sys; assert sys.argv[1] == str(n)"
    flags = "--sizes", "2,", "5", "--input", r"{n}\nCAB", "--start", "C", "--goal", "B"
    assert mark(source, *flags, run=PYTHON + " {n}").sizes == {"2": "optimal", "5": "optimal"}
    four = mark(RIGHT.replace('"C")', '"D")'), "--pegs", 4, "--sizes", "2,3")
    assert (four.pegs, four.sizes) == (4, {"2": "optimal", "3": "solved"})


def test_a_name_stays_a_name(hanoi):
    names = ["{n}.py", "{dir}{}.py", "-x.py", "a; b.py", "$(touch x) 'y.py", "张 三.py"]
    for name in names:
        Path(name).write_text(RIGHT)
    code, output, _ = hanoi("check -n 1 --json --run", PYTHON, "--", *names)
    assert (code, [json.loads(line)["file"] for line in output.splitlines()]) == (0, names)


def test_windows_keeps_its_backslashes(monkeypatch):
    monkeypatch.setattr(command, "sys", SimpleNamespace(platform="win32"))
    words = command.split_command(r'"C:\My Tools\gcc" {} -o {dir}\a #1', "--build")
    assert words == (r"C:\My Tools\gcc", "{}", "-o", r"{dir}\a", "#1")


@pytest.mark.parametrize(("run", "words"), [(PYTHON + " < in", "“<”"), ("nothing", "{}")])
def test_a_doubtful_command_gets_a_warning(hanoi, run, words):
    assert words in hanoi("check -n 1", *write(hw=RIGHT), "--run", run)[2]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--build gcc", "--run"),
        ("--timeout 3", "--run"),
        ("--run RUN -", "-"),
        ("--run RUN -n 3 --sizes 3,4", "--sizes"),
        ("--run RUN --sizes 0", "64"),
        ("--run RUN --sizes 3,x", "3,x"),
        ("--run RUN --sizes 3,30", "30"),
        ("--run RUN --sizes 3,4 --start 012", "4"),
        ("--run RUN --start C", "--goal"),
        ("--run RUN --timeout 0", "--timeout"),
        ("--run RUN --timeout nan", "nan"),
        ("--run RUN --build {n}", "{n}"),
        ("--run RUN --build=", "--build"),
        ("--run 'a", "'a"),
        ("--run RUN --csv nowhere/marks.csv", "nowhere"),
        ("--run RUN --csv .", "."),
        ("--run RUN --csv hw.py", "hw.py"),
        ("--run RUN --csv other.py", "other.py"),
        ("--run RUN --csv home/hanoi.db", "hanoi.db"),
    ],
)
def test_mistakes_are_refused_before_anything_runs(hanoi, line, words, language):
    write(hw="open(__file__ + '.ran', 'w')", other="")
    flags = (PYTHON if word == "RUN" else word for word in line.split())
    code, output, messages = hanoi(f"check hw.py --lang {language}", *flags)
    assert (code, output, words in messages, messages.count("\n")) == (2, "", True, 1)
    assert not Path("hw.py.ran").exists()


def rows_of(path):
    assert Path(path).read_bytes().startswith(b"\xef\xbb\xbf")
    return list(csv.reader(Path(path).read_text("utf-8-sig").splitlines()))


def test_a_class_gets_a_table_and_a_sheet(hanoi):
    names = write(**{"=ann": RIGHT, "bob": RIGHT.replace("b, a, c)", "b, c, a)"), "cy": "1 / 0"})
    flags = "--run", PYTHON, "--sizes", "1,3", "--csv", "marks.csv"
    code, output, _ = hanoi("check", *names, "gone.py", *flags)
    assert code == 2
    assert output.splitlines()[:3] == [
        "File     Verdict     Passes  Detail",
        "=ann.py  optimal     1 3",
        "bob.py   illegal     1 -     its second call carries the smaller disks "
        "from the spare peg to the start peg",
    ]
    rows = rows_of("marks.csv")
    assert [row[:-1] for row in rows] == [
        ["file", "verdict", "size_1", "size_3", "cause"],
        ["'=ann.py", "optimal", "optimal", "optimal", ""],
        ["bob.py", "illegal", "optimal", "illegal", "second_call"],
        ["cy.py", "failed", "failed", "failed", ""],
        ["gone.py", "unreadable", "unreadable", "unreadable", ""],
    ]
    assert "Right for n = 1. Move 4: " in rows[2][-1]
    assert "it has to carry them from the spare peg to the goal peg." in rows[2][-1]
    hanoi("check --lang zh", *names, *flags)
    assert "第二次调用" in rows_of("marks.csv")[2][-1]


def test_lists_get_a_sheet_too(hanoi):
    Path("a.txt").write_text("A -> C\nA -> B\nC -> B\n")
    output = hanoi("check a.txt --csv marks.csv")[1]
    assert output.startswith("optimal: 3 moves, the fewest possible (2 disks, A to B)\n")
    assert rows_of("marks.csv")[1] == [
        *["a.txt", "optimal", "2", "3", "3", "3", "", ""],
        "3 moves, the fewest possible (2 disks, A to B).",
    ]
    assert hanoi("check gone.txt --csv marks.csv")[:2] == (2, "")
    assert rows_of("marks.csv")[1][:2] == ["gone.txt", "unreadable"]


@on_linux
@needs_gcc
def test_c_programs(hanoi):
    edits = {
        "right": ("", ""),
        "typo": ("return 0;", "return 0"),
        "bottomless": ("if (n == 0) return;", ""),
        "pointer": ("&n", "(int *) 0"),
    }
    for name, edit in edits.items():
        Path(f"{name}.c").write_text(RIGHT_C.replace(*edit))
    flags = "--json", "--build", "gcc {} -o {dir}/a", "--run", "./a"
    output = hanoi("check", *(f"{name}.c" for name in edits), *flags)[1]
    right, typo, bottomless, pointer = map(json.loads, output.splitlines())
    assert right["verdict"] == "optimal"
    assert typo["message"].startswith("it did not build: “typo.c:9:")
    assert bottomless["cause"]["part"] == "base_case"
    assert ("SIGSEGV" in pointer["message"], pointer["cause"]) == (True, None)


@pytest.mark.slow
@on_linux
@needs_gcc
def test_a_spin_on_the_end_of_input_is_a_wait_even_if_the_list_is_still_in_a_buffer(hanoi):
    source = (SAMPLES / "waits-twice.c").read_text()
    Path("flushed.c").write_text(source)
    Path("buffered.c").write_text(
        source.replace("fflush(stdout);", "").replace("'\\n');\n}", "'q');}")
    )
    flags = "--build", "gcc {} -o {dir}/a", "--run", "./a", "--timeout", "1"
    output = hanoi("check --json flushed.c buffered.c", *flags)[1]
    results = [json.loads(line) for line in output.splitlines()]
    assert [(r["verdict"], "a key" in r["notes"][0]) for r in results] == [("optimal", True)] * 2


@pytest.mark.slow
def test_a_program_that_is_stopped_is_judged_on_its_list_only_if_that_is_whole(hanoi):
    waits = "sys.stdout.flush(); " + HANGS
    right = "import sys" + RIGHT
    short = right.replace("hanoi(n, ", "hanoi(n - 1, ").replace('"B", "C"', '"C", "B"')
    wrong = right.replace("b, a, c)", "b, c, a)")
    names = write(right=right + waits, short=short + waits, wrong=wrong + waits)
    output = hanoi("check -n 3 --json --timeout 1", *names, "--run", PYTHON)[1]
    results = [json.loads(line) for line in output.splitlines()]
    assert [result["verdict"] for result in results] == ["optimal", "failed", "illegal"]
    assert "waits for a key" in results[0]["notes"][0]


@pytest.mark.slow
def test_a_stopped_python_program_keeps_what_it_printed(mark, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    run = PYTHON.replace("-IS", "-S")
    found = mark("print('so far'); " + HANGS, "-n", 3, "--timeout", 1, run=run)
    assert (found.verdict, "its last line was “so far”" in found.message) == ("failed", True)


@pytest.mark.slow
@on_linux
@needs_gcc
def test_a_compiler_in_the_same_command_neither_fakes_nor_hides_a_full_stack(hanoi):
    Path("bottomless.c").write_text(RIGHT_C.replace("if (n == 0) return;", ""))
    files = SAMPLES / "scanf-without-address.c", "bottomless.c"
    output = hanoi("check --json -n 3", *files, "--run", """sh -c 'gcc "$1" && ./a.out' sh {}""")[1]
    pointer, bottomless = map(json.loads, output.splitlines())
    assert (pointer["verdict"], pointer["message"].startswith("it crashed")) == ("failed", True)
    assert (pointer["cause"], bottomless["cause"]["part"]) == (None, "base_case")


def test_a_folder_that_cannot_be_removed_costs_no_verdict(mark, monkeypatch, tmp_path):
    def too_deep(*_, **__):
        raise RecursionError

    with monkeypatch.context() as patch:
        patch.setattr("tempfile.tempdir", str(tmp_path))
        patch.setattr(shutil, "rmtree", too_deep)
        assert mark(RIGHT, "-n", 1).verdict == "optimal"


@pytest.mark.parametrize(
    ("source", "is_told"),
    [
        ("open('pegs.txt')", True),
        ("import os\nif not os.path.exists('pegs.txt'): raise SystemExit('no file')", True),
        ("name = 'pegs.txt'; 1 / 0", False),
        ("open('other.txt')", False),
    ],
)
def test_a_file_that_lies_beside_the_program_is_named(mark, source, is_told):
    Path("pegs.txt").write_text("A B C")
    found = mark(source, "-n", 1)
    assert found.verdict == "failed"
    assert any("“pegs.txt”, which lies beside it" in note for note in found.notes) == is_told


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def assert_nothing_is_left(name):
    parent, child, scratch = Path(f"{name}.ids").read_text().strip().split(" ", 2)
    until(lambda: not is_running(parent) and not is_running(child))
    assert not Path(scratch).exists()


@pytest.mark.slow
@on_linux
def test_children_end_with_their_program_and_the_rest_go_on(hanoi):
    names = write(hangs=PARENT + HANGS, leaves=PARENT + RIGHT)
    output = hanoi("check -n 2 --json --timeout 2", *names, "--run", PYTHON)[1]
    hangs, leaves = map(json.loads, output.splitlines())
    assert ("still running after 2 s" in hangs["message"], leaves["verdict"]) == (True, "optimal")
    for name in names:
        assert_nothing_is_left(name)


@on_linux
def test_a_build_is_stopped_too(mark):
    found = mark(HANGS, "--build", PYTHON, "--timeout", "0.02")
    assert (found.verdict, found.message) == ("failed", "its build was stopped after 0.12 s")


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize(("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, -15)])
def test_ending_the_command_ends_the_programs(tmp_path, number, code):
    names = write(**dict.fromkeys("abcdefghij", PARENT + HANGS))
    with subprocess.Popen(
        [*HANOI, "check", *map(os.path.abspath, names), "--run", PYTHON, "--timeout", "50"],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        # Side by side, if there are two cores.
        until(lambda: len([*tmp_path.glob("*.ids")]) >= min(len(os.sched_getaffinity(0)), 2))
        process.send_signal(number)
        assert (process.communicate(timeout=20)[1], process.returncode) == (b"", code)
    for ids in tmp_path.glob("*.ids"):
        assert_nothing_is_left(ids.stem)
    assert not Path("j.py.ids").exists()


def test_progress_goes_to_a_terminal(hanoi, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    slow = RIGHT + "import time; time.sleep(0.6 * (n - 1))"
    assert "\rRunning " in hanoi("check --sizes 1,2", *write(hw=slow), "--run", PYTHON)[2]


def test_checking_a_list_loads_nothing_that_runs_programs():
    environment = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = subprocess.run(
        [*HANOI, "check", "-"], input=b"A -> C", cwd=ROOT, env=environment, capture_output=True
    )
    assert (b"game.checker.judging.grade" in done.stderr, b"running" in done.stderr) == (
        True,
        False,
    )
