"""Cuts assets/fonts from Debian's fonts-inter, fonts-noto-cjk and fonts-jetbrains-mono.

Run after adding a Chinese character to a string: python -m tools.assets.make_fonts [FONT_FOLDER]
"""

import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from game.files import ASSETS

LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)]))
# Players' names may need more Latin, Pinyin's tones, accents, Greek, Cyrillic and Vietnamese.
FOR_NAMES = "".join(map(chr, [*range(0x180, 0x2C0), *range(0x300, 0x530), *range(0x1E00, 0x1F00)]))
SYMBOLS = "–—‘’“”…−←↑→↓↔✓✗≈≤ⁿ⁰⁴⁵⁶⁷⁸⁹"
SIMPLIFIED_CHINESE_FACE = 2


def rows_of(encoding: str, rows: Iterable[int]) -> str:
    """Returns the characters in some rows of a two-byte national standard."""
    characters = ""
    for row in rows:
        for cell in range(0xA1, 0xFF):
            with suppress(UnicodeDecodeError):
                characters += bytes((row, cell)).decode(encoding)
    return characters


def east_asian() -> str:
    """Names and quoted lines may need GB 2312's signs, kana and hanzi, and common Hangul."""
    chinese = rows_of("gb2312", (0xA1, 0xA3, 0xA4, 0xA5, *range(0xB0, 0xF8)))
    return chinese + "ー・" + rows_of("euc_kr", range(0xB0, 0xC9))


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


def cut(source: Path, name: str, characters: str, face: int = -1) -> None:
    font = TTFont(source, fontNumber=face, recalcTimestamp=False)
    use_equal_width_digits(font)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=["*"]))
    subsetter.populate(text=characters)
    subsetter.subset(font)
    font.save(ASSETS / "fonts" / name)


def main() -> None:
    root = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts")
    ours = "".join(path.read_text("utf-8") for path in ASSETS.glob("locale/*.po*"))
    for file, name, characters, face in (
        ("Inter-Medium.otf", "text.otf", LATIN + FOR_NAMES + SYMBOLS, -1),
        ("Inter-Bold.otf", "text-bold.otf", LATIN + FOR_NAMES + SYMBOLS, -1),
        ("JetBrainsMono-Medium.ttf", "code.ttf", LATIN + SYMBOLS, -1),
        (
            "NotoSansCJK-Regular.ttc",
            "chinese.otf",
            ours + east_asian(),
            SIMPLIFIED_CHINESE_FACE,
        ),
        ("NotoSansCJK-Bold.ttc", "chinese-bold.otf", ours, SIMPLIFIED_CHINESE_FACE),
    ):
        cut(next(root.rglob(file)), name, characters, face)


if __name__ == "__main__":
    main()
