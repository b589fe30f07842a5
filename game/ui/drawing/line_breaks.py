"""Where a line may break: after a space, or beside a Chinese or Japanese character."""

from itertools import pairwise

_NO_BREAK = "\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"
_OPENING = "（［｛「『【〈《〔“‘([{"
_CLOSING = "，。、．；：！？％）］｝」』】〉》〕”’…‥・～〜,.;:!?%)]}"
_PART_OF_A_SYLLABLE = "ーぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ々ゝゞヽヾ"
_NEVER_LAST = _NO_BREAK + _OPENING
_NEVER_FIRST = _NO_BREAK + _CLOSING + _PART_OF_A_SYLLABLE


def words(paragraph: str) -> list[str]:
    """The pieces that stay whole, each with the spaces that follow it.

    >>> words("Move 3 「ディスク」。")
    ['Move ', '3 ', '「ディ', 'ス', 'ク」。']
    """
    breaks = [at for at, pair in enumerate(pairwise(paragraph), 1) if _may_break(*pair)]
    return [paragraph[start:end] for start, end in pairwise([0, *breaks, len(paragraph)])]


def _may_break(before: str, after: str) -> bool:
    if " " in (before, after):
        return after != " "
    if before in _NEVER_LAST or after in _NEVER_FIRST:
        return False
    return _is_written_without_spaces(before) or _is_written_without_spaces(after)


def _is_written_without_spaces(character: str) -> bool:
    return character >= "\N{CJK RADICAL REPEAT}" and not "가" <= character <= "힣"
