"""The flag --seed, which Rush and Versus share."""

from game.cli.arguments import Argument
from game.i18n import HanoiError

SEED = Argument("--seed", "TEXT")
_LONGEST = 100


def checked_seed(text: str | None) -> str | None:
    if text is not None and not (0 < len(text) <= _LONGEST and text.isprintable()):
        raise HanoiError("rush.bad_seed", most=_LONGEST)
    return text
