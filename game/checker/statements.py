"""What one line says, taken by itself.

A line becomes a string of symbols, one for each word we know, and a few patterns over that
string give each peg and number its role. Numbers whose role the line does not reveal stay
open, to be settled for the whole file. Every repeat in a pattern is bounded, so that a long
line takes time in step with its length.
"""

import re
import unicodedata
from typing import NamedTuple

SOURCE, TARGET, DISK, OPEN = "S", "T", "D", "?"


class Statement(NamedTuple):
    roles: str
    values: tuple[int, ...] = ()
    pegs: str = ""  # how pegs are named: a key of _PEG_NAMES, or "" for numbers
    bracketed: bool = False


REMARK = Statement("remark")
GARBLED = Statement("garbled")  # looks like a move, but is none that we can read
DOUBTFUL = Statement(OPEN, (0,))  # a count or a picture; a fault if it is rare and among moves
HEADING = "heading"  # the roles of a remark whose one value is a number of disks

_PEG_NAMES = {
    "letters": ("a", "b", "c", "d", "e", "f"),
    "xyz": ("x", "y", "z"),
    "sides": ("left", "mid", "right"),
}
_PEGS = {name: (kind, peg) for kind, names in _PEG_NAMES.items() for peg, name in enumerate(names)}
_PEGS |= {"middle": _PEGS["mid"], "center": _PEGS["mid"], "centre": _PEGS["mid"]}
_WORDS = {
    word: symbol
    for symbol, words in {
        "t": "to onto into target dest dst destination 到 至 向 往",
        "f": "from source src 从 由",
        "d": "disk disc plate ring dish piece 盘 碟",
        "D": "disks discs plates rings 层 阶",
        "s": "step 步 次",
        "c": "moves steps total count times 共 总",
        "p": "peg rod tower pole pillar post stack needle column pin 柱 塔 杆 针 座",
        "m": "move moving moved moves_ take put 移 搬 挪 放",
        "h": "hanoi solution solving solve 汉诺 河内 步骤",
        "v": "using via through with 借助 通过 经过 经由",
        "#": "第 编号",
        "n": "号",
        "w": "n",
        "g": "个 只 片 块",
        "": "no number num the top of on 子 圆 动 为 数 的 上 面 最 把 将",
    }.items()
    for word in words.split()
}
_TOKEN = re.compile(
    r"[0-9]+|[a-z]+|[-=—–─~]{0,12}[>→⇒⟶➔➜➡⇨▶]+|[<←][-=—–]*|[:\[]|"
    + "|".join(word for word in _WORDS if len(word) > 1 and not word.isascii())
    + r"|[^\W_]"
)
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_PROMPT = re.compile(r"^.{0,60}?(?:enter|input|how many|number of|输入)[^:?>]{0,60}[:?]")
_CLOCK = re.compile(
    r"\d{4}(?:[-/]\d\d?){2}(?=[ t]\d+:)|\d\d?:\d\d:\d\d(?:[.,]\d+)?|\d{1,9}\.\d+ ?(?:m?s\b|秒)"
)
_GLUED = re.compile(r"\b([a-f])([a-f])\b")
_ONE_DISK = re.compile(r"(?<=move) 1 dis[kc]\b(?! ?[0-9])")  # a count, not a disk's number
_GROUP_END = re.compile(r"(?<=[\])}])\s*(?:,|(?=[\[({]))|;")
# Rewrites over the symbols, in order. N is a number; K, I and C are numbers found to be a disk,
# a step and a count of moves; M is a count of disks. Every rewrite keeps the fields in order.
_LABELS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"#N[gn]?d|Nnd", "K"),
        (r"n", ""),
        (r"#Ns", "I"),
        (r"(?<=m)D(?=Nf)", "d"),
        (r"(?<![s#])N(?:g+[dD]?|D)", "M"),
        (r"d:?#?N", "K"),
        (r"s:?N", "I"),
        (r"c[:sm]*N(?![>N])[sc]?|N[sc]", "C"),
        (r"Nd", "K"),
    )
]
_FIELDS = "LNKICM"


def read_line(line: str) -> list[Statement]:
    """Empty for a blank line."""
    text = unicodedata.normalize("NFKC", _COLOUR_CODE.sub("", line)).lower().strip("\ufeff \t")
    if not text:
        return []
    if prompt := _PROMPT.match(text):
        text = text[prompt.end() :].strip()
        if text.isdecimal():
            return [Statement(HEADING, (_number(text),))]
    parts: dict[str, list[Statement]] = {}  # a long line repeats a few groups
    found = []
    for part in _GROUP_END.split(_CLOCK.sub(" ", text)):
        if part not in parts:
            parts[part] = _read_part(part)
        found += parts[part]
    return [statement for statement in found if statement is not REMARK] or [REMARK]


def _number(digits: str) -> int:
    return min(int(digits.lstrip("0")[:4] or 0), 999)


def _read_part(text: str) -> list[Statement]:
    if not re.search(r"[a-z]{3}|[g-z]", text):
        text = _GLUED.sub(r"\1 \2", text)  # "AC"
    symbols, values, namings = _symbols(_ONE_DISK.sub("", text))
    for pattern, replacement in _LABELS:
        symbols = pattern.sub(replacement, symbols)
    fields = list(zip([s for s in symbols if s in _FIELDS], values, strict=True))
    if "K" not in symbols and _is_heading(symbols, fields):
        counts = [value for symbol, value in fields if symbol == "M"]
        return [Statement(HEADING, (counts[0],))] if counts else [REMARK]
    has_direction = bool(re.search("[<>]|f.{0,24}t|t.{0,24}f|[LN][pm]*tp?[LN]", symbols))
    if symbols.count("L") >= 2 and len(namings) == 1:
        moves = _lettered(symbols, fields, namings.pop(), has_direction)
    elif "L" not in symbols:
        moves = _numbered(symbols, fields, has_direction)
    else:
        moves = None
    if moves:
        return moves
    if _looks_like_move(symbols):
        return [GARBLED]
    return [DOUBTFUL if re.fullmatch("[LNx]{1,4}", symbols) else REMARK]


