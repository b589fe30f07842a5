"""The name that --player gives."""

from game.model.players import clean_name


def player_name(typed: str | None) -> str:
    """Refuses a name that no player can have. The result is empty if the flag was not given."""
    return "" if typed is None else clean_name(typed)
