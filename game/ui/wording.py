"""Times, speeds and puzzles in words."""

from game.core.notation import PEG_NAMES
from game.core.position import is_tower
from game.core.puzzle import Puzzle
from game.core.rules import Rules
from game.i18n import Message, Translator
from game.model.race import hundredths

LONG_COUNT = 10**10
_MOST_MOVES_A_SECOND = 1_000_000
_YEAR = 365.25 * 86_400
_UNITS = (("years", _YEAR), ("days", 86_400), ("hours", 3600), ("minutes", 60))


def clock(seconds: float) -> str:
    """
    >>> clock(3725), clock(41.39)
    ('1:02:05', '0:41')
    """
    minutes, rest = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def exact_clock(seconds: float) -> str:
    """
    >>> exact_clock(41.399), exact_clock(0.29)
    ('0:41.39', '0:00.29')
    """
    whole, rest = divmod(hundredths(seconds), 100)
    return f"{clock(whole)}.{rest:02}"


def short_count(count: int) -> str:
    """
    >>> short_count(1023), short_count(2**64)
    ('1,023', '≈1.8×10¹⁹')
    """
    mantissa, exponent = f"{count:.1e}".split("e+")
    return f"{count:,}" if count < LONG_COUNT else f"≈{mantissa}×10{raised(exponent)}"


def raised(digits: object) -> str:
    return str(digits).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))


def duration(tr: Translator, seconds: float) -> str:
    """
    >>> duration(Translator("en"), 2**64), duration(Translator("zh"), 2**64)
    ('585 billion years', '5,845 亿年')
    """
    unit, size = next(((u, s) for u, s in _UNITS if seconds >= 2 * s), ("seconds", 1))
    amount = seconds / size
    if unit == "years":
        # Chinese names large numbers every four digits, English every three.
        for entry in reversed(tr("ui.magnitudes").split()):
            power, word = entry.split("=")
            if amount >= 10 ** int(power):
                return tr("ui.many_years", n=round(amount / 10 ** int(power)), word=word)
    return tr(f"ui.{unit}", n=max(round(amount), 1))


def speed(tr: Translator, speed_ms: float) -> str:
    """
    >>> speed(Translator("en"), 400), speed(Translator("en"), 1500)
    ('2.5 moves a second', 'A move every 1.5 seconds')
    """
    if not speed_ms:
        return tr("ui.speed_frame")
    seconds_each, rate = round(speed_ms / 1000, 1), 1000 / speed_ms
    if seconds_each > 1:
        return tr("ui.speed_slow", seconds=seconds_each)
    if rate > _MOST_MOVES_A_SECOND:
        return tr("ui.speed_flash")
    return tr("ui.speed_rate", n=round(rate, 1) if rate < 10 else round(rate))


def aim(puzzle: Puzzle) -> Message:
    if is_tower(puzzle.goal):
        return Message("help.aim_tower", peg=PEG_NAMES[puzzle.goal[0]])
    return Message("help.aim_picture")


def limits(rules: Rules) -> list[str]:
    """Returns the names of a puzzle's limits, as the ends of locale keys."""
    kinds = {"short_pegs": rules.heights, "thin_ice": rules.loads, "bridges": rules.bridges}
    return [name for name, values in kinds.items() if values]


def briefing(puzzle: Puzzle) -> Message:
    """Returns the aim, followed by every special rule that the puzzle has."""
    words, rules = aim(puzzle), puzzle.rules
    for name in ([] if rules.is_classic else [rules.name]) + limits(rules):
        words = Message("ui.two_sentences", first=words, second=Message(f"help.{name}"))
    return words


def describe(tr: Translator, puzzle: Puzzle) -> str:
    rules = puzzle.rules
    kind = tr("puzzle.pegs", n=rules.pegs) if rules.is_classic else tr(f"puzzle.{rules.name}")
    names = [tr(f"setup.{name}") for name in limits(rules)]
    if len(names) > 1:
        names = [tr("setup.mixed")]
    return " · ".join([tr("puzzle.disks", n=puzzle.disks), *(names or [kind])])