def _symbols(text: str) -> tuple[str, list[int], set[str]]:
    symbols, values, namings = "", [], set()
    tokens = _TOKEN.findall(text)
    for token, following in zip(tokens, [*tokens[1:], ""], strict=False):
        is_article = token == "a" and _WORDS.get(following) == "d" and symbols[-1:] in ("", "m")
        if token.isascii() and token.isdigit():
            symbols += "N"
            values.append(_number(token))
        elif token in _PEGS and not is_article:
            if symbols.endswith(("v", "vp")):  # "using B" names the spare peg
                continue
            symbols += "L"
            namings.add(_PEGS[token][0])
            values.append(_PEGS[token][1])
        elif token.isalpha():
            symbols += _WORDS.get(token, "x" if len(token) == 1 and token.isascii() else "w")
        else:
            symbols += token if token in ":[" else "<" if token[0] in "<←" else ">"
    return symbols, values, namings


def _is_heading(symbols: str, fields: list[tuple[str, int]]) -> bool:
    """A title or a total, such as "Move 3 disks from A to C:"."""
    if any(symbol == "M" and value > 1 for symbol, value in fields):
        return True
    if symbols.count(">") > 1:
        return False
    names_job = "h" in symbols or "D" in symbols or symbols.endswith(":")
    return (names_job and not re.search("[hD].{0,24}:.{0,24}>", symbols)) or (
        "C" in symbols and ">" not in symbols and "w" in symbols
    )


def _looks_like_move(symbols: str) -> bool:
    arrow = r"[LNx]p?[<>]|wp?>p?[Lx]|^>[LN]$"
    sentence = r"[mK].{0,24}f|[mK].{0,24}t.{0,24}[LN]|fp?[LN].{0,24}t|^I?m?K"
    return bool(re.search(f"{arrow}|{sentence}|^(Lx|xL)$", symbols))


def _split(fields: list[tuple[str, int]], moves: int) -> list[list[tuple[str, int]]] | None:
    """Several moves on a line all have the same fields."""
    size, extra = divmod(len(fields), moves)
    return None if extra else [fields[i : i + size] for i in range(0, len(fields), size)]


def _kept(fields: list[tuple[str, int]]) -> list[tuple[str, int]]:
    return [field for field in fields if field[0] in "LNK"]


def _is_backwards(symbols: str) -> bool:
    """ "C <- A", or "to C from A"."""
    return bool(re.search("[LN]p?<p?[LN]", symbols)) or bool(
        re.match(r"[^f]*t:?p?[LN]p?f", symbols)
    )


def _lettered(
    symbols: str, fields: list[tuple[str, int]], naming: str, has_direction: bool
) -> list[Statement] | None:
    count, odd = divmod(symbols.count("L"), 2)
    is_picture = re.search("L:.{0,24}L:", symbols)  # "A: 3 2  B: 1"
    if odd or (
        not has_direction and (is_picture or ("w" in symbols and not re.search("[mK]", symbols)))
    ):
        return None
    moves, is_backwards = [], _is_backwards(symbols)
    for chunk in _split(_kept(fields), count) or ():
        pegs = [SOURCE, TARGET] if is_backwards else [TARGET, SOURCE]
        if [symbol for symbol, _ in chunk].count("L") != 2 or len(chunk) > 5:
            return None
        roles = "".join(pegs.pop() if s == "L" else DISK if s == "K" else OPEN for s, _ in chunk)
        moves.append(Statement(roles, tuple(value for _, value in chunk), naming))
    return moves


def _numbered(
    symbols: str, fields: list[tuple[str, int]], has_direction: bool
) -> list[Statement] | None:
    roles = _number_roles(symbols, has_direction)
    if not roles:
        return None
    values = [value for _, value in _kept(fields)]
    moves = []
    for chunk in _split(list(zip(roles, values, strict=True)), roles.count(SOURCE) or 1) or ():
        shape = "".join(role for role, _ in chunk)
        is_whole = shape.count(SOURCE) == shape.count(TARGET) == (SOURCE in roles)
        if not is_whole or len(shape) > 5 or (DISK in shape and len(shape) < 3):
            return None
        moves.append(Statement(shape, tuple(value for _, value in chunk), "", "[" in symbols))
    return moves


def _number_roles(symbols: str, has_direction: bool) -> str | None:
    """Where pegs are numbers, they are the two that an arrow or a "to" stands between."""
    is_backwards = _is_backwards(symbols)
    marked = (
        re.sub("t(p?N)p?f", r"\1>", symbols) if is_backwards else re.sub("^[^NK]*t", "", symbols)
    )
    marked = re.sub(">+", ">", re.sub("[^NK>]", "", re.sub("[t<]", ">", marked)))
    if has_direction and marked != "N>N>N":
        marked = re.sub(r"N(K?)>(K?)N", r"T\1\2S" if is_backwards else r"S\1\2T", marked)
        if ">" in marked:
            return None
    elif set(symbols) & set("xwDM") and "[" not in symbols:
        return None  # bare numbers among words that we do not know are no move
    return marked.replace(">", "").replace("K", DISK).replace("N", OPEN)
