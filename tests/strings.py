from functools import cache

from game.i18n import DEFAULT_LANGUAGE
from tools.assets import make_strings

catalogue = cache(make_strings.read)


def strings(language):
    """Each key's text in the language's own file, with a line for each plural form."""
    if language == DEFAULT_LANGUAGE:
        return {e.msgctxt: f"{e.msgid}\n{e.msgid_plural}".rstrip("\n") for e in catalogue(language)}
    entries = catalogue(language).translated_entries()
    return {entry.msgctxt: "\n".join(make_strings.forms(entry)) for entry in entries}
