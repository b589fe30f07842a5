"""Turns a file's own names for pegs and disks into our numbers. Each is counted as it comes."""

from collections import Counter
from collections.abc import Mapping

from game.checker.options import Options
from game.checker.reading.words import PEG_ORDER
from game.core.rules import MAX_PEGS
from game.i18n import Message

_ALPHABETS = ("abcdef", "xyz", "pqr", "uvw", "lmr", "lcr", "sad", "абв", "авс")


def stray_names(pegs: Counter[str]) -> set[str]:
    """Those that do not go with the others, as Q among A, B and C."""
    names, ours = [name for name, _ in pegs.most_common()], set(_ALPHABETS[0])
    if set(names[:3]) <= ours or set(names) > set("abc"):
        return set(names) - ours
    return {name for n, name in enumerate(names) if n >= MAX_PEGS or (n > 2 and pegs[name] == 1)}


def known_order(names: Counter[str], options: Options) -> Mapping[str, int] | None:
    orders = options.peg_names or {}, *({c: a.index(c) for c in a} for a in _ALPHABETS), PEG_ORDER
    return next((o for o in orders if len({o[n] for n in names if n in o}) == len(names)), None)


def guessed_order(names: list[str], goal: str) -> dict[str, int]:
    """The tower starts on the first peg and ends on the last."""
    others = [names[0], *(name for name in names[1:] if name != goal)]
    return {goal: max(len(names), 3) - 1} | {name: peg for peg, name in enumerate(others)}


def first_pegs(pegs: Counter[str], options: Options, is_json: bool) -> list[int]:
    """The numbers that peg A may have."""
    if options.first_peg is not None:
        return [options.first_peg]
    fits_from_zero = max(map(int, pegs)) < (options.pegs or 3)
    if not pegs["0"]:
        return [1] if not fits_from_zero else [0] if is_json else [1, 0]
    is_slip = pegs["0"] == 1 and pegs["3"] > 1 and pegs.total() > 8 and not fits_from_zero
    return [1 if is_slip and not is_json else 0]


def disk_numbers(names: Counter[str], options: Options) -> tuple[dict[str, int], list[Message]]:
    if not all(map(str.isdigit, names)):  # a tower's disks first move in order of size
        return {name: disk for disk, name in enumerate(names, 1)}, []
    uses = Counter({int(name): times for name, times in names.items()})
    first = 0 if uses[0] > 1 or (uses[0] and uses.total() < 3) else 1  # a lone 0 is a slip
    top = max(uses, default=0)
    # A whole tower's solution opens with the smallest disk, and moves it every other time.
    is_whole = 2 < uses.total() == 2 ** (top - first + 1) - 1 == 2 * uses[top] - 1
    is_usual = not (options.scramble or (options.start or "").isdigit())
    if is_whole and is_usual and next(iter(uses)) == top and uses[first] == 1:
        return {str(n): top - n + 1 for n in uses}, [Message("check.largest_first")]
    notes = [] if first else [Message("check.disks_from_zero")]
    return {str(n): n - first + 1 for n in uses}, notes
