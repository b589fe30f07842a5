"""Who sits at the two boards: their names, their colours and the matches between them."""

from collections.abc import Sequence

from game.i18n import Message
from game.model.players import GUEST, Player
from game.model.results import VersusResult
from game.model.versus import Side
from game.scenes.versus import display
from game.scenes.versus.seat import Seat
from game.ui.drawing.theme import Colour
from game.ui.services import Services


class Opponents:
    def __init__(self, services: Services, seats: Sequence[Seat]) -> None:
        self._services, self._seats = services, seats

    @property
    def computer_side(self) -> Side | None:
        return next((seat.side for seat in self._seats if seat.pace), None)

    def player(self, side: Side) -> Player | None:
        """Returns None for the computer."""
        seat = self._seats[side]
        return None if seat.pace else seat.player or self._services.store.player

    def name(self, side: Side) -> Message:
        player = self.player(side)
        if player is None:
            return Message("versus.computer", pace=Message(f"versus.pace_{self._seats[side].pace}"))
        if player == GUEST == self.player(side.other):
            return Message("versus.guest", n=side + 1)
        return player.label

    def colour(self, side: Side) -> Colour:
        return display.colours(*map(self.player, Side))[side]

    def free_players(self, side: Side) -> list[Player]:
        """Returns those who could take this side. Both sides may be guests."""
        taken = self.player(side.other)
        return [GUEST, *(player for player in self._services.store.players if player != taken)]

    def record_win(self, side: Side, seconds: float) -> None:
        winner, loser = self.player(side), self.player(side.other)
        if winner and loser:
            result = VersusResult(self._services.today(), winner, loser, seconds)
            self._services.store.add_match(result)

    def tally(self) -> Message | None:
        """Returns the matches that two named players have won against each other, if any."""
        left, right = map(self.player, Side)
        if not (left and right and (wins := self._services.store.tally(left, right)) and any(wins)):
            return None
        return Message(
            "versus.tally",
            left=left.label,
            left_wins=wins[0],
            right=right.label,
            right_wins=wins[1],
        )
