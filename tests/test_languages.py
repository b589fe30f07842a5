import ast
import re
import string
from copy import deepcopy

import pytest

from game import i18n
from game.config.values import KINDS
from game.files import ASSETS
from game.i18n import LANGUAGES, Translator, compiled_path, system_language
from tests.strings import catalogue, strings
from tools.assets.make_strings import compiled, count_name, forms, updated

TRANSLATIONS = list(LANGUAGES)[1:]


def fields(text):
    return {(name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_compiled_strings_are_up_to_date(language):
    source = catalogue(language)
    if language != "en":
        source = updated(source, catalogue("en"))
    assert compiled_path(language).read_bytes() == compiled(source, language == "en")


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_placeholders(language):
    english, wrong = strings("en"), []
    for entry in catalogue(language).translated_entries():
        wanted = fields(english[entry.msgctxt])
        if (language, entry.msgctxt) == ("zh", "puzzle.sentence"):
            wanted -= {("disk", "")}  # The released output of `solve` names no disk.
        wrong += [entry.msgctxt for text in forms(entry) if fields(text) != wanted]
    assert wrong == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_strings_that_the_game_takes_apart_keep_their_form(language):
    texts = strings("en") | strings(language)
    assert re.fullmatch(r"1\D234\D5", texts["language.number"])
    assert re.fullmatch(r"(\d+=[^ =]+ ?)+", texts["ui.magnitudes"])
    rows = {key: text for key, text in texts.items() if key.startswith("help.key_")}
    assert [key for key, text in rows.items() if text.count(" | ") != 1] == []


def test_chinese_has_every_string():
    assert strings("zh").keys() == strings("en").keys()


def test_every_key_in_the_code_exists():
    source = "".join(path.read_text("utf-8") for path in (ASSETS.parent / "game").rglob("*.py"))
    english = strings("en")
    topics = "|".join({key.partition(".")[0] for key in english})
    used = set(re.findall(rf'"((?:{topics})\.(?!yaml)[a-z_]+)"', source))
    assert len(used) > 200
    assert used - english.keys() == set()


def test_a_string_that_is_named_in_the_code_is_given_its_values():
    english, missing = {entry.msgctxt: entry for entry in catalogue("en")}, []
    for path in (ASSETS.parent / "game").rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            match call:
                case ast.Call(
                    func=ast.Name("Message" | "HanoiError" | "tr") | ast.Attribute(attr="tr"),
                    args=[ast.Constant(key)],
                ):
                    entry, given = english[key], {word.arg for word in call.keywords}
                    # A string that is given no values is shown as it is, braces and all.
                    needed = {name for name, _ in fields(entry.msgid)} if given else set()
                    needed |= {count_name(entry)} if entry.msgid_plural else set()
                    if None not in given and needed - given:
                        missing.append(key)
    assert missing == []


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["0 moves", "1 move", "2 moves", "21 moves", "1,025 moves"]),
        ("de", ["0 Züge", "1 Zug", "2 Züge", "21 Züge", "1.025 Züge"]),
        ("fr", ["0 coup", "1 coup", "2 coups", "21 coups", "1 025 coups"]),
        ("ru", ["0 ходов", "1 ход", "2 хода", "21 ход", "1 025 ходов"]),
        ("zh", ["0 步", "1 步", "2 步", "21 步", "1,025 步"]),
    ],
)
def test_each_language_counts_in_its_own_way(language, expected):
    said = [Translator(language)("puzzle.moves", n=n) for n in (0, 1, 2, 21, 1025)]
    assert [text.replace("\N{NO-BREAK SPACE}", " ") for text in said] == expected


def test_a_plural_can_follow_a_value_other_than_n():
    tr = Translator("en")
    assert tr("puzzle.peg_full", target="B", height=1).endswith("only 1 disk")
    assert tr("puzzle.peg_full", target="B", height=2).endswith("only 2 disks")


def test_a_missing_or_outdated_string_is_shown_in_english(tmp_path, monkeypatch):
    template, chinese = deepcopy(catalogue("en")), deepcopy(catalogue("zh"))
    chinese[:] = [entry for entry in chinese if entry.msgctxt != "puzzle.moves"]
    template.find("settings.name", by="msgctxt").msgid = "Options"
    (tmp_path / "xx.mo").write_bytes(compiled(updated(chinese, template), is_english=False))
    Translator("en")("menu.name")  # The English is read before its folder is replaced.
    monkeypatch.setattr(i18n, "compiled_path", lambda language: tmp_path / f"{language}.mo")
    tr = Translator("xx")
    assert (tr("puzzle.moves", n=1), tr("settings.name")) == ("1 move", "Settings")
    assert tr("puzzle.disks", n=2) == "2 个圆盘"


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_TW.UTF-8"}, "zh-Hant"),
        ({"LANG": "de_AT"}, "de"),
        ({"LANG": "frr_DE"}, "en"),  # This is Frisian, not French.
        ({"LANG": "C"}, "en"),
        ({"LANGUAGE": "ca:es:en", "LANG": "fr_FR"}, "es"),
        ({"LANGUAGE": "it", "LC_ALL": "ja_JP", "LANG": "fr_FR"}, "ja"),
    ],
)
def test_the_systems_list_of_languages_is_followed(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_can_be_named_by_its_code_or_its_own_name(code):
    read = KINDS["language"].read
    assert read(code) == read(LANGUAGES[code].name) == code


def test_the_choice_of_languages_in_words():
    assert Translator("en")(KINDS["language"].allowed) == (
        "auto, en, zh, zh-Hant, es, de, fr, pt, ru, ja or ko"
    )
