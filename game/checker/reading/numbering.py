"""Turns a file's own names for pegs and disks into our numbers.

Each counter here says how many moves mention a name, in the order that the names first come.
"""

from collections import Counter
from collections.abc import Mapping

from game.checker.options import Options
from game.checker.reading.words import PEG_ORDER
from game.core.rules import MAX_PEGS, MIN_PEGS
from game.i18n import Message

_OUR_LETTERS = "abcdef"
_ALPHABETS = (_OUR_LETTERS, "xyz", "pqr", "uvw", "lmr", "lcr", "sad", "абв", "авс")


def stray_names(pegs: Counter[str]) -> set[str]:
    """The names that do not go with the others.

    Beside our own letters, that is any other name. Otherwise it is an extra peg that is mentioned
    only once, or one more than there can be.

    >>> stray_names(Counter("aabbccqq")), stray_names(Counter("xxyyzzq"))
    ({'q'}, {'q'})
    """
    names = [name for name, _ in pegs.most_common()]
    if set(names[:MIN_PEGS]) <= set(_OUR_LETTERS) or set(names) > set("abc"):
        return set(names) - set(_OUR_LETTERS)
    return {name for name in names[MIN_PEGS:] if pegs[name] == 1} | set(names[MAX_PEGS:])


def known_order(names: Counter[str], options: Options) -> Mapping[str, int] | None:
    """The first order that gives each name a peg of its own.

    >>> known_order(Counter("zx"), Options())
    {'x': 0, 'y': 1, 'z': 2}
    """
    alphabets = [{letter: peg for peg, letter in enumerate(letters)} for letters in _ALPHABETS]
    for order in (options.peg_names or {}, *alphabets, PEG_ORDER):
        if len({order[name] for name in names if name in order}) == len(names):
            return order
    return None


def guessed_order(names: list[str], goal: str) -> dict[str, int]:
    """For names with no order of their own, the tower starts on the first peg and ends on the last.

    >>> guessed_order(["oslo", "lima", "rome"], goal="lima")
    {'lima': 2, 'oslo': 0, 'rome': 1}
    """
    start, *others = names
    in_order = [start, *(name for name in others if name != goal)]
    last_peg = max(len(names), MIN_PEGS) - 1
    return {goal: last_peg} | {name: peg for peg, name in enumerate(in_order)}


def first_pegs(pegs: Counter[str], options: Options, is_json: bool) -> list[int]:
    """The numbers that peg A may have. Our own JSON counts from 0.

    >>> [first_pegs(Counter(pegs), Options(), False) for pegs in ("02", "13", "12")]
    [[0], [1], [1, 0]]
    """
    if options.first_peg is not None:
        return [options.first_peg]
    fits_from_zero = max(map(int, pegs)) < (options.pegs or MIN_PEGS)
    if pegs["0"]:
        return [0] if is_json or fits_from_zero or not peg_zero_is_a_slip(pegs) else [1]
    if not fits_from_zero:
        return [1]
    return [0] if is_json else [1, 0]


def peg_zero_is_a_slip(pegs: Counter[str]) -> bool:
    """A real peg is entered and left, so one 0 among pegs 1 to 3 is a mistake.

    >>> peg_zero_is_a_slip(Counter("1122330"))
    True
    """
    return pegs["0"] == 1 and pegs["3"] > 1


def disk_numbers(names: Counter[str], options: Options) -> tuple[dict[str, int], list[Message]]:
    """Our number for each disk, and a note if that needs one.

    Disks with names are numbered as they come, since a tower's disks first move in order of size.

    >>> disk_numbers(Counter("xyx"), Options())
    ({'x': 1, 'y': 2}, [])
    """
    if not all(map(str.isdigit, names)):
        return {name: disk for disk, name in enumerate(names, 1)}, []
    uses = Counter({int(name): times for name, times in names.items()})
    lowest = 0 if disks_count_from_zero(uses) else 1
    starts_as_tower = not (options.scramble or (options.start or "").isdigit())
    if starts_as_tower and disks_count_from_the_largest(uses, lowest):
        return {str(n): max(uses) - n + 1 for n in uses}, [Message("check.largest_first")]
    notes = [] if lowest else [Message("check.disks_from_zero")]
    return {str(n): n - lowest + 1 for n in uses}, notes


def disks_count_from_zero(uses: Counter[int]) -> bool:
    """The smallest disk moves more than once, unless the list is too short for that.

    >>> disks_count_from_zero(Counter([0, 1, 0])), disks_count_from_zero(Counter([1, 0, 1]))
    (True, False)
    """
    return uses[0] > 1 or (uses[0] == 1 and uses.total() < 3)


def disks_count_from_the_largest(uses: Counter[int], lowest: int) -> bool:
    """In a whole solution, the highest number moves as the smallest disk does.

    That is, it moves first and then every other time, while the lowest number moves once.

    >>> disks_count_from_the_largest(Counter([3, 2, 3, 1, 3, 2, 3]), lowest=1)
    True
    """
    if uses.total() < 3:
        return False
    highest = max(uses)
    is_whole = uses.total() == 2 ** (highest - lowest + 1) - 1
    moves_like_smallest = next(iter(uses)) == highest and uses.total() == 2 * uses[highest] - 1
    return is_whole and moves_like_smallest and uses[lowest] == 1
