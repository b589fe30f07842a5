"""How a list was found to write its moves, to be told to the user or handed on to another list."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.checker.reading.fields import FIELD_NAMES, Fields
from game.checker.reading.shapes import fixed_words
from game.checker.reading.words import Words, count_marks
from game.core.notation import PEG_NAMES
from game.i18n import Message


class Style(NamedTuple):
    shape: Words = ()  # This is the shape of the usual wording. A list of states has none.
    places: Fields | None = None  # These are the places of the fields in that shape.
    fields: str = ""  # This gives the role of each number that has no label.
    first_peg: int | None = None  # This is None if the pegs have names.
    peg_names: Mapping[str, int] = {}
    is_guess: bool = False  # This is true if the pegs' names have no order of their own.

    @property
    def field_names(self) -> str:
        """As --fields would give them."""
        names = {role: name for name, role in FIELD_NAMES.items()}
        return ",".join(names[role] for role in self.fields)

    @property
    def may_be_backwards(self) -> bool:
        """Words that we do not know may put the target first."""
        return not count_marks(self.shape) and any(map(str.isalpha, fixed_words(self.shape)))

    def with_pegs(self, new: Mapping[int, int]) -> "Style":
        names = {name: new.get(peg, peg) for name, peg in self.peg_names.items()}
        return self._replace(peg_names=names)

    def peg_notes(self) -> Iterator[Message]:
        """How the list's pegs became A, B and C."""
        if self.first_peg is not None:
            yield Message("check.pegs_from", n=self.first_peg)
        ours = {name: PEG_NAMES[peg] for name, peg in self.peg_names.items()}
        if any(name.upper() != peg for name, peg in ours.items()):
            names = ", ".join(f"{name} = {peg}" for name, peg in ours.items())
            yield Message("check.peg_names", names=names)

    def notes(self) -> Iterator[Message]:
        yield from self.peg_notes()
        if len(self.fields) > 2:
            yield Message("check.fields", fields=self.field_names)
