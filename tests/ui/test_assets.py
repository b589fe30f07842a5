from functools import cache

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.config.values import THEMES
from game.files import ASSETS
from game.i18n import LANGUAGES, Translator
from game.lessons import listing
from game.lessons.calls import Call
from game.ui.controls.widgets import Ui
from game.ui.drawing import line_breaks, typeset
from game.ui.drawing.theme import load_theme
from game.ui.graph.marks import Status
from tests.picture import contrast
from tests.strings import strings
from tools.assets import make_fonts


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


@cache
def held_by(file):
    return make_fonts.held_by(TTFont(ASSETS / "fonts" / file))


def lacking(text, face, language="en"):
    """The characters that are not drawn, or in bold text are not bold."""

    def is_drawn(character):
        [(file, drawn)] = typeset.runs(character, face, language)
        return drawn == character and drawn in held_by(file) and (face != "bold" or "bold" in file)

    return {character for character in set(text) - {"\n"} if not is_drawn(character)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fonts_have_every_character_of_a_language(language):
    text = "".join([*strings(language).values(), *(each.name for each in LANGUAGES.values())])
    for face in ("text", "bold"):
        assert lacking(text, face, language) == set(), "Run python -m tools.assets.make_fonts"
    assert lacking("喆玥陳𠮷", "text", language) == set()


def test_the_fonts_have_every_sign():
    folders = (ASSETS.parent / "game" / name for name in ("ui", "scenes"))
    sources = [path for folder in folders for path in folder.rglob("*.py")]
    drawn = "".join(path.read_text("utf-8") for path in sources if path.stem != "line_breaks")
    assert lacking(drawn, "text") == lacking(drawn, "bold") == set()
    signs = set("„“«»¿¡№\N{NARROW NO-BREAK SPACE}")
    assert signs <= held_by("text.otf") & held_by("text-bold.otf")
    rows = [r for name in listing.LANGUAGES for r in listing.program_rows(Call(3, 0, 1, 2), name)]
    assert set("".join(row.text for row in rows) + "·−¹²³⁴⁵⁶⁷⁸Ёжик") <= held_by("code.ttf")


def test_the_fonts_have_the_standard_and_common_characters():
    standard = set(make_fonts.listed("general-standard"))
    assert len(standard) == 8105
    common = standard.union(*make_fonts.common_characters().values())
    assert common - held_by("east-asian.otf") == set()
    assert typeset.can_draw("".join(c for c in standard if c > "\uffff"))


@pytest.mark.parametrize(("language", "character"), [("ja", "直"), ("zh-Hant", "。")])
@pytest.mark.parametrize("face", ["text", "bold"])
def test_a_language_gets_its_own_forms(language, character, face):
    ui, pictures = Ui(pygame.Surface((1100, 640)), load_theme("dark"), Translator("zh")), []
    for ui.tr in (Translator("zh"), Translator(language)):
        ui.begin()
        ui.text(character, (50, 50), face=face)
        pictures.append(ui.blits[-1][0])
    simplified, own = pictures
    assert own.size == simplified.size
    assert pygame.image.tobytes(own, "RGBA") != pygame.image.tobytes(simplified, "RGBA")


@pytest.mark.parametrize("face", ["text", "bold", "code"])
def test_european_text_opens_no_east_asian_font(face, monkeypatch):
    opened, font = set(), typeset._font
    monkeypatch.setattr(typeset, "_font", lambda file, size: opened.add(file) or font(file, size))
    typeset._file_with.cache_clear()
    typeset.runs("¿Ёж? „A → B“\N{NARROW NO-BREAK SPACE}№\N{NO-BREAK SPACE}1…", face, "ja")
    assert opened
    assert not [file for file in opened if file.startswith("east-asian")]


@pytest.mark.parametrize(
    "pieces",
    [
        "원반을 |C로 |옮기세요.",
        "ちょっ|と|「ルー|ル」|を|（チェッ|ク）。",
        "把|“A”|移|到|《柱》，|好|吗?",
        "«\N{NO-BREAK SPACE}Prêt\N{NARROW NO-BREAK SPACE}?\N{NO-BREAK SPACE}» |„Ja“ |3\xa0個",
    ],
)
def test_where_a_line_may_break(pieces):
    assert line_breaks.words(pieces.replace("|", "")) == pieces.split("|")


def test_no_line_starts_with_closing_punctuation():
    text = strings("zh")["recursion.intro"]
    for width in range(60, 400, 7):
        lines = typeset.wrap(text, "text", 20, width)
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
