"""Which shortcuts a controller's buttons stand for, and what their captions say."""

from typing import NamedTuple


class PadButton(NamedTuple):
    caption: str
    keys: tuple[str, ...]  # The button acts as the first of these that the screen has a use for.


BUTTONS = {
    "enter": PadButton("A", ("enter",)),
    "esc": PadButton("B", ("esc",)),
    "f1": PadButton("Select", ("f1",)),
    "pad start": PadButton("Start", ("pad start", "p", "space")),
    "pad x": PadButton("X", ("z",)),
    "pad y": PadButton("Y", ("h",)),
    "pad lb": PadButton("LB", ("page up", "left")),
    "pad rb": PadButton("RB", ("page down", "right", "y")),
    "pad lt": PadButton("LT", ("-",)),
    "pad rt": PadButton("RT", ("+",)),
}
CAPTIONS = {key: button.caption for button in BUTTONS.values() for key in button.keys}
