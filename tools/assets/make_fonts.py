"""Cuts assets/fonts from Debian's fonts-inter, fonts-noto-cjk and fonts-jetbrains-mono.

Run after adding a new character to a string: python -m tools.assets.make_fonts [FONT_FOLDER]
Cutting is slow, so a font that lacks no character is kept. Delete it to have it cut afresh.
"""

import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.files import ASSETS
from game.i18n import LANGUAGES, LOCALE
from game.ui.drawing.typeset import WITH_OWN_FORMS

LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)]))
# Players' names may need more Latin, Pinyin's tones, accents, Greek, Cyrillic and Vietnamese.
FOR_NAMES = "".join(map(chr, [*range(0x180, 0x2C0), *range(0x300, 0x530), *range(0x1E00, 0x1F00)]))
SYMBOLS = "–—‘’“”…−←↑→↓↔✓✗≈≤ⁿ⁰⁴⁵⁶⁷⁸⁹"
PUNCTUATION = "‚„‹›№€\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}\N{NON-BREAKING HYPHEN}"
CYRILLIC = "".join(map(chr, range(0x400, 0x500)))
IN_JAPANESE_SURNAMES = "髙﨑𠮷"  # No list has these forms.
NOTO_FACES = {"ja": 0, "zh": 2, "zh-Hant": 3}  # Each Noto file holds a face for each region.


def rows_of(encoding: str, rows: Iterable[int], first_cell: int = 0xA1) -> str:
    """Returns the characters in some rows of a two-byte national standard."""
    characters = ""
    for row in rows:
        for cell in range(first_cell, 0xFF):
            with suppress(UnicodeDecodeError):
                characters += bytes((row, cell)).decode(encoding)
    return characters


def listed(name: str) -> str:
    lines = (Path(__file__).parent / "characters" / f"{name}.txt").read_text("utf-8").splitlines()
    return "".join(line for line in lines if not line.startswith("#"))


def common_characters() -> dict[str, str]:
    """What names and quoted lines may need in each language: signs, kana and characters."""
    signs = rows_of("gb2312", (0xA1, 0xA3, 0xA4, 0xA5)) + "ー・‧"
    frequent_big5 = rows_of("big5", range(0xA4, 0xC6), 0x40)
    jis_level_1 = rows_of("euc_jp", range(0xB0, 0xD0))
    return {
        "zh": signs + rows_of("gb2312", range(0xB0, 0xF8)) + listed("general-standard"),
        "zh-Hant": signs + frequent_big5 + listed("traditional"),
        "ja": signs + jis_level_1 + listed("japanese") + IN_JAPANESE_SURNAMES,
        "ko": rows_of("euc_kr", range(0xB0, 0xC9)),
    }


def use_equal_width_digits(font: TTFont) -> None:
    """pygame cannot switch on the `tnum` feature, and without it a ticking clock jitters."""
    substitutions = font["GSUB"].table
    wide: dict[str, str] = {}
    for record in substitutions.FeatureList.FeatureRecord:
        for index in record.Feature.LookupListIndex if record.FeatureTag == "tnum" else ():
            for part in substitutions.LookupList.Lookup[index].SubTable:
                wide |= getattr(part, "ExtSubTable", part).mapping
    for table in font["cmap"].tables:
        for digit in range(ord("0"), ord("9") + 1):
            if table.cmap.get(digit) in wide:
                table.cmap[digit] = wide[table.cmap[digit]]


def held_by(font: TTFont) -> set[str]:
    return set(map(chr, font.getBestCmap()))


def cut(font: TTFont, name: str, characters: Iterable[str], features: list[str]) -> None:
    target, wanted = ASSETS / "fonts" / name, set(characters) & held_by(font)
    if target.exists() and wanted <= held_by(TTFont(target)):
        return
    subsetter = subset.Subsetter(subset.Options(layout_features=features, name_IDs=["*"]))
    subsetter.populate(text="".join(wanted))
    subsetter.subset(font)
    font.save(target)


def cut_latin(source: Path, name: str, characters: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    use_equal_width_digits(font)
    cut(font, name, characters, ["kern"])


def noto(source: Path, language: str) -> TTFont:
    font = TTFont(
        source, fontNumber=NOTO_FACES[language], recalcTimestamp=False, recalcBBoxes=False
    )
    # Without kerning, a line is as wide with a language's own forms as without them.
    del font["GPOS"], font["GSUB"]
    return font


def cut_shared(source: Path, name: str, characters: str) -> None:
    cut(noto(source, "zh"), f"{name}.otf", characters, [])


def cut_own_forms(source: Path, name: str, characters: str, language: str) -> None:
    """Keeps only the glyphs that differ from the Simplified ones, and are just as wide."""
    font = noto(source, language)
    own, shared, sizes = font.getBestCmap(), noto(source, "zh").getBestCmap(), font["hmtx"]
    differing = [
        chr(code)
        for code in set(map(ord, characters)) & own.keys() & shared.keys()
        if own[code] != shared[code] and sizes[own[code]][0] == sizes[shared[code]][0]
    ]
    cut(font, f"{name}-{language}.otf", differing, [])


def main() -> None:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts")
    sources = {path.name: path for path in root.rglob("*")}
    ours = "".join(path.read_text("utf-8") for path in LOCALE.glob("*.po*"))
    ours += "".join(language.name for language in LANGUAGES.values())
    common = common_characters()
    text = LATIN + FOR_NAMES + SYMBOLS + PUNCTUATION + ours
    code = LATIN + CYRILLIC + SYMBOLS + PUNCTUATION
    not_in_inter = "".join(set(ours) - held_by(TTFont(sources["Inter-Medium.otf"])))
    regular, bold = sources["NotoSansCJK-Regular.ttc"], sources["NotoSansCJK-Bold.ttc"]
    with ProcessPoolExecutor() as pool:
        jobs = [
            pool.submit(cut_shared, regular, "east-asian", not_in_inter + "".join(common.values())),
            pool.submit(cut_shared, bold, "east-asian-bold", not_in_inter),
            pool.submit(cut_latin, sources["Inter-Medium.otf"], "text.otf", text),
            pool.submit(cut_latin, sources["Inter-Bold.otf"], "text-bold.otf", text),
            pool.submit(cut_latin, sources["JetBrainsMono-Medium.ttf"], "code.ttf", code),
        ]
        for language in WITH_OWN_FORMS:
            characters = (LOCALE / f"{language}.po").read_text("utf-8") + common[language]
            jobs += [
                pool.submit(cut_own_forms, regular, "east-asian", characters, language),
                pool.submit(cut_own_forms, bold, "east-asian-bold", not_in_inter, language),
            ]
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
