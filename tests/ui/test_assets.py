from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from game.config.values import THEMES
from game.files import ASSETS
from game.lessons.calls import Call
from game.lessons.listing import LANGUAGES, program_rows
from game.ui.drawing.theme import load_theme
from game.ui.drawing.typeset import FIRST_CHINESE, wrap
from game.ui.graph.marks import Status
from tests.picture import contrast
from tests.strings import strings


@pytest.mark.parametrize("weight", ["", "-bold"])
def test_the_fonts_have_every_character(weight):
    latin, chinese = (
        TTFont(ASSETS / f"fonts/{n}{weight}.otf").getBestCmap() for n in ("text", "chinese")
    )
    drawn = "".join(
        p.read_text("utf-8")
        for d in ("ui", "scenes")
        for p in Path(ASSETS.parent, "game", d).rglob("*.py")
    )
    text = "".join([*strings("en").values(), *strings("zh").values(), drawn]).replace("\n", "")
    assert {c for c in text if ord(c) not in (chinese if c >= FIRST_CHINESE else latin)} == set()
    code = "".join(row.text for name in LANGUAGES for row in program_rows(Call(3, 0, 1, 2), name))
    assert set(map(ord, code + "·−¹²³⁴⁵⁶⁷⁸")) <= set(
        TTFont(ASSETS / "fonts/code.ttf").getBestCmap()
    )


def test_no_line_starts_with_closing_punctuation(start):
    start()
    text = strings("zh")["recursion.intro"]
    for width in range(60, 400, 7):
        lines = wrap(text, "text", 20, width)
        assert not [line for line in lines if line[0] in "，。："]


@pytest.mark.parametrize("name", THEMES)
def test_text_contrast(name):
    t = load_theme(name)
    inks, papers = (
        (t.text, t.muted, t.highlight, t.good, t.bad),
        (t.sky, t.ground, t.card, t.panel, t.raised),
    )
    pairs = [(ink, paper) for ink in inks for paper in papers]
    pairs += [(t.on_accent, t.accent), *(status.colours(t)[::2] for status in Status)]
    pairs += [(t.on_disk, t.disk_colour(disk, 64)) for disk in range(1, 65)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
