"""Updates each translation from the English template, and compiles them all for the game.

Run after any change in assets/locale: python -m tools.assets.make_strings
"""

import re
from copy import deepcopy

import polib

from game.i18n import COUNT_CONTEXT, DEFAULT_LANGUAGE, LANGUAGES, LOCALE, compiled_path

_WIDTH = 100


def read(language: str) -> polib.POFile:
    name = "hanoi.pot" if language == DEFAULT_LANGUAGE else f"{language}.po"
    return polib.pofile(str(LOCALE / name), wrapwidth=_WIDTH)


def forms(entry: polib.POEntry) -> list[str]:
    """The translation's plural forms, or its only one."""
    return [text for _, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def updated(translation: polib.POFile, template: polib.POFile) -> polib.POFile:
    """A string whose English has changed is marked as fuzzy, and is not shown until reviewed."""
    old = {entry.msgctxt: entry for entry in translation}
    count = int(re.findall(r"nplurals=(\d+)", translation.metadata["Plural-Forms"])[0])
    result = polib.POFile(wrapwidth=_WIDTH)
    result.header, result.metadata = translation.header, translation.metadata
    for english in template:
        entry, texts = deepcopy(english), [""]
        if before := old.get(entry.msgctxt):
            texts, entry.tcomment = forms(before), before.tcomment
            has_changed = (before.msgid, before.msgid_plural) != (entry.msgid, entry.msgid_plural)
            if any(texts) and (before.fuzzy or has_changed):
                entry.flags.insert(0, "fuzzy")
        if entry.msgid_plural:
            entry.msgstr_plural = dict(enumerate((texts + [""] * count)[:count]))
        else:
            entry.msgstr = texts[0]
        result.append(entry)
    return result


def compiled(catalogue: polib.POFile, is_english: bool) -> bytes:
    """The game looks a string up by its key, so the key takes the place of the English."""
    result = polib.MOFile()
    result.metadata = {name: catalogue.metadata[name] for name in ("Content-Type", "Plural-Forms")}
    for entry in catalogue:
        key = entry.msgctxt
        assert key, f"“{entry.msgid}” has no msgctxt"
        if not (is_english or entry.translated()):
            continue
        if not entry.msgid_plural:
            result.append(
                polib.MOEntry(msgid=key, msgstr=entry.msgid if is_english else entry.msgstr)
            )
            continue
        texts = [entry.msgid, entry.msgid_plural] if is_english else forms(entry)
        result.append(
            polib.MOEntry(msgid=key, msgid_plural=key, msgstr_plural=dict(enumerate(texts)))
        )
        if is_english:
            result.append(polib.MOEntry(msgctxt=COUNT_CONTEXT, msgid=key, msgstr=count_name(entry)))
    return result.to_binary()


def count_name(entry: polib.POEntry) -> str:
    """The value that chooses among a string's plural forms, as its comment tells translators."""
    found = re.search(r"The form follows \{(\w+)\}", entry.comment)
    assert found, f"{entry.msgctxt} needs a comment such as “#. The form follows {{n}}.”"
    return found[1]


def main() -> None:
    template = read(DEFAULT_LANGUAGE)
    for language in LANGUAGES:
        catalogue, is_english = read(language), language == DEFAULT_LANGUAGE
        if not is_english:
            catalogue = updated(catalogue, template)
            catalogue.save(str(LOCALE / f"{language}.po"), newline="\n")
            print(f"{language}: {len(catalogue.translated_entries())} of {len(catalogue)} strings")
        compiled_path(language).write_bytes(compiled(catalogue, is_english))


if __name__ == "__main__":
    main()
