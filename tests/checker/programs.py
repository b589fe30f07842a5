"""Students' programs are written out as source here, apart from the checker's model of them."""

from itertools import permutations

STOP = "if n == 0: return"
FIRST = "hanoi(n - 1, start, goal, spare)"
MOVE = "say(n, start, goal)"
SECOND = "hanoi(n - 1, spare, start, goal)"
ONE = "if n == 1: return say(1, start, goal)"
ARGUMENTS = [", ".join(pegs) for pegs in permutations(("start", "spare", "goal"))]


def in_roles(pegs):
    source, _, target = pegs.split(", ")
    return f"carries the smaller disks from the {source} peg to the {target} peg;"


FAULTS = [
    *(
        ((STOP, f"hanoi(n - 1, {pegs})", MOVE, SECOND), "first_call", in_roles(pegs))
        for pegs in ARGUMENTS
        if pegs not in FIRST
    ),
    *(
        ((ONE, FIRST, MOVE, f"hanoi(n - 1, {pegs})"), "second_call", in_roles(pegs))
        for pegs in ARGUMENTS
        if pegs not in SECOND
    ),
    ((STOP, FIRST, SECOND, MOVE), "order", "spare peg, the call to the goal, the move"),
    ((ONE, MOVE, FIRST, SECOND), "order", "the move, the call to the spare peg, the call"),
    ((STOP, MOVE, SECOND), "first_call", "first call is missing"),
    ((ONE, FIRST, MOVE), "second_call", "second call is missing"),
    ((STOP, FIRST, "say(n, start, spare)", SECOND), "move", "from the start peg to the spare peg."),
    ((ONE, FIRST, "say(n, spare, goal)", SECOND), "move", "from the spare peg to the goal peg."),
    ((STOP, FIRST, "say(n, goal, start)", SECOND), "move", "from the goal peg to the start peg."),
    (
        (ONE.replace("goal", "spare"), FIRST, MOVE, SECOND),
        "base_case",
        "from the start peg to the spare peg.",
    ),
]
SOUND = STOP, FIRST, MOVE, SECOND
WITH_DISKS, BARE = "Move disk {0} from {1} to {2}\n", "{1} -> {2}\n"


def output(lines, n, pegs="ABC", wording=WITH_DISKS):
    printed = []
    names = {"say": lambda *move: printed.append(wording.format(*move))}
    exec("def hanoi(n, start, spare, goal):\n " + "\n ".join(lines), names)
    names["hanoi"](n, *pegs)
    return "".join(printed)
