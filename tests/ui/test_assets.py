import re
import string
from pathlib import Path

import pytest
import yaml
from fontTools.ttLib import TTFont

from game.config.values import THEMES
from game.files import ASSETS
from game.i18n import system_language
from game.lessons.calls import Call
from game.lessons.listing import LANGUAGES, program_rows
from game.ui.drawing.theme import load_theme
from game.ui.drawing.typeset import FIRST_CHINESE, wrap
from game.ui.graph.marks import Status
from tests.picture import contrast

SOURCE = "".join(path.read_text("utf-8") for path in (ASSETS.parent / "game").rglob("*.py"))


def strings(language):
    return {
        f"{path.stem}.{key}": text
        for path in (ASSETS / "locale" / language).glob("*.yaml")
        for key, text in yaml.safe_load(path.read_bytes()).items()
    }


def fields(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def test_both_languages_have_every_string_with_the_same_values():
    english, chinese = strings("en"), strings("zh")
    assert english.keys() == chinese.keys()
    # English alone needs a number just to choose a plural.
    plain = {key: re.sub(r"\{\w+:[^{}]*\|[^{}]*\}", "", text) for key, text in english.items()}
    assert [k for k in english if not fields(chinese[k]) <= fields(english[k])] == []
    assert [k for k in english if not fields(plain[k]) <= fields(chinese[k]) | {"disk"}] == []


def test_every_key_in_the_code_exists():
    english = strings("en")
    topics = "|".join({key.partition(".")[0] for key in english})
    used = set(re.findall(rf'"((?:{topics})\.(?!yaml)[a-z_]+)"', SOURCE))
    assert len(used) > 200
    assert used - english.keys() == set()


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


@pytest.mark.parametrize(
    ("name", "language"), [("zh_CN.UTF-8", "zh"), ("de_DE", "en"), ("C", "en")]
)
def test_system_language(monkeypatch, name, language):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", name)
    assert system_language() == language
