"""The bronze, silver and gold medals for a level's time."""

from pygame import FRect

from game.i18n import Message
from game.model.challenge import Level
from game.model.race import hundredths, medals, medals_won
from game.ui.controls.widgets import Ui
from game.ui.drawing.measures import GAP, LINE, Text
from game.ui.drawing.rects import centred, columns, cut_left
from game.ui.drawing.shapes import Point

_COLOURS = {"bronze": (217, 143, 92), "silver": (196, 206, 222), "gold": (246, 190, 79)}


def draw_medal(ui: Ui, centre: Point, name: str, is_won: bool = True) -> None:
    """Draws a medal. One to three dots tell the medals apart without colour."""
    colour = _COLOURS[name]
    ui.dot(centre, LINE / 2 - 1, colour if is_won else None, colour)
    if is_won:
        dots = list(_COLOURS).index(name) + 1
        for place in columns(FRect(0, 0, 5.5 * dots, GAP).move_to(center=centre), dots):
            ui.dot(place.center, 2, ui.theme.on_accent)


def draw_medals(ui: Ui, row: FRect, level: Level, seconds: float) -> None:
    """Draws the medals that a time wins, and says how far off the next one is."""
    every, won = medals(level), medals_won(level, seconds)
    text = ui.tr(f"race.won_{won[-1].name}") if won else ""
    if following := every[len(won) :]:
        gap = (hundredths(seconds) - hundredths(following[0].seconds)) / 100
        ahead = Message(f"race.to_{following[0].name}", seconds=gap)
        text = ui.tr("ui.two_sentences", first=text, second=ahead).strip()
    width = min(len(every) * (LINE + 2) + GAP + ui.text_width(text, Text.BODY) + 2, row.width)
    dots, words = cut_left(centred(row, width), len(every) * (LINE + 2), GAP)
    for medal, place in zip(every, columns(dots, len(every)), strict=True):
        draw_medal(ui, place.center, medal.name, medal in won)
    ui.paragraph(text, words, Text.BODY, valign=0.5)
