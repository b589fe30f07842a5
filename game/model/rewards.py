"""The style of disks that each chapter gives, and which of them a player has."""

from collections.abc import Mapping

from game.model.challenge import Chapter, chapters
from game.model.records import Records

CHOICE = "disk_style"  # A player's choice is remembered under this name.
UNSEEN_END = "unseen_end"  # This holds a finished chapter's id until its end has been shown.
USUAL = "usual"
_STYLES = {
    "garden": "jade",
    "terraces": "bamboo",
    "lanterns": "lacquer",
    "river": "porcelain",
    "ice": "ice",
    "temple": "gold",
}


def style_of(chapter: Chapter) -> str:
    return _STYLES[chapter.id]


def styles_won(records: Records) -> list[str]:
    return [style_of(chapter) for chapter in chapters() if records.has_finished_chapter(chapter)]


def unseen_end(choices: Mapping[str, str]) -> Chapter | None:
    """Returns the chapter that the player has finished without yet seeing its end."""
    return next((chapter for chapter in chapters() if chapter.id == choices.get(UNSEEN_END)), None)
