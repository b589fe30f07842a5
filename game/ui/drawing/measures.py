"""The type scale and the spacing steps, in layout units."""


class Text:
    TINY = 14  # This is for keys, axes and the labels of figures.
    SMALL = 15
    BODY = 17
    LEAD = 20  # This is for the sentence that a screen is saying now.
    HEADING = 24
    TITLE = 30
    FIGURE = 40
    HERO = 56


TIGHT, GAP, PAD, MARGIN, WIDE = 6, 10, 16, 24, 48
LINE = 24  # One line of small or body text fits in this.
BUTTON_HEIGHT = 44
HEADER_HEIGHT = 76
FOOTER_HEIGHT = 74
