import pytest

from game.cli.parsing import parse
from game.config.load import Config
from game.core.puzzle import Puzzle, flags_of
from game.i18n import Translator


@pytest.mark.parametrize(
    "words",
    [
        ["--bridges", "A-B,B-C", "--heights", "3,3,3"],
        ["--bridges", " b - a ， cb ", "--heights", "３、3 3"],
        ["--bridges", "a-b,", "b-c", "--heights", "3,", "3", ",3"],
    ],
)
def test_limits_are_read_as_people_type_them(hanoi, words):
    assert hanoi("solve --count", *words, 3) == (0, "26\n", "")


@pytest.mark.parametrize(
    "command", ["solve", "play", "autoplay", "autoplay --terminal", "export x.png"]
)
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-n 3 --heights 3,3", "there are 3 pegs, and you gave 2"),
        ("-n 3 --loads 3,0,3", "“0” is not one"),
        ("-n 3 --loads 3,,3", "“” is not one"),
        ("-n 3 --heights=", "you gave 0"),
        ("-n 3 --bridges A-D", "“A-D” is no bridge"),
        ("-n 3 --bridges A-A", "“A-A” is no bridge"),
        ("-n 3 --heights 2,3,3", "The start has 3 disks on A, which holds only 2"),
        ("-n 3 --loads 3,3,2", "The goal has disk 3 on C"),
        ("-n 3 --heights 3,1,3", "cannot be reached"),
        ("-n 14 --bridges A-B,B-C", "search limit"),
        ("-n 3 --rules cyclic --loads 3,3,3", "classic rules"),
    ],
)
def test_each_mistake_is_one_line(hanoi, command, flags, cause):
    code, out, err = hanoi(f"{command} {flags}")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", ["learn search", "learn recursion", "solve --method recursive"])
def test_what_knows_no_limits_refuses_them(hanoi, command):
    code, out, err = hanoi(f"{command} -n 3 --bridges A-B,B-C")
    assert (code, out, err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    "puzzle",
    [
        Puzzle.of(1, start="B"),
        Puzzle.of(4, rules="cyclic", scramble=1),
        Puzzle.of(4, pegs=4, heights="4,1,3,4", loads="4,2,4,4", bridges="AB,AC,CD,BD", scramble=1),
    ],
)
def test_flags_give_the_puzzle_back_whatever_the_settings(puzzle, tmp_path):
    settings = Config(tmp_path, None).settings._replace(disks=9, pegs=6)
    line = parse(["solve", *flags_of(puzzle).split()], Translator("en"))
    assert line.request.puzzle_flags.puzzle(settings) == puzzle


def test_the_terminal_shows_the_limits(hanoi):
    _, out, _ = hanoi("autoplay 2 --terminal --heights 2,1,2 --loads 2,1,2 --bridges AB,BC,AC")
    assert out.splitlines()[1:8] == [
        "   |             |",
        "  (1)            |",
        " (=2=)    |      |",
        "-- A --~~ B ~~-- C --",
        "Most disks: A 2, B 1, C 2",
        "Largest disk: A 2, B 1, C 2",
        "Bridges: A-B, A-C, B-C",
    ]


@pytest.fixture
def check(hanoi, tmp_path):
    def check(text, flags):
        (tmp_path / "moves.txt").write_text(text)
        return hanoi(f"check {flags}", tmp_path / "moves.txt")

    return check


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--heights 3,1,3", "line 3, move 3: B is full"),
        ("--loads 3,1,3", "line 2, move 2: Disk 2 is too heavy"),
        ("--bridges A-B,B-C", "line 1, move 1: There is no bridge between A and C"),
    ],
)
def test_check_names_the_limit_that_a_move_breaks(hanoi, check, flags, reason):
    code, out, _ = check(hanoi("solve 3")[1], f"{flags} --goal 001")
    assert code == 1
    assert reason in out
    assert flags in out


def test_check_infers_the_pegs_and_a_goal_that_the_limits_allow(hanoi, check):
    moves = hanoi("solve 3 --pegs 4 --goal B --heights 3,3,1,1")[1]
    assert check(moves, "--heights 3,3,1,1")[1].startswith("optimal: 5 moves")
    code, out, _ = check("".join(moves.splitlines(True)[:2]), "-n 3 --heights 3,3,1,1")
    assert (code, "3 still to go" in out, "from A to B" in out) == (1, True, True)


def test_check_counts_large_disks_on_a_short_peg(check):
    """The small disks stand just as they did when the same move was legal."""
    moves = "A -> B\nB -> A\nC -> B\nA -> B\n"
    _, out, _ = check(moves, "--start 2000000 --goal 2000002 --pegs 4 --heights 7,1,7,7")
    assert "line 4, move 4: B is full" in out


def test_check_refuses_impossible_limits_once(hanoi):
    code, out, err = hanoi("check one.txt two.txt --heights 3,3")
    assert (code, out, err.count("\n")) == (2, "", 1)
