"""The people who share a computer, and their names."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count
from typing import NamedTuple

from game.i18n import LANGUAGES, HanoiError, Message, Translator
from game.text import JOINERS, printable

MAX_NAME_LENGTH = 16
USUAL_COLOURS = 8
_FIRST_NAME = Message("players.name_first")


class Player(NamedTuple):
    id: int
    name: str  # The first player's name is empty until they are given one.
    colour: int = 0  # No two players of a store have the same number here.

    @property
    def label(self) -> Message:
        if self == GUEST:
            return Message("players.guest")
        return Message("players.name_as_typed", name=self.name) if self.name else _FIRST_NAME


FIRST_PLAYER = Player(1, "")
GUEST = Player(-1, "")  # Nothing that a guest does is stored.


def with_colours(players: Iterable[Player]) -> list[Player]:
    """Gives each player, oldest first, the colour that their id picks or else the next free one."""
    coloured: list[Player] = []
    for player in players:
        taken = {older.colour for older in coloured}
        usual = ((player.id - 1 + step) % USUAL_COLOURS for step in range(USUAL_COLOURS))
        free = (colour for colour in chain(usual, count(USUAL_COLOURS)) if colour not in taken)
        coloured.append(player._replace(colour=next(free)))
    return coloured


def clean_name(text: str) -> str:
    """The name with its spaces tidied. Raises HanoiError if nobody may have it.

    >>> clean_name("  Ann   Lee ")
    'Ann Lee'
    """
    spaced = "".join(" " if unicodedata.category(c) == "Zs" else c for c in text.strip())
    spaced = " ".join(word.strip(JOINERS) for word in spaced.split(" "))
    if printable(spaced) != spaced:
        raise HanoiError("players.name_control")
    name = unicodedata.normalize("NFC", " ".join(spaced.split()))
    if not name:
        raise HanoiError("players.name_empty")
    if len(name) > MAX_NAME_LENGTH:
        raise HanoiError("players.name_too_long", most=MAX_NAME_LENGTH)
    return name


def player_named(name: str, players: Iterable[Player]) -> Player | None:
    """Case and width do not count. A nameless player answers to their label in any language."""
    wanted = _folded(name)
    return next((player for player in players if _folded(player.name) == wanted), None)


def _folded(name: str) -> str:
    folded = (
        unicodedata.normalize("NFKC", name).casefold().translate(dict.fromkeys(map(ord, JOINERS)))
    )
    # Every language's label ends in 1, so most launches need not load the other languages.
    could_be_label = folded.endswith("1")
    labels = (Translator(language)(_FIRST_NAME).casefold() for language in LANGUAGES)
    return "" if could_be_label and folded in labels else folded
