"""The dialog in which a player's name is typed."""

from collections.abc import Callable

from game.i18n import Message
from game.model.players import MAX_NAME_LENGTH, Player
from game.storage.store import Reply
from game.ui.parts.text_dialog import TextDialog
from game.ui.parts.text_field import TextField


class NameDialog(TextDialog):
    offer = "players.name_offered"

    def __init__(
        self,
        title: Message,
        name: str,
        request: Callable[[str, Reply], None],
        on_named: Callable[[Player], None],
        close: Callable[[], None],
        offered: str = "",
    ) -> None:
        """`request` asks the store to accept the name. `offered` is used if none is typed."""
        super().__init__(title, TextField(name, MAX_NAME_LENGTH), self._ask, close, offered)
        self._request, self._on_named = request, on_named

    def _ask(self, name: str) -> None:
        self._is_waiting = True
        self._request(name, Reply(self._named, self._refuse))

    def _named(self, player: Player) -> None:
        self._close()
        self._on_named(player)
