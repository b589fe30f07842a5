"""Turns text into a string of symbols, one a word, so that one set of patterns fits all wordings.

    L a peg's name        N a number, unless its neighbours show it to be:
    K a disk's number     I a step's number     M a count of disks     C a count of anything else
    > < arrows            w an unknown word     x an unknown letter    others: see _WORDS

Every repeat in a pattern is bounded, so a long line takes time in step with its length.
"""

import re
import unicodedata
from typing import NamedTuple

_WORDS = {
    word: symbol
    for symbol, words in {
        "t": "to onto into rightarrow target dest dst destination 到 至 向 往",
        "f": "from source src 从 由",
        "d": "disk disc plate ring dish piece 盘 碟",
        "D": "disks discs plates rings 层 阶",
        "s": "step 步 次 步骤",
        "c": "moves steps total count times 共 总",
        "p": "peg rod tower pole pillar post stack needle column pin 柱 塔 杆 针 座",
        "m": "move moving moved take put 移 搬 挪 放",
        "v": "using via through with aux 借助 通过 经过 经由",
        "#": "第 编号",
        "n": "号",
        "g": "个 只 片 块",
        "w": "n",
        "": "no number num the top of on 子 圆 动 为 数 的 上 面 最 把 将 一",
    }.items()
    for word in words.split()
}
_PEGS = {name: (names, peg) for names in ("abcdef", "xyz") for peg, name in enumerate(names)}
# These are pegs only on both sides of an arrow or a "to"; elsewhere they are ordinary words.
_NICKNAMES = {
    name: letter
    for letter, names in {
        "a": "source src start origin left l p one first 甲 左 起始 源",
        "b": "auxiliary aux helper temp tmp spare buffer middle mid center m q two 乙 中间 中 辅助",
        "c": "destination dest dst target end goal right r three 丙 右 目标",
    }.items()
    for name in names.split()
}
_NICKNAME = f"(?<![a-z])({'|'.join(_NICKNAMES)})(?![a-z])"
_BETWEEN = (
    r"""[\s'"柱塔边]{0,4}(?:peg|rod|tower)? ?(?:[-=]{0,4}[>→]|to|[移动]{0,2}[到至])"""
    r"""[\s'"]{0,3}(?:the )?(?:peg |rod |tower )?"""
)
_NICKNAMED_MOVE = re.compile(_NICKNAME + _BETWEEN + _NICKNAME)
_TOKEN = re.compile(
    r"[0-9]+|[a-z]+|[-=—–─~]{0,12}[>→⇒⟶➔➜➡⇨▶]+|[<←][-=—–]*|[:\[]|"
    + "|".join(word for word in _WORDS if len(word) > 1 and not word.isascii())
    + r"|[^\W_]"
)
_TIDYING = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\x1b\[[0-9;]{0,20}[a-z]", ""),  # colour codes
        (r"(?:^ps |file \")?\b[a-z]:\\[^>\"]{0,200}[>\"]?", "path "),  # pasted from a console
        (r"\d{4}(?:[-/]\d\d?){2}(?=[ t]\d+:)|\d\d?:\d\d:\d\d(?:[.,]\d+)?", " "),  # log times
        (r"\d{1,9}\.\d+ ?(?:m?s\b|sec|秒)|\d\^\w", " figure "),
        (r"^\W{0,3}(\d{1,9})[.)、] (?=.)|(?:step )?(\d{1,9})/\d+", r"step \1\2: "),
        (r"(?<=move) 1 dis[kc]\b(?! ?[0-9])", ""),  # a count, not a disk's number
        (r"(?:^|(?<=move ))d(?=\d+[: ])", "disk "),
        (r"\b(peg|rod|tower)([a-f])\b", r"\1 \2"),
        (r"\\n", ";"),
    )
]
_GLUED = re.compile(r"\b([a-f])([a-f])\b")
# In order. Every rewrite keeps the fields, so they still line up with their values.
_LABELS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"#N[gn]?[dD]|Nnd", "K"),
        (r"n", ""),
        (r"#Ns", "I"),
        (r"(?<=m)D(?=Nf)", "d"),
        (r"(?<![s#])N(?:gd|g?D)", "M"),
        (r"Ng", "C"),
        (r"d:?#?N", "K"),
        (r"s:?N", "I"),
        (r"c[:sm]{0,4}N(?![>N])[sc]?|N[sc]", "C"),
        (r"Nd", "K"),
    )
]
Field = tuple[str, int]


class Words(NamedTuple):
    symbols: str
    values: list[int]  # of the symbols L, N, K, I, M and C, in order
    alphabets: set[str]  # that the pegs' names come from

    def fields(self, wanted: str) -> list[Field]:
        every = zip((s for s in self.symbols if s in "LNKIMC"), self.values, strict=False)
        return [field for field in every if field[0] in wanted]


def tidy(line: str) -> str:
    text = unicodedata.normalize("NFKC", line).lower().strip("\ufeff \t")
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    return _NICKNAMED_MOVE.sub(lambda m: f" {_NICKNAMES[m[1]]} > {_NICKNAMES[m[2]]} ", text).strip()


def number(digits: str) -> int:
    return min(int(digits.lstrip("0")[:4] or 0), 999)


def words_of(text: str) -> Words:
    if not re.search(r"[a-z]{3}|[g-z]", text):
        text = _GLUED.sub(r"\1 \2", text)  # "AC"
    symbols, values, alphabets = "", [], set()
    tokens = _TOKEN.findall(text)
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        is_article = token == "a" and _WORDS.get(following) == "d" and symbols[-1:] in ("", "m")
        if token.isascii() and token.isdigit():
            symbols += "N"
            values.append(number(token))
        elif token in _PEGS and not is_article:
            if not symbols.endswith(("v", "vp")):  # "using B" names the spare peg
                symbols += "L"
                alphabets.add(_PEGS[token][0])
                values.append(_PEGS[token][1])
        elif token.isalpha():
            symbols += _WORDS.get(token, "x" if len(token) == 1 and token.isascii() else "w")
        else:
            symbols += token if token in ":[" else "<" if token[0] in "<←" else ">"
    for pattern, replacement in _LABELS:
        symbols = pattern.sub(replacement, symbols)
    return Words(symbols, values, alphabets)
